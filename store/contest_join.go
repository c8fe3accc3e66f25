package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/standings"
)

// maxEntrants bounds an open contest, and with it the cost of finding a rank.
const maxEntrants = 100_000

// A takeover is an entrant's games that must be resigned before another player has them.
type takeover struct {
	player uuid.UUID
	games  []uuid.UUID
}

// JoinContest makes a player an entrant. It is safe to repeat.
func (s *Store) JoinContest(ctx context.Context, id string, player uuid.UUID, code string) (Contest, error) {
	// Games are locked before entrants, so they are resigned between tries.
	for before := (takeover{}); ; {
		var pending takeover
		err := s.asParticipant(ctx, id, player, func(tx pgx.Tx, c *Contest) (err error) {
			if strings.TrimFunc(code, isBlank) == "" {
				return c.joinWithoutCode(ctx, tx)
			}
			pending, err = c.joinWithCode(ctx, tx, code)
			return err
		})
		switch {
		case violates(err, "contest_entrants_by_player"):
			continue // another request of theirs was first, and the next try sees it
		case err != nil:
			return Contest{}, err
		case len(pending.games) == 0:
			return s.Contest(ctx, id, player)
		case slices.Equal(pending.games, before.games):
			return Contest{}, fmt.Errorf("game %s is over but its round is not; run `ants admin rebuild`", pending.games[0])
		}
		if err := s.resignAll(ctx, pending); err != nil {
			return Contest{}, err
		}
		before = pending
	}
}

// asParticipant runs work on a contest that cannot close or be changed meanwhile, for a
// player who cannot be deleted meanwhile.
func (s *Store) asParticipant(ctx context.Context, id string, player uuid.UUID, work func(pgx.Tx, *Contest) error) error {
	return s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := cmp.Or(keepPlayer(ctx, tx, player), lockContest(ctx, tx, id, shared)); err != nil {
			return err
		}
		contest, err := readContest(ctx, tx, id, player)
		if err != nil {
			return err
		}
		if contest.viewerIsOrganizer() {
			return domain.Errorf(CodeForbidden, "you organize the contest %s, and so cannot enter it", domain.Quote(contest.ID))
		}
		return work(tx, &contest)
	})
}

func (c *Contest) joinWithoutCode(ctx context.Context, tx pgx.Tx) error {
	switch {
	case c.Me != nil:
		return nil
	case c.Roster:
		return domain.Errorf(CodeForbidden, "joining the contest %s takes a code, which its organizer gives you", domain.Quote(c.ID))
	case c.EntrantCount >= maxEntrants:
		return domain.Errorf(CodeForbidden, "the contest %s has its limit of %d entrants", domain.Quote(c.ID), maxEntrants)
	}
	if err := c.checkInTime(&Entrant{}); err != nil {
		return err
	}
	if err := takeStorage(ctx, smallRowBytes); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		with added as (insert into contest_entrants (id, contest_id, player_id, joined) values (gen_random_uuid(), $1, $2, true) returning id)
		update contests set entrant_count = entrant_count + (select count(*) from added) where id = $1`, c.ID, c.viewer)
	return err
}

// joinWithCode either joins, or returns the games that stand in the way.
func (c *Contest) joinWithCode(ctx context.Context, tx pgx.Tx, code string) (takeover, error) {
	var id uuid.UUID
	var used bool
	err := tx.QueryRow(ctx, `
		select id, code_used from contest_entrants where code_sha256 = $2`+onlyIfInContest+` for no key update`, c.ID, codeDigest(code)).Scan(&id, &used)
	if errors.Is(err, pgx.ErrNoRows) {
		return takeover{}, domain.Errorf(CodeForbidden, "that is no code for the contest %s; check it, or ask the organizer for a new one", domain.Quote(c.ID))
	}
	if err != nil {
		return takeover{}, err
	}
	e, err := c.entrant(ctx, tx, id)
	if err != nil {
		return takeover{}, err
	}
	if e.PlayerID != c.viewer {
		if err := c.checkMayBecome(&e, used); err != nil {
			return takeover{}, err
		}
		if pending, err := vacate(ctx, tx, &e); err != nil || len(pending.games) > 0 {
			return pending, err
		}
	}
	_, err = tx.Exec(ctx, `update contest_entrants set player_id = $2, joined = true, code_used = true, handover_until = null where id = $1`, e.ID, c.viewer)
	return takeover{}, err
}

func (c *Contest) checkMayBecome(e *Entrant, codeUsed bool) error {
	switch {
	case codeUsed:
		return domain.Errorf(CodeForbidden, "that code has been used by another player; if it is yours, ask the organizer for a new one")
	case c.Me != nil:
		return domain.Errorf(CodeForbidden, "you have already joined the contest %s as another entrant, and a player can be only one", domain.Quote(c.ID))
	case e.Disqualified:
		return disqualified(c.ID)
	}
	return c.checkInTime(e)
}

// vacate returns some of the games that an entrant's player has yet to finish, and keeps
// a bot of theirs from starting more. If they have been deleted, it forfeits them instead.
func vacate(ctx context.Context, tx pgx.Tx, e *Entrant) (takeover, error) {
	if e.AttemptsUsed == 0 {
		return takeover{}, nil
	}
	if e.PlayerID == uuid.Nil {
		var batch pgx.Batch
		standings.QueueForfeit(&batch, e.ID)
		return takeover{}, tx.SendBatch(ctx, &batch).Close()
	}
	games, err := collect(ctx, tx, pgx.RowTo[uuid.UUID], `
		with marked as (update contest_entrants set handover_until = now() + interval '10 s' where id = $1)
		select game_id from contest_rounds where entrant_id = $1 and not finished order by attempt, round limit $2`, e.ID, eraseChunk)
	return takeover{e.PlayerID, games}, err
}

func (s *Store) resignAll(ctx context.Context, pending takeover) error {
	resign := func(d *Draft) error { return d.Apply(domain.Event{Type: domain.GameResigned}) }
	for _, id := range pending.games {
		_, err := s.UpdateGame(ctx, Change{GameID: id, PlayerID: pending.player, Play: resign})
		if code := domain.CodeOf(err); err != nil && code != domain.CodeGameOver && code != CodeNotFound {
			return err
		}
	}
	return nil
}

func disqualified(contest string) error {
	return domain.Errorf(CodeForbidden, "this entrant has been disqualified from the contest %s; its organizer can undo that", domain.Quote(contest))
}
