package bot

import (
	"math/bits"

	"github.com/antsvsbees/ants/domain"
)

// ambushWithin ambushes the bees up to a step, those nearest the queen first.
func (m *mover) ambushWithin(lastStep int, minYield float64, evicts bool) {
	var steps uint32
	for tunnel := range m.tunnels {
		steps |= m.game.StepsWithBees(tunnel)
	}
	for ; steps != 0; steps &= steps - 1 {
		step := bits.TrailingZeros32(steps)
		if step > lastStep || m.game.Food() < m.cheapestAmbush {
			return
		}
		for tunnel, places := range m.tunnels {
			if m.game.StepsWithBees(tunnel)>>step&1 != 0 {
				m.ambush(places[step], minYield, evicts)
			}
		}
	}
}

func (m *mover) ambush(place int, minYield float64, evicts bool) {
	// An ant that drowns leaves room for another, hence the loop.
	for {
		kind, yield := m.bestAmbusher(place, minYield, evicts)
		if yield < minYield || !m.put(placement{kind, place}) || !m.drowns(kind, place) {
			return
		}
	}
}

// bestAmbusher returns the affordable ant with the highest yield against the bees
// in a place, counting only what it adds to the work of the ant that it replaces.
// The yield is 0 if none would help, or none could reach minYield.
func (m *mover) bestAmbusher(place int, minYield float64, evicts bool) (best int, bestYield float64) {
	outer, inner, digesting := m.game.AntsAt(place)
	if outer != noAnt && (!evicts || inner != noAnt) { // a pair is worth more than an ambush
		return noAnt, 0
	}
	bees := m.game.SwarmAt(place)
	if bees.Count == 0 || float64(bees.Exposed) < minYield*float64(m.cheapestAmbush) {
		return noAnt, 0
	}
	without := 0
	if outer != noAnt {
		without = harmAmong(bees, &m.ants[outer], digesting)
	}
	for _, kind := range m.ambushers {
		if !m.canAfford(kind) {
			continue
		}
		ant := &m.ants[kind]
		with := min(backlash(ant)*bees.Count, bees.Exposed)
		if !m.drowns(kind, place) {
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
