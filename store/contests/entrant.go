package contests

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// An Entrant is one competitor in a contest. Attempts and results belong to the entrant,
// and stay with it if another player takes it over.
type Entrant struct {
	ID           uuid.UUID
	Key          string    // the staff's name for it; empty for any viewer but them and its player
	Code         string    // for the staff, until it is used; empty too if only its digest was stored
	PlayerID     uuid.UUID // zero if nobody has joined, or the player was deleted
	Player       string
	Joined       bool      // whether anyone ever has
	ExtendedTo   time.Time // zero without an extension; the contest's deadline may since have overtaken it
	Extended     bool      // whether ExtendedTo is their deadline
	Late         bool      // whether their deadline has passed
	Disqualified bool

	ExtraAttempts  int
	VoidedAttempts []int // in order; they do not count, and take no more moves

	Best         Attempt // zero until a round is finished
	AttemptsUsed int
	Rank         int // 0 for none, or where ranks are not given

	// Number and Place are for paging, and mean nothing else. Entrants are listed by
	// Number, and standings by Place and then ID.
	Number int64
	Place  int64
}

// entrantColumns are those of an entrant e, which may be null after an outer join.
const entrantColumns = `e.id, coalesce(e.key, ''), coalesce(e.code, ''), e.player_id, coalesce((select name from players where id = e.player_id), ''),
	e.joined is true, e.closes_at, e.disqualified is true, coalesce(e.extra_attempts, 0), e.voided_attempts,
	coalesce(e.attempt, 0), coalesce(e.score, 0), coalesce(e.wins, 0),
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
		&r.ID, &r.Key, &r.Code, &r.PlayerID, &r.Player, &r.Joined, &r.closesAt, &r.Disqualified, &r.ExtraAttempts, &r.VoidedAttempts,
		&r.Best.Attempt, &r.Best.Score, &r.Best.Wins, &r.Best.RoundsFinished, &r.AttemptsUsed, &r.Number, &r.Place,
	}
}

// entrant returns the row as the contest's viewer may see it. Every entrant that is
// read passes through here, so it alone decides who sees a key or a code.
func (r *entrantRow) entrant(c *Contest) Entrant {
	e := r.Entrant
	if e.Player == "" { // deleted, and not yet erased
		e.PlayerID = uuid.Nil
	}
	if !c.audience().IsStaff {
		e.Code = ""
		if c.viewer == uuid.Nil || c.viewer != e.PlayerID {
			e.Key = ""
		}
	}
	e.ExtendedTo = time.Time(r.closesAt)
	e.Extended, e.Late = e.ExtendedTo.After(c.ClosesAt), c.hasPassed(c.DeadlineOf(&e))
	return e
}

func (c *Contest) scanEntrant(row pgx.CollectableRow) (Entrant, error) {
	var r entrantRow
	err := row.Scan(r.fields()...)
	return r.entrant(c), err
}

func (c *Contest) entrant(ctx context.Context, q pg.Querier, id uuid.UUID) (Entrant, error) {
	found, err := pg.CollectInIndexOrder(ctx, q, c.scanEntrant, selectEntrants+`id = $2`+onlyIfInContest, c.ID, id)
	if err != nil {
		return Entrant{}, fmt.Errorf("reading an entrant: %w", err)
	}
	if len(found) == 0 {
		return Entrant{}, domain.Errorf(codes.NotFound, "the contest %s has no entrant %s", domain.Quote(c.ID), id)
	}
	return found[0], nil
}

// AttemptsOf returns the highest attempt that an entrant may play.
func (c *Contest) AttemptsOf(e *Entrant) int { return c.Attempts + e.ExtraAttempts }

// An EntrantQuery selects among a contest's entrants. A filter left at its zero value matches all.
type EntrantQuery struct {
	ContestID string
	Viewer    uuid.UUID // it must be on the staff
	Search    string    // part of a key or a player's name
	Joined    *bool
	Extended  *bool
	After     int64 // the Number of the last entrant of the page before
	Limit     int
}

const selectQueriedEntrants = selectEntrants + `contest_id = $1 and number > $2
	and ($3 = '' or strpos(folded_key, $3) > 0 or strpos((select name_key from players where id = e.player_id), $3) > 0)
	and (joined = $4::bool) is not false and ((closes_at is not null) = $5::bool) is not false
	order by number limit $6`

func (q EntrantQuery) arguments(c *Contest, limit int) []any {
	return []any{c.ID, q.After, accounts.NameKey(q.Search), q.Joined, q.Extended, limit}
}

// ListEntrants lists a contest's entrants for its staff, as they were added.
func (s *Store) ListEntrants(ctx context.Context, query EntrantQuery) (pg.Page[Entrant], error) {
	c, err := s.GetForStaff(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return pg.Page[Entrant]{}, err
	}
	rowsRead := min(query.Limit, c.EntrantCount)
	if query.Search != "" || query.Joined != nil || query.Extended != nil {
		rowsRead = c.EntrantCount
	}
	if err := meter.Spend(ctx, rowsRead*meter.ActionsPerRowShown); err != nil {
		return pg.Page[Entrant]{}, err
	}
	entrants, err := pg.CollectInIndexOrder(ctx, s.db, c.scanEntrant, selectQueriedEntrants, query.arguments(&c, query.Limit+1)...)
	if err != nil {
		return pg.Page[Entrant]{}, fmt.Errorf("listing entrants: %w", err)
	}
	return pg.PageOf(entrants, query.Limit), nil
}

// EachEntrant is [Store.ListEntrants] without a limit. It holds a connection throughout, so
// each must not wait for a client.
func (s *Store) EachEntrant(ctx context.Context, query EntrantQuery, each func(*Contest, Entrant) error) error {
	c, err := s.GetForStaff(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return err
	}
	return s.streamEntrants(ctx, &c, each, selectQueriedEntrants, query.arguments(&c, math.MaxInt32)...)
}

// streamEntrants passes on the rows of one statement, and so of one moment, as they arrive.
func (s *Store) streamEntrants(ctx context.Context, c *Contest, each func(*Contest, Entrant) error, sql string, args ...any) error {
	if err := meter.Spend(ctx, c.EntrantCount*meter.ActionsPerDownloadedRow); err != nil {
		return err
	}
	defer meter.OutsideQueue(ctx)()
	var r entrantRow
	rows, _ := s.db.Query(ctx, sql, args...) // ForEachRow reports the error
	_, err := pgx.ForEachRow(rows, r.fields(), func() error {
		e := r.entrant(c)
		r = entrantRow{} // scanning a null leaves a UUID as it was
		return each(c, e)
	})
	return err
}
