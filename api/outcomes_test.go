package api_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// outcomeFields are the fields that each type always has.
var outcomeFields = map[string]string{
	"ant_appeared": "ant ant_type armor outer place", "ant_left": "ant place", "ant_stung": "amount ant armor bee place",
	"ant_died": "ant cause place", "digesting_changed": "ant digesting place", "food_changed": "amount ant cause food place",
	"leaf_thrown": "ant bee from to", "bee_entered": "armor bee place", "bee_moved": "bee from to", "bee_held": "bee effect place",
	"bee_damaged": "amount ant armor bee cause place", "effects_changed": "bee effects place", "bee_died": "bee cause place",
	"ant_damaged": "amount ant armor cause place", "ant_doubled": "ant place", "beam_fired": "ant place shots",
	"game_ended": "end_reason score status",
}

// optionalFields are those that a type has only sometimes.
var optionalFields = map[string]string{
	"leaf_thrown": "effect", "effects_changed": "effect_count was_scared", "bee_entered": "bee_type",
	"ant_stung": "armor_exact", "ant_damaged": "amount_exact armor_exact", "bee_damaged": "amount_exact armor_exact",
}

func checkFields(t *testing.T, o wire.Outcome) {
	t.Helper()
	var fields map[string]any
	require.NoError(t, json.Unmarshal([]byte(encode(o)), &fields))
	delete(fields, "type")
	for name := range strings.FieldsSeq(optionalFields[o.Type]) {
		delete(fields, name)
	}
	require.Equal(t, outcomeFields[o.Type], strings.Join(slices.Sorted(maps.Keys(fields)), " "), o.Type)
}

// fold applies an outcome to a board, as a frontend that knows no rules would.
func fold(game *wire.Game, o wire.Outcome) {
	at := func(name string) *wire.Place {
		return &game.Places[slices.IndexFunc(game.Places, func(p wire.Place) bool { return p.Name == name })]
	}
	isAnt, isBee := func(a wire.Ant) bool { return a.ID == o.Ant }, func(b wire.Bee) bool { return b.ID == o.Bee }
	ant := func() *wire.Ant { return &at(o.Place).Ants[slices.IndexFunc(at(o.Place).Ants, isAnt)] }
	bee := func(place string) *wire.Bee { return &at(place).Bees[slices.IndexFunc(at(place).Bees, isBee)] }
	switch o.Type {
	case "ant_appeared":
		position := len(at(o.Place).Ants)
		if *o.Outer {
			position = 0
		}
		at(o.Place).Ants = slices.Insert(at(o.Place).Ants, position, wire.Ant{ID: o.Ant, Type: o.AntType, Armor: *o.Armor})
	case "ant_left", "ant_died":
		at(o.Place).Ants = slices.DeleteFunc(at(o.Place).Ants, isAnt)
	case "ant_stung", "ant_damaged":
		ant().Armor, ant().ArmorExact = *o.Armor, o.ArmorExact
	case "ant_doubled":
		ant().Doubled = true
	case "beam_fired":
		ant().Shots = o.Shots
	case "digesting_changed":
		ant().Digesting = *o.Digesting
	case "food_changed":
		game.Food = *o.Food
	case "bee_entered":
		at(o.Place).Bees = append(at(o.Place).Bees, wire.Bee{ID: o.Bee, Type: o.BeeType, Armor: *o.Armor, Effects: []wire.Effect{}})
	case "bee_moved":
		destination := &game.Queen.Bees
		if o.To != "queen" {
			destination = &at(o.To).Bees
		}
		*destination = append(*destination, *bee(o.From))
		at(o.From).Bees = slices.DeleteFunc(at(o.From).Bees, isBee)
	case "bee_damaged":
		bee(o.Place).Armor, bee(o.Place).ArmorExact = *o.Armor, o.ArmorExact
	case "effects_changed":
		bee(o.Place).Effects, bee(o.Place).EffectCount, bee(o.Place).WasScared = *o.Effects, o.EffectCount, o.WasScared
	case "bee_died":
		at(o.Place).Bees = slices.DeleteFunc(at(o.Place).Bees, isBee)
	}
}

func TestOutcomesFoldOneBoardIntoTheNext(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	const lively = `{"tunnels": [".~...", "...."], "food": 40, "max_turns": 25, "allowed_ants": ["harvester", "thrower", "slow", "fire", "ninja", "hungry", "bush"],
		 "waves": [{"turn": 1, "count": 3}, {"turn": 4, "count": 4, "armor": 9}, {"turn": 9, "count": 5}]}`
	const modern = `{"ruleset": "modern-1", "tunnels": ["...~.."], "food": 150, "max_turns": 12, "allowed_ants": ["laser", "scary", "fire", "tank", "muse"],
		 "custom_ants": [{"id": "muse", "food_cost": 1, "armor": 9, "inspire": true}],
		 "waves": [{"turn": 1, "count": 2, "armor": 9, "bee_type": "wasp"}, {"turn": 3, "count": 1, "armor": 30, "bee_type": "boss"}]}`
	seen := map[string]bool{}
	for number, definition := range append(slices.Repeat([]string{lively}, 6), modern, modern, modern) {
		seed := uint64(number)
		random := rand.New(rand.NewPCG(seed, 0))
		game := ada.post("/v1/games", `{"seed": `+strconv.FormatUint(seed, 10)+`, "definition": `+definition+`}`).game()
		for game.Status == "active" {
			body := ""
			if legal := read[wire.LegalMoves](ada.get(pathOf(game) + "/legal-moves")).Items; len(legal) > 0 && random.IntN(3) > 0 {
				body = `{"count": 0, "moves": [` + encode(legal[random.IntN(len(legal))]) + `]}`
			}
			next := ada.post(pathOf(game)+"/turns", body).game()
			for _, o := range next.Events[0].Outcomes {
				checkFields(t, o)
				fold(&game.Game, o)
				seen[o.Type] = true
			}
			require.Equal(t, []any{next.Places, next.Queen, next.Food}, []any{game.Places, game.Queen, game.Food}, "seed %d, version %d", seed, next.Version)
			game = next
		}
	}
	assert.ElementsMatch(t, slices.Collect(maps.Keys(outcomeFields)), slices.Collect(maps.Keys(seen)))
}

func TestOnlyTheNewestEffectsAreListed(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(`{"tunnels": ["........"], "waves": [{"turn": 0, "count": 1}], "food": 100}`)
	for step := range 7 {
		ada.post(game+"/ants", `{"ant_type": "stun", "place": "0_`+strconv.Itoa(step)+`"}`).game()
	}
	before, after := ada.get(game).game(), ada.post(game+"/turns", `{"count": 3}`).game()
	bee := after.Places[7].Bees[0]
	assert.Len(t, bee.Effects, 16)
	assert.Equal(t, 18, bee.EffectCount)
	for _, event := range after.Events {
		for _, o := range event.Outcomes {
			fold(&before.Game, o)
		}
	}
	assert.Equal(t, after.Places, before.Places)
}

func TestAResponseHoldsAtMost20000Outcomes(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(swarm)

	update := ada.post(game+"/turns", `{"count": 21}`).game()
	assert.Equal(t, 22, update.Version)
	assert.True(t, update.MoreEvents)
	assert.Equal(t, span(2, 21), versionsOf(update.Events))

	page := ada.get(game + "/events?after=1")
	assert.Equal(t, update.Events, read[wire.EventList](page).Items)
	assert.Equal(t, []int{22}, versionsOf(allPages[wire.Event](ada, nextLink(page))))

	stream := ada.follow(game + "/stream?after=1")
	first, second := stream.update(), stream.update()
	assert.Equal(t, 21, first.Version, "a message's game is the one after its last event")
	assert.True(t, first.MoreEvents)
	assert.Equal(t, span(2, 21), versionsOf(first.Events))
	assert.False(t, second.MoreEvents)
	assert.Equal(t, []int{22}, versionsOf(second.Events))
}
