package bot

import (
	"slices"

	"github.com/antsvsbees/ants/domain"
)

// chooseTurn starts from what the plan would do, and changes one placement at a
// time while playouts say that the change is better. The plan plays the later turns.
func (b *Bot) chooseTurn(game *domain.Game) []placement {
	s := newSearch(b.terrain, b.effort.eachTurn, game.Turn(), func(seed string) *domain.Game {
		world := game.Clone()
		world.Reseed(seed)
		return world
	})
	playOut := func(turn []placement, world *domain.Game) int {
		h := s.hand(world)
		h.putAll(turn)
		return s.finish(&h, &b.plan)
	}

	h := s.hand(game.Clone())
	h.keepsLog = true
	h.follow(&b.plan)
	best := h.placements
	playOut(best, game.Clone()) // to learn what a playout costs
	for range s.races {
		turns := s.nearbyTurns(best, game, s.affordableField())
		winner := s.race(len(turns), func(i int, world *domain.Game) int { return playOut(turns[i], world) })
		if winner == 0 {
			break
		}
		best = turns[winner]
	}
	return best
}

// nearbyTurns returns a turn, followed by up to limit that differ from it by a
// placement left out, added or exchanged.
func (s *search) nearbyTurns(turn []placement, game *domain.Game, limit int) [][]placement {
	const mostLeftOut = 4
	bases := [][]placement{turn}
	if len(turn) > 1 {
		bases = append(bases, nil)
	}
	for _, i := range s.dice.Perm(len(turn))[:min(len(turn), mostLeftOut)] {
		bases = append(bases, slices.Delete(slices.Clone(turn), i, i+1))
	}
	if limit < len(bases) {
		return bases[:limit+1]
	}

	type addition struct {
		base int
		placement
	}
	var additions []addition
	for i, base := range bases {
		h := s.hand(game.Clone())
		h.putAll(base)
		for p := range h.sensiblePlacements {
			additions = append(additions, addition{i, p})
		}
	}
	s.spent += len(additions)
	s.dice.Shuffle(len(additions), func(i, j int) { additions[i], additions[j] = additions[j], additions[i] })

	turns := bases
	for _, a := range additions[:min(len(additions), limit+1-len(bases))] {
		turns = append(turns, append(slices.Clip(bases[a.base]), a.placement))
	}
	return turns
}

// sensiblePlacements yields the affordable placements, except those that drown
// an ant for nothing or replace one that no bee is upon.
func (h *hand) sensiblePlacements(yield func(placement) bool) {
	for place := range h.places {
		bees := h.crowdAt(place)
		for kind := range h.ants {
			switch {
			case !h.canAfford(kind):
			case bees.count == 0 && !h.hasRoom(kind, place):
			case h.drowns(kind, place) && (bees.count == 0 || h.ants[kind].Blast == 0):
			case !yield(placement{kind, place}):
				return
			}
		}
	}
}
