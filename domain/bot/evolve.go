package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// evolvePlans returns good plans for a new game, the best first. A single hill
// climb often gets stuck on a poor plan, so it starts several, and at each stage only
// the better half of them go on.
func evolvePlans(t *terrain, l limits) []plan {
	const climbs = 8
	s := newSearch(t, l, 0, func(seed string) *domain.Game { return domain.NewGame(t.scenario, seed) })
	plans := slices.Repeat([]plan{{urgentYield: 0.5, leisureYield: 1, rushTurn: t.lastWave}}, climbs)
	if len(t.ants) == 0 {
		return plans[:1]
	}
	stages := bits.Len(climbs)
	age := 0
	for going := plans; len(going) > 0; going = going[:len(going)/2] {
		// Four fifths of a stage's steps go to improving the plans, and the rest to ranking them.
		stageSteps := l.steps / stages
		s.steps = s.spent + stageSteps*4/5
		for range max(1, s.races/stages/len(going)) {
			// Early on, a different idea is a better bet than a small change.
			freshShare := 2 / float64(age+2)
			for i := range going {
				going[i] = s.improve(going[i], freshShare)
			}
			age++
		}
		s.steps = s.spent + stageSteps/5
		s.rank(going)
	}
	return plans
}

const plansPerRace = 32

// improve races a plan against variations of itself, and against a share of
// fresh starts.
func (s *search) improve(incumbent plan, freshShare float64) plan {
	if s.spent >= s.steps {
		return incumbent
	}
	plans := []plan{incumbent}
	for len(plans) < plansPerRace {
		if s.random.Float64() < freshShare {
			plans = append(plans, s.randomPlan())
		} else {
			plans = append(plans, s.vary(incumbent))
		}
	}
	return *s.bestOf(plans)
}

// bestOf races plans. The first wins a tie.
func (s *search) bestOf(plans []plan) *plan {
	return &plans[s.race(len(plans), func(i int, game *domain.Game) int { return s.evaluate(&plans[i], game) })]
}

// rank sorts plans, the best first.
func (s *search) rank(plans []plan) {
	totals := make([]int, len(plans))
	for played := 0; played < gamesPerRace && s.spent < s.steps; played++ {
		world := s.newWorld()
		for i := range plans {
			totals[i] += s.evaluate(&plans[i], world.Clone())
		}
	}
	ranking := indexes(len(plans))
	slices.SortStableFunc(ranking, func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
	unranked := slices.Clone(plans)
	for rank, i := range ranking {
		plans[rank] = unranked[i]
	}
}

// evaluate returns what a plan is worth in one game. Each order costs a point, so
// that idle ones are dropped and do not waste variations.
func (s *search) evaluate(p *plan, game *domain.Game) int {
	m := s.mover(game)
	m.follow(p)
	return s.finish(&m, p) - len(p.orders)
}

// randomPlan gathers food, if any ant can, and then raises up to two defences.
func (s *search) randomPlan() plan {
	p := plan{
		urgentYield:  s.randomYield(),
		leisureYield: s.randomYield(),
		alarmStep:    s.random.IntN(s.longest),
		rushTurn:     s.lastWave,
		evicts:       s.random.IntN(2) == 0,
	}
	for _, kind := range s.random.Perm(len(s.ants)) {
		if s.ants[kind].Harvest > 0 {
			p.orders = []order{{kind: kind, count: s.randomCount(), nearHive: s.random.IntN(4) == 0, until: s.random.IntN(s.lastWave + 1)}}
			break
		}
	}
	for range s.random.IntN(3) {
		p.orders = append(p.orders, s.randomOrder())
	}
	return p
}

func (s *search) randomOrder() order {
	o := order{
		kind:     s.random.IntN(len(s.ants)),
		count:    len(s.tunnels) * (1 + s.random.IntN(1+s.random.IntN(s.longest))),
		nearHive: s.random.IntN(2) == 0,
		until:    s.scenario.MaxTurns(),
	}
	if s.random.IntN(3) == 0 {
		o.skip = s.random.IntN(len(s.places))
	}
	if s.random.IntN(2) == 0 {
		o.perArmor = s.randomArmor()
		o.count, o.skip = o.count/len(s.tunnels), o.skip/len(s.tunnels)
	}
	if s.random.IntN(3) == 0 {
		o.from = s.random.IntN(s.lastWave + 1)
	}
	if s.random.IntN(3) == 0 {
		o.until = o.from + s.random.IntN(s.lastWave+1-o.from)
	}
	return o
}

// randomCount favours small numbers.
func (s *search) randomCount() int { return 1 + s.random.IntN(1+s.random.IntN(len(s.places))) }

// randomArmor favours small numbers, and reaches the armor of the toughest wave.
func (s *search) randomArmor() int { return 1 + s.random.IntN(1+s.random.IntN(s.toughestWave)) }

// randomYield spans every scale, since a bee's armor and an ant's cost do.
func (s *search) randomYield() float64 {
	yields := [...]float64{0.001, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 100, 1e9}
	return yields[s.random.IntN(len(yields))]
}
