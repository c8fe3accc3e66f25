package daily

import (
	"math/rand/v2"
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// sketch draws everything but the food.
func sketch(random *rand.Rand) domain.Definition {
	tunnels := drawTunnels(random)
	return domain.Definition{
		Ruleset: domain.ModernRuleset, MaxTurns: domain.DefaultMaxTurns,
		Tunnels: tunnels, AllowedAnts: drawAnts(random), Waves: drawWaves(random, len(tunnels)),
	}
}

// drawTunnels makes them even or ragged, and dry, crossed by rivers or dotted with pools.
func drawTunnels(random *rand.Rand) []string {
	tunnels := make([]string, between(random, 6, 8))
	longest, raggedness := between(random, 7, 10), oneOf(random, 0, 0, 3)
	water, rivers := oneOf(random, 0, 0.2, 0.35), oneOf(random, true, false)
	ground := make([]byte, longest)
	for i := range tunnels {
		for step := range ground {
			switch {
			case i > 0 && rivers: // as in the first tunnel
			case step > 0 && random.Float64() < water:
				ground[step] = '~'
			default:
				ground[step] = '.'
			}
		}
		tunnels[i] = string(ground[:longest-between(random, 0, raggedness)])
	}
	return tunnels
}

// drawAnts leaves out the harvester, with which a player could in time afford everything, and
// the hungry ant, to which armor means nothing.
func drawAnts(random *rand.Rand) []string {
	return slices.Concat(
		someOf(random, between(random, 2, 3), "thrower", "short", "long", "scuba", "fire", "ninja", "tank", "laser"),
		someOf(random, between(random, 2, 3), "wall", "protector", "slow", "scary", "queen"))
}

// drawWaves sends fewer bees than there are tunnels, alone or in packs, each wave tougher than the last.
func drawWaves(random *rand.Rand, tunnels int) (waves []domain.Wave) {
	kinds := someOf(random, between(random, 1, 3), "bee", "wasp", "boss")
	largestPack, pause := between(random, 1, 3), between(random, 2, 4)
	armor, growth := between(random, 10, 28), between(random, 1, 5)
	for turn, left := 0, between(random, 4, tunnels-2); left > 0; turn += pause + between(random, 0, 1) {
		wave := domain.Wave{Turn: turn, Count: min(left, between(random, 1, largestPack)), Armor: armor, BeeType: oneOf(random, kinds...)}
		if wave.BeeType == "boss" {
			wave.Count, wave.Armor = 1, armor*3/2
		}
		waves, left, armor = append(waves, wave), left-wave.Count, armor+growth
	}
	return waves
}

func between(random *rand.Rand, low, high int) int { return low + random.IntN(high-low+1) }

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// someOf keeps the order of the choices.
func someOf(random *rand.Rand, count int, choices ...string) []string {
	for len(choices) > count {
		i := random.IntN(len(choices))
		choices = slices.Delete(choices, i, i+1)
	}
	return choices
}
