package bot

import "github.com/antsvsbees/ants/domain"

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
			return s.finish(&h, &plans[i])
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
