package store

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/ranking"
)

// An Entry is a player's best ranked game on a board, the earlier of equal ones.
type Entry struct {
	EntryKey
	Rank           int // equal scores share one: 1, 2, 2, 4
	Player         string
	ScenarioID     string
	ScenarioTitle  string // set only by [Store.PlayerEntries]
	GameID         uuid.UUID
	Status         domain.Status
	Turn           int
	FoodSpent      int
	BeesVanquished int
}

// An EntryKey is an entry's place in its board's order: highest score first,
// then earliest.
type EntryKey struct {
	Score      int
	FinishedAt time.Time
	PlayerID   uuid.UUID
}

const (
	entryFields = `e.score, e.finished_at, e.player_id, (select name from players where id = e.player_id),
		e.scenario, e.game_id, e.status, e.turn, e.food_spent, e.bees_vanquished`
	entryRank = `(select 1 + coalesce(sum(players), 0) from score_counts c
		where (c.scenario, c.period) = (e.scenario, e.period) and c.score > e.score)`
)

// scanEntry reads a rank and then entryFields.
func scanEntry(row pgx.CollectableRow) (e Entry, err error) {
	err = e.scan(row)
	return e, err
}

func (e *Entry) scan(row pgx.CollectableRow, more ...any) error {
	err := row.Scan(append([]any{
		&e.Rank, &e.Score, &e.FinishedAt, &e.PlayerID, &e.Player, &e.ScenarioID, &e.GameID, &e.Status, &e.Turn, &e.FoodSpent, &e.BeesVanquished,
	}, more...)...)
	e.FinishedAt = e.FinishedAt.UTC()
	return err
}

// Entry returns the entry on a board of the player with a name or an id.
func (s *Store) Entry(ctx context.Context, board Board, player string) (Entry, error) {
	board, err := s.resolveBoard(ctx, board)
	if err != nil {
		return Entry{}, err
	}
	return entryOf(ctx, s.pool, board, player)
}

func entryOf(ctx context.Context, q querier, board Board, player string) (Entry, error) {
	entries, err := collect(ctx, q, scanEntry, `
		select `+entryRank+`, `+entryFields+`
		from (`+playerIs(player, "$4")+`) p, lateral `+ranking.EntryWithKey("p.id, period_of($2, $3), $1")+` e`, board.arguments(playerKey(player))...)
	if err != nil {
		return Entry{}, fmt.Errorf("reading an entry: %w", err)
	}
	if len(entries) == 0 {
		return Entry{}, domain.Errorf(CodeNotFound, "no player %s has finished a ranked game of %s in this period", domain.Quote(player), board.ScenarioID)
	}
	return entries[0], nil
}

// Bests returns a player's all-time entries on the built-in scenarios.
func (s *Store) Bests(ctx context.Context, playerID uuid.UUID) ([]Entry, error) {
	bests, err := collect(ctx, s.pool, scanEntry, `
		select `+entryRank+`, `+entryFields+`
		from unnest($2::text[]) with ordinality as listed(id, number), lateral `+ranking.EntryWithKey("$1, 'all', listed.id")+` e
		order by number`,
		playerID, builtinIDs(domain.Builtins()))
	if err != nil {
		return nil, fmt.Errorf("reading a player's bests: %w", err)
	}
	return bests, nil
}

// An EntryQuery selects a page of one player's entries.
type EntryQuery struct {
	PlayerID uuid.UUID
	Period   Period    // AllTime if empty
	Date     time.Time // any moment in the period; now if zero
	After    string    // the scenario of the last entry of the page before
	Limit    int
}

// PlayerEntries are a page of one player's entries.
type PlayerEntries struct {
	Page[Entry]
	Date time.Time // the query's, or now
}

// PlayerEntries lists a player's entry on every board of a period, by scenario.
func (s *Store) PlayerEntries(ctx context.Context, query EntryQuery) (PlayerEntries, error) {
	date := cmp.Or(query.Date, s.now())
	scanTitled := func(row pgx.CollectableRow) (e Entry, err error) {
		var published string
		err = e.scan(row, &published)
		e.ScenarioTitle = scenarioTitle(e.ScenarioID, published)
		return e, err
	}
	// Matching player_id against an array and sorting by it forces the primary key; see [GameQuery.index].
	entries, err := collectInIndexOrder(ctx, s.pool, scanTitled, `
		select `+entryRank+`, `+entryFields+`, `+publishedTitle("e.scenario")+` from entries e
		where player_id = any(array[$1::uuid]) and period = period_of($2, $3) and scenario > $4
		  and (select hidden_at from scenarios where id = e.scenario) is null
		order by player_id, scenario limit $5`,
		query.PlayerID, string(cmp.Or(query.Period, AllTime)), date, query.After, query.Limit+1)
	if err != nil {
		return PlayerEntries{}, fmt.Errorf("listing a player's entries: %w", err)
	}
	return PlayerEntries{pageOf(entries, query.Limit), date}, nil
}
