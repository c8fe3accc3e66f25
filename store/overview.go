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

// Overviews lists the leaderboards in the order of [Store.Scenarios].
func (s *Store) Overviews(ctx context.Context, query OverviewQuery) (page Page[Overview], err error) {
	builtins, after := builtinsAfter(query.After)
	err = s.inSnapshot(ctx, func(tx pgx.Tx) error {
		overviews, err := collect(ctx, tx, pgx.RowToStructByPos[Overview], `
			select id, (select coalesce(sum(players), 0) from score_counts where scenario = id and period = 'all')
			from unnest($1::text[] || array(select id from scenarios where id > $2 order by id limit $3)) with ordinality as listed(id, number)
			order by number`, builtinIDs(builtins), after, query.Limit+1)
		if err != nil {
			return err
		}
		page = pageOf(overviews, query.Limit)
		leaders, err := collect(ctx, tx, scanEntry, `
			select 1, `+entryFields+` from unnest($1::text[]) as listed, lateral (
				select * from entries where scenario = listed and period = 'all' order by -score, finished_at, player_id limit 1
			) e`, lists.Map(page.Items, func(o Overview) string { return o.ScenarioID }))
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

func builtinIDs(builtins []domain.Builtin) []string {
	return lists.Map(builtins, func(b domain.Builtin) string { return b.ID })
}
