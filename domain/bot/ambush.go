package bot

import (
	"math/bits"

	"github.com/antsvsbees/ants/domain"
)

// ambushWithin ambushes the bees up to a step, those nearest the queen first.
func (h *hand) ambushWithin(lastStep int, minYield float64, evicts bool) {
	var steps uint32
	for tunnel := range h.tunnels {
		steps |= h.game.StepsWithBees(tunnel)
	}
	for ; steps != 0; steps &= steps - 1 {
		step := bits.TrailingZeros32(steps)
		if step > lastStep || h.game.Food() < h.cheapestAmbush {
			return
		}
		for tunnel, places := range h.tunnels {
			if h.game.StepsWithBees(tunnel)>>step&1 != 0 {
				h.ambush(places[step], minYield, evicts)
			}
		}
	}
}

func (h *hand) ambush(place int, minYield float64, evicts bool) {
	// An ant that drowns leaves room for another, hence the loop.
	for {
		kind, yield := h.bestAmbusher(place, minYield, evicts)
		if yield < minYield || !h.put(placement{kind, place}) || !h.drowns(kind, place) {
			return
		}
	}
}

// bestAmbusher returns the affordable ant with the highest yield against the bees
// in a place, counting only what it adds to the work of the ant that it replaces.
// The yield is 0 if none would help, or none could reach minYield.
func (h *hand) bestAmbusher(place int, minYield float64, evicts bool) (best int, bestYield float64) {
	outer, inner, digesting := h.game.AntsAt(place)
	if outer != noAnt && (!evicts || inner != noAnt) { // a pair is worth more than an ambush
		return noAnt, 0
	}
	bees := h.game.SwarmAt(place)
	if bees.Count == 0 || float64(bees.Exposed) < minYield*float64(h.cheapestAmbush) {
		return noAnt, 0
	}
	without := 0
	if outer != noAnt {
		without = harmAmong(bees, &h.ants[outer], digesting)
	}
	for _, kind := range h.ambushers {
		if !h.canAfford(kind) {
			continue
		}
		ant := &h.ants[kind]
		with := min(backlash(ant)*bees.Count, bees.Exposed)
		if !h.drowns(kind, place) {
			with = harmAmong(bees, ant, 0)
		}
		if yield := perFood(with-without, ant); yield > bestYield {
			best, bestYield = kind, yield
		}
	}
	return best, bestYield
}

// harmAmong estimates the armor that bees lose to an ant in their place: to one of
// its goes, and to its death.
func harmAmong(bees domain.Swarm, ant *domain.AntType, digesting int) int {
	toEach := ant.Strike + ant.Beam
	if !ant.Hidden && (ant.Reflect || bees.Sting >= ant.Armor) {
		toEach += backlash(ant)
	}
	toOne := 0
	if ant.Eat != nil && digesting == 0 {
		toOne = bees.Exposed / bees.Count
	} else if ant.Throw != nil && ant.Throw.MinRange == 0 {
		toOne = min(ant.Throw.Damage, bees.Exposed/bees.Count)
	}
	return min(toEach*bees.Count+toOne, bees.Exposed)
}

// backlash is what each bee in an ant's place has taken by the time the ant is dead.
func backlash(ant *domain.AntType) int {
	if ant.Reflect {
		return ant.Armor + ant.Blast
	}
	return ant.Blast
}

// canAmbush reports whether an ant harms bees in its own place, and can be sacrificed.
func canAmbush(ant *domain.AntType) bool {
	loneBee := domain.Swarm{Count: 1, Armor: 1, Exposed: 1, Sting: domain.MaxFigure} // it kills any ant
	return !ant.Vital && (backlash(ant) > 0 || harmAmong(loneBee, ant, 0) > 0)
}

func perFood(amount int, ant *domain.AntType) float64 {
	const leastCost = 0.5 // even a free ant takes a move and a place
	return float64(amount) / max(float64(ant.FoodCost), leastCost)
}
