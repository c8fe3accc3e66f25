package boards

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/internal/ranking"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// A Board names one leaderboard.
type Board struct {
	ScenarioID string
	Period     Period    // AllTime if empty
	Date       time.Time // any moment in the period; now if zero
}

// PeriodName names the period of a board that has nothing left to a default.
func (b Board) PeriodName() string { return b.Period.NameAt(b.Date) }

// A Query selects a page of a leaderboard: the top one, unless After or
// Around is set.
type Query struct {
	Board
	After  *EntryKey // the last entry of the page before
	Around string    // the name or id of a player to have in the middle
	// Players selects only these players: names or ids, with commas between. It is not
	// a slice, so that queries can still be compared with ==.
	Players string
	Limit   int
}

// A LeaderboardPage is a page of a leaderboard.
type LeaderboardPage struct {
	pg.Page[Entry]
	Board       Board // with nothing left to a default
	PlayerCount int
}

// downloadPage is how many rows of a whole list are in memory at a time.
const downloadPage = 2000

const onBoard = `scenario = $1 and period = period_of($2, $3)`

func (b Board) arguments(more ...any) []any {
	return append([]any{b.ScenarioID, string(b.Period), b.Date}, more...)
}

// resolveBoard fills in a board's defaults, and refuses an unknown scenario.
func (s *Store) resolveBoard(ctx context.Context, board Board) (Board, error) {
	scenario, err := s.scenarios.Get(ctx, board.ScenarioID)
	return Board{ScenarioID: scenario.ID, Period: cmp.Or(board.Period, AllTime), Date: cmp.Or(board.Date, s.db.Now())}, err
}

// GetPage returns a page of a leaderboard. Its cost does not grow with the
// number of players.
func (s *Store) GetPage(ctx context.Context, query Query) (page LeaderboardPage, err error) {
	if query.Board, err = s.resolveBoard(ctx, query.Board); err != nil {
		return LeaderboardPage{}, err
	}
	err = s.db.InSnapshot(ctx, func(tx pgx.Tx) (err error) {
		page, err = query.page(ctx, tx)
		return err
	})
	if err != nil {
		return LeaderboardPage{}, fmt.Errorf("reading a leaderboard: %w", err)
	}
	return page, nil
}

// EachPage passes on all of a query's entries, a page at a time, as they stood at
// one moment. It holds a connection throughout, so each must not wait for a client.
func (s *Store) EachPage(ctx context.Context, query Query, each func([]Entry) error) (err error) {
	if query.Board, err = s.resolveBoard(ctx, query.Board); err != nil {
		return err
	}
	query.Limit = downloadPage
	defer meter.OutsideQueue(ctx)()
	return s.db.InSnapshot(ctx, func(tx pgx.Tx) error {
		for {
			page, err := query.page(ctx, tx)
			if err != nil {
				return fmt.Errorf("reading a leaderboard: %w", err)
			}
			if err := meter.Spend(ctx, meter.ActionsPerDownloadedRow*len(page.Items)); err != nil {
				return err
			}
			if err := each(page.Items); err != nil || !page.More {
				return err
			}
			query.After = &page.Items[len(page.Items)-1].EntryKey
		}
	})
}

func (query Query) page(ctx context.Context, q pg.Querier) (LeaderboardPage, error) {
	entries, err := query.entries(ctx, q)
	if err != nil {
		return LeaderboardPage{}, err
	}
	page := LeaderboardPage{Page: pg.PageOf(entries, query.Limit), Board: query.Board}
	err = page.rank(ctx, q)
	return page, err
}

// entries returns a page without its ranks, and one entry more if the board goes on.
func (query Query) entries(ctx context.Context, q pg.Querier) ([]Entry, error) {
	after := optional.ValueOr(query.After, EntryKey{Score: math.MaxInt32})
	switch {
	case query.Players != "":
		return entriesAmong(ctx, q, query, after)
	case query.Around != "":
		return entriesAround(ctx, q, query)
	default:
		return entriesAfter(ctx, q, query.Board, after, query.Limit+1)
	}
}

func entriesAmong(ctx context.Context, q pg.Querier, query Query, after EntryKey) ([]Entry, error) {
	var ids, nameKeys []string
	for player := range strings.SplitSeq(query.Players, ",") {
		if accounts.IsPlayerID(player) {
			ids = append(ids, accounts.PlayerKey(player))
		} else {
			nameKeys = append(nameKeys, accounts.PlayerKey(player))
		}
	}
	return pg.Collect(ctx, q, scanEntry, `
		select 0, 0, 0, `+entryFields+`
		from (select unnest($8::text[]::uuid[]) as id union select id from players where name_key = any($9::text[])) p,
		     lateral `+ranking.EntryWithKey("p.id, period_of($2, $3), $1")+` e
		where (-score, finished_at, player_id) > ($4::bigint, $5, $6) order by -score, finished_at, player_id limit $7`,
		query.arguments(-after.Score, after.FinishedAt, after.PlayerID, query.Limit+1, ids, nameKeys)...)
}

func entriesAfter(ctx context.Context, q pg.Querier, board Board, key EntryKey, limit int) ([]Entry, error) {
	return pg.Collect(ctx, q, scanEntry, `
		select 0, 0, 0, `+entryFields+` from entries e where `+onBoard+` and (-score, finished_at, player_id) > ($4::bigint, $5, $6)
		order by -score, finished_at, player_id limit $7`, board.arguments(-key.Score, key.FinishedAt, key.PlayerID, limit)...)
}

func entriesBefore(ctx context.Context, q pg.Querier, board Board, key EntryKey, limit int) ([]Entry, error) {
	entries, err := pg.Collect(ctx, q, scanEntry, `
		select 0, 0, 0, `+entryFields+` from entries e where `+onBoard+` and (-score, finished_at, player_id) < ($4::bigint, $5, $6)
		order by -score desc, finished_at desc, player_id desc limit $7`, board.arguments(-key.Score, key.FinishedAt, key.PlayerID, limit)...)
	slices.Reverse(entries)
	return entries, err
}

// entriesAround returns the entries from where a full page centred on a player
// begins, with one more than the page if the board goes on.
func entriesAround(ctx context.Context, q pg.Querier, query Query) ([]Entry, error) {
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
