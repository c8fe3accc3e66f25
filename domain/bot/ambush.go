package bot

import "github.com/antsvsbees/ants/domain"

// A crowd is the bees in one place.
type crowd struct {
	count, armor int
}

func (h *hand) crowdAt(place int) (c crowd) {
	c.count, c.armor = h.game.BeesAt(place)
	return c
}

// ambushWithin ambushes the bees up to a step, those nearest the queen first.
func (h *hand) ambushWithin(step int, minYield float64, evicts bool) {
	for _, place := range h.fromQueen {
		if h.places[place].Step > step {
			return
		}
		// An ant that drowns leaves room for another, hence the loop.
		for bees := h.crowdAt(place); bees.count > 0; bees = h.crowdAt(place) {
			kind, yield := h.bestAmbusher(place, bees, evicts)
			if yield < minYield || !h.put(placement{kind, place}) || !h.drowns(kind, place) {
				break
			}
		}
	}
}

// bestAmbusher returns the affordable ant with the highest yield against the bees
// in a place, counting only what it adds to the work of the ant that it replaces.
// The yield is 0 if none would help.
func (h *hand) bestAmbusher(place int, bees crowd, evicts bool) (best int, bestYield float64) {
	without := 0
	if outer, inner, digesting := h.game.AntsAt(place); outer != noAnt {
		if !evicts || inner != noAnt { // a pair is worth more than an ambush
			return noAnt, 0
		}
		without = bees.harmFrom(&h.ants[outer], digesting)
	}
	for kind := range h.ants {
		if !h.canAfford(kind) {
			continue
		}
		ant := &h.ants[kind]
		with := min(ant.Blast*bees.count, bees.armor)
		if !h.drowns(kind, place) {
			with = bees.harmFrom(ant, 0)
		}
		const leastCost = 0.5 // even a free ant takes a move and a place
		if yield := float64(with-without) / max(float64(ant.FoodCost), leastCost); yield > bestYield {
			best, bestYield = kind, yield
		}
	}
	return best, bestYield
}

// harmFrom estimates the armor that the bees lose in one turn to an ant among them.
func (c crowd) harmFrom(ant *domain.AntType, digesting int) int {
	toEach := ant.Strike
	if !ant.Hidden && c.count >= ant.Armor {
		toEach += ant.Blast
	}
	toOne := 0
	if ant.Eat != nil && digesting == 0 {
		toOne = c.armor / c.count
	} else if ant.Throw != nil && ant.Throw.MinRange == 0 {
		toOne = min(ant.Throw.Damage, c.armor/c.count)
	}
	return min(toEach*c.count+toOne, c.armor)
}
