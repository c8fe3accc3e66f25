package store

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
)

func scenarioNumbered(number int) string { return fmt.Sprintf("s%07d", number) }

// loadScenarios adds n scenarios among 1,000 authors, a second apart. The oldest 120
// are p2's only ones and the only modern ones, and half of those are unlisted. Of the
// rest a third are p1's, and the newer half are all unlisted or hidden. Only those
// that a page can reach have a definition.
func (s *server) loadScenarios(n int) {
	s.tb.Helper()
	modern, err := domain.FindBuiltin("modern.test")
	require.NoError(s.tb, err)
	s.load(n, "scenarios", `
		insert into scenarios (id, ruleset, title, description, author_id, definition, created_at, listed, hidden_at)
		select 's' || lpad(i::text, 7, '0'), case when i <= 120 then 'modern-1' else 'classic-1' end,
		       case when i % ($1 / 100) = 1 then 'Rare' else 'Common' end, '', `+numbered("case when i <= 120 then 2 when i % 3 = 0 then 1 else 4 + i % 997 end")+`,
		       case when i <= 120 then $2 when (i + 400) % ($1 / 4) < 800 or i % ($1 / 100) = 1 then $3 else '0' end::json, to_timestamp(i),
		       case when i <= 120 then i % 2 = 1 else i <= $1 / 2 or i % 2 = 0 end, case when i > $1 / 2 and i % 2 = 0 then now() end
		from generate_series(1, $1::int) i`,
		n, string(payload.EncodeScenario(modern.Scenario)), string(payload.EncodeScenario(domain.Builtins()[0].Scenario)))
}

func scenarioProbes(n int) []probe {
	deep, deepTime := scenarioNumbered(n/4), time.Unix(int64(n/4), 0)
	type named struct {
		name  string
		query ScenarioQuery
	}
	return lists.Map([]named{
		{"first", ScenarioQuery{}},
		{"deep", ScenarioQuery{After: deep}},
		{"last", ScenarioQuery{After: scenarioNumbered(n/2 - 60)}},
		{"new", ScenarioQuery{NewestFirst: true}},
		{"new-deep", ScenarioQuery{NewestFirst: true, After: deep, AfterCreated: deepTime}},
		{"ruleset-rare", ScenarioQuery{Ruleset: domain.ModernRuleset}},
		{"ruleset-rare-new", ScenarioQuery{Ruleset: domain.ModernRuleset, NewestFirst: true}},
		{"author-common", ScenarioQuery{Author: "p1"}},
		{"author-common-new", ScenarioQuery{Author: idOf(1).String(), NewestFirst: true}},
		{"author-rare-new", ScenarioQuery{Author: "p2", NewestFirst: true}},
		{"author-absent-ruleset", ScenarioQuery{Author: "p1", Ruleset: domain.ModernRuleset}},
		{"author-unlisted", ScenarioQuery{Author: "p2", Unlisted: true}},
		{"search-common", ScenarioQuery{Words: "common"}},
		{"search-rare", ScenarioQuery{Words: "rare"}},
		{"search-absent", ScenarioQuery{Words: "nothing"}},
	}, func(listing named) probe {
		listing.query.Limit = pageSize
		return probe{listing.name, func(s *server) error {
			_, err := s.Scenarios(s.tb.Context(), listing.query)
			return err
		}}
	})
}

// BenchmarkScenarioScale compares lists drawn from 10,000 and 1,000,000 scenarios.
func BenchmarkScenarioScale(b *testing.B) {
	build := func(n int) *server {
		s := newServer(b)
		s.loadPlayers(1000)
		s.loadScenarios(n)
		s.exec(`vacuum analyze`)
		return s
	}
	compareSizes(b, build(smallSize), build(largeSize), scenarioProbes(smallSize), scenarioProbes(largeSize))
}

func TestListsOfScenariosReadOnlyWhatTheyReturn(t *testing.T) {
	t.Parallel()
	const scenarios = 8000
	s := newPlanServer(t)
	s.loadPlayers(1000)
	s.loadScenarios(scenarios)
	s.exec(`analyze`)
	rowsRead := func() int {
		s.exec(`select pg_stat_force_next_flush()`)
		return s.count(`select seq_tup_read + idx_tup_fetch from pg_stat_user_tables where relname = 'scenarios'`)
	}
	for _, p := range scenarioProbes(scenarios) {
		most := 4 * pageSize
		if strings.HasPrefix(p.name, "search") {
			most = 2 * searchWalk
		}
		require.NoError(t, p.run(s), p.name)
		before := rowsRead()
		require.NoError(t, p.run(s))
		assert.Less(t, rowsRead()-before, most, p.name)
	}
}
