package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/ranking"
)

// A Period is the span of time that a leaderboard covers, in UTC.
type Period string

// The periods. Weeks are ISO weeks.
const (
	AllTime Period = "all"
	Month   Period = "month"
	Week    Period = "week"
	Day     Period = "day"
)

// A Board names one leaderboard.
type Board struct {
	ScenarioID string
	Period     Period    // AllTime if empty
	Date       time.Time // any moment in the period; now if zero
}

// An Entry is a player's best ranked game on a board, the earlier of equal ones.
type Entry struct {
	EntryKey
	Rank           int // equal scores share one: 1, 2, 2, 4
	Player         string
	ScenarioID     string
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

// A BoardQuery selects a page of a leaderboard: the top one, unless After or
// Around is set.
type BoardQuery struct {
	Board
	After  *EntryKey // the last entry of the page before
	Around string    // the name or id of a player to have in the middle
	Limit  int
}

// Standings are a page of a leaderboard.
type Standings struct {
	Page[Entry]
	Board       Board // with nothing left to a default
	PlayerCount int
}

const (
	entryFields = `e.score, e.finished_at, e.player_id, (select name from players where id = e.player_id),
		e.scenario, e.game_id, e.status, e.turn, e.food_spent, e.bees_vanquished`
	entryRank = `(select 1 + coalesce(sum(players), 0) from score_counts c
		where (c.scenario, c.period) = (e.scenario, e.period) and c.score > e.score)`
	onBoard = `scenario = $1 and period = period_of($2, $3)`
)

// scanEntry reads a rank and then entryFields.
func scanEntry(row pgx.CollectableRow) (e Entry, err error) {
	err = row.Scan(&e.Rank, &e.Score, &e.FinishedAt, &e.PlayerID, &e.Player, &e.ScenarioID, &e.GameID, &e.Status, &e.Turn, &e.FoodSpent, &e.BeesVanquished)
	e.FinishedAt = e.FinishedAt.UTC()
	return e, err
}

func (b Board) arguments(more ...any) []any {
	return append([]any{b.ScenarioID, string(b.Period), b.Date}, more...)
}

// resolveBoard fills in a board's defaults, and refuses an unknown scenario.
func (s *Store) resolveBoard(ctx context.Context, board Board) (Board, error) {
	scenario, err := s.Scenario(ctx, board.ScenarioID)
	return Board{ScenarioID: scenario.ID, Period: cmp.Or(board.Period, AllTime), Date: cmp.Or(board.Date, s.now())}, err
}

// Leaderboard returns a page of a leaderboard. Its cost does not grow with the
// number of players.
func (s *Store) Leaderboard(ctx context.Context, query BoardQuery) (standings Standings, err error) {
	if query.Board, err = s.resolveBoard(ctx, query.Board); err != nil {
		return Standings{}, err
	}
	err = s.inSnapshot(ctx, func(tx pgx.Tx) error {
		var entries []Entry
		var err error
		if query.Around != "" {
			entries, err = entriesAround(ctx, tx, query)
		} else {
			entries, err = entriesAfter(ctx, tx, query.Board, *cmp.Or(query.After, &EntryKey{Score: math.MaxInt32}), query.Limit+1)
		}
		if err != nil {
			return err
		}
		standings = Standings{Page: pageOf(entries, query.Limit), Board: query.Board}
		return standings.count(ctx, tx)
	})
	if err != nil {
		return Standings{}, fmt.Errorf("reading a leaderboard: %w", err)
	}
	return standings, nil
}

func entriesAfter(ctx context.Context, q querier, board Board, key EntryKey, limit int) ([]Entry, error) {
	return collect(ctx, q, scanEntry, `
		select 0, `+entryFields+` from entries e where `+onBoard+` and (-score, finished_at, player_id) > ($4::bigint, $5, $6)
		order by -score, finished_at, player_id limit $7`, board.arguments(-key.Score, key.FinishedAt, key.PlayerID, limit)...)
}

func entriesBefore(ctx context.Context, q querier, board Board, key EntryKey, limit int) ([]Entry, error) {
	entries, err := collect(ctx, q, scanEntry, `
		select 0, `+entryFields+` from entries e where `+onBoard+` and (-score, finished_at, player_id) < ($4::bigint, $5, $6)
		order by -score desc, finished_at desc, player_id desc limit $7`, board.arguments(-key.Score, key.FinishedAt, key.PlayerID, limit)...)
	slices.Reverse(entries)
	return entries, err
}

// entriesAround returns the entries from where a full page centred on a player
// begins, with one more than the page if the board goes on.
func entriesAround(ctx context.Context, q querier, query BoardQuery) ([]Entry, error) {
	centre, err := entryOf(ctx, q, query.Board, query.Around)
	if err != nil {
		return nil, err
	}
	after, err := entriesAfter(ctx, q, query.Board, centre.EntryKey, query.Limit)
	if err != nil {
		return nil, err
	}
	before, err := entriesBefore(ctx, q, query.Board, centre.EntryKey, max(query.Limit/2, query.Limit-1-len(after)))
	return slices.Concat(before, []Entry{centre}, after), err
}

// count fills in the number of players and the ranks. Only the page's first score
// needs the counts: every later score begins on the page itself.
func (s *Standings) count(ctx context.Context, q querier) error {
	var first, above, tied int
	if len(s.Items) > 0 {
		first = s.Items[0].Score
	}
	err := q.QueryRow(ctx, `
		select coalesce(sum(players), 0), coalesce(sum(players) filter (where score > $4), 0), coalesce(sum(players) filter (where score = $4), 0)
		from score_counts where `+onBoard, s.Board.arguments(first)...).Scan(&s.PlayerCount, &above, &tied)
	if err != nil {
		return err
	}
	rank, score, passed := above+1, first, above+tied
	for i := range s.Items {
		entry := &s.Items[i]
		if entry.Score != score {
			rank, score = passed+1, entry.Score
		}
		if entry.Rank = rank; score != first {
			passed++
		}
	}
	return nil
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
		from players p, lateral `+ranking.EntryWithKey("p.id, period_of($2, $3), $1")+` e
		where p.id = (`+playerIs(player, "$4")+`)`, board.arguments(playerKey(player))...)
	if err != nil {
		return Entry{}, fmt.Errorf("reading an entry: %w", err)
	}
	if len(entries) == 0 {
		return Entry{}, domain.Errorf(CodeNotFound, "no player %s has finished a ranked game of %s in this period", domain.Quote(player), board.ScenarioID)
	}
	return entries[0], nil
}
