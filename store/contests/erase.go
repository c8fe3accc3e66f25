package contests

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/background"
	"github.com/antsvsbees/ants/store/internal/standings"
	"github.com/antsvsbees/ants/store/pg"
)

// Delete erases a contest with its keys and games, for its organizer.
//
// The contest vanishes in one transaction. If erasing the rest is then interrupted,
// the deletion still stands and [store.Store.Run] finishes it.
func (s *Store) Delete(ctx context.Context, id string, organizer uuid.UUID) error {
	err := s.asStaff(ctx, id, organizer, Organizer, func(tx pgx.Tx, c *Contest) error {
		if c.Started && c.Status != Closed {
			return domain.Errorf(codes.Forbidden, "the contest %s has games, and so can be deleted only once it has closed; POST /v1/contests/%s/close closes it", domain.Quote(c.ID), c.ID)
		}
		_, err := tx.Exec(ctx, `
			with log as (delete from contest_log where contest_id = $1),
			keys as (update contest_entrants set key = null, folded_key = null, key_sha256 = null, code = null where contest_id = $1 and key is not null)
			update contests set deleted_at = now(), closed = true, next_deadline = null, title = '', description = '' where id = $1`, c.ID)
		return err
	})
	if err != nil {
		return err
	}
	if err := s.eraseContest(ctx, gate.ContestKey(id)); err != nil {
		s.db.Logger.WarnContext(ctx, "a deleted contest's games will be erased later", "contest", gate.ContestKey(id), "error", err)
	}
	return nil
}

// eraseContest removes what is left of a deleted contest, and may run on several servers
// at once. Each statement checks again that the contest is deleted, since a new contest
// can take its id as soon as one server has finished.
func (s *Store) eraseContest(ctx context.Context, id string) error {
	const deleted = `(select id from contests where id = $1 and deleted_at is not null)`
	if err := s.games.EraseOfDeletedContest(ctx, id); err != nil {
		return err
	}
	for erased := int64(1); erased > 0; {
		tag, err := s.db.Exec(ctx, `
			with chosen as (select id from contest_entrants where contest_id = `+deleted+` order by number limit $2 for update),
			rounds as (delete from contest_rounds where entrant_id = any(array(table chosen)))
			delete from contest_entrants where id = any(array(table chosen))`, id, entrantsErasedAtOnce)
		if err != nil {
			return fmt.Errorf("erasing a contest's entrants: %w", err)
		}
		erased = tag.RowsAffected()
	}
	_, err := s.db.Exec(ctx, `
		with erased as (delete from contests where id = $1 and deleted_at is not null returning id)
		delete from contest_place_counts where contest_id = (select id from erased)`, id)
	return err
}

// entrantsErasedAtOnce is small because each may have 20,000 rounds.
const entrantsErasedAtOnce = 20

// Sweep finishes any deletion that was interrupted, and resigns abandoned games.
func (s *Store) Sweep(ctx context.Context) error {
	if err := s.forEach(ctx, `deleted_at is not null`, s.eraseContest); err != nil {
		return err
	}
	for {
		if more, err := s.resignAbandoned(ctx, `true`); err != nil || !more {
			return err
		}
	}
}

// SettleDue settles the contests that nobody has looked at since a deadline passed, so that
// the feed tells of a close when it comes.
func (s *Store) SettleDue(ctx context.Context) error {
	return s.forEach(ctx, `next_deadline <= now() and `+pg.TakesWritesSQL, s.gate.SettleIfDue)
}

func (s *Store) forEach(ctx context.Context, condition string, do func(context.Context, string) error) error {
	ids, err := pg.Collect(ctx, s.db, pgx.RowTo[string], `select id from contests where `+condition+` limit $1`, background.SweepChunk)
	if err != nil {
		return fmt.Errorf("finding contests to sweep: %w", err)
	}
	for _, id := range ids {
		if err := do(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// RemovePlayer unlinks a deleted player from their entrants, whose results stay. Unfinished
// rounds end with the points that they have, except in a closed contest, which is final.
func (s *Store) RemovePlayer(ctx context.Context, player uuid.UUID) error {
	for {
		contests, err := pg.Collect(ctx, s.db, pgx.RowTo[string], `select contest_id from contest_entrants where player_id = $1 limit $2`, player, background.SweepChunk)
		if err != nil || len(contests) == 0 {
			return err
		}
		for _, contest := range contests {
			if err := s.db.InTransaction(ctx, func(tx pgx.Tx) error { return leaveContest(ctx, tx, contest, player) }); err != nil {
				return err
			}
		}
	}
}

func leaveContest(ctx context.Context, tx pgx.Tx, contest string, player uuid.UUID) error {
	if err := gate.Lock(ctx, tx, contest, gate.Shared); err != nil {
		return err
	}
	vacated, err := pg.Collect(ctx, tx, pgx.RowTo[uuid.UUID], `
		with vacated as (update contest_entrants set player_id = null where player_id = $2 and contest_id = $1 returning id)
		select vacated.id from vacated, contests c where c.id = $1 and not closed`, contest, player)
	if err != nil || len(vacated) == 0 {
		return err
	}
	var batch pgx.Batch
	standings.QueueAbandonment(&batch, vacated[0])
	return tx.SendBatch(ctx, &batch).Close()
}
