package domain

// Place puts a new ant in a place. Both names are matched as
// [Scenario.Resolve] does. If the move is refused, the game is unchanged.
//
// Placing an ant in water that it cannot survive is legal, and drowns it. If the
// ant is vital, that ends the game.
func (g *Game) Place(antType, placeName string) error {
	if err := g.checkActive(); err != nil {
		return err
	}
	kind, err := g.scenario.findAntType(antType)
	if err != nil {
		return err
	}
	place, err := g.scenario.findPlace(placeName)
	if err != nil {
		return err
	}
	t := &g.scenario.antTypes[kind]
	switch {
	case t.FoodCost > g.food:
		return g.notEnoughFood(t)
	case !g.hasRoom(place, t):
		return Errorf(CodePlaceOccupied, "%s has a %s in it; remove that or choose another place (two ants share one only when exactly one is a container)",
			g.placeName(place), g.typeOf(&g.cells[place].outer).ID)
	case g.moves >= MaxMoves:
		return tooManyMoves()
	}

	g.moves++
	g.actions++
	g.antsPlaced++
	g.food -= t.FoodCost
	g.foodSpent += t.FoodCost
	a := g.makeRoom(place)
	*a = ant{id: int16(g.antsPlaced), kind: int16(kind), armor: armor(points(t.Armor))}
	if g.recording() {
		g.record(place, Outcome{Type: AntAppeared, Ant: int(a.id), AntType: t.ID, Armor: t.Armor, Outer: a == &g.cells[place].outer})
		g.record(place, Outcome{Type: FoodChanged, Ant: int(a.id), Amount: -t.FoodCost, Food: g.food, Cause: Placed})
	}
	if g.drowns(place, t) {
		g.hurtAnt(place, a, a.armor.exact(), Drowned, 0)
	}
	if g.vitalAntDied {
		g.end(QueenSlain)
	}
	return nil
}

// Remove takes away the outer ant of a place, with no refund and no blast. If
// the move is refused, the game is unchanged.
func (g *Game) Remove(placeName string) error {
	if err := g.checkActive(); err != nil {
		return err
	}
	place, err := g.scenario.findPlace(placeName)
	if err != nil {
		return err
	}
	a := &g.cells[place].outer
	switch {
	case !a.exists():
		return Errorf(CodeNoAnt, "%s has no ant to remove", g.placeName(place))
	case g.moves >= MaxMoves:
		return tooManyMoves()
	}

	g.moves++
	g.actions++
	if g.recording() {
		g.record(place, Outcome{Type: AntLeft, Ant: int(a.id)})
	}
	g.dropAnt(place, a)
	return nil
}

func (g *Game) drowns(place int, t *AntType) bool {
	return g.scenario.places[place].Water && !t.Watersafe
}

func (g *Game) notEnoughFood(t *AntType) error {
	refusal := Errorf(CodeNotEnoughFood, "a %s costs %d food and the colony has %d; choose a cheaper ant or harvest more", t.ID, t.FoodCost, g.food)
	refusal.Food, refusal.FoodCost = new(g.food), new(t.FoodCost)
	return refusal
}

func tooManyMoves() error {
	return Errorf(CodeTooManyMoves, "a game allows %d placements and removals, and they are used up; turns still advance", MaxMoves)
}
