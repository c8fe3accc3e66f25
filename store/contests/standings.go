package contests

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/standings"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// unrankedPlace is the first Place that has no rank. A ranked entrant's is their score negated.
const unrankedPlace = 1

// A StandingsQuery selects a page of a contest's standings.
type StandingsQuery struct {
	ContestID string
	Viewer    uuid.UUID
	// AfterPlace and AfterID are the Place and ID of the last entrant of the page before.
	AfterPlace int64
	AfterID    uuid.UUID
	Limit      int
}

// Standings are a page of a contest's entrants, best first.
type Standings struct {
	pg.Page[Entrant]
	Contest Contest
}

// GetStandings returns what a viewer may see of a contest's standings.
func (s *Store) GetStandings(ctx context.Context, query StandingsQuery) (Standings, error) {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return Standings{}, err
	}
	shown := Standings{Contest: c}
	if !c.showsRanks() {
		if c.Me != nil && query.AfterID == uuid.Nil {
			shown.Items = []Entrant{*c.Me}
		}
		return shown, nil
	}

	if err := meter.Spend(ctx, min(query.Limit, c.EntrantCount)*meter.ActionsPerRowShown); err != nil {
		return Standings{}, err
	}
	err = s.db.InSnapshot(ctx, func(tx pgx.Tx) (err error) {
		shown.Page, err = c.rankedPage(ctx, tx, query)
		return err
	})
	if err != nil {
		return Standings{}, fmt.Errorf("reading standings: %w", err)
	}
	return shown, nil
}

// EachStanding passes on every row of the standings that a viewer may see, as they stood at
// one moment. It holds a connection throughout, so each must not wait for a client.
func (s *Store) EachStanding(ctx context.Context, query StandingsQuery, each func(*Contest, Entrant) error) error {
	c, err := s.settledContest(ctx, query.ContestID, query.Viewer)
	switch {
	case err != nil:
		return err
	case c.showsRanks():
	case c.Me != nil && query.AfterID == uuid.Nil:
		return each(&c, *c.Me)
	default:
		return nil
	}
	// Rows before the cursor are read too, since they decide the ranks.
	var ranks ranker
	rankAndPassOn := func(c *Contest, e Entrant) error {
		ranks.assign(&e)
		if query.AfterID != uuid.Nil && cmp.Or(cmp.Compare(e.Place, query.AfterPlace), bytes.Compare(e.ID[:], query.AfterID[:])) <= 0 {
			return nil
		}
		return each(c, e)
	}
	return s.streamEntrants(ctx, &c, rankAndPassOn, selectStandings, c.standingsArguments(math.MinInt64, uuid.Nil, math.MaxInt32)...)
}

func (c *Contest) showsRanks() bool {
	audience := c.audience()
	return audience.IsStaff || audience.SeesResults() && (!c.StandingsAtClose || c.sealed)
}

// selectStandings has the absent and the disqualified only for the staff, $4, but gives
// the viewer $5 their own row.
const selectStandings = selectEntrants + `contest_id = $1 and (place, id) > ($2, $3)
	and ($4 or joined and (not disqualified or player_id = $5)) order by place, id limit $6`

func (c *Contest) standingsArguments(afterPlace int64, afterID uuid.UUID, limit int) []any {
	return []any{c.ID, afterPlace, afterID, c.audience().IsStaff, c.viewer, limit}
}

// A ranker gives ranks to entrants who come in the order of the standings.
type ranker struct {
	passed int   // how many entrants came before
	place  int64 // of the last one
	rank   int
}

func (r *ranker) assign(e *Entrant) {
	if r.passed++; r.rank == 0 || e.Place != r.place {
		r.place, r.rank = e.Place, r.passed
	}
	if e.isRanked() {
		e.Rank = r.rank
	}
}

func (c *Contest) rankedPage(ctx context.Context, q pg.Querier, query StandingsQuery) (pg.Page[Entrant], error) {
	isFirstPage := query.AfterID == uuid.Nil
	if isFirstPage {
		query.AfterPlace = math.MinInt64
	}
	entrants, err := pg.Collect(ctx, q, c.scanEntrant, selectStandings, c.standingsArguments(query.AfterPlace, query.AfterID, query.Limit+1)...)
	page := pg.PageOf(entrants, query.Limit)
	if err != nil || len(entrants) == 0 || !entrants[0].isRanked() {
		return page, err
	}

	// Only the page's first score needs counting: every later one begins on the page itself.
	ranks := ranker{place: entrants[0].Place, rank: 1}
	if !isFirstPage {
		var above, tied int
		err = q.QueryRow(ctx, standings.CountPlacesSQL, c.ID, ranks.place).Scan(&above, &tied)
		// If the tie fills the page, no rank depends on how many of it came before.
		tiedHere := slices.IndexFunc(entrants, func(e Entrant) bool { return e.Place != ranks.place })
		ranks.rank, ranks.passed = above+1, above+tied-tiedHere
	}
	for i := range page.Items {
		ranks.assign(&page.Items[i])
	}
	return page, err
}

func (e *Entrant) isRanked() bool { return e.Place < unrankedPlace }

func rankOf(ctx context.Context, q pg.Querier, c *Contest, e *Entrant) (int, error) {
	if !e.isRanked() {
		return 0, nil
	}
	// The entrant is left out, since they may have moved up since they were read.
	ranks, err := pg.CollectInIndexOrder(ctx, q, pgx.RowTo[int], `
		select 1 + above - (select count(*) from contest_entrants where id = $3 and (place < $2) is true)
		from (`+standings.CountPlacesSQL+`) places(above, tied)`, c.ID, e.Place, e.ID)
	if err != nil {
		return 0, fmt.Errorf("finding a rank: %w", err)
	}
	return ranks[0], nil
}
