package games

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// MinKeepUnranked is 25 hours, the least that [Config.KeepUnranked] may be. An
	// idempotency key needs its game for this long.
	MinKeepUnranked = keyLifetime
	// eraseChunk is how many games one transaction erases.
	eraseChunk = 200
)

// Delete erases an unranked game of a player's own. Its forks stay. As in a
// [Change], ifVersion refuses at any other version, unless it is empty.
func (s *Store) Delete(ctx context.Context, id, playerID uuid.UUID, ifVersion []int) error {
	var own, ranked, inContest bool
	var version int
	err := s.db.QueryRow(ctx, `
		select player_id = $2, ranked, contest is not null, version from games
		where id = $1 and (select removed_at is null from players where id = player_id)`, id, playerID).Scan(&own, &ranked, &inContest, &version)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return codes.NoSuchGame(id)
	case err != nil:
		return fmt.Errorf("reading game %s: %w", id, err)
	case inContest:
		if _, err := s.Get(ctx, id, playerID); err != nil {
			return err
		}
		return domain.Errorf(codes.Forbidden, "a contest's game cannot be deleted, since its standings rest on it")
	case !own:
		return domain.Errorf(codes.Forbidden, "only a game's player may delete it")
	case ranked:
		return domain.Errorf(codes.Forbidden, "a ranked game cannot be deleted, since leaderboards rest on it; resign it, or delete the account")
	}
	if err := checkIfVersion(ifVersion, version); err != nil {
		return err
	}
	erased, err := s.erase(ctx, `select id from games where id = $1 and (version = $2 or $3) for update`, id, version, len(ifVersion) == 0)
	switch {
	case err != nil:
		return fmt.Errorf("deleting game %s: %w", id, err)
	case erased == 0: // a move or another deletion was first
		return s.Delete(ctx, id, playerID, ifVersion)
	}
	return nil
}

// Sweep erases old idempotency keys and idle games. Every server may run it at once.
func (s *Store) Sweep(ctx context.Context) error {
	if err := s.db.EraseBefore(ctx, "idempotency_keys", "created_at", s.db.Now().Add(-keyLifetime)); err != nil || s.keepUnranked == 0 {
		return err
	}
	return s.eraseIdleGames(ctx, s.keepUnranked)
}

// EraseOfPlayer erases a player's games and idempotency keys.
func (s *Store) EraseOfPlayer(ctx context.Context, player uuid.UUID) error {
	// In the order of games_by_player. Active games come early, and so their streams close early.
	if err := s.eraseAll(ctx, `player_id = $1 order by contest, status, ranked, id`, player); err != nil {
		return fmt.Errorf("erasing a player's games: %w", err)
	}
	_, err := s.db.Exec(ctx, `delete from idempotency_keys where player_id = $1`, player)
	return err
}

// EraseOfDeletedContest erases a contest's games. Each statement checks again that the contest
// is deleted, since a new one can take its id as soon as another server has finished.
func (s *Store) EraseOfDeletedContest(ctx context.Context, contest string) error {
	if err := s.eraseAll(ctx, `contest = (select id from contests where id = $1 and deleted_at is not null) order by status, ranked, id`, contest); err != nil {
		return fmt.Errorf("erasing a contest's games: %w", err)
	}
	return nil
}

func (s *Store) eraseAll(ctx context.Context, filterAndOrder string, owner any) error {
	for {
		if erased, err := s.erase(ctx, `select id from games where `+filterAndOrder+` limit $2 for update`, owner, eraseChunk); err != nil || erased == 0 {
			return err
		}
	}
}

// eraseIdleGames erases the unranked games that have had no event for a time, apart from
// contests'. Such a game was created before the cutoff too, so a range of ids finds it,
// and no index need hold the time of its last move.
func (s *Store) eraseIdleGames(ctx context.Context, idle time.Duration) error {
	cutoff := s.db.Now().Add(-idle)
	for _, status := range (Query{}).statuses() {
		for erased := eraseChunk; erased == eraseChunk; {
			var err error
			erased, err = s.erase(ctx, `
				select id from games where contest is null and status = $1 and not ranked and id < $2 and updated_at < $3
				order by contest, id limit $4 for update skip locked`, status, firstIDAt(cutoff), cutoff, eraseChunk)
			if err != nil {
				return fmt.Errorf("erasing idle games: %w", err)
			}
		}
	}
	return nil
}

// erase erases the games whose ids a query selects, with their logs, and ends
// their streams. It returns how many there were.
func (s *Store) erase(ctx context.Context, selectIDs string, args ...any) (int, error) {
	var ids []uuid.UUID
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) (err error) {
		ids, err = pg.CollectInIndexOrder(ctx, tx, pgx.RowTo[uuid.UUID], `delete from games where id = any(array(`+selectIDs+`)) returning id`, args...)
		if err != nil {
			return err
		}
		// A second statement also sees the events of any append that the first waited for.
		_, err = tx.Exec(ctx, `
			with rounds as (update contest_rounds set game_id = null where game_id = any($1::text[]::uuid[]))
			delete from events where game_id = any($1::text[]::uuid[])`, lists.Map(ids, uuid.UUID.String))
		return err
	})
	if err != nil {
		return 0, err
	}
	for _, id := range ids {
		s.cache.Invalidate(id)
		s.wakeups.Fail(id, codes.NoSuchGame(id))
	}
	return len(ids), nil
}
