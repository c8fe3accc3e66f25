package games_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// loadGames adds n summaries among 1,000 players, a second apart. A third are p1's, the oldest 60
// are p2's only ones and the only ones on water, and nobody ever wins insane. Of
// the rest one in 100 is active, and one in 97 is an unranked fork of one of two games.
func loadGames(s *storetest.Server, n int) {
	s.TB.Helper()
	s.Load(n, "games", `
		insert into games (id, player_id, scenario, status, ruleset, seed, ranked, max_turns, created_at, updated_at,
		                   version, state_checksum, turn, food, food_spent, bees_vanquished, score, forked_from)
		select rpad(lpad(to_hex(i * 1000::bigint), 12, '0'), 32, '0')::uuid, `+storetest.Numbered("case when i <= 60 then 2 when i % 3 = 0 then 1 else 4 + h % 997 end")+`,
		       case when i <= 60 then 'water' when h % 4 = 0 then 'insane' else 'full' end,
		       case when i <= 60 then 'lost' when i % 100 = 0 then 'active' when h % 2 = 0 then 'lost' else 'won' end,
		       'classic-1', md5(i::text), i <= 60 or i % 97 <> 0, 200, to_timestamp(i), $2, 1, 0, 0, 0, 0, 0, h % 1000,
		       case when i > 60 and i % 97 = 0 then `+storetest.Numbered("1 + i % 2")+` end
		from generate_series(1, $1::int) i, abs(hashint4(i)::bigint) h`, n, storetest.Start)
}

// A listing is a query of the games that loadGames adds, and the index for it.
type listing struct {
	name, index string
	query       games.Query
}

func listings(n int) []listing {
	timeOf := func(game int) time.Time { return time.Unix(int64(game), 0) }
	deep, yes, no := games.FirstIDAt(timeOf(n/2)), new(true), new(false)
	return []listing{
		{"all", "games_by_status", games.Query{}},
		{"all-deep", "games_by_status", games.Query{Before: deep}},
		{"status-common", "games_by_status", games.Query{Status: domain.Won}},
		{"status-rare", "games_by_status", games.Query{Status: domain.Active}},
		{"status-deep", "games_by_status", games.Query{Status: domain.Lost, Before: deep}},
		{"player-common", "games_by_player", games.Query{Player: "p1"}},
		{"player-rare", "games_by_player", games.Query{Player: "p2"}},
		{"player-absent", "games_by_player", games.Query{Player: "p3"}},
		{"player-deep", "games_by_player", games.Query{Player: "p1", Before: deep}},
		{"player-last-page", "games_by_player", games.Query{Player: "p1", Before: games.FirstIDAt(timeOf(100))}},
		{"player-and-scenario", "games_by_player_and_scenario", games.Query{Player: "p1", ScenarioID: "full", Status: domain.Won}},
		{"player-and-absent-scenario", "games_by_player_and_scenario", games.Query{Player: "p1", ScenarioID: "water"}},
		{"player-and-rare-scenario", "games_by_player_and_scenario", games.Query{Player: storetest.IDOf(2).String(), ScenarioID: "water"}},
		{"finished", "games_by_status", games.Query{Status: games.Finished}},
		{"ranked-common", "games_by_status", games.Query{Ranked: yes, Before: deep}},
		{"ranked-rare", "games_by_status", games.Query{Ranked: no, Status: domain.Won}},
		{"ranked-absent", "games_by_scenario", games.Query{Ranked: no, ScenarioID: "water"}},
		{"player-ranked-finished", "games_by_player", games.Query{Player: "p1", Ranked: yes, Status: games.Finished}},
		{"since-recent", "games_by_status", games.Query{Since: timeOf(n - 20)}},
		{"since-long-ago", "games_by_status", games.Query{Since: timeOf(1)}},
		{"since-last-page", "games_by_player", games.Query{Player: "p1", Since: timeOf(n/2 - 20), Before: deep}},
		{"until-long-ago", "games_by_status", games.Query{Until: timeOf(100)}},
		{"forks", "games_by_parent", games.Query{ForkedFrom: storetest.IDOf(1)}},
		{"forks-absent", "games_by_parent", games.Query{ForkedFrom: storetest.IDOf(3), Player: "p1", ScenarioID: "full"}},
		{"score", "games_by_player_and_score", games.Query{Player: "p1", Status: games.Finished, Sort: games.ByScore}},
		{"score-deep", "games_by_player_and_score", games.Query{Player: "p1", Sort: games.ByScore, Before: deep, BeforeScore: 500, Status: domain.Won}},
		{"scenario-common", "games_by_scenario", games.Query{ScenarioID: "full"}},
		{"scenario-rare", "games_by_scenario", games.Query{ScenarioID: "water"}},
		{"scenario-absent", "games_by_scenario", games.Query{ScenarioID: "default"}},
		{"scenario-deep", "games_by_scenario", games.Query{ScenarioID: "full", Before: deep}},
		{"scenario-absent-status", "games_by_scenario", games.Query{ScenarioID: "insane", Status: domain.Won}},
	}
}

func listProbes(n int) []storetest.Probe {
	return lists.Map(listings(n), func(l listing) storetest.Probe {
		l.query.Limit = storetest.PageSize
		return storetest.Probe{Name: l.name, Run: func(s *storetest.Server) error {
			_, err := s.Games.List(s.TB.Context(), l.query)
			return err
		}}
	})
}

// BenchmarkListingScale compares lists drawn from 10,000 and 1,000,000 games. It
// fails if a plan of either kind leaves the intended index.
func BenchmarkListingScale(b *testing.B) {
	build := func(n int) *storetest.Server {
		s := storetest.NewServer(b)
		s.LoadPlayers(1000)
		loadGames(s, n)
		s.Exec(`vacuum analyze`)
		requireIntendedIndexes(s, n)
		return s
	}
	storetest.CompareSizes(b, build(storetest.SmallSize), build(storetest.LargeSize), listProbes(storetest.SmallSize), listProbes(storetest.LargeSize))
}

func requireIntendedIndexes(s *storetest.Server, n int) {
	s.TB.Helper()
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		for _, l := range listings(n) {
			l.query.Limit = storetest.PageSize
			plan := explainListing(s, mode, l.query)
			require.Contains(s.TB, plan, "Index Scan Backward using "+l.index+" on games", "%s with %s", l.name, mode)
			require.NotContains(s.TB, plan, "Seq Scan", "%s with %s", l.name, mode)
		}
	}
}

// explainListing prepares the query in SQL, since only EXECUTE shows a generic plan.
func explainListing(s *storetest.Server, mode string, query games.Query) string {
	s.TB.Helper()
	ctx := s.TB.Context()
	sql, named := games.ListGames(query)
	sql, args, err := named.RewriteQuery(ctx, nil, sql, nil)
	require.NoError(s.TB, err)
	var marks []string
	for i := range args {
		marks = append(marks, fmt.Sprint("$", i+1))
	}
	var plan []string
	require.NoError(s.TB, s.DB.InSnapshot(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, pg.AvoidSorting+`; set local plan_cache_mode = `+mode+`; prepare listing as `+sql); err != nil {
			return err
		}
		plan, err = pg.Collect(ctx, tx, pgx.RowTo[string], `explain execute listing(`+strings.Join(marks, ", ")+`)`,
			append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...)
		if err == nil {
			_, err = tx.Exec(ctx, `deallocate listing`)
		}
		return err
	}))
	return strings.Join(plan, "\n")
}
