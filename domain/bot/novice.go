package bot

import (
	"math"

	"github.com/antsvsbees/ants/domain"
)

// NewNovice returns a weak player, to measure a scenario against. It searches
// nothing and plays every scenario by one rule: a few harvesters, then throwers
// from the queen's end, and an ant on top of any bee that is about to get through.
func NewNovice(scenario *domain.Scenario) *Bot {
	t := newTerrain(scenario)
	return &Bot{terrain: t, plans: []plan{novicePlan(t)}}
}

func novicePlan(t *terrain) plan {
	p := plan{urgentYield: math.SmallestNonzeroFloat64, leisureYield: math.Inf(1), alarmStep: 1, rushTurn: math.MaxInt}
	if kind := t.bestValue(func(ant *domain.AntType) int { return ant.Harvest }); kind != noAnt {
		p.orders = append(p.orders, order{kind: kind, count: max(2, len(t.tunnels)), until: t.lastWave})
	}
	if kind := t.bestValue(t.damageAlongATunnel); kind != noAnt {
		p.orders = append(p.orders, order{kind: kind, count: len(t.places), until: math.MaxInt})
	}
	return p
}

// bestValue returns the kind that gives the most of something for its food, or
// noAnt if none gives any. A novice does not risk a vital ant.
func (t *terrain) bestValue(gives func(*domain.AntType) int) int {
	best, bestValue := noAnt, 0.0
	for kind := range t.ants {
		ant := &t.ants[kind]
		if value := perFood(gives(ant), ant); value > bestValue && !ant.Vital {
			best, bestValue = kind, value
		}
	}
	return best
}

// damageAlongATunnel is what an ant at step 0 throws at a bee that flies the
// whole way. An ant that cannot hit a bee beside it counts for nothing.
func (t *terrain) damageAlongATunnel(ant *domain.AntType) int {
	if ant.Throw == nil || ant.Throw.MinRange > 0 {
		return 0
	}
	return ant.Throw.Damage * min(ant.Throw.MaxRange+1, t.longest)
}
