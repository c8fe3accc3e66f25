//go:build unix

package bot

import (
	"maps"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// BenchmarkBuiltins rates the bot. With -benchtime 200x it plays 200 seeds.
func BenchmarkBuiltins(b *testing.B) {
	for _, builtin := range domain.Builtins() {
		b.Run(builtin.ID, func(b *testing.B) { rate(b, builtin.Scenario) })
	}
}

func BenchmarkExamples(b *testing.B) {
	scenarios := exampleScenarios(b)
	for _, name := range slices.Sorted(maps.Keys(scenarios)) {
		b.Run(name, func(b *testing.B) { rate(b, scenarios[name]) })
	}
}

// BenchmarkLargest shows that the work is bounded. Run it with -benchtime 1x.
func BenchmarkLargest(b *testing.B) {
	b.Run("weak-bees", func(b *testing.B) { rate(b, mustBuild(b, largestDefinition(3))) })
	b.Run("tough-bees", func(b *testing.B) { rate(b, mustBuild(b, largestDefinition(domain.MaxFigure))) })
	b.Run("no-food", func(b *testing.B) {
		poor := largestDefinition(8)
		poor.Food, poor.CustomAnts = domain.DefaultFood, nil
		rate(b, mustBuild(b, poor))
	})
	b.Run("one-long-turn", func(b *testing.B) {
		flood := stalemateDefinition()
		flood.Tunnels, flood.MaxTurns = []string{"~"}, 1
		flood.CustomAnts, flood.AllowedAnts = []domain.AntType{{ID: "squib", Armor: 1, Blast: 1}}, nil
		rate(b, mustBuild(b, flood))
	})
	b.Run("beams", func(b *testing.B) {
		mirrors := stalemateDefinition()
		mirrors.Ruleset = domain.ModernRuleset
		for i := range mirrors.CustomAnts {
			mirrors.CustomAnts[i].Beam, mirrors.CustomAnts[i].Reflect = 20, true
		}
		rate(b, mustBuild(b, mirrors))
	})
	b.Run("stalemate", func(b *testing.B) { rate(b, mustBuild(b, stalemateDefinition())) })
}

// cpuTime, unlike the clock, does not depend on what else the machine is doing.
func cpuTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// rate reports the time that New takes apart from the time of a game, since one
// bot serves every game.
func rate(b *testing.B, scenario *domain.Scenario) {
	b.Helper()
	began := cpuTime(b)
	player := New(scenario)
	planning := cpuTime(b) - began

	var games, wins, total int
	for b.Loop() {
		games++
		game := domain.NewGame(scenario, *seedPrefix+strconv.Itoa(games))
		require.NoError(b, player.Play(game))
		total += game.Score()
		if game.Status() == domain.Won {
			wins++
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(wins), "wins")
	b.ReportMetric(float64(total)/float64(games), "mean-score")
	b.ReportMetric((cpuTime(b)-began-planning).Seconds()/float64(games), "s/game")
	b.ReportMetric(planning.Seconds(), "s/New")
}
