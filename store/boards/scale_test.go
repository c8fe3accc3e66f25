package boards_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/storetest"
)

// tiedScore is a win of the full scenario at turn 24 for 200 food.
const tiedScore = 10_020

// loadBoard puts the first n players on a board of the full scenario. A third of
// them are tied. The rest have what its rules give for a loss with 0 to 14 bees
// dead, or for a win at turn 20 to 199 with 20 to 1,000 food spent.
func loadBoard(s *storetest.Server, n int, period boards.Period) {
	s.TB.Helper()
	s.Load(n, "entries", `
		with added as (
			insert into entries
			select `+storetest.Numbered("i")+`, 'full', period_of($2, $3), case
				when i % 3 = 0 then $4
				when i % 10 = 0 then 100 * (h % 15)
				else 2500 + 20 * (200 - (20 + h % 180)) + 5 * (1000 - (20 + h / 180 % 981))
			end, $3::timestamptz + (h % 40000000) * interval '1 ms', `+storetest.Numbered("i")+`, 'won', 24, 200, 15
			from generate_series(1, $1::int) i, abs(hashint4(i)::bigint) h
			returning scenario, period, score
		)
		insert into score_counts select scenario, period, score, count(*) from added group by 1, 2, 3`, n, string(period), storetest.Start, tiedScore)
}

// loadHistory gives p1 an all-time entry on 60 scenarios, among n of past days.
func loadHistory(s *storetest.Server, n int) {
	s.TB.Helper()
	s.Exec(`insert into entries
		select $1, 's' || i % 60, case when i < 60 then 'all' else 'day-' || i / 60 end, 0, $2, $1, 'lost', 0, 0, 0
		from generate_series(0, $3::int + 59) i`, storetest.IDOf(1), storetest.Start, n)
}

// boardProbes read a board that loadBoard filled with n players.
func boardProbes(s *storetest.Server, n int, period boards.Period) []storetest.Probe {
	ctx, board := s.TB.Context(), boards.Board{ScenarioID: "full", Period: period}
	tied := fmt.Sprint("p", n/2/3*3)
	entry, err := s.Boards.GetEntry(ctx, board, tied)
	require.NoError(s.TB, err)
	require.Equal(s.TB, tiedScore, entry.Score)
	// The middle of the tie.
	deep := boards.EntryKey{Score: tiedScore, FinishedAt: storetest.Start.Add(20_000 * time.Second)}
	last := s.Texts(`select name from players where id = (select player_id from entries where scenario = 'full'
		and period = period_of($1, $2) order by -score desc, finished_at desc limit 1)`, string(period), storetest.Start)[0]

	page := func(query boards.Query) func(*storetest.Server) error {
		query.Board, query.Limit = board, storetest.PageSize
		return func(s *storetest.Server) error {
			standings, err := s.Boards.GetPage(ctx, query)
			if err == nil && (len(standings.Items) != storetest.PageSize || standings.PlayerCount != n) {
				err = fmt.Errorf("got %d entries of %d", len(standings.Items), standings.PlayerCount)
			}
			return err
		}
	}
	rank := func(name string) func(*storetest.Server) error {
		return func(s *storetest.Server) error {
			_, err := s.Boards.GetEntry(ctx, board, name)
			return err
		}
	}
	return []storetest.Probe{
		{"top", page(boards.Query{})},
		{"deep", page(boards.Query{After: &deep})},
		{"rank", rank(tied)},
		{"rank-of-last", rank(last)},
		{"around", page(boards.Query{Around: tied})},
	}
}

// friendProbes read what a profile screen needs, after loadBoard and loadHistory.
func friendProbes(n int) []storetest.Probe {
	var friends []string
	for i := range storetest.PageSize {
		friends = append(friends, []string{fmt.Sprint("p", 1+i*(n/storetest.PageSize)), storetest.IDOf(1 + i*(n/storetest.PageSize)).String()}[i%2])
	}
	fullPage := func(entries []boards.Entry, err error) error {
		if err == nil && len(entries) != storetest.PageSize {
			err = fmt.Errorf("got %d entries", len(entries))
		}
		return err
	}
	return []storetest.Probe{
		{"friends", func(s *storetest.Server) error {
			page, err := s.Boards.GetPage(s.TB.Context(), boards.Query{Board: boards.Board{ScenarioID: "full"}, Players: strings.Join(friends, ","), Limit: storetest.PageSize})
			return fullPage(page.Items, err)
		}},
		{"own-entries", func(s *storetest.Server) error {
			page, err := s.Boards.ListPlayerEntries(s.TB.Context(), boards.EntryQuery{PlayerID: storetest.IDOf(1), Limit: storetest.PageSize})
			return fullPage(page.Items, err)
		}},
	}
}

// BenchmarkLeaderboardScale compares boards of 10,000 and 1,000,000 players.
func BenchmarkLeaderboardScale(b *testing.B) {
	build := func(n int) (*storetest.Server, []storetest.Probe) {
		s := storetest.NewServer(b)
		s.LoadPlayers(n)
		loadBoard(s, n, boards.AllTime)
		loadHistory(s, n/10)
		s.Exec(`vacuum analyze`)
		b.Logf("%d players have %d different scores", n, s.Count(`select count(*) from score_counts`))
		return s, append(boardProbes(s, n, boards.AllTime), friendProbes(n)...)
	}
	small, smallProbes := build(storetest.SmallSize)
	large, largeProbes := build(storetest.LargeSize)
	storetest.CompareSizes(b, small, large, smallProbes, largeProbes)
}
