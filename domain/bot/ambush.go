package bot

import "github.com/antsvsbees/ants/domain"

// ambushWithin ambushes the bees up to a step, those nearest the queen first.
func (h *hand) ambushWithin(step int, minYield float64, evicts bool) {
	for _, place := range h.fromQueen {
		if h.places[place].Step > step {
			return
		}
		// An ant that drowns leaves room for another, hence the loop.
		for seen := h.game.Glance(place); seen.Bees > 0 && (evicts || seen.Outer < 0); seen = h.game.Glance(place) {
			kind, yield := h.bestAmbusher(place, seen)
			if yield < minYield || !h.put(placement{kind, place}) || !h.drowns(kind, place) {
				break
			}
		}
	}
}

// bestAmbusher returns the affordable ant with the highest yield against the bees
// in a place, counting only what it adds to the work of the ant that it replaces.
// The yield is 0 if none would help.
func (h *hand) bestAmbusher(place int, seen domain.Glance) (best int, bestYield float64) {
	if seen.Inner >= 0 {
		return 0, 0 // a pair is worth more than an ambush
	}
	without := 0
	if seen.Outer >= 0 {
		without = harm(&h.ants[seen.Outer], seen, seen.Digesting == 0)
	}
	for kind := range h.ants {
		if !h.canAfford(kind) {
			continue
		}
		ant := &h.ants[kind]
		with := min(ant.Blast*seen.Bees, seen.BeeArmor)
		if !h.drowns(kind, place) {
			with = harm(ant, seen, true)
		}
		const costOfAFreeAnt = 0.5 // its move and its place are not free
		if yield := float64(with-without) / max(float64(ant.FoodCost), costOfAFreeAnt); yield > bestYield {
			best, bestYield = kind, yield
		}
	}
	return best, bestYield
}

// harm estimates the armor that an ant takes off the bees in its own place in
// one turn.
func harm(ant *domain.AntType, seen domain.Glance, hungry bool) int {
	toEach := ant.Strike
	if !ant.Hidden && seen.Bees >= ant.Armor {
		toEach += ant.Blast
	}
	toOne := 0
	if ant.Eat != nil && hungry {
		toOne = seen.BeeArmor / seen.Bees
	} else if ant.Throw != nil && ant.Throw.MinRange == 0 {
		toOne = min(ant.Throw.Damage, seen.BeeArmor/seen.Bees)
	}
	return min(toEach*seen.Bees+toOne, seen.BeeArmor)
}
