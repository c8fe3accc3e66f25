package bot

import (
	"cmp"
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// chooseTurn tunes a plan to the position, and starts from what it would do. It
// changes one placement at a time while playouts say that the change is better.
// The plan plays the later turns.
func (b *Bot) chooseTurn(game *domain.Game) []placement {
	if !slices.ContainsFunc(b.terrain.ants, func(ant domain.AntType) bool { return ant.FoodCost <= game.Food() }) {
		return nil
	}
	s := newSearch(b.terrain, b.effort.eachTurn, game.Turn(), func(seed string) *domain.Game {
		world := game.Clone()
		world.Reseed(seed)
		return world
	})
	p := s.choosePlan(b.plans)
	const retunings = 2
	for range retunings {
		p = new(s.improve(*p, 0))
	}
	playOut := func(turn []placement, world *domain.Game) int {
		m := s.mover(world)
		m.putAll(turn)
		return s.finish(&m, p)
	}

	m := s.mover(game.Clone())
	m.keepsLog = true
	m.follow(p)
	best := m.placements
	for range s.races {
		turns := s.nearbyTurns(best, game, p, s.affordableField())
		winner := s.race(len(turns), func(i int, world *domain.Game) int { return playOut(turns[i], world) })
		if winner == 0 {
			break
		}
		best = turns[winner]
	}
	return best
}

// choosePlan keeps to the first plan unless it loses game after game from here.
// A race between close plans would often be won by luck.
func (s *search) choosePlan(plans []plan) *plan {
	const lossesInARow = 4
	for range lossesInARow {
		world := s.newWorld()
		if s.evaluate(&plans[0], world); world.Status() == domain.Won || s.spent >= s.steps {
			return &plans[0]
		}
	}
	return s.bestOf(plans)
}

// nearbyTurns returns a turn, followed by up to limit that differ from it by a
// placement left out, added or exchanged.
func (s *search) nearbyTurns(turn []placement, game *domain.Game, p *plan, limit int) [][]placement {
	const mostLeftOut = 4
	bases := [][]placement{turn}
	if len(turn) > 1 {
		bases = append(bases, nil)
	}
	for _, i := range s.random.Perm(len(turn))[:min(len(turn), mostLeftOut)] {
		bases = append(bases, slices.Delete(slices.Clone(turn), i, i+1))
	}
	if limit < len(bases) {
		return bases[:limit+1]
	}

	type addition struct {
		base int
		placement
		draw int // the lowest draws are tried
	}
	var additions []addition
	for i, base := range bases {
		m := s.mover(game.Clone())
		m.putAll(base)
		for added := range m.sensiblePlacements {
			additions = append(additions, addition{i, added, s.random.IntN(1<<20) / m.samplingWeight(added, p)})
		}
	}
	s.spent += len(additions)
	slices.SortFunc(additions, func(a, b addition) int {
		return cmp.Or(a.draw-b.draw, a.base-b.base, a.place-b.place, a.kind-b.kind)
	})

	turns := bases
	for _, a := range additions[:min(len(additions), limit+1-len(bases))] {
		turns = append(turns, append(slices.Clip(bases[a.base]), a.placement))
	}
	return turns
}

// samplingWeight weighs a placement's chance of being tried. An ambush, and an ant that
// the plan has a use for, are the likeliest to help.
func (m *mover) samplingWeight(added placement, p *plan) int {
	const favoured = 4
	bees, _ := m.game.BeesAt(added.place)
	if bees > 0 && canAmbush(&m.ants[added.kind]) || slices.ContainsFunc(p.orders, func(o order) bool { return o.kind == added.kind }) {
		return favoured
	}
	return 1
}

// sensiblePlacements yields the affordable placements, except those that drown
// an ant for nothing or replace one that no bee is upon.
func (m *mover) sensiblePlacements(yield func(placement) bool) {
	for place := range m.places {
		bees, _ := m.game.BeesAt(place)
		for kind := range m.ants {
			switch {
			case !m.canAfford(kind):
			case bees == 0 && !m.hasRoom(kind, place) && !m.isVacant(place, kind):
			case m.drowns(kind, place) && (bees == 0 || backlash(&m.ants[kind]) == 0 || m.ants[kind].Vital):
			case !yield(placement{kind, place}):
				return
			}
		}
	}
}
