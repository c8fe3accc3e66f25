package bot

import "math/bits"

// A front is the bees of one tunnel.
type front struct {
	tunnel int
	armor  int
}

// fronts appends the tunnels that have bees, those with the most armor first.
func (m *mover) fronts(fronts []front) []front {
	for tunnel, places := range m.tunnels {
		f := front{tunnel: tunnel}
		for steps := m.game.StepsWithBees(tunnel); steps != 0; steps &= steps - 1 {
			_, armor := m.game.BeesAt(places[bits.TrailingZeros32(steps)])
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
func (m *mover) reinforce(o *order, f front) bool {
	lacking := min(o.count, f.armor/o.perArmor)
	if lacking == 0 {
		return true
	}
	steps := m.game.StepsWithBees(f.tunnel)
	line := m.tunnels[f.tunnel][:bits.TrailingZeros32(steps)+1]
	m.steps += len(line)
	for _, place := range line {
		if m.hasWorkingAnt(place, o.kind) {
			lacking--
		}
	}
	if throw := m.ants[o.kind].Throw; throw != nil {
		// Leave out the places from which even the last bee is too near to hit.
		line = line[:max(0, min(len(line), bits.Len32(steps)-throw.MinRange))]
	}
	for i := o.skip; i < len(line) && lacking > 0; i++ {
		place := line[i]
		if o.nearHive {
			place = line[len(line)-1-i]
		}
		if m.isVacant(place, o.kind) {
			if !m.put(placement{o.kind, place}) {
				return false
			}
			lacking--
		}
	}
	return true
}

// hasWorkingAnt reports whether a place has an ant of a kind whose beam, if any, is not worn out.
func (m *mover) hasWorkingAnt(place, kind int) bool {
	outer, inner, _ := m.game.AntsAt(place)
	return inner == kind || outer == kind && !m.isWorn(place, outer)
}

// isVacant reports whether an ant could live in a place at no loss to another.
func (m *mover) isVacant(place, kind int) bool {
	if m.drowns(kind, place) {
		return false
	}
	outer, inner, _ := m.game.AntsAt(place)
	return m.hasRoom(kind, place) || inner == noAnt && m.isWorn(place, outer)
}

// isWorn reports whether a place's outer ant has used up most of a beam.
func (m *mover) isWorn(place, outer int) bool {
	if m.ants[outer].Beam == 0 {
		return false
	}
	const shareLeft = 0.25
	_, beam := m.game.OuterAntAt(place)
	return beam.Float64() <= shareLeft*float64(m.ants[outer].Beam)
}
