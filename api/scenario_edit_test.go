package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain/replay"
)

func (c client) updateScenario(id, body string) reply {
	c.tb.Helper()
	return c.patch("/v1/scenarios/"+id, body)
}

// titlesOf returns a game's scenario_title as each kind of answer has it.
func (c client) titlesOf(game string) []string {
	c.tb.Helper()
	live := c.follow(game + "/stream")
	live.update()
	moved := c.post(game+"/turns", "").game()
	fork := c.post(game+"/forks", "").game()
	return []string{
		moved.ScenarioTitle, live.update().ScenarioTitle, fork.ScenarioTitle, c.get(game).game().ScenarioTitle, c.get(game + "?version=1").game().ScenarioTitle,
		read[wire.GameList](c.get("/v1/games")).Items[0].ScenarioTitle, read[wire.Scenario](c.get(game + "/scenario")).Title,
	}
}

func assertAll(t *testing.T, want string, got []string) {
	t.Helper()
	for i := range got {
		assert.Equal(t, want, got[i], "item %d", i)
	}
}

func TestANewTitleShowsAtOnceOnEveryServer(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob := ada.onAnotherServer().signUp("bob")
	assertAll(t, read[wire.Scenario](bob.get("/v1/scenarios/full")).Title, bob.titlesOf(bob.newGame(`{"scenario": "full", "seed": 1}`)))
	assertAll(t, "", bob.titlesOf(bob.newGameOn(calm)))

	ada.publishTitled("pond", "A Puddle", "Wet")
	game := bob.newGame(`{"scenario": "pond", "seed": 1}`)
	assertAll(t, "A Puddle", bob.titlesOf(game))
	version, exported := bob.version(game), bob.get(game+"/replay").body

	edited := ada.updateScenario("POND", `{"title": "The \"Pond\""}`)
	assert.Equal(t, "Wet", read[wire.Scenario](edited).Description)
	assert.Equal(t, edited.body, bob.get("/v1/scenarios/pond").body)
	assert.Equal(t, exported, bob.get(game+"/replay").body)
	ada.updateScenario("pond", `{"title": "The Pond", "description": ""}`).is(http.StatusOK)
	moved := bob.post(game+"/turns", "").game()
	assert.Equal(t, []any{"The Pond", version + 1}, []any{moved.ScenarioTitle, moved.Version})
	assertAll(t, "The Pond", bob.titlesOf(game))
	assert.Empty(t, bob.scenarioIDs("author=ada&q=wet"))
}

func TestOnlyItsAuthorEditsAScenarioAndNeverItsDefinition(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob := ada.signUp("bob")
	published := ada.publish("pond", calm).body
	bob.updateScenario("pond", `{"title": "Mine"}`).refused("forbidden")
	ada.updateScenario("default", `{"title": "Mine"}`).refused("forbidden")
	ada.updateScenario("lake", `{"title": "Mine"}`).refused("not_found")
	ada.updateScenario("pond", `{"title": "Mine", "definition": `+calm+`}`).invalid("definition")
	ada.updateScenario("pond", `{"title": "a\u001b", "description": "`+strings.Repeat("a", 2001)+`"}`).invalid("title", "description")
	assert.Equal(t, published, ada.updateScenario("pond", "").body)

	ada.delete("/v1/me").is(http.StatusNoContent)
	bob.updateScenario("pond", `{"title": "Mine"}`).refused("forbidden")
}

func TestAnUnlistedScenarioWorksByIDAndOnlyItsAuthorListsIt(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob := ada.signUp("bob")
	ada.publish("pond", calm)
	ada.post("/v1/scenarios", `{"id": "draft", "listed": false, "definition": `+calm+`}`).is(http.StatusCreated)
	assert.False(t, *read[wire.Scenario](ada.updateScenario("pond", `{"listed": false}`)).Listed)
	bob.resignOn("pond")
	for _, list := range []string{"scenarios", "scenarios?sort=new", "scenarios?author=ada", "scenarios?q=pond", "leaderboards"} {
		assert.NotRegexp(t, `"(pond|draft)"`, ada.get("/v1/"+list).is(http.StatusOK).body, list)
	}
	assert.Len(t, read[wire.Leaderboard](bob.get("/v1/leaderboards/pond")).Items, 1)

	assert.Equal(t, "draft pond", ada.scenarioIDs("listed=false&limit=1"))
	assert.Equal(t, "pond", ada.scenarioIDs("listed=false&author=ADA&q=pond"))
	assert.Empty(t, bob.scenarioIDs("listed=false"))
	bob.get("/v1/scenarios?listed=false&author=ada").refused("forbidden")
	bob.as("").get("/v1/scenarios?listed=false&author=ada").refused("unauthenticated")

	ada.updateScenario("pond", `{"listed": true}`).is(http.StatusOK)
	assert.Equal(t, "pond", bob.scenarioIDs("author=ada"))
}

func TestAScenarioCanBePublishedAsItWasGiven(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.post("/v1/scenarios", frostGate).is(http.StatusCreated)
	ada.post("/v1/scenarios", ada.get("/v1/scenarios/frost-gate").body).is(http.StatusOK)
	for copyID, id := range map[string]string{"a": "frost-gate", "b": "water", "c": "modern.test"} {
		given := ada.get("/v1/scenarios/" + id)
		original := read[wire.Scenario](given)
		copied := read[wire.Scenario](ada.post("/v1/scenarios", strings.Replace(given.body, id, copyID, 1)).is(http.StatusCreated))
		assert.Equal(t, []any{original.Title, original.Ruleset, original.Definition}, []any{copied.Title, copied.Ruleset, copied.Definition})

		offline, err := replay.ParseDefinition([]byte(given.body))
		require.NoError(t, err, id)
		assert.Equal(t, original.Definition, replay.DefinitionOf(offline))
	}
	_, err := replay.ParseDefinition([]byte(ada.get(ada.newGameOn(calm) + "/scenario").body))
	require.NoError(t, err, "an inline definition has no id")
}

func TestAHiddenScenarioIsGoneFromEveryRouteButItsGames(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	w.post("/v1/scenarios", `{"id": "pond", "title": "Rude title", "description": "Rude words", "definition": {"tunnels": ["...."],
		"waves": [{"turn": 90, "count": 1}], "custom_ants": [{"id": "x", "name": "Rude name", "description": "Rude ant", "food_cost": 1, "armor": 1}]}}`).is(http.StatusCreated)
	w.resignOn("pond")
	game := w.newGame(`{"scenario": "pond", "seed": 1}`)
	w.game = w.post(game+"/ants", `{"ant_type": "x", "place": "0_1"}`).game().ID
	before := w.get("/v1/scenarios/pond").body

	operator := w.onAnotherServer().server.Store
	_, err := operator.Scenarios.SetHidden(t.Context(), "pond", true)
	require.NoError(t, err)

	for _, copied := range []reply{w.post("/v1/replays", w.get(game+"/replay").body), w.post(game+"/forks", "")} {
		assert.Equal(t, w.get(game).game().Places, copied.game().Places)
		assert.NotContains(t, copied.body+w.get(pathOf(copied.game())+"/replay").body, "Rude")
	}
	for _, r := range []reply{w.get(game + "?format=text"), w.post(game+"/ants", `{"ant_type": "x", "place": "0_1"}`), w.post("/v1/steps", `{"items": [{"game": "`+w.game+`"}]}`)} {
		assert.NotContains(t, r.body, "Rude")
	}
	for _, o := range operations() {
		if o.method == http.MethodGet {
			body := w.try(o, w.pathFor(o), "").is(http.StatusOK).body
			assert.NotContains(t, body, "Rude", o.OperationID)
			if !strings.HasPrefix(o.path, "/v1/games") && o.path != "/v1/replays" {
				assert.NotContains(t, body, "pond", o.OperationID)
			}
		}
	}
	assertAll(t, "", w.titlesOf(game))
	assert.Contains(t, antIDs(read[wire.Scenario](w.get(game+"/scenario")).AntTypes), "x")
	assert.Empty(t, w.scenarioIDs("q=rude")+w.scenarioIDs("listed=false"))
	for _, path := range []string{"/v1/scenarios/pond", "/v1/leaderboards/pond", "/v1/leaderboards/pond?format=csv", "/v1/leaderboards/pond/players/ada"} {
		missing := w.get(strings.Replace(path, "pond", "pone", 1)).refused("not_found").Detail
		assert.Equal(t, strings.Replace(missing, "pone", "pond", 1), w.get(path).refused("not_found").Detail)
	}
	w.updateScenario("pond", `{"listed": true}`).refused("not_found")
	w.post("/v1/games", `{"scenario": "pond"}`).refused("unknown_scenario")
	w.post("/v1/simulations", `{"scenario": "pond"}`).refused("unknown_scenario")
	w.post("/v1/scenarios", before).refused("name_taken")

	_, err = operator.Scenarios.SetHidden(t.Context(), "pond", false)
	require.NoError(t, err)
	assert.Equal(t, before, w.get("/v1/scenarios/pond").body)
	w.get("/v1/leaderboards/pond/players/ada").is(http.StatusOK)
	assertAll(t, "Rude title", w.titlesOf(game))
}
