package domain

// BeesAt returns the number of bees in a place and the sum of their armor, each
// rounded up. The place is an index into [Scenario.Places]. Unlike [Game.Position]
// it allocates nothing, which suits the inner loop of a search.
func (g *Game) BeesAt(place int) (count, armor int) {
	c := &g.cells[:g.queenPlace()][place]
	for id := c.firstBee; id != 0; id = g.bees[id].next {
		armor += g.bees[id].armor.exact().roundedUp()
	}
	return int(c.beeCount), armor
}

// AntsAt is [Game.BeesAt] for ants. It returns their types as indexes into
// [Scenario.AntTypes], with -1 for no ant, and the outer one's digesting count.
func (g *Game) AntsAt(place int) (outer, inner, digesting int) {
	c := &g.cells[:g.queenPlace()][place]
	outer, inner = -1, -1
	if c.outer.exists() {
		outer = int(c.outer.kind)
	}
	if c.inner.exists() {
		inner = int(c.inner.kind)
	}
	return outer, inner, int(c.outer.digesting)
}
