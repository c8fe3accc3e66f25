package domain_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// BenchmarkWholeGames plays won games from NewGame to the end, moves included.
func BenchmarkWholeGames(b *testing.B) {
	for _, builtin := range domain.Builtins() {
		if builtin.Scenario.Ruleset() != domain.Ruleset {
			continue // the rule of thumb cannot win them; antsbench has the bot play them
		}
		b.Run(builtin.ID, func(b *testing.B) {
			games, turns := winningGames(b, builtin.Scenario, 64), 0
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				l := games[i%len(games)]
				turns += play(b, l.start(), l.events).Turn()
			}
			b.ReportMetric(float64(turns)/b.Elapsed().Seconds(), "turns/s")
			b.ReportMetric(float64(turns)/float64(b.N), "turns/game")
		})
	}
}

func BenchmarkClone(b *testing.B) {
	l := winningGames(b, builtin(b, "full-insane"), 1)[0]
	game := play(b, l.start(), l.events[:len(l.events)*3/4])
	b.ReportAllocs()
	for b.Loop() {
		game.Clone()
	}
}

func BenchmarkLargestGames(b *testing.B) {
	games := largestGames(b)
	maps.Copy(games, largestModernGames(b))
	for name, l := range games {
		b.Run(name, func(b *testing.B) {
			var game *domain.Game
			b.ReportAllocs()
			for b.Loop() {
				game = play(b, l.start(), l.events)
			}
			b.ReportMetric(float64(game.Size()), "game-bytes")
			b.ReportMetric(float64(game.Actions()), "actions")
		})
	}
}

func BenchmarkLargestModernOutcomes(b *testing.B) {
	for name, l := range largestModernGames(b) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				game := l.start()
				for _, event := range l.events {
					_, _ = game.Record(event)
				}
			}
		})
	}
}

func TestTheLargestGamesStaySmall(t *testing.T) {
	t.Parallel()
	const bound = 3 << 20 // 512 ants give at most 256,000 effects, of 8 bytes each
	for name, l := range largestGames(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := play(t, l.start(), l.events)
			assert.Equal(t, domain.MaxTurns, game.Turn())
			assert.Less(t, game.Size(), bound)
			assert.Less(t, game.Clone().Size(), bound)
		})
	}
}

// largestGames each press on a limit, with 1,000 bees and 500 turns.
func largestGames(tb testing.TB) map[string]log {
	tb.Helper()
	thrower := func(id string, effect domain.EffectType, container bool) domain.AntType {
		return domain.AntType{
			ID: id, Armor: domain.MaxFigure, Container: container,
			Throw: &domain.Throw{MaxRange: domain.MaxFigure, Effect: effect, EffectTurns: domain.MaxEffectTurns},
		}
	}
	colony := func(tunnels int, ground string, arrival int) *domain.Scenario {
		return newScenario(tb, domain.Definition{
			Tunnels:  slices.Repeat([]string{strings.Repeat(ground, domain.MaxTunnelLength)}, tunnels),
			Waves:    []domain.Wave{{Turn: arrival, Count: domain.MaxBees, Armor: domain.MaxFigure}},
			MaxTurns: domain.MaxTurns,
			CustomAnts: []domain.AntType{
				thrower("stunner", domain.Stun, false), thrower("stun-cover", domain.Stun, true),
				thrower("slower", domain.Slow, false), thrower("slow-cover", domain.Slow, true),
				{ID: "spark", Armor: 1, Blast: 1},
			},
		})
	}
	dry, flooded := colony(domain.MaxTunnels, ".", 0), colony(1, "~", domain.MaxTurns-1)
	fill := func(ant, cover string) (events []domain.Event) {
		for _, place := range dry.Places() {
			events = append(events, script(fmt.Sprintf("%s %s, %s %[2]s", ant, place.Name, cover))...)
		}
		return events
	}
	toTheEnd := script("advance 500")
	return map[string]log{
		"512 stunners": {dry, "42", slices.Concat(fill("stunner", "stun-cover"), toTheEnd)},
		"512 slowers":  {dry, "42", slices.Concat(fill("slower", "slow-cover"), toTheEnd)},
		"1000 blasts":  {flooded, "42", slices.Concat(script("advance 499"), slices.Repeat(script("spark 0_31"), 1000), script("advance"))},
		"5000 moves": {dry, "42", slices.Concat(
			slices.Repeat(script("stunner 0_0, remove 0_0"), (domain.MaxMoves-512)/2), fill("slower", "stun-cover"), toTheEnd)},
	}
}

// It is not parallel, since AllocsPerRun counts every goroutine's allocations.
func TestASteadyTurnAllocatesNothing(t *testing.T) {
	for _, r := range []rule{
		{before: "0_0 harvester:1 | 0_1 slow:1 | 0_2 thrower:1 | 0_5 tank:1000 ninja:1 #1:1000 #2:1000"},
		{modern: true, before: "0_0 harvester:1 | 0_1 slow:1 | 0_2 scary:1 | 0_3 queen:1 | 0_4 cannon:1^15800 | 0_5 mirror:1000 boss#1:1000 | 0_6 mirror:1000 wasp#2:1000"},
	} {
		// The average is rounded down. So a stray allocation by the runtime is not counted,
		// but one in each run of 20 turns is.
		const runs = 10
		turns := script("advance 20")
		games := make([]*domain.Game, 1+runs) // AllocsPerRun warms up with one run
		for i := range games {
			games[i] = play(t, r.setUp(t), turns)
		}
		next := 0
		assert.Zero(t, testing.AllocsPerRun(runs, func() {
			play(t, games[next], turns)
			next++
		}))
		require.Equal(t, domain.Active, games[0].Status())
		if r.modern {
			_, beam := games[0].OuterAntAt(4)
			require.Positive(t, beam, "the beam fired in every turn")
		}
	}
}
