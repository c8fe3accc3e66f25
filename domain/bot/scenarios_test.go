package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

var seedPrefix = flag.String("seeds", "bench-", "what the benchmarks' seeds begin with; a game's number follows")

func mustBuild(tb testing.TB, definition domain.Definition) *domain.Scenario {
	tb.Helper()
	scenario, err := domain.NewScenario(definition)
	require.NoError(tb, err)
	return scenario
}

// exampleScenarios reads the manual's examples, by file name.
func exampleScenarios(tb testing.TB) map[string]*domain.Scenario {
	tb.Helper()
	paths, err := filepath.Glob("../../docs/examples/scenarios/*.json")
	require.NoError(tb, err)
	require.NotEmpty(tb, paths)
	scenarios := make(map[string]*domain.Scenario)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(tb, err)
		scenarios[filepath.Base(path)], err = replay.ParseDefinition(data)
		require.NoError(tb, err, path)
	}
	return scenarios
}

// randomDefinition draws a small scenario, which may well be impossible to win.
func randomDefinition(dice *rand.Rand) domain.Definition {
	d := domain.Definition{Food: dice.IntN(30), MaxTurns: 1 + dice.IntN(40)}
	for range 1 + dice.IntN(4) {
		layout := make([]byte, 1+dice.IntN(9))
		for step := range layout {
			layout[step] = "..~"[dice.IntN(3)]
		}
		d.Tunnels = append(d.Tunnels, string(layout))
	}
	for range 1 + dice.IntN(6) {
		d.Waves = append(d.Waves, domain.Wave{Turn: dice.IntN(d.MaxTurns), Count: 1 + dice.IntN(8), Armor: 1 + dice.IntN(8)})
	}
	if dice.IntN(3) > 0 {
		d.AllowedAnts = []string{}
	}
	for i := range dice.IntN(6) {
		ant := randomAnt(dice, fmt.Sprint("custom-", i))
		d.CustomAnts = append(d.CustomAnts, ant)
		if d.AllowedAnts != nil {
			d.AllowedAnts = append(d.AllowedAnts, ant.ID)
		}
	}
	return d
}

func randomAnt(dice *rand.Rand, id string) domain.AntType {
	has := func() bool { return dice.IntN(3) == 0 }
	figure := func() int { return max(0, dice.IntN(9)-5) }
	ant := domain.AntType{
		ID: id, FoodCost: dice.IntN(8), Armor: 1 + figure(),
		Harvest: figure(), Strike: figure(), Blast: figure(),
		Hidden: has(), Container: has(), Watersafe: has(),
	}
	if has() {
		ant.Eat = &domain.Eat{DigestTurns: figure()}
	}
	if has() {
		ant.Throw = &domain.Throw{MinRange: figure(), MaxRange: 3 + figure(), Damage: dice.IntN(3)}
		if has() {
			ant.Throw.Effect, ant.Throw.EffectTurns = []domain.EffectType{domain.Slow, domain.Stun}[dice.IntN(2)], 1+figure()
		}
	}
	return ant
}

// modernize gives a definition's bees types, and its ants the traits of the modern ruleset.
func modernize(dice *rand.Rand, d *domain.Definition) {
	d.Ruleset = domain.ModernRuleset
	for i := range d.Waves {
		d.Waves[i].BeeType = []string{"bee", "wasp", "boss"}[dice.IntN(3)]
	}
	has := func() bool { return dice.IntN(3) == 0 }
	for i := range d.CustomAnts {
		ant := &d.CustomAnts[i]
		ant.Beam, ant.Inspire, ant.Reflect, ant.Vital = max(0, dice.IntN(9)-5), has(), has(), has()
		if ant.Throw != nil && has() {
			ant.Throw.Effect, ant.Throw.EffectTurns = domain.Scare, 2
		}
	}
}

// largestDefinition has as many places, ant types, waves, bees and turns as are
// allowed, and food to fill the board.
func largestDefinition(beeArmor int) domain.Definition {
	dice := rand.New(rand.NewPCG(1, 1))
	d := domain.Definition{
		Tunnels:  slices.Repeat([]string{strings.Repeat("...~", domain.MaxTunnelLength/4)}, domain.MaxTunnels),
		Food:     domain.MaxFood,
		MaxTurns: domain.MaxTurns,
	}
	for i := range domain.MaxWaves {
		d.Waves = append(d.Waves, domain.Wave{Turn: 50 + 2*i, Count: domain.MaxBees / domain.MaxWaves, Armor: beeArmor})
	}
	for i := range domain.MaxCustomAnts {
		ant := randomAnt(dice, fmt.Sprint("custom-", i))
		ant.FoodCost += 5
		d.CustomAnts = append(d.CustomAnts, ant)
	}
	return d
}

// stalemateDefinition keeps every bee alive, and the board full, until the last turn.
func stalemateDefinition() domain.Definition {
	d := largestDefinition(domain.MaxFigure)
	d.Waves = []domain.Wave{{Count: domain.MaxBees, Armor: domain.MaxFigure}}
	chill := &domain.Throw{MaxRange: domain.MaxTunnelLength, Effect: domain.Slow, EffectTurns: domain.MaxEffectTurns}
	d.CustomAnts = []domain.AntType{
		{ID: "rock", Armor: domain.MaxFigure, Throw: chill, Watersafe: true},
		{ID: "shell", Armor: domain.MaxFigure, Throw: chill, Watersafe: true, Container: true},
	}
	d.AllowedAnts = []string{"rock", "shell"}
	return d
}

func isChallenge(builtin domain.Builtin) bool { return strings.HasPrefix(builtin.ID, "challenge.") }
