package boards

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// An Overview is the gist of a scenario's all-time leaderboard.
type Overview struct {
	ScenarioID  string
	PlayerCount int
	Leader      *Entry `db:"-"` // nil on an empty board
}

// An OverviewQuery selects a page of overviews.
type OverviewQuery struct {
	After string // the scenario of the last overview of the page before
	Limit int
}

const countPlayers = `
	select id, (select coalesce(sum(players), 0) from score_counts where scenario = id and period = 'all')
	from unnest($1::text[]) with ordinality as listed(id, number) order by number`

// ListOverviews lists the leaderboards in the order of [scenarios.Store.List].
func (s *Store) ListOverviews(ctx context.Context, query OverviewQuery) (pg.Page[Overview], error) {
	ids, err := s.scenarios.ListIDs(ctx, scenarios.Query{After: query.After, Limit: query.Limit})
	if err != nil {
		return pg.Page[Overview]{}, fmt.Errorf("listing leaderboards: %w", err)
	}
	page := pg.Page[Overview]{More: ids.More}
	err = s.db.InSnapshot(ctx, func(tx pgx.Tx) (err error) {
		if page.Items, err = pg.Collect(ctx, tx, pgx.RowToStructByPos[Overview], countPlayers, ids.Items); err != nil {
			return err
		}
		leaders, err := pg.Collect(ctx, tx, scanEntry, `
			select 1, `+entryFields+` from unnest($1::text[]) as listed, lateral (
				select * from entries where scenario = listed and period = 'all' order by -score, finished_at, player_id limit 1
			) e`, ids.Items)
		byScenario := make(map[string]*Entry)
		for _, leader := range leaders {
			byScenario[leader.ScenarioID] = &leader
		}
		for i := range page.Items {
			page.Items[i].Leader = byScenario[page.Items[i].ScenarioID]
		}
		return err
	})
	if err != nil {
		return pg.Page[Overview]{}, fmt.Errorf("listing leaderboards: %w", err)
	}
	return page, nil
}

// CountPlayers returns how many players are on each scenario's all-time leaderboard, in
// the order given.
func (s *Store) CountPlayers(ctx context.Context, listed []scenarios.Scenario) ([]int, error) {
	overviews, err := pg.CollectInIndexOrder(ctx, s.db, pgx.RowToStructByPos[Overview], countPlayers,
		lists.Map(listed, func(s scenarios.Scenario) string { return s.ID }))
	if err != nil {
		return nil, fmt.Errorf("counting players: %w", err)
	}
	return lists.Map(overviews, func(o Overview) int { return o.PlayerCount }), nil
}
