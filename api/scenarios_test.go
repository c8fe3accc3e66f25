package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

const frostGate = `{"id": "Frost-Gate", "title": "Frost <Gate>", "description": "Two\nlines", "definition": {
	"tunnels": ["..~."], "waves": [{"turn": 2, "count": 1}], "food": 5, "allowed_ants": ["frost", "WallAnt"],
	"custom_ants": [{"id": "frost", "food_cost": 5, "armor": 2, "watersafe": true, "throw": {"effect": "slow", "effect_turns": 2}}]}}`

func (c client) scenarioIDs(query string) string {
	c.tb.Helper()
	return strings.Join(wire.Map(allPages[wire.Scenario](c, "/v1/scenarios?"+query), func(s wire.Scenario) string { return s.ID }), " ")
}

func antIDs(types []replay.AntType) []string {
	return wire.Map(types, func(a replay.AntType) string { return a.ID })
}

func TestTheBuiltIns(t *testing.T) {
	t.Parallel()
	c := start(t)
	ants := read[wire.AntTypeList](c.get("/v1/ant-types")).Items
	assert.Equal(t, strings.Fields("harvester thrower short long scuba slow stun fire wall ninja hungry bush"), antIDs(ants))
	assert.Regexp(t, "^default full water full-water insane full-insane water-insane modern.test ", c.scenarioIDs(""))
	water := read[wire.Scenario](c.get("/v1/scenarios/water"))
	assert.Equal(t, ants, water.AntTypes)
	assert.Equal(t, []string{"..~..~..", "..~..~..", "..~..~.."}, water.Definition.Tunnels)
}

func TestPublishingAScenario(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob := ada.onAnotherServer().signUp("bob")
	created := ada.post("/v1/scenarios", frostGate).is(http.StatusCreated)
	scenario := read[wire.Scenario](created)
	assert.Equal(t, []string{"frost-gate", "Frost <Gate>", "Two\nlines", "ada"}, []string{scenario.ID, scenario.Title, scenario.Description, scenario.Author})
	assert.ElementsMatch(t, []string{"frost", "wall"}, antIDs(scenario.AntTypes))
	assert.Equal(t, created.body, bob.get(created.header.Get("Location")).body)

	assert.Equal(t, created.body, ada.post("/v1/scenarios", frostGate).is(http.StatusOK).body)
	ada.post("/v1/scenarios", strings.Replace(frostGate, `"food": 5`, `"food": 6`, 1)).refused("name_taken")
	bob.post("/v1/scenarios", frostGate).refused("name_taken")

	bob.publish("a-copy", encode(scenario.Definition)).is(http.StatusCreated)
	assert.Regexp(t, `^default .* a-copy frost-gate$`, bob.scenarioIDs("limit=4"))
	assert.Equal(t, "frost-gate", bob.scenarioIDs("author=ADA"))

	game := bob.newGame(`{"scenario": "frost-gate"}`)
	assert.Equal(t, created.body, bob.get(game+"/scenario").body)
	won := bob.post(game+"/turns", `{"moves": [{"ant_type": "frost", "place": "0_2"}], "count": 99}`).game()
	assert.Equal(t, domain.Won, won.Status)
	assert.Equal(t, won.ID, read[wire.Entry](ada.get("/v1/leaderboards/frost-gate/players/bob")).Game)
}

func TestABadDefinitionGetsAllItsFaultsAtOnce(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.publish("has.dot", `{"tunnels": ["..", ".x"], "waves": [{"turn": 1, "count": 1}, {"turn": 200, "count": "2"}], "fod": 1,
		"custom_ants": [{"id": "wall", "food_cost": 1, "armor": 0}]}`).invalid(
		"id", "definition.tunnels[1]", "definition.waves[1].turn", "definition.waves[1].count", "definition.fod",
		"definition.custom_ants[0].id", "definition.custom_ants[0].armor")
	assert.Empty(t, ada.scenarioIDs("author=ada"))
}
