package store

import (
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

// A takeover is what must happen before an entrant passes to another player: the
// present player's unfinished games must be resigned.
type takeover struct {
	player uuid.UUID
	games  []uuid.UUID
}

// JoinContest makes a player an entrant, with a code if the contest has a roster. It is
// safe to repeat. A reissued code takes its entrant over from their present player.
func (s *Store) JoinContest(ctx context.Context, id string, player uuid.UUID, code string) (Contest, error) {
	// A game's lock must come before an entrant's, so a takeover cannot resign games in
	// the transaction that joins. It resigns them after that, and tries again.
	var resigned takeover
	for {
		var pending takeover
		var wasEntrant bool
		err := s.asParticipant(ctx, id, player, func(tx pgx.Tx, c *Contest) (err error) {
			if wasEntrant = c.Me != nil; strings.TrimFunc(code, isBlank) == "" {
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
		case wasEntrant:
			return s.Contest(ctx, id, player)
		case len(pending.games) == 0:
			return s.Contest(WithMeter(ctx, nil), id, player) // they have joined, so no budget may refuse the answer
		case slices.Equal(pending.games, resigned.games):
			return Contest{}, fmt.Errorf("game %s is over but its round is not; run `ants admin rebuild`", pending.games[0])
		}
		if err := s.resignAll(ctx, pending); err != nil {
			return Contest{}, err
		}
		resigned = pending
	}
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

// joinWithCode either joins, or returns the games that must first be resigned.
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
		if pending, err := beginTakeover(ctx, tx, &e); err != nil || len(pending.games) > 0 {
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

// beginTakeover returns the next of an entrant's unfinished games, and for a few seconds
// keeps the present player from starting more. If that player has been deleted, it
// forfeits the unfinished rounds instead.
func beginTakeover(ctx context.Context, tx pgx.Tx, e *Entrant) (takeover, error) {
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
