package boards_test

import (
	"errors"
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

// plausibleScore is SQL for the score of player i, whose hash is h. A third are tied at $4.
// The rest have what the full scenario's rules give for a loss with 0 to 14 bees dead,
// or for a win at turn 20 to 199 with 20 to 1,000 food spent.
const plausibleScore = `case
	when i % 3 = 0 then $4::int
	when i % 10 = 0 then 100 * (h % 15)
	else 2500 + 20 * (200 - (20 + h % 180)) + 5 * (1000 - (20 + h / 180 % 981))
end`

// loadBoard puts the first n players on a board of the full scenario.
func loadBoard(s *storetest.Server, n int, period boards.Period) {
	s.TB.Helper()
	s.Load(n, "entries", `
		with added as (
			insert into entries
			select `+storetest.Numbered("i")+`, 'full', period_of($2, $3), `+plausibleScore+`, $3::timestamptz + (h % 40000000) * interval '1 ms', `+storetest.Numbered("i")+`, 'won', 24, 200, 15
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
		{Name: "top", Run: page(boards.Query{})},
		{Name: "deep", Run: page(boards.Query{After: &deep})},
		{Name: "rank", Run: rank(tied)},
		{Name: "rank-of-last", Run: rank(last)},
		{Name: "around", Run: page(boards.Query{Around: tied})},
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
		{Name: "friends", Run: func(s *storetest.Server) error {
			page, err := s.Boards.GetPage(s.TB.Context(), boards.Query{Board: boards.Board{ScenarioID: "full"}, Players: strings.Join(friends, ","), Limit: storetest.PageSize})
			return fullPage(page.Items, err)
		}},
		{Name: "own-entries", Run: func(s *storetest.Server) error {
			page, err := s.Boards.ListPlayerEntries(s.TB.Context(), storetest.IDOf(1), boards.PeriodQuery{Limit: storetest.PageSize})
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

// loadYears has n players each play the full scenario once, spread over the days before
// the clock's. Each of the first two thirds also has an entry in their month, week and day, so
// there are three entries a player. The player "regular" has one on every board.
func loadYears(s *storetest.Server, n, days int) {
	s.TB.Helper()
	s.LoadPlayers(n)
	s.Load(n, "entries", `
		with dates as materialized (
			select day, kind, at, period_of(kind, at) as period
			from generate_series(0, $2::int - 1) day, unnest(array['all', 'month', 'week', 'day']) kind,
			     lateral (select $3::timestamptz - (1 + day) * interval '24 hours' as at) moment
		), added as (
			insert into entries
			select `+storetest.Numbered("i")+`, 'full', period, `+plausibleScore+`, at, `+storetest.Numbered("i")+`, 'won', 24, 200, 15
			from (select i, abs(hashint4(i)::bigint) as h from generate_series(1, $1::int) i offset 0) player join dates on day = i / 30 % $2
			where kind = 'all' or 3 * i <= 2 * $1
			union all
			(select distinct on (period) $5::uuid, 'full', period, $4, at, $5::uuid, 'won', 24, 200, 15 from dates)
			returning scenario, period, score
		)
		insert into score_counts select scenario, period, score, count(*) from added group by 1, 2, 3 order by 1, 2, 3`,
		n, days, storetest.Start, tiedScore, s.SignUp("regular"))
}

// timelinePage fits in one month, whether of weeks or of days, so that both sizes fill it.
const timelinePage = 3

// questionProbes ask about what loadYears added.
func questionProbes(s *storetest.Server) []storetest.Probe {
	ctx, lastWeek := s.TB.Context(), storetest.Start.AddDate(0, 0, -7)
	expect := func(enough bool, err error) error {
		if err == nil && !enough {
			return errors.New("the answer is too short")
		}
		return err
	}
	var probes []storetest.Probe
	for _, period := range []boards.Period{boards.Week, boards.Day} {
		query := boards.TimelineQuery{ScenarioID: "full", Period: period, Limit: timelinePage}
		probes = append(probes, storetest.Probe{Name: "winners-" + string(period), Run: func(s *storetest.Server) error {
			page, err := s.Boards.ListWinners(ctx, query)
			return expect(page.More, err)
		}}, storetest.Probe{Name: "history-" + string(period), Run: func(s *storetest.Server) error {
			regular, err := s.Accounts.FindPlayer(ctx, "regular") // as the route does
			require.NoError(s.TB, err)
			page, err := s.Boards.ListHistory(ctx, regular.ID, query)
			return expect(page.More, err)
		}})
	}
	for _, period := range []boards.Period{boards.AllTime, boards.Week} {
		probes = append(probes, storetest.Probe{Name: "distribution-" + string(period), Run: func(s *storetest.Server) error {
			d, err := s.Boards.GetDistribution(ctx, boards.Board{ScenarioID: "full", Period: period, Date: lastWeek}, 20)
			return expect(d.PlayerCount > 1, err)
		}}, storetest.Probe{Name: "leaders-" + string(period), Run: func(s *storetest.Server) error {
			page, err := s.Boards.ListOverviews(ctx, boards.PeriodQuery{Period: period, Date: lastWeek, Limit: 2})
			return expect(page.More && page.Items[1].Leader != nil, err)
		}})
	}
	return probes
}

// BenchmarkQuestionsScale compares 10,000 players in one month with 1,000,000 in three
// years, who have three million entries.
func BenchmarkQuestionsScale(b *testing.B) {
	build := func(n, days int) *storetest.Server {
		s := storetest.NewServer(b)
		loadYears(s, n, days)
		s.Exec(`vacuum analyze`)
		b.Logf("%d players have %d entries", n, s.Count(`select sum(players) from score_counts`))
		return s
	}
	small, large := build(storetest.SmallSize, 30), build(storetest.LargeSize, 3*365)
	storetest.CompareSizes(b, small, large, questionProbes(small), questionProbes(large))
}
