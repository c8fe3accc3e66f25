package domain

// A LegalMove is a placement or a removal that would not be refused.
type LegalMove struct {
	Event
	Drowns bool
}

// LegalMoves lists the legal moves in board order, each place's removal after
// its placements.
func (g *Game) LegalMoves() []LegalMove {
	if !g.takesMoves() {
		return nil
	}
	var moves []LegalMove
	for place, p := range g.scenario.places {
		for i := range g.scenario.antTypes {
			if t := &g.scenario.antTypes[i]; t.FoodCost <= g.food && g.hasRoom(place, t) {
				moves = append(moves, LegalMove{Event{Type: AntPlaced, AntType: t.ID, Place: p.Name}, g.drowns(place, t)})
			}
		}
		if g.cells[place].outer.exists() {
			moves = append(moves, LegalMove{Event: Event{Type: AntRemoved, Place: p.Name}})
		}
	}
	return moves
}

// LegalAt is [Game.LegalMoves] for one place, an index into [Scenario.Places], and
// allocates nothing. Bit N of antTypes is set if ant N of [Scenario.AntTypes] can be
// placed there.
func (g *Game) LegalAt(place int) (antTypes uint64, removal bool) {
	if !g.takesMoves() {
		return 0, false
	}
	for kind := range g.scenario.antTypes {
		if t := &g.scenario.antTypes[kind]; t.FoodCost <= g.food && g.hasRoom(place, t) {
			antTypes |= 1 << kind
		}
	}
	return antTypes, g.cells[place].outer.exists()
}

func (g *Game) takesMoves() bool { return g.endReason == "" && g.moves < MaxMoves }
