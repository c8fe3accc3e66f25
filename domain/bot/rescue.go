package bot

import "math/bits"

// rescueVitalAnts removes the vital ants that this turn's stings could kill.
func (h *hand) rescueVitalAnts() {
	if !h.hasVitalAnts {
		return
	}
	for tunnel, places := range h.tunnels {
		for steps := h.game.StepsWithBees(tunnel); steps != 0; steps &= steps - 1 {
			place := places[bits.TrailingZeros32(steps)]
			for h.endangersVitalAnt(place) && h.remove(place) {
				h.steps++
			}
		}
	}
}

func (h *hand) endangersVitalAnt(place int) bool {
	outer, inner, _ := h.game.AntsAt(place)
	if outer == noAnt || h.ants[outer].Hidden {
		return false
	}
	innerIsVital := inner != noAnt && h.ants[inner].Vital && !h.ants[inner].Hidden
	if !h.ants[outer].Vital && !innerIsVital {
		return false
	}
	armor, _ := h.game.OuterAntAt(place)
	bees := h.game.SwarmAt(place)
	leftOver := float64(bees.Sting) - armor.Float64()
	if h.ants[outer].Vital {
		return leftOver >= 0
	}
	// It takes one bee to break the container, and another to sting what was inside.
	return leftOver > 0 && bees.Count > 1
}
