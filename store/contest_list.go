package store

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
)

// actionsPerRowShown is what it costs to fetch and encode a row of a list; see [Meter].
const actionsPerRowShown = 40

// A ContestQuery selects among the contests that anyone may join, and those that the
// viewer organizes or has joined. A filter left at its zero value matches all.
type ContestQuery struct {
	Viewer    uuid.UUID // zero without a token
	Status    ContestStatus
	Organizer string // a name or an id
	Mine      bool   // only those that the viewer organizes or has joined

	Before        string    // the id of the last contest of the page before
	BeforeCreated time.Time // its CreatedAt
	Limit         int
}

// Contests lists contests, newest first. The viewer's rank is left out of each.
func (s *Store) Contests(ctx context.Context, query ContestQuery) (Page[Contest], error) {
	if err := Spend(ctx, query.Limit*actionsPerRowShown); err != nil {
		return Page[Contest]{}, err
	}
	for {
		contests, err := collectInIndexOrder(ctx, s.pool, contestsSeenBy(query.Viewer), query.sql(),
			query.Viewer, nullTime(query.BeforeCreated), sendable(query.Before), playerKey(query.Organizer), query.Limit+1)
		if err != nil {
			return Page[Contest]{}, fmt.Errorf("listing contests: %w", err)
		}
		// A deadline is shown as passed only once it is settled, so settle those and read again.
		page, settled := pageOf(contests, query.Limit), true
		for _, contest := range page.Items {
			if !contest.unsettled {
				continue
			}
			if err := s.settleContest(ctx, contest.ID); err != nil {
				return Page[Contest]{}, err
			}
			settled = false
		}
		if settled {
			return page, nil
		}
	}
}

// sql merges a page from each source: the contests that the viewer organizes, those that
// they have joined, and those that anyone may join.
func (q ContestQuery) sql() string {
	filter := `deleted_at is null and hidden_at is null and (created_at, id) < (coalesce($2::timestamptz, 'infinity'), $3) and ` + map[ContestStatus]string{
		"":              `true`,
		ContestUpcoming: `not closed and now() < least(opens_at, latest_deadline)`,
		ContestOpen:     `not closed and opens_at <= now() and now() < latest_deadline`,
		ContestGrading:  `not closed and roster and latest_deadline <= now()`,
		ContestClosed:   `(closed or not roster and latest_deadline <= now())`,
	}[q.Status]
	if q.Organizer == "" {
		filter += ` and $4 = ''`
	} else {
		filter += ` and organizer_id = (` + playerIs(q.Organizer, "$4") + `)`
	}
	page := func(source string) string {
		return `(select id from contests where ` + source + ` and ` + filter + ` order by created_at desc, id desc limit $5)`
	}
	ids := page(`organizer_id = $1`) + ` union ` + page(`id = any(array(select contest_id from contest_entrants where player_id = $1))`)
	if !q.Mine {
		ids += ` union ` + page(`not roster and closed`) + ` union ` + page(`not roster and not closed`)
	}
	return selectContests + `and c.id = any(array(` + ids + `)) order by c.created_at desc, c.id desc limit $5`
}
