package replay_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

const (
	smallest = `{"tunnels": ["."], "waves": [{"turn": 0, "count": 1}]}`
	zeros    = `{"tunnels": ["."], "waves": [{"turn": 0, "count": 1}], "food": 0, "allowed_ants": [],
		"custom_ants": [{"id": "a", "food_cost": 0, "armor": 1, "throw": {"max_range": 0, "damage": 0}, "eat": {"digest_turns": 0}}]}`
	everything = `{"tunnels": ["..~.", "..."], "waves": [{"turn": 2, "count": 3, "armor": 5}], "food": 30, "max_turns": 20,
		"allowed_ants": ["all", "HarvesterAnt", "plain"],
		"custom_ants": [
			{"id": "all", "name": "All", "description": "One\r\nof each", "food_cost": 1, "armor": 2, "harvest": 3, "strike": 4,
			 "blast": 5, "hidden": true, "container": true, "watersafe": true, "eat": {"digest_turns": 6},
			 "throw": {"min_range": 1, "max_range": 2, "damage": 3, "effect": "Stun", "effect_turns": 4}},
			{"id": "plain", "food_cost": 1, "armor": 1, "throw": {}}]}`
	modern = `{"ruleset": "modern-1", "tunnels": [".~.."], "waves": [{"turn": 0, "count": 2, "bee_type": "Boss"}],
		"custom_ants": [{"id": "all", "food_cost": 0, "armor": 2, "beam": 3, "inspire": true, "reflect": true, "vital": true,
			"throw": {"effect": "scare", "effect_turns": 2}}]}`
)

func parseDefinition(t *testing.T, text string) domain.Definition {
	t.Helper()
	scenario, err := replay.ParseDefinition([]byte(text))
	require.NoError(t, err)
	return scenario.Definition()
}

func faultyFields(t *testing.T, err error) (fields []string) {
	t.Helper()
	var refusal *domain.Error
	require.ErrorAs(t, err, &refusal)
	for _, fault := range refusal.Faults {
		fields = append(fields, fault.Field)
	}
	return fields
}

func TestDefaults(t *testing.T) {
	t.Parallel()
	d := parseDefinition(t, smallest)
	assert.Equal(t, 4, d.Food)
	assert.Equal(t, 200, d.MaxTurns)
	assert.Equal(t, 3, d.Waves[0].Armor)
	assert.Len(t, d.AllowedAnts, 12)
}

func TestZeroIsNotADefault(t *testing.T) {
	t.Parallel()
	d := parseDefinition(t, zeros)
	assert.Zero(t, d.Food)
	assert.Empty(t, d.AllowedAnts)
	assert.Equal(t, []domain.AntType{{ID: "a", Armor: 1, Throw: &domain.Throw{}, Eat: &domain.Eat{}}}, d.CustomAnts)
}

func TestEveryTraitIsRead(t *testing.T) {
	t.Parallel()
	assert.Equal(t, []domain.AntType{
		{
			ID: "all", Name: "All", Description: "One\r\nof each", FoodCost: 1, Armor: 2, Harvest: 3, Strike: 4,
			Blast: 5, Hidden: true, Container: true, Watersafe: true, Eat: &domain.Eat{DigestTurns: 6},
			Throw: &domain.Throw{MinRange: 1, MaxRange: 2, Damage: 3, Effect: domain.Stun, EffectTurns: 4},
		},
		{ID: "plain", FoodCost: 1, Armor: 1, Throw: &domain.Throw{MaxRange: 10, Damage: 1}},
	}, parseDefinition(t, everything).CustomAnts)
}

func TestAPublicationHoldsADefinition(t *testing.T) {
	t.Parallel()
	assert.Equal(t, parseDefinition(t, everything), parseDefinition(t, `{"id": "mine", "Definition": `+everything+`}`))
}

func TestOnlyTheDefinitionChoosesAPublicationsRuleset(t *testing.T) {
	t.Parallel()
	publication := func(outer, inner string) string {
		return `{"id": "mine", "ruleset": "` + outer + `", "definition": {"ruleset": "` + inner + `", ` + smallest[1:] + `}`
	}
	assert.Empty(t, parseDefinition(t, publication("classic-1", "")).Ruleset)
	assert.Empty(t, parseDefinition(t, publication("modern-1", "classic-1")).Ruleset)
	assert.Equal(t, domain.ModernRuleset, parseDefinition(t, publication("classic-1", "modern-1")).Ruleset)

	_, err := replay.ParseDefinition([]byte(publication("Modern-1", "")))
	assert.EqualError(t, err, "ruleset has no effect here; to play modern-1, put it inside definition")
}

func TestFaultsOfTypeAndRangeComeTogether(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{
		``:                              {"tunnels", "waves"},
		`{"id": "a", "definition": {}}`: {"definition.tunnels", "definition.waves"},
		`{"id": "a.b", "title": "\u0007", "definition": ` + smallest + `}`: {"id", "title"},
		`{"tunnels": ["x"], "waves": [{"turn": "1", "count": 1, "armor": 0}], "max_turns": 0, "custom_ants": [{"id": "a", "fly": true}]}`: {
			"waves[0].turn", "custom_ants[0].fly", "custom_ants[0].food_cost", "custom_ants[0].armor", "max_turns", "tunnels[0]", "waves[0].armor",
		},
	} {
		_, err := replay.ParseDefinition([]byte(text))
		assert.Equal(t, want, faultyFields(t, err), text)
	}
}

// FuzzDefinition checks that whatever parses is written back unchanged and can
// be played to its end.
func FuzzDefinition(f *testing.F) {
	for _, text := range []string{smallest, zeros, everything, modern, `{"id": "a", "definition": ` + smallest + `}`} {
		f.Add([]byte(text), []byte{0, 1, 2, 200, 7, 0})
	}
	f.Fuzz(func(t *testing.T, data, choices []byte) {
		scenario, err := replay.ParseDefinition(data)
		if err != nil {
			require.NotEmpty(t, domain.CodeOf(err))
			return
		}
		written, err := json.Marshal(replay.DefinitionOf(scenario))
		require.NoError(t, err)
		require.Equal(t, scenario.Definition(), parseDefinition(t, string(written)))

		game := domain.NewGame(scenario, "42")
		for turn := 0; game.Status() == domain.Active; turn++ {
			require.Less(t, turn, scenario.MaxTurns())
			if turn < len(choices) {
				if moves := game.LegalMoves(); len(moves) > 0 {
					require.NoError(t, game.Apply(moves[int(choices[turn])%len(moves)].Event))
				}
			}
			if game.Status() == domain.Active { // drowning a vital ant ends the game
				require.NoError(t, game.Advance())
			}
		}
	})
}
