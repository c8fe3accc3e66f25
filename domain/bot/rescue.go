package bot

import "math/bits"

// rescueVitalAnts removes the vital ants that this turn's stings could kill.
func (m *mover) rescueVitalAnts() {
	if !m.hasVitalAnts {
		return
	}
	for tunnel, places := range m.tunnels {
		for steps := m.game.StepsWithBees(tunnel); steps != 0; steps &= steps - 1 {
			place := places[bits.TrailingZeros32(steps)]
			for m.endangersVitalAnt(place) && m.remove(place) {
				m.steps++
			}
		}
	}
}

func (m *mover) endangersVitalAnt(place int) bool {
	outer, inner, _ := m.game.AntsAt(place)
	if outer == noAnt || m.ants[outer].Hidden {
		return false
	}
	innerIsVital := inner != noAnt && m.ants[inner].Vital && !m.ants[inner].Hidden
	if !m.ants[outer].Vital && !innerIsVital {
		return false
	}
	armor, _ := m.game.OuterAntAt(place)
	bees := m.game.SwarmAt(place)
	leftOver := float64(bees.Sting) - armor.Float64()
	if m.ants[outer].Vital {
		return leftOver >= 0
	}
	// It takes one bee to break the container, and another to sting what was inside.
	return leftOver > 0 && bees.Count > 1
}
