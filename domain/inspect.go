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

// AntsAt returns the types of the ants in a place, as indexes into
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

// A Swarm sums up the bees in one place. Each bee's armor is rounded up.
type Swarm struct {
	Count   int
	Armor   int
	Exposed int // the armor that one hit on each could take, given [BeeType.MaxHit]
	Sting   int // the damage of one sting from each
}

// SwarmAt sums up the bees in a place, an index into [Scenario.Places].
func (g *Game) SwarmAt(place int) (s Swarm) {
	for id := g.cells[:g.queenPlace()][place].firstBee; id != 0; id = g.bees[id].next {
		t, armor := g.typeOfBee(id), g.bees[id].armor.exact().roundedUp()
		s.Count++
		s.Armor += armor
		s.Sting += t.Sting
		if t.MaxHit > 0 {
			armor = min(armor, t.MaxHit)
		}
		s.Exposed += armor
	}
	return s
}

// StepsWithBees returns a set of a tunnel's steps: bit N is 1 if step N has bees.
func (g *Game) StepsWithBees(tunnel int) uint32 { return g.beeSteps[tunnel] }

// StepsWithAnts is [Game.StepsWithBees] for ants.
func (g *Game) StepsWithAnts(tunnel int) uint32 { return g.antSteps[tunnel] }

// OuterAntAt returns the armor that a place's outer ant has left, and the damage of
// its beam's next hit in that place. Both are 0 if there is no ant.
func (g *Game) OuterAntAt(place int) (armor, beam Sixteenths) {
	a := &g.cells[:g.queenPlace()][place].outer
	if !a.exists() {
		return 0, 0
	}
	return a.armor.exact(), max(0, a.damage(g.typeOf(a).Beam)-fadePerShot*Sixteenths(a.shots))
}
