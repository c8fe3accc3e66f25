package store

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
)

// An Entrant is one competitor in a contest. Attempts and results belong to the entrant,
// and stay with it if another player takes it over.
type Entrant struct {
	ID           uuid.UUID
	Key          string    // the organizer's name for it; empty for any viewer but them and its player
	Code         string    // set only by the call that issues it
	PlayerID     uuid.UUID // zero if nobody has joined, or the player was deleted
	Player       string
	Joined       bool      // whether anyone ever has
	ClosesAt     time.Time // zero without an extension
	Disqualified bool

	Best         Attempt // zero until a round is finished
	AttemptsUsed int
	Rank         int // 0 for none, or where ranks are not given

	// Number and Place are for paging, and mean nothing else. Entrants are listed by
	// Number, and standings by Place and then ID.
	Number int64
	Place  int64
}

// entrantColumns are those of an entrant e, which may be null after an outer join.
const entrantColumns = `e.id, coalesce(e.key, ''), e.player_id, coalesce((select name from players where id = e.player_id), ''),
	e.joined is true, e.closes_at, e.disqualified is true, coalesce(e.attempt, 0), coalesce(e.score, 0), coalesce(e.wins, 0),
	coalesce(e.rounds_finished, 0), coalesce(e.attempts_used, 0), coalesce(e.number, 0), coalesce(e.place, 0)`

const selectEntrants = `select ` + entrantColumns + ` from contest_entrants e where `

// onlyIfInContest narrows a lookup by a unique column to the contest $1. "is true" keeps
// Postgres on that column's index, away from those that begin with contest_id.
const onlyIfInContest = ` and (contest_id = $1) is true`

type entrantRow struct {
	Entrant
	closesAt zeronull.Timestamptz
}

func (r *entrantRow) fields() []any {
	return []any{
		&r.ID, &r.Key, &r.PlayerID, &r.Player, &r.Joined, &r.closesAt, &r.Disqualified,
		&r.Best.Attempt, &r.Best.Score, &r.Best.Wins, &r.Best.RoundsFinished, &r.AttemptsUsed, &r.Number, &r.Place,
	}
}

// entrant returns the row as the contest's viewer may see it. Every entrant that is
// read passes through here, so it alone decides who sees a key.
func (r *entrantRow) entrant(c *Contest) Entrant {
	e := r.Entrant
	if e.Player == "" { // deleted, and not yet erased
		e.PlayerID = uuid.Nil
	}
	if isViewer := c.viewer != uuid.Nil && c.viewer == e.PlayerID; !isViewer && !c.viewerIsOrganizer() {
		e.Key = ""
	}
	if extension := time.Time(r.closesAt); extension.After(c.ClosesAt) {
		e.ClosesAt = extension
	}
	return e
}

func (c *Contest) scanEntrant(row pgx.CollectableRow) (Entrant, error) {
	var r entrantRow
	err := row.Scan(r.fields()...)
	return r.entrant(c), err
}

func (c *Contest) entrant(ctx context.Context, q querier, id uuid.UUID) (Entrant, error) {
	found, err := collectInIndexOrder(ctx, q, c.scanEntrant, selectEntrants+`id = $2`+onlyIfInContest, c.ID, id)
	if err != nil {
		return Entrant{}, fmt.Errorf("reading an entrant: %w", err)
	}
	if len(found) == 0 {
		return Entrant{}, domain.Errorf(CodeNotFound, "the contest %s has no entrant %s", domain.Quote(c.ID), id)
	}
	return found[0], nil
}

// An EntrantQuery selects a page of a contest's entrants.
type EntrantQuery struct {
	ContestID string
	Viewer    uuid.UUID // it must be the organizer
	Search    string    // part of a key or a player's name; empty for all
	After     int64     // the Number of the last entrant of the page before
	Limit     int
}

// Entrants lists a contest's entrants for its organizer, as they were added.
func (s *Store) Entrants(ctx context.Context, query EntrantQuery) (Page[Entrant], error) {
	c, err := s.organizedContest(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return Page[Entrant]{}, err
	}
	rowsRead := min(query.Limit, c.EntrantCount)
	if query.Search != "" {
		rowsRead = c.EntrantCount
	}
	if err := Spend(ctx, rowsRead*actionsPerRowShown); err != nil {
		return Page[Entrant]{}, err
	}
	entrants, err := collectInIndexOrder(ctx, s.pool, c.scanEntrant, selectEntrants+`contest_id = $1 and number > $2
		and ($3 = '' or strpos(folded_key, $3) > 0 or strpos((select name_key from players where id = e.player_id), $3) > 0)
		order by number limit $4`, c.ID, query.After, nameKey(query.Search), query.Limit+1)
	if err != nil {
		return Page[Entrant]{}, fmt.Errorf("listing entrants: %w", err)
	}
	return pageOf(entrants, query.Limit), nil
}

// An EntrantChange holds new values for an entrant. A nil one stays as it is.
type EntrantChange struct {
	Disqualified *bool
	// ClosesAt is the entrant's own, later deadline. A time in the past means now, and the
	// contest's own deadline takes an extension back.
	ClosesAt *time.Time
}

// ChangeEntrant makes an organizer's change, all or nothing.
func (s *Store) ChangeEntrant(ctx context.Context, id string, organizer, entrant uuid.UUID, change EntrantChange) (changed Entrant, err error) {
	if err := takeStorage(ctx, smallRowBytes); err != nil {
		return Entrant{}, err
	}
	err = s.asOrganizer(ctx, id, organizer, alone, func(tx pgx.Tx, c *Contest) error {
		e, err := c.entrant(ctx, tx, entrant)
		if err != nil {
			return err
		}
		if change.ClosesAt != nil && c.wouldMove(c.DeadlineOf(&e), *change.ClosesAt) {
			if err := c.extend(ctx, tx, e.ID, *change.ClosesAt); err != nil {
				return err
			}
		}
		if change.Disqualified != nil {
			if _, err := tx.Exec(ctx, `update contest_entrants set disqualified = $2 where id = $1`, e.ID, *change.Disqualified); err != nil {
				return err
			}
		}
		changed, err = c.entrant(ctx, tx, entrant)
		return err
	})
	return changed, err
}

func (c *Contest) extend(ctx context.Context, tx pgx.Tx, entrant uuid.UUID, deadline time.Time) error {
	if err := c.checkNotClosed(); err != nil {
		return err
	}
	switch deadline = c.noEarlierThanNow(deadline); {
	case deadline.Before(c.ClosesAt):
		return invalid("closes_at", "cannot be before the contest's own, %s; to take an extension back, use that time", spellTime(c.ClosesAt))
	case deadline.Equal(c.ClosesAt):
		deadline = time.Time{}
	}
	if _, err := tx.Exec(ctx, `update contest_entrants set closes_at = $2 where id = $1`, entrant, nullTime(deadline)); err != nil {
		return err
	}
	return updateLastDeadline(ctx, tx, c)
}

// RemoveEntrant erases an entrant who has played no game, for the organizer.
func (s *Store) RemoveEntrant(ctx context.Context, id string, organizer, entrant uuid.UUID) error {
	return s.asOrganizer(ctx, id, organizer, alone, func(tx pgx.Tx, c *Contest) error {
		e, err := c.entrant(ctx, tx, entrant)
		if err != nil {
			return err
		}
		if e.AttemptsUsed > 0 {
			return domain.Errorf(CodeForbidden, "this entrant has played, and so cannot be removed; disqualify them instead")
		}
		_, err = tx.Exec(ctx, `
			with removed as (delete from contest_entrants where id = $2)
			update contests set entrant_count = entrant_count - 1 where id = $1`, c.ID, e.ID)
		if err != nil {
			return err
		}
		return updateLastDeadline(ctx, tx, c)
	})
}
