package bot

import (
	"slices"

	"github.com/antsvsbees/ants/domain"
)

const maxOrders = 8

// evolvePlan climbs toward a good plan for a new game: each race sets the best
// so far against variations of itself, and against a few fresh starts.
func evolvePlan(t *terrain, l limits) plan {
	s := newSearch(t, l, 0, func(seed string) *domain.Game { return domain.NewGame(t.scenario, seed) })
	best := plan{urgentYield: 0.5, leisureYield: 1, rushTurn: t.lastWave}
	if len(t.ants) == 0 {
		return best
	}
	for race := 0; race < s.races && s.spent < s.steps; race++ {
		plans := []plan{best}
		for len(plans) < s.field {
			// Early on, a different idea is a better bet than a small change.
			if s.dice.IntN(race+4) < 4 {
				plans = append(plans, s.randomPlan())
			} else {
				plans = append(plans, s.vary(best))
			}
		}
		best = plans[s.race(len(plans), func(i int, game *domain.Game) int {
			h := t.hand(game)
			h.follow(&plans[i])
			return s.finish(game, &plans[i])
		})]
	}
	return best
}

// randomPlan gathers food, if any ant can, and then raises up to two defences.
func (s *search) randomPlan() plan {
	p := plan{
		urgentYield:  s.randomYield(),
		leisureYield: s.randomYield(),
		alarmStep:    s.dice.IntN(s.longest),
		rushTurn:     s.lastWave,
		evicts:       s.dice.IntN(2) == 0,
	}
	for _, kind := range s.dice.Perm(len(s.ants)) {
		if s.ants[kind].Harvest > 0 {
			p.orders = []order{{kind: kind, count: s.randomCount(), until: s.dice.IntN(s.lastWave + 1)}}
			break
		}
	}
	for range s.dice.IntN(3) {
		p.orders = append(p.orders, s.randomOrder())
	}
	return p
}

func (s *search) randomOrder() order {
	o := order{
		kind:     s.dice.IntN(len(s.ants)),
		count:    s.tunnels * (1 + s.dice.IntN(1+s.dice.IntN(s.longest))),
		nearHive: s.dice.IntN(2) == 0,
		until:    s.scenario.MaxTurns(),
	}
	if s.dice.IntN(3) == 0 {
		o.skip = s.dice.IntN(len(s.places))
	}
	if s.dice.IntN(3) == 0 {
		o.from = s.dice.IntN(s.lastWave + 1)
	}
	return o
}

// randomCount favours small numbers.
func (s *search) randomCount() int { return 1 + s.dice.IntN(1+s.dice.IntN(len(s.places))) }

// randomYield spans every scale, since a bee's armor and an ant's cost do.
func (s *search) randomYield() float64 {
	yields := [...]float64{0.001, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 100, 1e9}
	return yields[s.dice.IntN(len(yields))]
}

// vary returns a copy of a plan with one change or a few.
func (s *search) vary(p plan) plan {
	p.orders = slices.Clone(p.orders)
	for again := true; again; again = s.dice.IntN(2) == 0 {
		if s.dice.IntN(3) == 0 {
			s.varyAmbushes(&p)
		} else {
			p.orders = s.varyOrders(p.orders)
		}
	}
	return p
}

func (s *search) varyAmbushes(p *plan) {
	switch s.dice.IntN(5) {
	case 0:
		p.urgentYield = s.randomYield()
	case 1:
		p.leisureYield = s.randomYield()
	case 2:
		p.alarmStep = s.dice.IntN(s.longest)
	case 3:
		p.rushTurn = s.nudge(p.rushTurn, s.lastWave+s.longest)
	default:
		p.evicts = !p.evicts
	}
}

func (s *search) varyOrders(orders []order) []order {
	if len(orders) == 0 || len(orders) < maxOrders && s.dice.IntN(4) == 0 {
		return slices.Insert(orders, s.dice.IntN(len(orders)+1), s.randomOrder())
	}
	i := s.dice.IntN(len(orders))
	switch o := &orders[i]; s.dice.IntN(9) {
	case 0:
		return slices.Delete(orders, i, i+1)
	case 1:
		other := &orders[s.dice.IntN(len(orders))]
		*o, *other = *other, *o
	case 2:
		o.kind = s.dice.IntN(len(s.ants))
	case 3:
		o.nearHive = !o.nearHive
	case 4:
		o.skip = s.nudge(o.skip, len(s.places)-1)
	case 5:
		o.from = s.nudge(o.from, s.lastWave)
	case 6:
		o.until = s.nudge(o.until, s.lastWave+s.longest)
	default:
		o.count = s.nudge(o.count, len(s.places))
	}
	return orders
}

// nudge returns a number from 0 to most, as a rule one that is near n.
func (s *search) nudge(n, most int) int {
	if s.dice.IntN(3) == 0 {
		return s.dice.IntN(most + 1)
	}
	changes := [...]int{-2, -1, 1, 2}
	return max(0, min(most, n+changes[s.dice.IntN(len(changes))]))
}
