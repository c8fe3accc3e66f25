package domain

// A Glance sums up what a player can see in one place.
type Glance struct {
	// The types of its ants, as indexes into [Scenario.AntTypes], or -1 for no
	// ant. There is an inner one only inside a container.
	Outer, Inner int
	Digesting    int // the outer ant's count

	Bees     int
	BeeArmor int // of all its bees together
}

// Glance looks at the place with the given index in [Scenario.Places]. Unlike
// [Game.Position] it allocates nothing, which suits the inner loop of a search.
func (g *Game) Glance(place int) Glance {
	c := &g.cells[:g.queenPlace()][place]
	glance := Glance{Outer: -1, Inner: -1, Bees: int(c.beeCount)}
	if c.outer.exists() {
		glance.Outer, glance.Digesting = int(c.outer.kind), int(c.outer.digesting)
	}
	if c.inner.exists() {
		glance.Inner = int(c.inner.kind)
	}
	for id := c.firstBee; id != 0; id = g.bees[id].next {
		glance.BeeArmor += int(g.bees[id].armor)
	}
	return glance
}
