package contests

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
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
)

// A Status says where a contest is in its life, by Postgres's clock.
type Status string

// The statuses. A contest is open until its last entrant's deadline. Then one with open
// access closes, and one with a roster is grading until its organizer closes it.
const (
	Upcoming Status = "upcoming"
	Open     Status = "open"
	Grading  Status = "grading"
	Closed   Status = "closed"
)

// Settings are what an organizer chooses.
type Settings struct {
	ID               string
	Title            string
	Description      string
	ScenarioID       string
	Rounds           int // games in one attempt
	Attempts         int
	OpensAt          time.Time // now if zero
	ClosesAt         time.Time
	Roster           bool            // whether joining takes a code
	SharedSeeds      bool            // whether every entrant meets the same luck
	StandingsAtClose bool            // whether only the staff see the standings until the close
	Visibility       gate.Visibility // if empty, nobody for a roster and otherwise anyone
}

// A Contest is a contest as one viewer may see it.
type Contest struct {
	Settings
	OrganizerID  uuid.UUID // zero if they were deleted
	Organizer    string
	Role         Role // the viewer's
	Status       Status
	Started      bool // whether any round has been; only the staff are told
	EntrantCount int
	CreatedAt    time.Time
	// Me is the viewer as an entrant, or nil, and MyAttempts are those that they have started.
	Me         *Entrant
	MyAttempts []Attempt
	MyStreak   *int // only in a daily challenge, and only from [Store.Get]

	viewer uuid.UUID
	secret string
	// sealed means that the close is committed. Until then a move that was made in time
	// may still be on its way, even if the last deadline has passed.
	sealed         bool
	lastDeadline   time.Time // of any entrant
	unsettled      bool      // whether a deadline has passed that the results do not yet reflect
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

// Secret returns the text that the seeds follow from, or "" if the viewer may not have it.
func (c *Contest) Secret() string {
	if !c.sealed || c.Me == nil && !c.audience().SeesResults() {
		return ""
	}
	return c.secret
}

// SecretSHA256 returns the hex SHA-256 of the secret, hidden or not.
func (c *Contest) SecretSHA256() string {
	digest := sha256.Sum256([]byte(c.secret))
	return hex.EncodeToString(digest[:])
}

// RoundSeed returns a round's seed. The formula is documented, so it must not change.
func RoundSeed(secret string, shared bool, r gate.Round) string {
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "%d:%d", r.Attempt, r.Number)
	if !shared {
		fmt.Fprintf(mac, ":%s", r.EntrantID)
	}
	return hex.EncodeToString(mac.Sum(nil))
}

// selectContests reads contests c, each with the entrant e that the viewer $1 holds.
//
// The ">=" forces a lookup in contest_entrants_by_player. With "=", Postgres scans all
// of a contest's entrants whenever its statistics say that there are none, as they do
// for a new contest.
var selectContests = `
	select c.id, title, description, scenario, rounds, attempts, opens_at, c.closes_at, roster, shared_seeds, standings_at_close, visibility,
	       organizer.id, coalesce(organizer.name, ''), entrant_count, c.created_at, secret, closed, request_sha256, latest_deadline, next_deadline,
	       date_trunc('milliseconds', clock_timestamp()), role,
	       role <> '' and (select true from contest_entrants where contest_id = c.id and attempts_used > 0 limit 1) is true,
	       (select json_agg(a order by attempt) from contest_attempts a where entrant_id = e.id), ` + entrantColumns + `
	from contests c
	cross join lateral (
		select case when c.organizer_id = $1 then 'organizer' when ` + gate.AssistsSQL("$1") + ` then 'assistant' else '' end as role offset 0
	) staff
	left join lateral (select id, name from players where id = c.organizer_id and removed_at is null offset 0) organizer on true
	left join lateral (
		select * from contest_entrants where player_id is not null and (player_id, contest_id) >= ($1, c.id) order by player_id, contest_id limit 1
	) e on (e.player_id, e.contest_id) = ($1, c.id)
	where c.deleted_at is null and c.hidden_at is null `

// contestsSeenBy scans the rows of selectContests.
func contestsSeenBy(viewer uuid.UUID) pgx.RowToFunc[Contest] {
	return func(row pgx.CollectableRow) (Contest, error) {
		c := Contest{viewer: viewer, Status: Open}
		var me entrantRow
		var nextDeadline *time.Time
		err := row.Scan(append([]any{
			&c.ID, &c.Title, &c.Description, &c.ScenarioID, &c.Rounds, &c.Attempts, &c.OpensAt, &c.ClosesAt, &c.Roster, &c.SharedSeeds, &c.StandingsAtClose, &c.Visibility,
			&c.OrganizerID, &c.Organizer, &c.EntrantCount, &c.CreatedAt, &c.secret, &c.sealed, &c.settingsDigest, &c.lastDeadline, &nextDeadline,
			&c.now, &c.Role, &c.Started, &c.MyAttempts,
		}, me.fields()...)...)
		if me.ID != uuid.Nil {
			c.Me = new(me.entrant(&c))
		}
		c.unsettled = nextDeadline != nil && c.hasPassed(*nextDeadline)
		switch {
		case c.sealed || c.hasPassed(c.lastDeadline) && !c.Roster:
			c.Status = Closed
		case c.hasPassed(c.lastDeadline):
			c.Status = Grading
		case c.now.Before(c.OpensAt):
			c.Status = Upcoming
		}
		return c, err
	}
}

// Get returns a contest as a viewer sees it.
func (s *Store) Get(ctx context.Context, id string, viewer uuid.UUID) (Contest, error) {
	contest, err := s.settledContest(ctx, id, viewer)
	if err == nil && contest.Me != nil && contest.showsRanks() {
		contest.Me.Rank, err = rankOf(ctx, s.db, &contest, contest.Me)
	}
	if err == nil {
		contest.MyStreak, err = s.streakOf(ctx, &contest)
	}
	return contest, err
}

// settledContest reads a contest, and first settles any deadline that has passed. So no
// move can change the results of an entrant who is shown to be out of time.
func (s *Store) settledContest(ctx context.Context, id string, viewer uuid.UUID) (Contest, error) {
	for {
		contest, err := readContest(ctx, s.db, id, viewer)
		if err != nil || !contest.unsettled {
			return contest.within(accounts.ScopesOf(ctx)), err
		}
		if err := s.gate.SettleIfDue(ctx, contest.ID); err != nil {
			return Contest{}, err
		}
	}
}

// within returns the contest as a stranger sees it, if a token with some scopes may not act as its viewer.
func (c Contest) within(scopes accounts.Scopes) Contest {
	if !scopes.Has(c.audience().Scope()) {
		c.viewer, c.Role, c.Started, c.Me, c.MyAttempts = uuid.Nil, "", false, nil, nil
	}
	return c
}

func readContest(ctx context.Context, q pg.Querier, id string, viewer uuid.UUID) (Contest, error) {
	found, err := pg.CollectInIndexOrder(ctx, q, contestsSeenBy(viewer), selectContests+`and c.id = $2`, viewer, gate.ContestKey(id))
	if err != nil {
		return Contest{}, fmt.Errorf("reading a contest: %w", err)
	}
	if len(found) == 0 {
		return Contest{}, noSuchContest(id)
	}
	return found[0], nil
}

func noSuchContest(id string) error {
	return domain.Errorf(codes.NotFound, "there is no contest %s", domain.Quote(id))
}

func nullTime(t time.Time) zeronull.Timestamptz { return zeronull.Timestamptz(t) }

func (c *Contest) audience() gate.Audience {
	return gate.Audience{Viewer: c.viewer, IsStaff: c.Role != "", IsEntrant: c.Me != nil, Visibility: c.Visibility, Sealed: c.sealed}
}
