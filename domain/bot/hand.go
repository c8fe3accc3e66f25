package bot

import "github.com/antsvsbees/ants/domain"

// A placement puts an ant in a place, after removing whatever is in its way.
type placement struct {
	kind, place int
}

// A hand makes the moves of one turn in an imagined game.
type hand struct {
	*terrain
	game      *domain.Game
	movesLeft int

	keepsLog   bool // playouts need no log, and are faster without one
	placements []placement
	events     []domain.Event
}

func (t *terrain) hand(game *domain.Game) hand {
	return hand{terrain: t, game: game, movesLeft: t.movesATurn}
}

func (h *hand) canAfford(kind int) bool { return h.ants[kind].FoodCost <= h.game.Food() }

// put makes a placement, and reports whether there were food and moves for it.
func (h *hand) put(p placement) bool {
	if !h.canAfford(p.kind) {
		return false
	}
	name := h.places[p.place].Name
	for !h.hasRoom(p.kind, h.game.Glance(p.place)) {
		if h.movesLeft < 2 || !h.apply(domain.Event{Type: domain.AntRemoved, Place: name}) {
			return false
		}
	}
	if h.movesLeft < 1 || !h.apply(domain.Event{Type: domain.AntPlaced, AntType: h.ants[p.kind].ID, Place: name}) {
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
