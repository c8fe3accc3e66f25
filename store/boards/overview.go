package boards

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// An Overview is the gist of a scenario's leaderboard.
type Overview struct {
	ScenarioID  string
	PlayerCount int
	Leader      *Entry // nil on an empty board
}

// A PeriodQuery selects a page of the boards of one period.
type PeriodQuery struct {
	Period Period    // AllTime if empty
	Date   time.Time // any moment in the period
	After  string    // the scenario of the last board of the page before
	Limit  int
}

// ListOverviews lists the leaderboards in the order of [scenarios.Store.List].
func (s *Store) ListOverviews(ctx context.Context, query PeriodQuery) (pg.Page[Overview], error) {
	ids, err := s.scenarios.ListIDs(ctx, scenarios.Query{After: query.After, Limit: query.Limit})
	if err != nil {
		return pg.Page[Overview]{}, fmt.Errorf("listing leaderboards: %w", err)
	}
	leaders, err := pg.CollectInIndexOrder(ctx, s.db, scanEntry, `
		select standing.*, `+entryFields+` from unnest($1::text[]) as listed, lateral (
			select * from entries where scenario = listed and period = $2 order by -score, finished_at, player_id limit 1
		) e, `+standing, ids.Items, query.Period.NameAt(query.Date))
	if err != nil {
		return pg.Page[Overview]{}, fmt.Errorf("listing leaderboards: %w", err)
	}
	overviews := lists.Map(ids.Items, func(id string) Overview { return Overview{ScenarioID: id} })
	for _, leader := range leaders {
		overviews[slices.Index(ids.Items, leader.ScenarioID)] = Overview{leader.ScenarioID, leader.PlayerCount, &leader}
	}
	return pg.Page[Overview]{Items: overviews, More: ids.More}, nil
}

// CountPlayers returns how many players are on each scenario's all-time leaderboard, in
// the order given.
func (s *Store) CountPlayers(ctx context.Context, listed []scenarios.Scenario) ([]int, error) {
	counts, err := pg.CollectInIndexOrder(ctx, s.db, pgx.RowTo[int], `
		select (select coalesce(sum(players), 0) from score_counts where scenario = id and period = 'all')
		from unnest($1::text[]) with ordinality as listed(id, number) order by number`,
		lists.Map(listed, func(s scenarios.Scenario) string { return s.ID }))
	if err != nil {
		return nil, fmt.Errorf("counting players: %w", err)
	}
	return counts, nil
}
