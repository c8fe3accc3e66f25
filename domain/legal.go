package domain

// A LegalMove is a placement or a removal that would not be refused.
type LegalMove struct {
	Event
	Drowns bool
}

// LegalMoves lists the legal moves in board order, each place's removal after
// its placements.
func (g *Game) LegalMoves() []LegalMove {
	var moves []LegalMove
	for place, p := range g.scenario.places {
		antTypes, removal := g.LegalAt(place)
		for kind := range g.scenario.antTypes {
			if t := &g.scenario.antTypes[kind]; antTypes&(1<<kind) != 0 {
				moves = append(moves, LegalMove{Event{Type: AntPlaced, AntType: t.ID, Place: p.Name}, g.drowns(place, t)})
			}
		}
		if removal {
			moves = append(moves, LegalMove{Event: Event{Type: AntRemoved, Place: p.Name}})
		}
	}
	return moves
}

// LegalAt returns the legal moves in one place, an index into [Scenario.Places],
// without allocating. Bit N of antTypes is set if ant N of [Scenario.AntTypes] can be
// placed there.
func (g *Game) LegalAt(place int) (antTypes uint64, removal bool) {
	if g.endReason != "" || g.moves >= MaxMoves {
		return 0, false
	}
	for kind := range g.scenario.antTypes {
		if t := &g.scenario.antTypes[kind]; t.FoodCost <= g.food && g.hasRoom(place, t) {
			antTypes |= 1 << kind
		}
	}
	return antTypes, g.cells[place].outer.exists()
}
