package domain

func (g *Game) beesAct() {
	g.actions += g.beesEntered - g.beesVanquished
	if g.scenario.rules.beesActByID {
		g.beesActByID()
	} else {
		g.beesActInBoardOrder()
	}
}

func (g *Game) beesActByID() {
	for id := beeID(1); int(id) <= g.beesEntered; id++ {
		if b := &g.bees[id]; b.armor > 0 {
			g.beeActs(int(b.place), id)
		}
	}
}

// beesActInBoardOrder needs no list of who is yet to act, so long as no bee
// retreats: each lands in a place that has had its go.
func (g *Game) beesActInBoardOrder() {
	for place := range g.occupiedPlaces(&g.beeSteps) {
		for id := range g.beesIn(place) {
			g.beeActs(place, id)
		}
	}
}

func (g *Game) beeActs(place int, id beeID) {
	var held, retreating bool
	if g.bees[id].hasEffects() {
		held, retreating = g.tickEffects(place, id)
	}
	switch a := &g.cells[place].outer; {
	case held:
	case a.exists() && !g.typeOf(a).Hidden:
		g.hurtAnt(place, a, points(g.typeOfBee(id).Sting), Stung, id)
	case retreating:
		if place < g.entranceOf(place) {
			g.fly(id, place, place+1)
		}
	case g.scenario.places[place].Step == 0:
		g.fly(id, place, g.queenPlace())
	default:
		g.fly(id, place, place-1)
	}
}

func (g *Game) fly(id beeID, from, to int) {
	g.dropBee(from, id)
	g.addBee(to, id)
	if g.recording() {
		g.record(from, Outcome{Type: BeeMoved, Bee: int(id), To: g.placeName(to)})
	}
}
