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
	var games []Summary
	var batch pgx.Batch
	batch.Queue(preferIndexOrder)
	batch.Queue(sql, args).Query(func(rows pgx.Rows) (err error) {
		games, err = pgx.CollectRows(rows, scanSummary)
		return err
	})
	err := s.pool.SendBatch(ctx, &batch).Close()
	if err != nil {
		return Page[Summary]{}, fmt.Errorf("listing games: %w", err)
	}
	return pageOf(games, query.Limit), nil
}

func scanSummary(row pgx.CollectableRow) (Summary, error) {
	var r gameRow
	err := r.scan(row, &r.Player)
	return r.Summary, err
}

// listGames merges one index scan for each status, which lets three indexes
// serve every mix of filters. An index's first column is matched against an array
// of one and sorted by, so that no other index has the order asked for. With a
// plain equality Postgres may walk the primary key and filter, which reads the
// whole table when few games match.
func listGames(query GameQuery) (string, pgx.NamedArgs) {
	statuses := []string{string(domain.Active), string(domain.Won), string(domain.Lost)}
	if query.Status != "" {
		statuses = []string{string(query.Status)}
	}
	first, filter := "status", "status = any(array[wanted])"
	switch {
	case query.Player != "":
		first, filter = "player_id", "player_id = any(array[(select id from players where name_key = @player)]) and status = wanted"
		if query.ScenarioID != "" {
			filter += " and scenario = @scenario"
		}
	case query.ScenarioID != "":
		first, filter = "scenario", "scenario = any(array[@scenario]) and status = wanted"
	}
	sql := fmt.Sprintf(`
		select g.*, (select name from players where id = g.player_id)
		from unnest(@statuses::text[]) as wanted, lateral (
			select %s from games
			where %s and id < @before and player_id not in (select id from players where deleted_at is not null)
			order by %s desc, id desc limit @limit
		) g order by id desc limit @limit`, gameColumns, filter, first)
	return sql, pgx.NamedArgs{
		"statuses": statuses, "player": nameKey(query.Player), "scenario": sendable(query.ScenarioID),
		"before": cmp.Or(query.Before, uuid.Max), "limit": query.Limit + 1,
	}
}
