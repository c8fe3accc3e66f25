package api_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

const (
	// siege and its opening leave every new field on the board after one turn.
	siege = `{"ruleset": "Modern-1", "tunnels": ["~....."], "food": 50,
		"custom_ants": [{"id": "prism", "name": "Glass Prism", "food_cost": 1, "armor": 2, "beam": 1, "inspire": true, "reflect": true, "vital": true}],
		"waves": [{"turn": 0, "count": 1, "armor": 20, "bee_type": "BOSS"}, {"turn": 5, "count": 2, "bee_type": "wasp"}, {"turn": 6, "count": 1}]}`
	siegeOpening = `{"moves": [{"ant_type": "ScaryThrower", "place": "0_1"}, {"ant_type": "Glass Prism", "place": "0_2"}, {"ant_type": "Bodyguard", "place": "0_4"}]}`

	// hallOfMirrors makes a million hits in its first turn, given a mirror at 0_1.
	hallOfMirrors = `{"ruleset": "modern-1", "tunnels": [".."], "waves": [{"turn": 0, "count": 1000, "armor": 1000}],
		"custom_ants": [{"id": "mirror", "food_cost": 0, "armor": 1000, "reflect": true}]}`
	mirror = `[{"ant_type": "mirror", "place": "0_1"}]`
)

func TestAModernGameShowsAllThatDecidesPlay(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(siege)
	played := ada.post(game+"/turns", siegeOpening).is(http.StatusOK)

	var raw struct {
		Ruleset string
		Hive    json.RawMessage
		Places  []struct{ Ants, Bees json.RawMessage }
		Events  []struct{ Outcomes json.RawMessage }
	}
	require.NoError(t, json.Unmarshal([]byte(played.body), &raw))
	assert.Equal(t, "modern-1", raw.Ruleset)
	assert.JSONEq(t, `{"bee_count": 3, "waves": [{"turn": 5, "count": 2, "armor": 3, "bee_type": "wasp"}, {"turn": 6, "count": 1, "armor": 3, "bee_type": "bee"}]}`, string(raw.Hive))
	assert.JSONEq(t, `[{"id": 1, "type": "scary", "armor": 1, "doubled": true}]`, string(raw.Places[1].Ants))
	assert.JSONEq(t, `[{"id": 2, "type": "prism", "armor": 2, "shots": 2}]`, string(raw.Places[2].Ants))
	assert.JSONEq(t, `[{"id": 3, "type": "protector", "armor": 2, "armor_exact": 1.5}]`, string(raw.Places[4].Ants))
	assert.JSONEq(t, `[{"id": 1, "type": "boss", "armor": 20, "armor_exact": 19.8125, "effects": [{"type": "scare", "turns_left": 1}], "was_scared": true}]`, string(raw.Places[5].Bees))
	assert.JSONEq(t, `[
		{"type": "leaf_thrown", "ant": 1, "bee": 1, "from": "tunnel_0_1", "to": "tunnel_0_5", "effect": "scare"},
		{"type": "effects_changed", "bee": 1, "place": "tunnel_0_5", "effects": [{"type": "scare", "turns_left": 2}], "was_scared": true},
		{"type": "beam_fired", "ant": 2, "place": "tunnel_0_2", "shots": 2},
		{"type": "ant_damaged", "ant": 3, "place": "tunnel_0_4", "amount": 1, "amount_exact": 0.5, "armor": 2, "armor_exact": 1.5, "cause": "beamed"},
		{"type": "bee_damaged", "ant": 2, "bee": 1, "place": "tunnel_0_5", "amount": 1, "amount_exact": 0.1875, "armor": 20, "armor_exact": 19.8125, "cause": "beamed"},
		{"type": "ant_doubled", "ant": 1, "place": "tunnel_0_1"},
		{"type": "effects_changed", "bee": 1, "place": "tunnel_0_5", "effects": [{"type": "scare", "turns_left": 1}], "was_scared": true}
	]`, string(raw.Events[3].Outcomes))

	_, drawn, _ := strings.Cut(ada.get(game+"?format=text").body, "\n\n")
	assert.Equal(t, `      +-----+------+---------+-----+-------------+-------------+
QUEEN |~~~~~|scary!|prism:2^2|     |protector:1.5|Boss:19.8125>| HIVE
      |0_0~~|0_1   |0_2      |0_3  |0_4          |0_5          |
      +-----+------+---------+-----+-------------+-------------+

Hive: 3 to come
  turn 5: Wasp:3 x2  turn 6: B3 x1
Key: wall:4 ant and armor, (ant) sheltered, ! doubled, ^5 shots fired,
z digesting, B3 bee and armor, Wasp:3 or Boss:9 likewise, * slowed or stunned,
> scared, ~ water. Name a place by its numbers, such as 0_0.
`, drawn)
}

func TestAModernGameIsStoredStreamedForkedAndExported(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	published := ada.publish("siege", siege).is(http.StatusCreated)
	assert.Equal(t, published.body, ada.publish("siege", siege).is(http.StatusOK).body)
	game := ada.newGame(`{"scenario": "siege"}`)
	ada.post(game+"/turns", siegeOpening).is(http.StatusOK)
	last := ada.post(game+"/turns", toTheEnd).game()
	require.Equal(t, "queen_slain", last.EndReason)

	cold := ada.onAnotherServer()
	assert.Equal(t, last.Game, cold.get(game).game().Game)
	assert.Equal(t, strings.Replace(published.body, `"player_count":0`, `"player_count":1`, 1), cold.get(game+"/scenario").body)
	assert.Equal(t, ada.events(game), cold.follow(game+"/stream?after=0").eventsTo(last.Version))
	assert.Equal(t, last.ID, read[wire.Entry](cold.get("/v1/leaderboards/siege/players/ada")).Game)

	file := cold.get(game + "/replay").body
	for _, again := range []reply{cold.post(game+"/forks", ""), cold.post("/v1/replays", file)} {
		copied := again.is(http.StatusCreated).game()
		assert.Equal(t, []any{"modern-1", "siege", last.Places}, []any{copied.Ruleset, copied.Scenario, copied.Places})
	}
}

func TestAReplaysRulesetGovernsItsDefinition(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	file := func(outer, inner string) string {
		return `{"format": 1, "ruleset": "` + outer + `", "seed": 1, "moves": [], "turns": 0,
			"definition": {` + inner + ` "tunnels": ["."], "waves": [{"turn": 3, "count": 1, "bee_type": "wasp"}]}}`
	}
	imported := ada.post("/v1/replays", file("modern-1", "")).is(http.StatusCreated).game()
	assert.Equal(t, []any{"modern-1", 2}, []any{imported.Ruleset, imported.Food})
	ada.post("/v1/replays", file("classic-1", "")).invalid("definition.waves[0].bee_type")
	ada.post("/v1/replays", file("modern-1", `"ruleset": "classic-1",`)).invalid("definition.ruleset")
}

func TestAModernGameIsRankedAndTimed(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGame(`{"scenario": "Modern.Test", "turn_seconds": 600}`)
	assert.Len(t, read[wire.LegalMoves](ada.get(game+"/legal-moves")).Items, 3*10, "three ants cost 2 food")
	assert.NotEmpty(t, ada.post(game+"/turns", `{"moves": [{"ant_type": "harvester", "place": "0_0"}], "count": 3}`).game().TurnDeadline)
	won := ada.post(game+"/turns", `{"moves": [{"ant_type": "thrower", "place": "0_1"}], "count": 99}`).game()
	require.Equal(t, domain.Won, won.Status)
	assert.Equal(t, won.Score, read[wire.Entry](ada.get("/v1/leaderboards/modern.test/players/ada")).Score)
}

func TestEachRulesetListsItsOwnInsects(t *testing.T) {
	t.Parallel()
	c := start(t)
	ants := allPages[replay.AntType](c, "/v1/ant-types?ruleset=Modern-1&limit=4")
	assert.Len(t, ants, 15)
	scenario := read[wire.Scenario](c.get("/v1/scenarios/modern.hard-water"))
	assert.Equal(t, ants, scenario.AntTypes)
	assert.Equal(t, []string{"bee", "wasp", "boss"}, wire.Map(scenario.BeeTypes, func(b replay.BeeType) string { return b.ID }))

	assert.Equal(t, c.get("/v1/ant-types").body, c.get("/v1/ant-types?ruleset=classic-1").body)
	assert.NotContains(t, c.get("/v1/scenarios/default").body, "bee_type")
	c.get("/v1/ant-types?ruleset=modern-2").invalid("ruleset")
}

func TestAMoveThatEndsTheGameSkipsTheRest(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	const moves = `[{"ant_type": "queen", "place": "0_0"}, {"ant_type": "wall", "place": "0_1"}]`
	lost := ada.post(ada.newGameOn(siege)+"/turns", `{"moves": `+moves+`, "count": 3}`).is(http.StatusOK).game()
	assert.Equal(t, []any{"queen_slain", 0, 2}, []any{lost.EndReason, lost.Turn, lost.Version})
	assert.NotEmpty(t, lost.FinishedAt)
	ada.post(pathOf(lost)+"/turns", `{"moves": `+moves+`}`).refused("game_over")

	run := read[wire.Simulation](ada.post("/v1/simulations", `{"definition": `+siege+`, "moves": `+moves+`}`)).Results[0]
	assert.Equal(t, wire.Run{Seed: run.Seed, Status: domain.Lost}, run)
}

func TestAMillionHitsAreCondensed(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(hallOfMirrors)
	before, after := ada.get(game).game(), ada.post(game+"/turns", `{"moves": `+mirror+`}`).game()
	assert.Equal(t, []bool{false, true}, wire.Map(after.Events, func(e wire.Event) bool { return e.Condensed }))
	assert.Len(t, after.Events[1].Outcomes, 2+2*1000+1, "the ant and each bee are hurt and die, and the game ends")
	for _, event := range after.Events {
		for _, o := range event.Outcomes {
			checkFields(t, o)
			fold(&before.Game, o)
		}
	}
	assert.Equal(t, after.Places, before.Places)
}

func TestASimulationPaysForEachHit(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	refusal := ada.post("/v1/simulations", `{"definition": `+hallOfMirrors+`, "moves": `+mirror+`, "runs": 1000}`).refused("too_much_work")
	assert.Contains(t, refusal.Detail, "after 19 of 1000 runs")
}

func TestAnUnknownRulesetIsRefusedAloneAndByName(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.publish("known", calm).is(http.StatusCreated)
	ada.publish("later", siege).is(http.StatusCreated)
	known, later := ada.newGameOn(calm), ada.newGameOn(siege)
	namesake := strings.Replace(ada.get(known+"/replay").body, "{", `{"scenario": "later",`, 1)
	ada.exec(`update scenarios set ruleset = 'modern-9' where id = 'later'`)
	ada.exec(`update games set ruleset = 'modern-9' where ruleset = 'modern-1'`)
	ada.exec(`alter table events disable trigger user`)
	ada.exec(`update events set data = replace(data::text, 'modern-1', 'modern-9')::json`)

	old := ada.onAnotherServer()
	for _, r := range []reply{
		old.get(later), old.get(later + "/events"), old.post(later+"/turns", ""), old.post(later+"/forks", ""),
		old.get("/v1/scenarios/later"), old.post("/v1/games", `{"scenario": "later"}`),
	} {
		assert.Contains(t, r.refused("unknown_ruleset").Detail, `"modern-9"`)
	}
	old.get(known).is(http.StatusOK)
	assert.Len(t, read[wire.GameList](old.get("/v1/games")).Items, 2)
	assert.Equal(t, "known", old.scenarioIDs("author=ada"))
	assert.Empty(t, old.post("/v1/replays", namesake).is(http.StatusCreated).game().Scenario)
}
