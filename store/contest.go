package store

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
)

// The refusals that contests add.
const (
	CodeContestNotOpen domain.Code = "contest_not_open"
	CodeContestClosed  domain.Code = "contest_closed"
	CodeNoRoundsLeft   domain.Code = "no_rounds_left"
)

// A ContestStatus says where a contest is in its life, by Postgres's clock.
type ContestStatus string

// The statuses. A contest is open until the last entrant's deadline.
const (
	ContestUpcoming ContestStatus = "upcoming"
	ContestOpen     ContestStatus = "open"
	ContestClosed   ContestStatus = "closed"
)

// ContestSettings are what an organizer chooses.
type ContestSettings struct {
	ID               string
	Title            string
	Description      string
	ScenarioID       string
	Rounds           int
	Attempts         int
	OpensAt          time.Time // now if zero
	ClosesAt         time.Time
	Roster           bool // whether joining takes a code
	SharedSeeds      bool
	StandingsAtClose bool
}

// A Contest is a contest as one viewer may see it.
type Contest struct {
	ContestSettings
	OrganizerID  uuid.UUID // zero if they were deleted
	Organizer    string
	Status       ContestStatus
	EntrantCount int
	CreatedAt    time.Time
	// Me is the viewer as an entrant, or nil, and MyAttempts are those that they have started.
	Me         *Entrant
	MyAttempts []Attempt

	viewer uuid.UUID
	secret string
	// sealed means that the close is committed. Between the last deadline and that, a
	// move that was in time may still land.
	sealed  bool
	request []byte
	now     time.Time // Postgres's, as the contest was read
}

// An Attempt is the totals of one entrant's run through a contest's rounds.
type Attempt struct {
	Attempt        int `json:"attempt"`
	Score          int `json:"score"`
	Wins           int `json:"wins"`
	RoundsFinished int `json:"rounds_finished"`
}

// Secret returns the text that the seeds follow from, or "" until the close.
func (c *Contest) Secret() string {
	if !c.sealed {
		return ""
	}
	return c.secret
}

// SecretSHA256 returns the hex SHA-256 of the secret, hidden or not.
func (c *Contest) SecretSHA256() string {
	digest := sha256.Sum256([]byte(c.secret))
	return hex.EncodeToString(digest[:])
}

// DeadlineOf returns the moment from which an entrant can move no more.
func (c *Contest) DeadlineOf(e *Entrant) time.Time {
	if e.ClosesAt.After(c.ClosesAt) {
		return e.ClosesAt
	}
	return c.ClosesAt
}

// seedOf is a published formula, by which anyone checks a closed contest.
func (c *Contest) seedOf(r Round) string {
	mac := hmac.New(sha256.New, []byte(c.secret))
	fmt.Fprintf(mac, "%d:%d", r.Attempt, r.Number)
	if !c.SharedSeeds {
		fmt.Fprintf(mac, ":%s", r.EntrantID)
	}
	return hex.EncodeToString(mac.Sum(nil))
}

func (c *Contest) viewerIsOrganizer() bool { return c.viewer != uuid.Nil && c.viewer == c.OrganizerID }

// awaitsSeal reports whether the contest must be sealed before it is shown.
func (c *Contest) awaitsSeal() bool { return c.Status == ContestClosed && !c.sealed }

// checkInTime refuses once the contest has closed, or else from an entrant's deadline on.
func (c *Contest) checkInTime(e *Entrant) error {
	if deadline := c.DeadlineOf(e); c.Status == ContestClosed || !c.now.Before(deadline) {
		return deadlinePassed(c.ID, deadline)
	}
	return nil
}

func (c *Contest) checkNotClosed() error {
	if c.Status == ContestClosed {
		return domain.Errorf(CodeContestClosed, "the contest %s has closed, and never reopens", domain.Quote(c.ID))
	}
	return nil
}

// selectContests reads contests c for the viewer $1, who is the entrant e. The ">="
// can be answered only by the index on players. With "=", Postgres searches the whole
// contest whenever its statistics call that empty, as they do a new one.
const selectContests = `
	select c.id, title, description, scenario, rounds, attempts, opens_at, c.closes_at, roster, shared_seeds, standings_at_close,
	       organizer.id, coalesce(organizer.name, ''), entrant_count, c.created_at, secret, closed, request_sha256, last_deadline,
	       date_trunc('milliseconds', clock_timestamp()),
	       (select json_agg(a order by attempt) from contest_attempts a where entrant_id = e.id), ` + entrantColumns + `
	from contests c
	left join lateral (select id, name from players where id = c.organizer_id and deleted_at is null offset 0) organizer on true
	left join lateral (
		select * from contest_entrants where player_id is not null and (player_id, contest_id) >= ($1, c.id) order by player_id, contest_id limit 1
	) e on (e.player_id, e.contest_id) = ($1, c.id)
	where c.deleted_at is null and c.hidden_at is null `

func contestsSeenBy(viewer uuid.UUID) pgx.RowToFunc[Contest] {
	return func(row pgx.CollectableRow) (Contest, error) {
		c := Contest{viewer: viewer, Status: ContestOpen}
		var me entrantRow
		var lastDeadline time.Time
		err := row.Scan(append([]any{
			&c.ID, &c.Title, &c.Description, &c.ScenarioID, &c.Rounds, &c.Attempts, &c.OpensAt, &c.ClosesAt, &c.Roster, &c.SharedSeeds, &c.StandingsAtClose,
			&c.OrganizerID, &c.Organizer, &c.EntrantCount, &c.CreatedAt, &c.secret, &c.sealed, &c.request, &lastDeadline, &c.now, &c.MyAttempts,
		}, me.fields()...)...)
		if me.ID != uuid.Nil {
			c.Me = new(me.entrant(&c))
		}
		switch {
		case c.sealed || !c.now.Before(lastDeadline):
			c.Status = ContestClosed
		case c.now.Before(c.OpensAt):
			c.Status = ContestUpcoming
		}
		return c, err
	}
}

// Contest returns a contest as a viewer, who may be nobody, sees it.
func (s *Store) Contest(ctx context.Context, id string, viewer uuid.UUID) (Contest, error) {
	contest, err := s.settledContest(ctx, id, viewer)
	if err == nil && contest.Me != nil && contest.showsRanks() {
		contest.Me.Rank, err = rankOf(ctx, s.pool, &contest, contest.Me)
	}
	return contest, err
}

// settledContest reads a contest, and seals it if its time is up. Once it has
// returned a closed one, no move can land.
func (s *Store) settledContest(ctx context.Context, id string, viewer uuid.UUID) (Contest, error) {
	for {
		contest, err := readContest(ctx, s.pool, id, viewer)
		if err != nil || !contest.awaitsSeal() {
			return contest, err
		}
		if err := s.sealContest(ctx, contest.ID); err != nil {
			return Contest{}, err
		}
	}
}

func readContest(ctx context.Context, q querier, id string, viewer uuid.UUID) (Contest, error) {
	found, err := collectInIndexOrder(ctx, q, contestsSeenBy(viewer), selectContests+`and c.id = $2`, viewer, contestKey(id))
	if err != nil {
		return Contest{}, fmt.Errorf("reading a contest: %w", err)
	}
	if len(found) == 0 {
		return Contest{}, noSuchContest(id)
	}
	return found[0], nil
}

// sealContest waits for the moves in flight and then closes a contest for good,
// unless its deadline has been moved meanwhile.
func (s *Store) sealContest(ctx context.Context, id string) error {
	err := s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := lockContest(ctx, tx, id, alone); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `update contests set closed = true where id = $1 and not closed and last_deadline <= clock_timestamp()`, id)
		return err
	})
	if err != nil {
		return fmt.Errorf("closing a contest: %w", err)
	}
	return nil
}

// A lockMode is the Postgres function that takes a contest's lock.
type lockMode string

const (
	shared lockMode = "pg_advisory_xact_lock_shared"
	alone  lockMode = "pg_advisory_xact_lock"
)

// lockContest comes after any lock on a game or a player, and before any on the
// contest's row or an entrant's.
func lockContest(ctx context.Context, tx pgx.Tx, id string, mode lockMode) error {
	_, err := tx.Exec(ctx, `select `+string(mode)+`(contest_lock($1))`, contestKey(id))
	return err
}

func contestKey(id string) string { return sendable(domain.Canonical(id)) }

func noSuchContest(id string) error {
	return domain.Errorf(CodeNotFound, "there is no contest %s", domain.Quote(id))
}

func deadlinePassed(contest string, deadline time.Time) error {
	return domain.Errorf(CodeContestClosed, "the deadline in the contest %s passed at %s", domain.Quote(contest), spellTime(deadline))
}

func spellTime(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

func nullTime(t time.Time) zeronull.Timestamptz { return zeronull.Timestamptz(t) }
