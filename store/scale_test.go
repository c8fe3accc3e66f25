package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

const (
	smallSize, largeSize = 10_000, 1_000_000
	pageSize             = 50
	// tiedScore is a win of the full scenario at turn 24 for 200 food.
	tiedScore = 10_020
)

// numbered is SQL for the id of a bulk-loaded row, which sorts as its number does.
func numbered(number string) string { return `lpad(to_hex(` + number + `), 32, '0')::uuid` }

func idOf(number int) uuid.UUID { return uuid.MustParse(fmt.Sprintf("%032x", number)) }

// bulkLoad fills a table, and builds its secondary indexes afterwards, which is quicker.
func (s *server) bulkLoad(table, sql string, args ...any) {
	s.tb.Helper()
	const secondary = ` from pg_index where indrelid = $1::text::regclass and not indisunique`
	creations := s.texts(`select pg_get_indexdef(indexrelid)`+secondary, table)
	for _, index := range s.texts(`select indexrelid::regclass::text`+secondary, table) {
		s.exec(`drop index ` + index)
	}
	s.exec(`alter table ` + table + ` disable trigger all`)
	s.exec(sql, args...)
	s.exec(`alter table ` + table + ` enable trigger all; ` + strings.Join(creations, "; "))
}

// load is a plain insert for a test, whose plans must outlive it, and a bulk load for
// a benchmark's million rows.
func (s *server) load(n int, table, sql string, args ...any) {
	s.tb.Helper()
	if n < largeSize {
		s.exec(sql, args...)
	} else {
		s.bulkLoad(table, sql, args...)
	}
}

// loadPlayers adds players named p1, p2 and so on.
func (s *server) loadPlayers(n int) {
	s.tb.Helper()
	s.load(n, "players", `insert into players (id, name, name_key, created_at)
		select `+numbered("i")+`, 'p' || i, 'p' || i, $2 from generate_series(1, $1::int) i`, n, start)
}

// loadBoard puts the first n players on a board of the full scenario. A third of
// them are tied. The rest have what its rules give for a loss with 0 to 14 bees
// dead, or for a win at turn 20 to 199 with 20 to 1,000 food spent.
func (s *server) loadBoard(n int, period Period) {
	s.tb.Helper()
	s.load(n, "entries", `
		with added as (
			insert into entries
			select `+numbered("i")+`, 'full', period_of($2, $3), case
				when i % 3 = 0 then $4
				when i % 10 = 0 then 100 * (h % 15)
				else 2500 + 20 * (200 - (20 + h % 180)) + 5 * (1000 - (20 + h / 180 % 981))
			end, $3::timestamptz + (h % 40000000) * interval '1 ms', `+numbered("i")+`, 'won', 24, 200, 15
			from generate_series(1, $1::int) i, abs(hashint4(i)::bigint) h
			returning scenario, period, score
		)
		insert into score_counts select scenario, period, score, count(*) from added group by 1, 2, 3`, n, string(period), start, tiedScore)
}

// loadHistory gives p1 an all-time entry on 60 scenarios, among n of past days.
func (s *server) loadHistory(n int) {
	s.tb.Helper()
	s.exec(`insert into entries
		select $1, 's' || i % 60, case when i < 60 then 'all' else 'day-' || i / 60 end, 0, $2, $1, 'lost', 0, 0, 0
		from generate_series(0, $3::int + 59) i`, idOf(1), start, n)
}

// loadGames adds n summaries among 1,000 players, a second apart. A third are p1's, the oldest 60
// are p2's only ones and the only ones on water, and nobody ever wins insane. Of
// the rest one in 100 is active, and one in 97 is unranked.
func (s *server) loadGames(n int) {
	s.tb.Helper()
	s.load(n, "games", `
		insert into games (id, player_id, scenario, status, ruleset, seed, ranked, max_turns, created_at, updated_at,
		                   version, state_checksum, turn, food, food_spent, bees_vanquished, score)
		select rpad(lpad(to_hex(i * 1000::bigint), 12, '0'), 32, '0')::uuid, `+numbered("case when i <= 60 then 2 when i % 3 = 0 then 1 else 4 + h % 997 end")+`,
		       case when i <= 60 then 'water' when h % 4 = 0 then 'insane' else 'full' end,
		       case when i <= 60 then 'lost' when i % 100 = 0 then 'active' when h % 2 = 0 then 'lost' else 'won' end,
		       'classic-1', md5(i::text), i <= 60 or i % 97 <> 0, 200, to_timestamp(i), $2, 1, 0, 0, 0, 0, 0, 0
		from generate_series(1, $1::int) i, abs(hashint4(i)::bigint) h`, n, start)
}

// A probe is one read, to be tried on databases of different sizes.
type probe struct {
	name string
	run  func(s *server) error
}

// boardProbes read a board that loadBoard filled with n players.
func boardProbes(s *server, n int, period Period) []probe {
	ctx, board := s.tb.Context(), Board{ScenarioID: "full", Period: period}
	tied := fmt.Sprint("p", n/2/3*3)
	entry, err := s.Entry(ctx, board, tied)
	require.NoError(s.tb, err)
	require.Equal(s.tb, tiedScore, entry.Score)
	// The middle of the tie.
	deep := EntryKey{Score: tiedScore, FinishedAt: start.Add(20_000 * time.Second)}
	last := s.texts(`select name from players where id = (select player_id from entries where scenario = 'full'
		and period = period_of($1, $2) order by -score desc, finished_at desc limit 1)`, string(period), start)[0]

	page := func(query BoardQuery) func(*server) error {
		query.Board, query.Limit = board, pageSize
		return func(s *server) error {
			standings, err := s.Leaderboard(ctx, query)
			if err == nil && (len(standings.Items) != pageSize || standings.PlayerCount != n) {
				err = fmt.Errorf("got %d entries of %d", len(standings.Items), standings.PlayerCount)
			}
			return err
		}
	}
	rank := func(name string) func(*server) error {
		return func(s *server) error {
			_, err := s.Entry(ctx, board, name)
			return err
		}
	}
	return []probe{
		{"top", page(BoardQuery{})},
		{"deep", page(BoardQuery{After: &deep})},
		{"rank", rank(tied)},
		{"rank-of-last", rank(last)},
		{"around", page(BoardQuery{Around: tied})},
	}
}

// friendProbes read what a profile screen needs, after loadBoard and loadHistory.
func friendProbes(n int) []probe {
	var friends []string
	for i := range pageSize {
		friends = append(friends, []string{fmt.Sprint("p", 1+i*(n/pageSize)), idOf(1 + i*(n/pageSize)).String()}[i%2])
	}
	fullPage := func(entries []Entry, err error) error {
		if err == nil && len(entries) != pageSize {
			err = fmt.Errorf("got %d entries", len(entries))
		}
		return err
	}
	return []probe{
		{"friends", func(s *server) error {
			page, err := s.Leaderboard(s.tb.Context(), BoardQuery{Board: Board{ScenarioID: "full"}, Players: strings.Join(friends, ","), Limit: pageSize})
			return fullPage(page.Items, err)
		}},
		{"own-entries", func(s *server) error {
			page, err := s.PlayerEntries(s.tb.Context(), EntryQuery{PlayerID: idOf(1), Limit: pageSize})
			return fullPage(page.Items, err)
		}},
	}
}

// A listing is a query of the games that loadGames adds, and the index for it.
type listing struct {
	name, index string
	query       GameQuery
}

func listings(n int) []listing {
	timeOf := func(game int) time.Time { return time.Unix(int64(game), 0) }
	deep, yes, no := firstIDAt(timeOf(n/2)), new(true), new(false)
	return []listing{
		{"all", "games_by_status", GameQuery{}},
		{"all-deep", "games_by_status", GameQuery{Before: deep}},
		{"status-common", "games_by_status", GameQuery{Status: domain.Won}},
		{"status-rare", "games_by_status", GameQuery{Status: domain.Active}},
		{"status-deep", "games_by_status", GameQuery{Status: domain.Lost, Before: deep}},
		{"player-common", "games_by_player", GameQuery{Player: "p1"}},
		{"player-rare", "games_by_player", GameQuery{Player: "p2"}},
		{"player-absent", "games_by_player", GameQuery{Player: "p3"}},
		{"player-deep", "games_by_player", GameQuery{Player: "p1", Before: deep}},
		{"player-last-page", "games_by_player", GameQuery{Player: "p1", Before: firstIDAt(timeOf(100))}},
		{"player-and-scenario", "games_by_player_and_scenario", GameQuery{Player: "p1", ScenarioID: "full", Status: domain.Won}},
		{"player-and-absent-scenario", "games_by_player_and_scenario", GameQuery{Player: "p1", ScenarioID: "water"}},
		{"player-and-rare-scenario", "games_by_player_and_scenario", GameQuery{Player: idOf(2).String(), ScenarioID: "water"}},
		{"finished", "games_by_status", GameQuery{Status: Finished}},
		{"ranked-common", "games_by_status", GameQuery{Ranked: yes, Before: deep}},
		{"ranked-rare", "games_by_status", GameQuery{Ranked: no, Status: domain.Won}},
		{"ranked-absent", "games_by_scenario", GameQuery{Ranked: no, ScenarioID: "water"}},
		{"player-ranked-finished", "games_by_player", GameQuery{Player: "p1", Ranked: yes, Status: Finished}},
		{"since-recent", "games_by_status", GameQuery{Since: timeOf(n - 20)}},
		{"since-long-ago", "games_by_status", GameQuery{Since: timeOf(1)}},
		{"since-last-page", "games_by_player", GameQuery{Player: "p1", Since: timeOf(n/2 - 20), Before: deep}},
		{"scenario-common", "games_by_scenario", GameQuery{ScenarioID: "full"}},
		{"scenario-rare", "games_by_scenario", GameQuery{ScenarioID: "water"}},
		{"scenario-absent", "games_by_scenario", GameQuery{ScenarioID: "default"}},
		{"scenario-deep", "games_by_scenario", GameQuery{ScenarioID: "full", Before: deep}},
		{"scenario-absent-status", "games_by_scenario", GameQuery{ScenarioID: "insane", Status: domain.Won}},
	}
}

func listProbes(n int) []probe {
	return lists.Map(listings(n), func(l listing) probe {
		l.query.Limit = pageSize
		return probe{l.name, func(s *server) error {
			_, err := s.Games(s.tb.Context(), l.query)
			return err
		}}
	})
}

// BenchmarkLeaderboardScale compares boards of 10,000 and 1,000,000 players.
func BenchmarkLeaderboardScale(b *testing.B) {
	build := func(n int) (*server, []probe) {
		s := newServer(b)
		s.loadPlayers(n)
		s.loadBoard(n, AllTime)
		s.loadHistory(n / 10)
		s.exec(`vacuum analyze`)
		b.Logf("%d players have %d different scores", n, s.count(`select count(*) from score_counts`))
		return s, append(boardProbes(s, n, AllTime), friendProbes(n)...)
	}
	small, smallProbes := build(smallSize)
	large, largeProbes := build(largeSize)
	compareSizes(b, small, large, smallProbes, largeProbes)
}

// BenchmarkListingScale compares lists drawn from 10,000 and 1,000,000 games. It
// fails if a plan of either kind leaves the intended index.
func BenchmarkListingScale(b *testing.B) {
	build := func(n int) *server {
		s := newServer(b)
		s.loadPlayers(1000)
		s.loadGames(n)
		s.exec(`vacuum analyze`)
		s.requireIntendedIndexes(n)
		return s
	}
	compareSizes(b, build(smallSize), build(largeSize), listProbes(smallSize), listProbes(largeSize))
}

// compareSizes reports median times. The sizes take turns, so that whatever else
// the machine is doing falls on both alike.
func compareSizes(b *testing.B, small, large *server, smallProbes, largeProbes []probe) {
	b.Helper()
	for i := range smallProbes {
		b.Run(smallProbes[i].name, func(b *testing.B) {
			timed := func(p probe, s *server) time.Duration {
				began := time.Now()
				require.NoError(b, p.run(s))
				return time.Since(began)
			}
			var smallTimes, largeTimes []time.Duration
			for b.Loop() {
				smallTimes = append(smallTimes, timed(smallProbes[i], small))
				largeTimes = append(largeTimes, timed(largeProbes[i], large))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianMicros(smallTimes), "small-µs")
			b.ReportMetric(medianMicros(largeTimes), "large-µs")
			b.ReportMetric(medianMicros(largeTimes)/medianMicros(smallTimes), "large/small")
		})
	}
}

func medianMicros(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}

func (s *server) requireIntendedIndexes(n int) {
	s.tb.Helper()
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		for _, l := range listings(n) {
			l.query.Limit = pageSize
			plan := s.explainListing(mode, l.query)
			require.Contains(s.tb, plan, "Index Scan Backward using "+l.index+" on games", "%s with %s", l.name, mode)
			require.NotContains(s.tb, plan, "Seq Scan", "%s with %s", l.name, mode)
		}
	}
}

// explainListing prepares the query in SQL, since only EXECUTE shows a generic plan.
func (s *server) explainListing(mode string, query GameQuery) string {
	s.tb.Helper()
	ctx := s.tb.Context()
	sql, named := listGames(query)
	sql, args, err := named.RewriteQuery(ctx, nil, sql, nil)
	require.NoError(s.tb, err)
	var marks []string
	for i := range args {
		marks = append(marks, fmt.Sprint("$", i+1))
	}
	var plan []string
	require.NoError(s.tb, s.inSnapshot(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, avoidSorting+`; set local plan_cache_mode = `+mode+`; prepare listing as `+sql); err != nil {
			return err
		}
		plan, err = collect(ctx, tx, pgx.RowTo[string], `explain execute listing(`+strings.Join(marks, ", ")+`)`,
			append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...)
		if err == nil {
			_, err = tx.Exec(ctx, `deallocate listing`)
		}
		return err
	}))
	return strings.Join(plan, "\n")
}
