package domain

// LegalAt is [Game.LegalMoves] for one place, an index into [Scenario.Places], and
// allocates nothing. Bit N of antTypes is set if ant N of [Scenario.AntTypes] can be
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
