package store

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
)

// A GameQuery selects games. A filter left at its zero value matches all.
type GameQuery struct {
	Player     string // a name
	ScenarioID string
	Status     domain.Status
	Before     uuid.UUID // the last game of the page before
	Limit      int
}

// Games lists games, newest first.
func (s *Store) Games(ctx context.Context, query GameQuery) (Page[Summary], error) {
	sql, args := listGames(query)
	games, err := collect(ctx, s.pool, func(row pgx.CollectableRow) (Summary, error) {
		var r gameRow
		err := r.scan(row, &r.Player)
		return r.Summary, err
	}, sql, args)
	if err != nil {
		return Page[Summary]{}, fmt.Errorf("listing games: %w", err)
	}
	return pageOf(games, query.Limit), nil
}

// listGames merges one index scan for each status, which lets three indexes
// serve every mix of filters. Each scan is a range over its index's whole key:
// with plain equalities, Postgres may walk the primary key instead and filter,
// which reads the whole table when few games match.
func listGames(query GameQuery) (string, pgx.NamedArgs) {
	statuses := []domain.Status{domain.Active, domain.Won, domain.Lost}
	if query.Status != "" {
		statuses = []domain.Status{query.Status}
	}
	key, prefix, order, filter := "status, id", "wanted", "status desc, id desc", ""
	switch {
	case query.Player != "":
		key, prefix, order = "player_id, "+key, "(select id from players where name_key = @player), wanted", "player_id desc, "+order
		if query.ScenarioID != "" {
			filter = "and scenario = @scenario"
		}
	case query.ScenarioID != "":
		key, prefix, order = "scenario, "+key, "@scenario, wanted", "scenario desc, "+order
	}
	sql := fmt.Sprintf(`
		select g.* from unnest(@statuses::text[]) as wanted, lateral (
			select %[1]s, (select name from players where id = player_id) from games
			where (%[2]s) > (%[3]s, @first::uuid) and (%[2]s) < (%[3]s, @before::uuid) %[5]s
			  and player_id not in (select id from players where deleted_at is not null)
			order by %[4]s limit @limit
		) g order by id desc limit @limit`, gameColumns, key, prefix, order, filter)
	return sql, pgx.NamedArgs{
		"statuses": statuses, "player": nameKey(query.Player), "scenario": query.ScenarioID,
		"first": uuid.Nil, "before": cmp.Or(query.Before, uuid.Max), "limit": query.Limit + 1,
	}
}
