package contests

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// A Query selects among the contests that anyone may join, and those that the
// viewer is on the staff of or has joined, but no daily challenge. A filter left at its zero value matches all.
type Query struct {
	Viewer    uuid.UUID // zero without a token
	Status    Status
	Organizer string // a name or an id
	Mine      bool   // only those that the viewer is on the staff of or has joined

	Before        string    // the id of the last contest of the page before
	BeforeCreated time.Time // its CreatedAt
	Limit         int
}

// List lists contests, newest first. The viewer's rank is left out of each.
func (s *Store) List(ctx context.Context, query Query) (pg.Page[Contest], error) {
	if err := meter.Spend(ctx, query.Limit*meter.ActionsPerRowShown); err != nil {
		return pg.Page[Contest]{}, err
	}
	scopes := accounts.ScopesOf(ctx)
	for {
		contests, err := pg.CollectInIndexOrder(ctx, s.db, contestsSeenBy(query.Viewer), query.sql(scopes),
			query.Viewer, nullTime(query.BeforeCreated), pg.Sanitize(query.Before), accounts.PlayerKey(query.Organizer), query.Limit+1)
		if err != nil {
			return pg.Page[Contest]{}, fmt.Errorf("listing contests: %w", err)
		}
		page := pg.PageOf(contests, query.Limit)
		switch settled, err := s.settleAll(ctx, page.Items); {
		case settled:
			continue
		case err != nil && !pg.IsUnavailable(err):
			return pg.Page[Contest]{}, err
		}
		for i, c := range page.Items {
			// The database takes no write, so its results are not final. That must not stop the list.
			if c.unsettled && c.Status == Closed {
				c.Status = Grading
			}
			page.Items[i] = c.within(scopes)
		}
		return page, nil
	}
}

// settleAll settles the deadlines that have passed, and reports whether it settled any.
func (s *Store) settleAll(ctx context.Context, contests []Contest) (settled bool, err error) {
	for _, c := range contests {
		if c.unsettled {
			if err := s.gate.SettleIfDue(ctx, c.ID); err != nil {
				return false, err
			}
			settled = true
		}
	}
	return settled, nil
}

// sql merges a page from each source: the contests that the viewer organizes, has agreed to assist in or has
// joined, and those that anyone may join.
func (q Query) sql(scopes accounts.Scopes) string {
	filter := `deleted_at is null and hidden_at is null and ` + notDaily + ` and (created_at, id) < (coalesce($2::timestamptz, 'infinity'), $3) and ` + map[Status]string{
		"":       `true`,
		Upcoming: `not closed and now() < least(opens_at, latest_deadline)`,
		Open:     `not closed and opens_at <= now() and now() < latest_deadline`,
		Grading:  `not closed and roster and latest_deadline <= now()`,
		Closed:   `(closed or not roster and latest_deadline <= now())`,
	}[q.Status]
	if q.Organizer == "" {
		filter += ` and $4 = ''`
	} else {
		filter += ` and organizer_id = (` + accounts.PlayerIDSQL(q.Organizer, "$4") + `)`
	}
	page := func(source string) string {
		return `(select id from contests where ` + source + ` and ` + filter + ` order by created_at desc, id desc limit $5)`
	}
	ifAllowed := func(scope accounts.Scopes) string { return fmt.Sprint(` and `, scopes.Has(scope)) }
	ids := page(`organizer_id = $1`+ifAllowed(accounts.ScopeOrganize)) +
		` union ` + page(`id = any(array(select contest_id from contest_entrants where player_id = $1))`+ifAllowed(accounts.ScopeCompete))
	ids += ` union ` + page(`id = any(array(select contest_id from contest_assistants where player_id = $1 and accepted))`+ifAllowed(accounts.ScopeOrganize))
	if !q.Mine {
		ids += ` union ` + page(`not roster and closed`) + ` union ` + page(`not roster and not closed`)
	}
	return selectContests + `and c.id = any(array(` + ids + `)) order by c.created_at desc, c.id desc limit $5`
}
