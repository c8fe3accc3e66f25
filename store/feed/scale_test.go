package feed_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/feed"
	"github.com/antsvsbees/ants/store/storetest"
)

// loadItems adds n items, each with a game, among 1,000 players. A third are p1's, and a quarter are on
// a hidden scenario. The oldest 60 are p2's only ones, the only ones on water and the only records.
func loadItems(s *storetest.Server, n int) {
	s.TB.Helper()
	s.LoadPlayers(1000)
	s.Exec(`insert into scenarios values ('hidden', 'classic-1', '', '', null, '{}', now(), false, now())`)
	s.Load(n, "games", `
		insert into games (id, player_id, scenario, status, ruleset, seed, ranked, max_turns, created_at, updated_at, finished_at,
		                   version, state_checksum, turn, food, food_spent, bees_vanquished, score)
		select `+storetest.Numbered("i")+`, `+storetest.Numbered("case when i <= 60 then 2 when i % 3 = 0 then 1 else 4 + i % 47 end")+`,
		       case when i <= 60 then 'water' when i % 4 = 0 then 'hidden' else 'full' end,
		       'lost', 'classic-1', md5(i::text), true, 200, $2, $2, $2, 1, 0, 0, 0, 0, 0, 0
		from generate_series(1, $1::int) i`, n, storetest.Start)
	s.Load(n, "feed_items", `
		insert into feed_items (number, nonce, type, at, scenario, player_id, game_id, score)
		select row_number() over (order by id), 0, case when scenario = 'water' then 'record' else 'game_finished' end, finished_at, scenario, player_id, id, score from games`)
}

func pageProbes(tb testing.TB, n int) (probes []storetest.Probe) {
	tb.Helper()
	for _, c := range []struct {
		name   string
		filter feed.Filter
		empty  bool
	}{
		{"all", feed.Filter{}, false},
		{"type-common", feed.Filter{Types: []string{feed.GameFinished}}, false},
		{"type-rare", feed.Filter{Types: []string{feed.Record, feed.ContestClosed}}, false},
		{"type-absent", feed.Filter{Types: []string{feed.ScenarioPublished}}, true},
		{"scenario-common", feed.Filter{ScenarioID: "full"}, false},
		{"scenario-rare", feed.Filter{ScenarioID: "water"}, false},
		{"scenario-hidden", feed.Filter{ScenarioID: "hidden"}, true},
		{"scenario-and-absent-type", feed.Filter{ScenarioID: "full", Types: []string{feed.Record}}, true},
		{"player-common", feed.Filter{Player: "p1"}, false},
		{"player-rare", feed.Filter{Player: storetest.IDOf(2).String()}, false},
		{"player-absent", feed.Filter{Player: "p3"}, true},
		{"player-and-absent-type", feed.Filter{Player: "p1", Types: []string{feed.Record}}, true},
		{"player-and-scenario", feed.Filter{Player: "p1", ScenarioID: "full"}, false},
		{"player-and-absent-scenario", feed.Filter{Player: "p1", ScenarioID: "water", Types: []string{feed.GameFinished}}, true},
		{"scenario-and-absent-player", feed.Filter{Player: "p2", ScenarioID: "full"}, true},
	} {
		for i, from := range []string{"", "1-00000000", fmt.Sprint(n/2, "-00000000")} {
			after, err := feed.ParseID(from)
			require.NoError(tb, err)
			probes = append(probes, storetest.Probe{Name: c.name + []string{"/newest", "/oldest", "/middle"}[i], Run: func(s *storetest.Server) error {
				page, err := s.Feed.Read(s.TB.Context(), c.filter, after, storetest.PageSize)
				if err == nil && i < 2 && !c.empty && len(page.Items) != storetest.PageSize {
					return fmt.Errorf("the page has %d items", len(page.Items))
				}
				return err
			}})
		}
	}
	return probes
}

func BenchmarkFeedScale(b *testing.B) {
	small, large := storetest.NewServer(b), storetest.NewServer(b)
	for s, n := range map[*storetest.Server]int{small: storetest.SmallSize, large: storetest.LargeSize} {
		loadItems(s, n)
		s.Exec(`vacuum analyze`)
	}
	storetest.CompareSizes(b, small, large, pageProbes(b, storetest.SmallSize), pageProbes(b, storetest.LargeSize))
}

func TestPlansMadeWhileTheFeedWasTinyReadOnlyAPage(t *testing.T) {
	t.Parallel()
	const items = 10_000
	s := storetest.NewPlanServer(t)
	s.Exec(`alter table feed_items set (autovacuum_enabled = off); analyze`)
	probes := pageProbes(t, items)
	for _, p := range probes {
		_ = p.Run(s) // only to plan it
	}
	ada := s.SignUp("ada")
	score(s, ada, 300)
	end(s)
	s.Exec(`delete from feed_items where number > 0; delete from games`)
	loadItems(s, items)
	s.Exec(`insert into score_counts select 'ladder', 'all', -i, 1 from generate_series(1, 20000) i`)

	assert.Less(t, s.PagesRead("score_counts", false, func() { score(s, ada, 400) }), 120)
	for _, statistics := range []string{"old", "fresh"} {
		for _, p := range probes {
			read := func() { require.NoError(t, p.Run(s), p.Name) }
			read()
			assert.Less(t, s.PagesRead("feed_items", false, read), 40, "%s, with %s statistics", p.Name, statistics)
		}
		assert.Less(t, s.PagesRead("feed_items", false, func() { require.NoError(t, s.Feed.Number(t.Context())) }), 80)
		s.Exec(`analyze`)
	}
}

// queriesToFollow counts the round trips to Postgres that bring some games to followers, with all kinds of filter.
func queriesToFollow(tb testing.TB, followers int) (queries int64) {
	tb.Helper()
	writer := storetest.NewServer(tb)
	s, ada := writer.Another(), writer.SignUp("ada")
	filters := []feed.Filter{{}, {Player: "ada"}, {ScenarioID: "ladder"}, {Types: []string{feed.Record}}, {Player: ada.String(), ScenarioID: "ladder"}}
	var all []*feed.Follower
	for i := range followers {
		all = append(all, follow(s, filters[i%len(filters)]))
	}
	before := s.DB.Pool().Stat().AcquireCount()
	for points := 300; points <= 1200; points += 100 {
		score(writer, ada, points)
		tick(s)
		for _, f := range all {
			require.Len(tb, f.Changed(), 1)
			message := mustNext(s, f)
			require.Contains(tb, message[len(message)-1], fmt.Sprint("ada ", points))
		}
	}
	return s.DB.Pool().Stat().AcquireCount() - before
}

func TestAThousandFollowersCostPostgresNoMoreThanOne(t *testing.T) {
	t.Parallel()
	one, thousand := queriesToFollow(t, 1), queriesToFollow(t, 1000)
	t.Logf("round trips for ten games: %d with one follower, %d with 1,000", one, thousand)
	assert.Equal(t, one, thousand)
}
