package feed

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/pg"
)

// A Filter selects items. A field left at its zero value matches all. A contest's item has
// no scenario and no player.
type Filter struct {
	Types      []string
	ScenarioID string
	Player     string // a name or an id
}

func (f Filter) types() []string {
	return slices.DeleteFunc(Types(), func(t string) bool { return len(f.Types) > 0 && !slices.Contains(f.Types, t) })
}

// A Page is some items, oldest first.
type Page struct {
	Items []Item
	// Last is where to go on from. It passes over what the filter left out.
	Last ID

	full bool // whether the limit may have cut it short
}

// Read returns up to limit items after an id, or the newest if that is nil. It refuses
// an id from which something may have been lost.
func (s *Store) Read(ctx context.Context, filter Filter, after *ID, limit int) (page Page, err error) {
	from := optional.ValueOr(after, ID{})
	var rows []itemRow
	var known bool
	// Each statement sees at least what the one before did. So the page lacks nothing up to
	// the end that was read before it, and nothing was dropped if the id is there after it.
	var batch pgx.Batch
	batch.Queue(pg.AvoidSorting)
	batch.Queue(`select number, nonce from feed_items order by number desc limit 1`).
		QueryRow(func(row pgx.Row) error { return row.Scan(&page.Last.number, &page.Last.nonce) })
	batch.Queue(filter.pageSQL(after == nil), pgx.NamedArgs{
		"types": filter.types(), "scenario": pg.Sanitize(filter.ScenarioID), "player": accounts.PlayerKey(filter.Player), "after": from.number, "limit": limit,
	}).Query(func(found pgx.Rows) (err error) {
		rows, err = pgx.CollectRows(found, scanItem)
		return err
	})
	batch.Queue(`select exists (select from feed_items where number = $1 and nonce = $2)`, from.number, from.nonce).
		QueryRow(func(row pgx.Row) error { return row.Scan(&known) })
	if err := s.db.SendBatch(ctx, &batch).Close(); err != nil {
		return Page{}, fmt.Errorf("reading the feed: %w", err)
	}

	if after == nil {
		slices.Reverse(rows)
	} else if !known {
		return Page{}, expired(after.String())
	}
	page.full = after != nil && len(rows) == limit
	if n := len(rows); n > 0 && (page.full || rows[n-1].ID.number > page.Last.number) {
		page.Last = rows[n-1].ID
	}
	page.Items, err = s.withGames(ctx, rows)
	return page, err
}

const hiddenScenarios = `(select id from scenarios where hidden_at is not null)`

// isShown asks afresh whether the item i is public. A contest that is younger than its item
// has taken the id of one that was deleted.
const isShown = `case type
	when 'contest_closed' then (
		select visibility = 'public' and hidden_at is null and deleted_at is null and created_at <= i.at from contests where id = i.contest)
	when 'scenario_published' then (select listed and hidden_at is null from scenarios where id = i.scenario)
	else scenario not in ` + hiddenScenarios + ` and player_id not in ` + accounts.RemovedSQL + ` end`

// pageSQL merges one index scan for each type.
func (f Filter) pageSQL(newestFirst bool) string {
	where, leadingKey := f.index()
	if f.ScenarioID != "" {
		where += ` and @scenario::text not in ` + hiddenScenarios // asked once, and not of each of its items
	}
	direction := ` asc`
	if newestFirst {
		direction = ` desc`
	}
	return `
		select number, nonce, type, at, coalesce(scenario, ''), coalesce(player_id::text, ''), game_id, previous_score, coalesce(contest, ''),
		       coalesce(case when game_id is null then (select name from players where id = page.player_id) end, ''),
		       coalesce(case type when 'scenario_published' then (select title from scenarios where id = page.scenario)
		                          when 'contest_closed' then (select title from contests where id = page.contest) end, '')
		from (
			select i.* from unnest(@types::text[]) as wanted, lateral (
				select * from feed_items i where ` + where + ` and number > @after and ` + isShown + `
				order by ` + leadingKey + direction + `, number` + direction + ` limit @limit
			) i order by number` + direction + ` limit @limit
		) page order by number` + direction
}

// index returns the condition and the leading sort key that force a scan onto its index. With
// "= any(array[value])", Postgres does not know that the key is constant, so no other gives the order.
func (f Filter) index() (where, leadingKey string) {
	byPlayer := `player_id = any(array[(` + accounts.PlayerIDSQL(f.Player, "@player") + `)])`
	switch {
	case f.Player != "" && f.ScenarioID != "":
		return byPlayer + ` and type || ' ' || scenario = wanted || ' ' || @scenario::text`, `player_id`
	case f.Player != "":
		return byPlayer + ` and type = wanted`, `player_id`
	case f.ScenarioID != "":
		return `scenario = any(array[@scenario::text]) and type = wanted`, `scenario`
	default:
		return `type = any(array[wanted])`, `type`
	}
}

// An itemRow is an item that has yet to be given its game.
type itemRow struct {
	Item
	gameID uuid.NullUUID
}

func scanItem(row pgx.CollectableRow) (r itemRow, err error) {
	err = row.Scan(&r.ID.number, &r.ID.nonce, &r.Type, &r.At, &r.ScenarioID, &r.PlayerID, &r.gameID, &r.PreviousScore, &r.ContestID, &r.Player, &r.Title)
	return r, err
}

// withGames leaves out an item whose game is gone.
func (s *Store) withGames(ctx context.Context, rows []itemRow) (items []Item, err error) {
	var ids []uuid.UUID
	for _, row := range rows {
		if row.gameID.Valid {
			ids = append(ids, row.gameID.UUID)
		}
	}
	summaries, err := s.games.ReadSummaries(ctx, ids)
	for _, row := range rows {
		if game := summaries[row.gameID.UUID]; game != nil {
			row.Game, row.Player = game, game.Player
		} else if row.gameID.Valid {
			continue
		}
		items = append(items, row.Item)
	}
	return items, err
}
