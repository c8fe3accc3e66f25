package bot

import "github.com/antsvsbees/ants/domain"

// A placement puts an ant in a place, after removing whatever is in its way.
type placement struct {
	kind, place int
}

// A mover makes moves in a simulated game.
type mover struct {
	*terrain
	game      *domain.Game
	movesLeft int // in this turn
	steps     int // the work done, as [limits] counts it

	keepsLog   bool // playouts need no log, and are faster without one
	placements []placement
	events     []domain.Event
}

func (t *terrain) mover(game *domain.Game) mover {
	return mover{terrain: t, game: game, movesLeft: t.movesPerTurn}
}

func (m *mover) canAfford(kind int) bool { return m.ants[kind].FoodCost <= m.game.Food() }

func (m *mover) hasRoom(kind, place int) bool {
	outer, inner, _ := m.game.AntsAt(place)
	return outer == noAnt || inner == noAnt && m.ants[outer].Container != m.ants[kind].Container
}

// put makes a placement, and reports whether there were food and moves for it.
func (m *mover) put(p placement) bool {
	const mostMoves = 3 // two removals and the placement
	if !m.canAfford(p.kind) || m.movesLeft == 0 || m.movesLeft < mostMoves && !m.hasRoom(p.kind, p.place) {
		return false
	}
	bees, _ := m.game.BeesAt(p.place)
	m.steps += len(m.ants) + bees
	for !m.hasRoom(p.kind, p.place) {
		if !m.remove(p.place) {
			return false
		}
	}
	if !m.apply(domain.Event{Type: domain.AntPlaced, AntType: m.ants[p.kind].ID, Place: m.places[p.place].Name}) {
		return false
	}
	if m.keepsLog {
		m.placements = append(m.placements, p)
	}
	return true
}

func (m *mover) putAll(placements []placement) {
	for _, p := range placements {
		m.put(p)
	}
}

func (m *mover) remove(place int) bool {
	return m.movesLeft > 0 && m.apply(domain.Event{Type: domain.AntRemoved, Place: m.places[place].Name})
}

func (m *mover) apply(event domain.Event) bool {
	if m.game.Apply(event) != nil {
		return false
	}
	m.movesLeft--
	if m.keepsLog {
		m.events = append(m.events, event)
	}
	return true
}

// endTurn advances the game, and reports whether it goes on.
func (m *mover) endTurn() bool {
	m.rescueVitalAnts()
	before := m.game.Actions()
	err := m.game.Advance()
	m.steps += len(m.places) + m.game.Actions() - before
	m.movesLeft = m.movesPerTurn
	return err == nil && m.game.Status() == domain.Active
}
