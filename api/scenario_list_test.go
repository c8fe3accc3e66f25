package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
)

const modernCalm = `{"ruleset": "modern-1", "tunnels": ["...."], "waves": [{"turn": 9, "count": 1}]}`

func (c client) publishTitled(id, title, description string) {
	c.tb.Helper()
	c.post("/v1/scenarios", fmt.Sprintf(`{"id": %q, "title": %s, "description": %s, "definition": %s}`, id, encode(title), encode(description), calm)).
		is(http.StatusCreated)
}

func builtinIDs(ruleset string) (ids []string) {
	for _, builtin := range domain.Builtins() {
		if ruleset == "" || builtin.Scenario.Ruleset() == ruleset {
			ids = append(ids, builtin.ID)
		}
	}
	return ids
}

func TestScenariosAreListedUnderEveryMixOfFiltersAndOrders(t *testing.T) {
	t.Parallel()
	now := clockAt(t, "2026-03-01T12:00:00Z")
	c := startWith(t, setup{clock: now})
	authors := map[string]client{"ada": c.signUp("ada"), "bob": c.signUp("bob")}
	var oldestFirst []wire.Scenario
	for i, id := range strings.Fields("m x c d q r a z") {
		definition := []string{calm, modernCalm, calm}[i%3]
		oldestFirst = append(oldestFirst, read[wire.Scenario](authors[[]string{"ada", "bob"}[i%2]].publish(id, definition)))
		now.Add(time.Duration(i%2) * time.Second) // so that pairs are tied
	}
	assert.Equal(t, "2026-03-01T12:00:00.000Z", oldestFirst[0].CreatedAt)

	for _, author := range []string{"", "ada", "nobody"} {
		for _, ruleset := range append(domain.Rulesets(), "") {
			var published, builtins []string
			for _, s := range slices.Backward(oldestFirst) {
				if (author == "" || s.Author == author) && (ruleset == "" || s.Ruleset == ruleset) {
					published = append(published, s.ID)
				}
			}
			if author == "" {
				builtins = builtinIDs(ruleset)
			}
			query := "limit=3&author=" + author + "&ruleset=" + ruleset
			assert.Equal(t, strings.Join(slices.Concat(published, builtins), " "), c.scenarioIDs(query+"&sort=new"), query)
			slices.Sort(published)
			assert.Equal(t, strings.Join(slices.Concat(builtins, published), " "), c.scenarioIDs(query), query)
		}
	}
	c.get("/v1/scenarios?sort=new&cursor=" + read[wire.ScenarioList](c.get("/v1/scenarios?limit=1")).NextCursor).invalid("cursor")
	c.get("/v1/scenarios?sort=old&ruleset=future").invalid("sort", "ruleset")
}

func TestSearchingScenarios(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.publishTitled("frost-gate", "The “Icy” Gate", "Hold two igloos.\nSee <notes> at ants.example/xyzzy")
	ada.publishTitled("ecole", "ÉCOLE d'hiver", "Зимняя школа, level 42")
	ada.publishTitled("frosting", "Cake", "")
	for words, want := range map[string]string{
		"frost": "frost-gate frosting", " FROST  gate ": "frost-gate", "gate-frost": "frost-gate", "icy": "frost-gate", "igloo": "frost-gate",
		"notes": "frost-gate", "xyzzy": "frost-gate", "rosting": "", "frost hiver": "",
		"école": "ecole", "e\u0301cole": "ecole", "hiver": "ecole", "зимняя ШКОЛА": "ecole", "level 42": "ecole",
		"cake:* | !(hiver": "", `'cake'\`: "frosting", "&!": "", "🐜": "",
		"full-water": "full-water", "modern.test": "modern.test",
	} {
		found := strings.Fields(ada.scenarioIDs("limit=1&q=" + url.QueryEscape(words)))
		if _, builtin := domain.FindBuiltin(want); builtin == nil {
			assert.Contains(t, found, want, words)
			assert.Less(t, len(found), len(domain.Builtins())/2, words)
		} else {
			assert.Equal(t, want, strings.Join(found, " "), words)
		}
	}
	assert.Equal(t, "frosting frost-gate", ada.scenarioIDs("q=frost&sort=new&author=ada&ruleset=classic-1&limit=1"))
}

func TestAPageOfScenariosEndsNearAMegabyte(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	text := func(length int) string { return strings.Repeat("<", length) }
	var ants []string
	for i := range 16 {
		ants = append(ants, fmt.Sprintf(`{"id": "a%d", "food_cost": 1, "armor": 1, "name": %q, "description": %q}`, i, text(100), text(2000)))
	}
	for i := range 5 {
		ada.publish(fmt.Sprint("huge-", i), `{"tunnels": [".."], "waves": [{"turn": 1, "count": 1}], "custom_ants": [`+strings.Join(ants, ",")+`]}`).is(http.StatusCreated)
	}
	for i := range 70 {
		ada.publishTitled(fmt.Sprint("wordy-", i), text(100), text(2000))
	}

	var ids []string
	for path := "/v1/scenarios?limit=200"; path != ""; {
		r := ada.get(path)
		page := wire.Map(read[wire.ScenarioList](r).Items, func(s wire.Scenario) string { return s.ID })
		if ids == nil {
			assert.Subset(t, page, builtinIDs(""))
		}
		assert.Less(t, len(r.body), 1_200_000)
		if ids, path = append(ids, page...), nextLink(r); path != "" {
			assert.Greater(t, len(r.body), 500_000)
		}
	}
	assert.Len(t, slices.Compact(ids), len(domain.Builtins())+75)

	// What does not fit is not compiled, so a damaged one cannot fail the page before.
	ada.exec(`update scenarios set definition = json_build_object('tunnels', definition) where id = 'huge-2'`)
	require.NotEmpty(t, nextLink(ada.onAnotherServer().get("/v1/scenarios?limit=200").is(http.StatusOK)))
}

func TestAScenarioCountsItsPlayers(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.publish("pond", calm)
	ada.resignOn("pond")
	ada.resignOn("pond")
	ada.signUp("bob").resignOn("pond")
	ada.win()
	counts := map[string]int{}
	for _, scenario := range allPages[wire.Scenario](ada, "/v1/scenarios") {
		if scenario.PlayerCount > 0 {
			counts[scenario.ID] = scenario.PlayerCount
		}
	}
	assert.Equal(t, map[string]int{"default": 1, "pond": 2}, counts)
	assert.Equal(t, 2, read[wire.Scenario](ada.get("/v1/scenarios/pond")).PlayerCount)
}
