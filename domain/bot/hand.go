package bot

import "github.com/antsvsbees/ants/domain"

// A placement puts an ant in a place, after removing whatever is in its way.
type placement struct {
	kind, place int
}

// A hand makes moves in an imagined game.
type hand struct {
	*terrain
	game      *domain.Game
	movesLeft int // in this turn
	steps     int // the work done, as [limits] counts it

	keepsLog   bool // playouts need no log, and are faster without one
	placements []placement
	events     []domain.Event
}

func (t *terrain) hand(game *domain.Game) hand {
	return hand{terrain: t, game: game, movesLeft: t.movesATurn}
}

func (h *hand) canAfford(kind int) bool { return h.ants[kind].FoodCost <= h.game.Food() }

func (h *hand) hasRoom(kind, place int) bool {
	outer, inner, _ := h.game.AntsAt(place)
	return outer == noAnt || inner == noAnt && h.ants[outer].Container != h.ants[kind].Container
}

// put makes a placement, and reports whether there were food and moves for it.
func (h *hand) put(p placement) bool {
	const mostMoves = 3 // two removals and the placement
	if !h.canAfford(p.kind) || h.movesLeft == 0 || h.movesLeft < mostMoves && !h.hasRoom(p.kind, p.place) {
		return false
	}
	bees, _ := h.game.BeesAt(p.place)
	h.steps += len(h.ants) + bees
	for !h.hasRoom(p.kind, p.place) {
		if !h.remove(p.place) {
			return false
		}
	}
	if !h.apply(domain.Event{Type: domain.AntPlaced, AntType: h.ants[p.kind].ID, Place: h.places[p.place].Name}) {
		return false
	}
	if h.keepsLog {
		h.placements = append(h.placements, p)
	}
	return true
}

func (h *hand) putAll(placements []placement) {
	for _, p := range placements {
		h.put(p)
	}
}

func (h *hand) remove(place int) bool {
	return h.movesLeft > 0 && h.apply(domain.Event{Type: domain.AntRemoved, Place: h.places[place].Name})
}

func (h *hand) apply(event domain.Event) bool {
	if h.game.Apply(event) != nil {
		return false
	}
	h.movesLeft--
	if h.keepsLog {
		h.events = append(h.events, event)
	}
	return true
}

// endTurn advances the game, and reports whether it goes on.
func (h *hand) endTurn() bool {
	h.rescueVitalAnts()
	before := h.game.Actions()
	err := h.game.Advance()
	h.steps += len(h.places) + h.game.Actions() - before
	h.movesLeft = h.movesATurn
	return err == nil && h.game.Status() == domain.Active
}
