package bot

import "math/bits"

// A front is the bees of one tunnel.
type front struct {
	tunnel int
	armor  int
}

// fronts appends the tunnels that have bees, those with the most armor first.
func (h *hand) fronts(fronts []front) []front {
	for tunnel, places := range h.tunnels {
		f := front{tunnel: tunnel}
		for steps := h.game.StepsWithBees(tunnel); steps != 0; steps &= steps - 1 {
			_, armor := h.game.BeesAt(places[bits.TrailingZeros32(steps)])
			f.armor += armor
		}
		if f.armor == 0 {
			continue
		}
		fronts = append(fronts, f)
		for i := len(fronts) - 1; i > 0 && fronts[i].armor > fronts[i-1].armor; i-- {
			fronts[i], fronts[i-1] = fronts[i-1], fronts[i]
		}
	}
	return fronts
}

// reinforce places the ants that an order with perArmor lacks in one tunnel, between the
// queen and the leading bee. It reports whether it could pay for them all.
func (h *hand) reinforce(o *order, f front) bool {
	lacking := min(o.count, f.armor/o.perArmor)
	if lacking == 0 {
		return true
	}
	steps := h.game.StepsWithBees(f.tunnel)
	line := h.tunnels[f.tunnel][:bits.TrailingZeros32(steps)+1]
	h.steps += len(line)
	for _, place := range line {
		if h.isManned(place, o.kind) {
			lacking--
		}
	}
	if throw := h.ants[o.kind].Throw; throw != nil {
		// Leave out the places from which even the last bee is too near to hit.
		line = line[:max(0, min(len(line), bits.Len32(steps)-throw.MinRange))]
	}
	for i := o.skip; i < len(line) && lacking > 0; i++ {
		place := line[i]
		if o.nearHive {
			place = line[len(line)-1-i]
		}
		if h.isVacant(place, o.kind) {
			if !h.put(placement{o.kind, place}) {
				return false
			}
			lacking--
		}
	}
	return true
}

// isManned reports whether a place has an ant of a kind that is still of use.
func (h *hand) isManned(place, kind int) bool {
	outer, inner, _ := h.game.AntsAt(place)
	return inner == kind || outer == kind && !h.isWorn(place, outer)
}

// isVacant reports whether an ant could live in a place at no loss to another.
func (h *hand) isVacant(place, kind int) bool {
	if h.drowns(kind, place) {
		return false
	}
	outer, inner, _ := h.game.AntsAt(place)
	return h.hasRoom(kind, place) || inner == noAnt && h.isWorn(place, outer)
}

// isWorn reports whether a place's outer ant has used up most of a beam.
func (h *hand) isWorn(place, outer int) bool {
	if h.ants[outer].Beam == 0 {
		return false
	}
	const shareLeft = 0.25
	_, beam := h.game.OuterAntAt(place)
	return beam.Float64() <= shareLeft*float64(h.ants[outer].Beam)
}
