package store

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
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

// Overviews lists the leaderboards in the order of [Store.Scenarios].
func (s *Store) Overviews(ctx context.Context, query OverviewQuery) (Page[Overview], error) {
	listed, err := s.listScenarios(ctx, ScenarioQuery{After: query.After, Limit: query.Limit})
	if err != nil {
		return Page[Overview]{}, fmt.Errorf("listing leaderboards: %w", err)
	}
	ids := pageOf(lists.Map(listed, func(s listedScenario) string { return s.ID }), query.Limit)
	page := Page[Overview]{More: ids.More}
	err = s.inSnapshot(ctx, func(tx pgx.Tx) (err error) {
		if page.Items, err = collect(ctx, tx, pgx.RowToStructByPos[Overview], countPlayers, ids.Items); err != nil {
			return err
		}
		leaders, err := collect(ctx, tx, scanEntry, `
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
		return Page[Overview]{}, fmt.Errorf("listing leaderboards: %w", err)
	}
	return page, nil
}

// PlayerCounts returns how many players are on each scenario's all-time leaderboard, in
// the order given.
func (s *Store) PlayerCounts(ctx context.Context, scenarios []Scenario) ([]int, error) {
	overviews, err := collectInIndexOrder(ctx, s.pool, pgx.RowToStructByPos[Overview], countPlayers,
		lists.Map(scenarios, func(s Scenario) string { return s.ID }))
	if err != nil {
		return nil, fmt.Errorf("counting players: %w", err)
	}
	return lists.Map(overviews, func(o Overview) int { return o.PlayerCount }), nil
}

func builtinIDs(builtins []domain.Builtin) []string {
	return lists.Map(builtins, func(b domain.Builtin) string { return b.ID })
}
