package scenarios_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/internal/payload"
	"github.com/antsvsbees/ants/store/scenarios"
	"github.com/antsvsbees/ants/store/storetest"
)

func scenarioNumbered(number int) string { return fmt.Sprintf("s%07d", number) }

// loadScenarios adds n scenarios among 1,000 authors, a second apart. The oldest 120
// are p2's only ones and the only modern ones, and half of those are unlisted. Of the
// rest a third are p1's, and the newer half are all unlisted or hidden. Only those
// that a page can reach have a definition.
func loadScenarios(s *storetest.Server, n int) {
	s.TB.Helper()
	modern, err := domain.FindBuiltin("modern.test")
	require.NoError(s.TB, err)
	s.Load(n, "scenarios", `
		insert into scenarios (id, ruleset, title, description, author_id, definition, created_at, listed, hidden_at)
		select 's' || lpad(i::text, 7, '0'), case when i <= 120 then 'modern-1' else 'classic-1' end,
		       case when i % ($1 / 100) = 1 then 'Rare' else 'Common' end, '', `+storetest.Numbered("case when i <= 120 then 2 when i % 3 = 0 then 1 else 4 + i % 997 end")+`,
		       case when i <= 120 then $2 when (i + 400) % ($1 / 4) < 800 or i % ($1 / 100) = 1 then $3 else '0' end::json, to_timestamp(i),
		       case when i <= 120 then i % 2 = 1 else i <= $1 / 2 or i % 2 = 0 end, case when i > $1 / 2 and i % 2 = 0 then now() end
		from generate_series(1, $1::int) i`,
		n, string(payload.EncodeScenario(modern.Scenario)), string(payload.EncodeScenario(domain.Builtins()[0].Scenario)))
}

func scenarioProbes(n int) []storetest.Probe {
	deep, deepTime := scenarioNumbered(n/4), time.Unix(int64(n/4), 0)
	type named struct {
		name  string
		query scenarios.Query
	}
	return lists.Map([]named{
		{"first", scenarios.Query{}},
		{"deep", scenarios.Query{After: deep}},
		{"last", scenarios.Query{After: scenarioNumbered(n/2 - 60)}},
		{"new", scenarios.Query{NewestFirst: true}},
		{"new-deep", scenarios.Query{NewestFirst: true, After: deep, AfterCreated: deepTime}},
		{"ruleset-rare", scenarios.Query{Ruleset: domain.ModernRuleset}},
		{"ruleset-rare-new", scenarios.Query{Ruleset: domain.ModernRuleset, NewestFirst: true}},
		{"author-common", scenarios.Query{Author: "p1"}},
		{"author-common-new", scenarios.Query{Author: storetest.IDOf(1).String(), NewestFirst: true}},
		{"author-rare-new", scenarios.Query{Author: "p2", NewestFirst: true}},
		{"author-absent-ruleset", scenarios.Query{Author: "p1", Ruleset: domain.ModernRuleset}},
		{"author-unlisted", scenarios.Query{Author: "p2", Unlisted: true}},
		{"search-common", scenarios.Query{Words: "common"}},
		{"search-rare", scenarios.Query{Words: "rare"}},
		{"search-absent", scenarios.Query{Words: "nothing"}},
	}, func(listing named) storetest.Probe {
		listing.query.Limit = storetest.PageSize
		return storetest.Probe{Name: listing.name, Run: func(s *storetest.Server) error {
			_, err := s.Scenarios.List(s.TB.Context(), listing.query)
			return err
		}}
	})
}

// BenchmarkScenarioScale compares lists drawn from 10,000 and 1,000,000 scenarios.
func BenchmarkScenarioScale(b *testing.B) {
	build := func(n int) *storetest.Server {
		s := storetest.NewServer(b)
		s.LoadPlayers(1000)
		loadScenarios(s, n)
		s.Exec(`vacuum analyze`)
		return s
	}
	storetest.CompareSizes(b, build(storetest.SmallSize), build(storetest.LargeSize), scenarioProbes(storetest.SmallSize), scenarioProbes(storetest.LargeSize))
}

func TestListsOfScenariosReadOnlyWhatTheyReturn(t *testing.T) {
	t.Parallel()
	const listed = 8000
	s := storetest.NewPlanServer(t)
	s.LoadPlayers(1000)
	loadScenarios(s, listed)
	s.Exec(`analyze`)
	rowsRead := func() int {
		s.Exec(`select pg_stat_force_next_flush()`)
		return s.Count(`select seq_tup_read + idx_tup_fetch from pg_stat_user_tables where relname = 'scenarios'`)
	}
	for _, p := range scenarioProbes(listed) {
		most := 4 * storetest.PageSize
		if strings.HasPrefix(p.Name, "search") {
			most = 2 * scenarios.SearchWalk
		}
		require.NoError(t, p.Run(s), p.Name)
		before := rowsRead()
		require.NoError(t, p.Run(s))
		assert.Less(t, rowsRead()-before, most, p.Name)
	}
}
