package domain_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestModernOutcomes(t *testing.T) {
	t.Parallel()
	const here, next, far, pond = "tunnel_0_3", "tunnel_0_4", "tunnel_0_5", "water_0_0"
	for _, c := range []struct {
		rule
		want []domain.Outcome
	}{
		{rule{name: "a beam comes before its hits", before: "0_3 laser:1^2 | 0_4 wall:4 | 0_5 #1:1", moves: "advance"}, []domain.Outcome{
			{Type: domain.BeamFired, Ant: 1, Place: here, Shots: 4},
			{Type: domain.AntDamaged, Ant: 2, Place: next, Amount: 2, AmountExact: 26, Armor: 3, ArmorExact: 38, Cause: domain.Beamed},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: far, Amount: 2, AmountExact: 21, Cause: domain.Beamed},
			{Type: domain.BeeDied, Bee: 1, Place: far, Cause: domain.Beamed},
		}},
		{rule{name: "a beam that hits nothing", before: "0_3 laser:1", moves: "advance"}, nil},
		{rule{name: "an ant is doubled once", before: "0_2 wall:4* | 0_3 wall:4 | 0_4 queen:1", moves: "advance"}, []domain.Outcome{
			{Type: domain.AntDoubled, Ant: 2, Place: here},
		}},
		{rule{name: "a reflection, then a blast, in arrival order", before: "0_3 fire:2 wasp#2:9 #1:9", moves: "advance"}, []domain.Outcome{
			{Type: domain.AntStung, Ant: 1, Bee: 1, Place: here, Amount: 1, Armor: 1},
			{Type: domain.BeeDamaged, Bee: 2, Ant: 1, Place: here, Amount: 1, Armor: 8, Cause: domain.Reflected},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: here, Amount: 1, Armor: 8, Cause: domain.Reflected},
			{Type: domain.AntStung, Ant: 1, Bee: 2, Place: here, Amount: 2},
			{Type: domain.AntDied, Ant: 1, Place: here, Cause: domain.Stung},
			{Type: domain.BeeDamaged, Bee: 2, Ant: 1, Place: here, Amount: 5, Armor: 3, Cause: domain.Blasted},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: here, Amount: 5, Armor: 3, Cause: domain.Blasted},
		}},
		{rule{name: "a death with no blast is still a reflection", before: "0_3 mirror:1 #1:9", moves: "advance"}, []domain.Outcome{
			{Type: domain.AntStung, Ant: 1, Bee: 1, Place: here, Amount: 1},
			{Type: domain.AntDied, Ant: 1, Place: here, Cause: domain.Stung},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: here, Amount: 1, Armor: 8, Cause: domain.Reflected},
		}},
		{rule{name: "a drowning that ends the game", tunnels: []string{"~"}, before: "0_0 boss#1:9", moves: "martyr 0_0"}, []domain.Outcome{
			{Type: domain.AntAppeared, Ant: 1, AntType: "martyr", Place: pond, Armor: 2, Outer: true},
			{Type: domain.FoodChanged, Ant: 1, Place: pond, Cause: domain.Placed},
			{Type: domain.AntDamaged, Ant: 1, Place: pond, Amount: 2, Cause: domain.Drowned},
			{Type: domain.AntDied, Ant: 1, Place: pond, Cause: domain.Drowned},
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: pond, Amount: 5, Armor: 4, Cause: domain.Blasted},
			{Type: domain.GameEnded, EndReason: domain.QueenSlain},
		}},
		{rule{name: "an amount is after the cap", before: "0_3 hungry:1 boss#1:20+stun1+slow1", moves: "advance"}, []domain.Outcome{
			{Type: domain.BeeDamaged, Bee: 1, Ant: 1, Place: here, Amount: 8, Armor: 12, Cause: domain.Eaten},
			{Type: domain.DigestingChanged, Ant: 1, Place: here, Digesting: 3},
			{Type: domain.BeeHeld, Bee: 1, Place: here, Effect: domain.Stun},
			{Type: domain.EffectsChanged, Bee: 1, Place: here},
		}},
		{rule{name: "a scare and a retreat", before: "0_3 scary:1 | 0_4 #1:3", moves: "advance"}, []domain.Outcome{
			{Type: domain.LeafThrown, Ant: 1, Bee: 1, Place: here, To: next, Effect: domain.Scare},
			{Type: domain.EffectsChanged, Bee: 1, Place: next, Effects: []domain.Effect{{Type: domain.Scare, TurnsLeft: 2}}, EffectCount: 1, WasScared: true},
			{Type: domain.EffectsChanged, Bee: 1, Place: next, Effects: []domain.Effect{{Type: domain.Scare, TurnsLeft: 1}}, EffectCount: 1, WasScared: true},
			{Type: domain.BeeMoved, Bee: 1, Place: next, To: far},
		}},
		{rule{name: "bees enter with their types", hive: []domain.Wave{{Turn: 1, Count: 1, Armor: 4}, {Turn: 1, Count: 1, Armor: 9, BeeType: "Boss"}}, moves: "advance"}, []domain.Outcome{
			{Type: domain.BeeEntered, Bee: 1, BeeType: "bee", Place: "tunnel_0_11", Armor: 4},
			{Type: domain.BeeEntered, Bee: 2, BeeType: "boss", Place: "tunnel_0_11", Armor: 9},
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.modern = true
			outcomes, err := c.setUp(t).Record(script(c.moves)[0])
			require.NoError(t, err)
			assert.Equal(t, c.want, outcomes)
		})
	}
}

// swarm is a game in which bees sting one reflecting ant. In its first turn, each
// sting has an outcome for itself and one for every bee, and each latecomer has one.
func swarm(t *testing.T, bees, latecomers int) *domain.Game {
	t.Helper()
	d := domain.Definition{
		Ruleset: domain.ModernRuleset, Tunnels: []string{"."}, MaxTurns: 9,
		Waves:      []domain.Wave{{Count: bees, Armor: 1000}},
		CustomAnts: []domain.AntType{{ID: "mirror", Armor: 1000, Reflect: true}},
	}
	if latecomers > 0 {
		d.Waves = append(d.Waves, domain.Wave{Turn: 1, Count: latecomers, Armor: 1})
	}
	return play(t, domain.NewGame(newScenario(t, d), "42"), script("mirror 0_0"))
}

func TestOutcomesAreCondensedOnlyPastTheLimit(t *testing.T) {
	t.Parallel()
	const here, bees, room = "tunnel_0_0", 140, domain.MaxOutcomes - 140*141
	whole, err := swarm(t, bees, room).Record(advance)
	require.NoError(t, err)
	assert.Len(t, whole, domain.MaxOutcomes)
	assert.False(t, slices.ContainsFunc(whole, func(o domain.Outcome) bool { return o.Condensed }))

	net, err := swarm(t, bees, room+1).Record(advance)
	require.NoError(t, err)
	require.Len(t, net, 1+bees+room+1)
	assert.Equal(t, []domain.Outcome{
		{Type: domain.AntStung, Ant: 1, Bee: bees, Place: here, Amount: bees, Armor: 1000 - bees, Condensed: true},
		{Type: domain.BeeDamaged, Ant: 1, Bee: 1, Place: here, Amount: bees, Armor: 1000 - bees, Cause: domain.Reflected, Condensed: true},
	}, net[:2])
}

func TestEachHitIsAnAction(t *testing.T) {
	t.Parallel()
	const turn, goes, stings, reflections = 1, 1001, 1000, 1000 * 1000
	game := swarm(t, 1000, 0)
	before := game.Actions()
	assert.Equal(t, 1000+1, before, "the bees' entries and one move")
	require.NoError(t, game.Advance())
	assert.Equal(t, turn+goes+stings+reflections, game.Actions()-before)

	beam := rule{modern: true, before: "0_0 laser:1 | 0_2 wall:4 | 0_4 #1:3 #2:3", moves: "advance"}.setUp(t)
	assert.Equal(t, turn+4+3, play(t, beam, script("advance")).Actions(), "four goes and three hits")
}
