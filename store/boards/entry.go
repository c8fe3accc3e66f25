package boards

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/ranking"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// An Entry is a player's best ranked game on a board, the earlier of equal ones.
type Entry struct {
	EntryKey
	Rank           int    // equal scores share one: 1, 2, 2, 4
	Beaten         int    // how many of the board's players have a lower score
	PlayerCount    int    // of the board
	Period         string // the board's, by name
	Player         string
	ScenarioID     string
	ScenarioTitle  string // set only by [Store.ListPlayerEntries]
	GameID         uuid.UUID
	Status         domain.Status
	Turn           int
	FoodSpent      int
	BeesVanquished int
}

// Percentile is the percentage of the board's players with a lower score, to one decimal.
func (e Entry) Percentile() float64 {
	return math.Round(1000*float64(e.Beaten)/float64(max(e.PlayerCount, 1))) / 10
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
		e.scenario, e.period, e.game_id, e.status, e.turn, e.food_spent, e.bees_vanquished`
	// standing joins an entry e to its rank, the players below it and all those on its board.
	standing = `lateral (
		select 1 + coalesce(sum(players) filter (where c.score > e.score), 0), coalesce(sum(players) filter (where c.score < e.score), 0),
		       coalesce(sum(players), 0)
		from score_counts c where (c.scenario, c.period) = (e.scenario, e.period)) standing`
)

// scanEntry reads the columns of standing and then entryFields.
func scanEntry(row pgx.CollectableRow) (e Entry, err error) {
	err = e.scan(row)
	return e, err
}

func (e *Entry) scan(row pgx.CollectableRow, more ...any) error {
	err := row.Scan(append([]any{
		&e.Rank, &e.Beaten, &e.PlayerCount,
		&e.Score, &e.FinishedAt, &e.PlayerID, &e.Player, &e.ScenarioID, &e.Period, &e.GameID, &e.Status, &e.Turn, &e.FoodSpent, &e.BeesVanquished,
	}, more...)...)
	e.FinishedAt = e.FinishedAt.UTC()
	return err
}

// GetEntry returns the entry on a board of the player with a name or an id.
func (s *Store) GetEntry(ctx context.Context, board Board, player string) (Entry, error) {
	board, err := s.resolveBoard(ctx, board)
	if err != nil {
		return Entry{}, err
	}
	return entryOf(ctx, s.db, board, player)
}

func entryOf(ctx context.Context, q pg.Querier, board Board, player string) (Entry, error) {
	entries, err := pg.Collect(ctx, q, scanEntry, `
		select standing.*, `+entryFields+`
		from (`+accounts.PlayerIDSQL(player, "$4")+`) p, lateral `+ranking.EntryWithKey("p.id, period_of($2, $3), $1")+` e, `+standing,
		board.arguments(accounts.PlayerKey(player))...)
	if err != nil {
		return Entry{}, fmt.Errorf("reading an entry: %w", err)
	}
	if len(entries) == 0 {
		return Entry{}, domain.Errorf(codes.NotFound, "no player %s has finished a ranked game of %s in this period", domain.Quote(player), board.ScenarioID)
	}
	return entries[0], nil
}

// ListBests returns a player's all-time entries on the built-in scenarios.
func (s *Store) ListBests(ctx context.Context, playerID uuid.UUID) ([]Entry, error) {
	bests, err := pg.Collect(ctx, s.db, scanEntry, `
		select standing.*, `+entryFields+`
		from unnest($2::text[]) with ordinality as listed(id, number), lateral `+ranking.EntryWithKey("$1, 'all', listed.id")+` e, `+standing+`
		order by number`,
		playerID, scenarios.BuiltinIDs(domain.Builtins()))
	if err != nil {
		return nil, fmt.Errorf("reading a player's bests: %w", err)
	}
	return bests, nil
}

// ListPlayerEntries lists a player's entry on every board of a period, by scenario.
func (s *Store) ListPlayerEntries(ctx context.Context, player uuid.UUID, query PeriodQuery) (pg.Page[Entry], error) {
	scanTitled := func(row pgx.CollectableRow) (e Entry, err error) {
		var published string
		err = e.scan(row, &published)
		e.ScenarioTitle = scenarios.Title(e.ScenarioID, published)
		return e, err
	}
	// Matching player_id against an array and sorting by it forces the primary key.
	entries, err := pg.CollectInIndexOrder(ctx, s.db, scanTitled, `
		select standing.*, `+entryFields+`, `+scenarios.PublishedTitleSQL("e.scenario")+` from entries e, `+standing+`
		where player_id = any(array[$1::uuid]) and period = $2 and scenario > $3
		  and (select hidden_at from scenarios where id = e.scenario) is null
		order by player_id, scenario limit $4`,
		player, query.Period.NameAt(query.Date), query.After, query.Limit+1)
	if err != nil {
		return pg.Page[Entry]{}, fmt.Errorf("listing a player's entries: %w", err)
	}
	return pg.PageOf(entries, query.Limit), nil
}
