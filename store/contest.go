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
	Rounds           int // games in one attempt
	Attempts         int
	OpensAt          time.Time // now if zero
	ClosesAt         time.Time
	Roster           bool // whether joining takes a code
	SharedSeeds      bool // whether every entrant meets the same luck
	StandingsAtClose bool // whether only the organizer sees the standings until the close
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
	// sealed means that the close is committed. Until then a move that was made in time
	// may still be on its way, even if the last deadline has passed.
	sealed         bool
	settingsDigest []byte    // of the request that created it
	now            time.Time // Postgres's clock when the contest was read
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

// seedOf returns a round's seed. The formula is documented, so it must not change.
func (c *Contest) seedOf(r Round) string {
	mac := hmac.New(sha256.New, []byte(c.secret))
	fmt.Fprintf(mac, "%d:%d", r.Attempt, r.Number)
	if !c.SharedSeeds {
		fmt.Fprintf(mac, ":%s", r.EntrantID)
	}
	return hex.EncodeToString(mac.Sum(nil))
}

func (c *Contest) viewerIsOrganizer() bool { return c.viewer != uuid.Nil && c.viewer == c.OrganizerID }

// awaitsSeal reports whether the contest's time is up and its close is not yet committed.
func (c *Contest) awaitsSeal() bool { return c.Status == ContestClosed && !c.sealed }

// checkInTime refuses from an entrant's deadline on, and once the contest has closed.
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

// selectContests reads contests c, each with the entrant e that the viewer $1 holds.
//
// The ">=" forces a lookup in contest_entrants_by_player. With "=", Postgres scans all
// of a contest's entrants whenever its statistics say that there are none, as they do
// for a new contest.
const selectContests = `
	select c.id, title, description, scenario, rounds, attempts, opens_at, c.closes_at, roster, shared_seeds, standings_at_close,
	       organizer.id, coalesce(organizer.name, ''), entrant_count, c.created_at, secret, closed, request_sha256, latest_deadline,
	       date_trunc('milliseconds', clock_timestamp()),
	       (select json_agg(a order by attempt) from contest_attempts a where entrant_id = e.id), ` + entrantColumns + `
	from contests c
	left join lateral (select id, name from players where id = c.organizer_id and removed_at is null offset 0) organizer on true
	left join lateral (
		select * from contest_entrants where player_id is not null and (player_id, contest_id) >= ($1, c.id) order by player_id, contest_id limit 1
	) e on (e.player_id, e.contest_id) = ($1, c.id)
	where c.deleted_at is null and c.hidden_at is null `

// contestsSeenBy scans the rows of selectContests.
func contestsSeenBy(viewer uuid.UUID) pgx.RowToFunc[Contest] {
	return func(row pgx.CollectableRow) (Contest, error) {
		c := Contest{viewer: viewer, Status: ContestOpen}
		var me entrantRow
		var lastDeadline time.Time
		err := row.Scan(append([]any{
			&c.ID, &c.Title, &c.Description, &c.ScenarioID, &c.Rounds, &c.Attempts, &c.OpensAt, &c.ClosesAt, &c.Roster, &c.SharedSeeds, &c.StandingsAtClose,
			&c.OrganizerID, &c.Organizer, &c.EntrantCount, &c.CreatedAt, &c.secret, &c.sealed, &c.settingsDigest, &lastDeadline, &c.now, &c.MyAttempts,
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

// Contest returns a contest as a viewer sees it.
func (s *Store) Contest(ctx context.Context, id string, viewer uuid.UUID) (Contest, error) {
	contest, err := s.settledContest(ctx, id, viewer)
	if err == nil && contest.Me != nil && contest.showsRanks() {
		contest.Me.Rank, err = rankOf(ctx, s.pool, &contest, contest.Me)
	}
	return contest, err
}

// settledContest reads a contest, and first seals it if its time is up. So if it is
// returned as closed, no move can change its standings any more.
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

// contestKey returns an id as it is stored, from an id as it was typed.
func contestKey(id string) string { return sendable(domain.Canonical(id)) }

func noSuchContest(id string) error {
	return domain.Errorf(CodeNotFound, "there is no contest %s", domain.Quote(id))
}

func deadlinePassed(contest string, deadline time.Time) error {
	return domain.Errorf(CodeContestClosed, "the deadline in the contest %s passed at %s", domain.Quote(contest), spellTime(deadline))
}

func spellTime(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }

func nullTime(t time.Time) zeronull.Timestamptz { return zeronull.Timestamptz(t) }
