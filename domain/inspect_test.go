package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestInspectingAModernGame(t *testing.T) {
	t.Parallel()
	game := domain.NewGame(newScenario(t, domain.Definition{
		Ruleset: domain.ModernRuleset, Tunnels: []string{"..."}, Food: 20, MaxTurns: 10,
		Waves: []domain.Wave{{Count: 1, Armor: 20, BeeType: "boss"}, {Count: 1, Armor: 5}, {Turn: 1, Count: 1, Armor: 3, BeeType: "wasp"}},
	}), "inspect")
	require.NoError(t, game.Place("laser", "0_0"))
	require.NoError(t, game.Place("wall", "0_1"))
	require.NoError(t, game.Advance())

	// The beam took 28 sixteenths off the wall, 23 off the boss and 22 off the bee.
	assert.Equal(t, uint32(0b110), game.StepsWithBees(0))
	assert.Equal(t, domain.Swarm{Count: 2, Armor: 19 + 4, Exposed: 8 + 4, Sting: 2 + 1}, game.SwarmAt(1))
	assert.Zero(t, game.SwarmAt(0))
	for place, want := range [][2]domain.Sixteenths{{16, 32 - 3}, {64 - 28, 0}, {0, 0}} {
		armor, beam := game.OuterAntAt(place)
		assert.Equal(t, want, [2]domain.Sixteenths{armor, beam}, "place %d", place)
	}
}

func TestAntsAtAndBeesAtSumUpAPlace(t *testing.T) {
	t.Parallel()
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels:     []string{"..."},
		Waves:       []domain.Wave{{Count: 3, Armor: 4}},
		Food:        20,
		MaxTurns:    10,
		CustomAnts:  []domain.AntType{{ID: "maw", Armor: 9, Container: true, Eat: &domain.Eat{DigestTurns: 5}}},
		AllowedAnts: []string{"thrower", "maw"},
	})
	require.NoError(t, err)
	game := domain.NewGame(scenario, "inspect")
	require.NoError(t, game.Place("thrower", "0_1"))
	require.NoError(t, game.Place("thrower", "0_2"))
	require.NoError(t, game.Place("maw", "0_2"))
	require.NoError(t, game.Advance())

	armorLeft := 0
	for _, bee := range game.Position().Places[2].Bees {
		armorLeft += bee.Armor
	}
	type sums struct{ outer, inner, digesting, bees, armor int }
	for place, want := range []sums{{-1, -1, 0, 0, 0}, {0, -1, 0, 0, 0}, {1, 0, 5, 2, armorLeft}} {
		var got sums
		got.outer, got.inner, got.digesting = game.AntsAt(place)
		got.bees, got.armor = game.BeesAt(place)
		assert.Equal(t, want, got, "place %d", place)
	}
}
