package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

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
