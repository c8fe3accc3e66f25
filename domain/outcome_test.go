package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestOutcomes(t *testing.T) {
	t.Parallel()
	const here, ahead, back = "tunnel_0_3", "tunnel_0_5", "tunnel_0_4"
	for _, c := range []struct {
		rule
		want []domain.Outcome
	}{
		{rule{name: "placing inside a container", food: 5, before: "0_3 bush:2", moves: "wall 0_3"}, []domain.Outcome{
			{Type: domain.AntAppeared, Ant: 2, AntType: "wall", Place: here, Armor: 4},
			{Type: domain.FoodChanged, Ant: 2, Place: here, Amount: -4, Food: 1, Cause: domain.Placed},
		}},
		{rule{name: "drowning with a blast", tunnels: []string{"~"}, food: 4, before: "0_0 #1:2 #2:5", moves: "fire 0_0"}, []domain.Outcome{
			{Type: domain.AntAppeared, Ant: 1, AntType: "fire", Place: "water_0_0", Armor: 1, Outer: true},
			{Type: domain.FoodChanged, Ant: 1, Place: "water_0_0", Amount: -4, Cause: domain.Placed},
			{Type: domain.AntDied, Ant: 1, Place: "water_0_0", Cause: domain.Drowned},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: "water_0_0", Amount: 3, Armor: 0, Cause: domain.Blasted},
			{Type: domain.BeeDied, Bee: 1, Place: "water_0_0", Cause: domain.Blasted},
			{Type: domain.BeeDamaged, Bee: 2, Ant: 1, Place: "water_0_0", Amount: 3, Armor: 2, Cause: domain.Blasted},
		}},
		{rule{name: "removing", before: "0_3 bush:2 wall:4", moves: "remove 0_3"}, []domain.Outcome{
			{Type: domain.AntLeft, Ant: 1, Place: here},
		}},
		{rule{name: "a turn ends with the next bees entering", hive: []domain.Wave{{Turn: 1, Count: 1, Armor: 4}}, before: "0_3 thrower:1 | 0_4 harvester:1 | 0_5 #1:3", moves: "advance"}, []domain.Outcome{
			{Type: domain.LeafThrown, Ant: 1, Bee: 1, Place: here, To: ahead},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: ahead, Amount: 1, Armor: 2, Cause: domain.Thrown},
			{Type: domain.FoodChanged, Ant: 2, Place: back, Amount: 1, Food: 1, Cause: domain.Harvested},
			{Type: domain.BeeMoved, Bee: 1, Place: ahead, To: back},
			{Type: domain.BeeEntered, Bee: 2, Place: "tunnel_0_11", Armor: 4},
		}},
		{rule{name: "a stun", before: "0_3 stun:1 | 0_5 #1:3", moves: "advance"}, []domain.Outcome{
			{Type: domain.LeafThrown, Ant: 1, Bee: 1, Place: here, To: ahead, Effect: domain.Stun},
			{Type: domain.EffectsChanged, Bee: 1, Place: ahead, Effects: []domain.Effect{{Type: domain.Stun, TurnsLeft: 1}}, EffectCount: 1},
			{Type: domain.BeeHeld, Bee: 1, Place: ahead, Effect: domain.Stun},
			{Type: domain.EffectsChanged, Bee: 1, Place: ahead},
		}},
		{rule{name: "a killing leaf leaves no effect", before: "0_3 frost:1 | 0_5 #1:1", moves: "advance"}, []domain.Outcome{
			{Type: domain.LeafThrown, Ant: 1, Bee: 1, Place: here, To: ahead, Effect: domain.Slow},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: ahead, Amount: 1, Cause: domain.Thrown},
			{Type: domain.BeeDied, Bee: 1, Place: ahead, Cause: domain.Thrown},
		}},
		{rule{name: "a strike and a fatal sting", before: "0_3 tank:1 #1:3", moves: "advance"}, []domain.Outcome{
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: here, Amount: 1, Armor: 2, Cause: domain.Struck},
			{Type: domain.AntStung, Ant: 1, Bee: 1, Place: here, Amount: 1},
			{Type: domain.AntDied, Ant: 1, Place: here, Cause: domain.Stung},
		}},
		{rule{name: "a winning meal", hive: emptyHive, before: "0_3 hungry:1 #1:7", moves: "advance"}, []domain.Outcome{
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: here, Amount: 7, Cause: domain.Eaten},
			{Type: domain.BeeDied, Bee: 1, Place: here, Cause: domain.Eaten},
			{Type: domain.DigestingChanged, Ant: 1, Place: here, Digesting: 3},
			{Type: domain.GameEnded, EndReason: domain.BeesVanquished, Score: 10080},
		}},
		{rule{name: "reaching the queen", before: "0_0 #1:3", moves: "advance"}, []domain.Outcome{
			{Type: domain.BeeMoved, Bee: 1, Place: "tunnel_0_0", To: domain.Queen},
			{Type: domain.GameEnded, EndReason: domain.QueenReached},
		}},
		{rule{name: "resigning", moves: "resign"}, []domain.Outcome{{Type: domain.GameEnded, EndReason: domain.Resigned}}},
		{rule{name: "a quiet turn", before: "0_3 thrower:1 | 0_4 hungry:1", moves: "advance"}, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			outcomes, err := c.setUp(t).Record(script(c.moves)[0])
			require.NoError(t, err)
			assert.Equal(t, c.want, outcomes)
		})
	}
}
