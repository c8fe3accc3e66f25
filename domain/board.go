package domain

import (
	"iter"
	"math/bits"
)

// The board is flat slices whose members refer to each other by index. A game
// can therefore be cloned by copying, and a turn moves insects without
// allocating.

// A cell is what stands in one place.
type cell struct {
	outer, inner ant // inner exists only inside a container
	// The bees are a doubly linked list in order of arrival.
	firstBee, lastBee beeID
	beeCount          int16
}

// An ant with id 0 is no ant.
type ant struct {
	id        int16
	kind      int16 // an index into the scenario's ant types
	armor     armor
	digesting int16
	shots     int16 // the hits of its beam so far, at most maxShots
	doubled   bool
}

func (a *ant) exists() bool { return a.id != 0 }

// damage returns what one of its type's figures comes to for this ant.
func (a *ant) damage(figure int) Sixteenths {
	if a.doubled {
		figure *= 2
	}
	return points(figure)
}

// ant returns the ant with an id, or nil if it is not in the cell. A pointer to
// an inner ant goes stale when its container dies, and this finds it again.
func (c *cell) ant(id int16) *ant {
	switch id {
	case 0:
		return nil
	case c.outer.id:
		return &c.outer
	case c.inner.id:
		return &c.inner
	default:
		return nil
	}
}

// A beeID of 0 is no bee.
type beeID int16

// A bee with no armor is dead, or still in the hive.
type bee struct {
	armor       armor
	place       int16
	ahead, next beeID // the bees that arrived before and after it

	// A ruleset uses either a stack of effects or timers.
	newestEffect effectID
	effectCount  int32
	timers       timers
	wasScared    bool
}

func (g *Game) queenPlace() int { return len(g.cells) - 1 }

// entranceOf returns the highest step of a place's tunnel.
func (g *Game) entranceOf(place int) int {
	return g.scenario.tunnels[g.scenario.places[place].Tunnel].entrance()
}

func (g *Game) typeOf(a *ant) *AntType { return &g.scenario.antTypes[a.kind] }

func (g *Game) typeOfBee(id beeID) *BeeType { return g.scenario.beeTypes[id] }

// occupiedPlaces yields the places in a bitboard, in board order. It reads a
// tunnel's bits once, on reaching that tunnel.
func (g *Game) occupiedPlaces(steps *[MaxTunnels]uint32) iter.Seq[int] {
	return func(yield func(int) bool) {
		for number, t := range g.scenario.tunnels {
			for left := steps[number]; left != 0; left &= left - 1 {
				if !yield(t.first + bits.TrailingZeros32(left)) {
					return
				}
			}
		}
	}
}

func (g *Game) setOccupied(steps *[MaxTunnels]uint32, place int, occupied bool) {
	if place == g.queenPlace() {
		return
	}
	p := &g.scenario.places[place]
	if occupied {
		steps[p.Tunnel] |= 1 << p.Step
	} else {
		steps[p.Tunnel] &^= 1 << p.Step
	}
}

// hasRoom reports whether an ant of type t can stand in a place.
func (g *Game) hasRoom(place int, t *AntType) bool {
	c := &g.cells[place]
	return !c.outer.exists() || !c.inner.exists() && g.typeOf(&c.outer).Container != t.Container
}

// makeRoom returns the slot for a new ant in a place that has room for it. The
// caller must fill it.
func (g *Game) makeRoom(place int) *ant {
	c := &g.cells[place]
	g.setOccupied(&g.antSteps, place, true)
	if c.outer.exists() && g.typeOf(&c.outer).Container {
		return &c.inner
	}
	c.inner = c.outer
	return &c.outer
}

// dropAnt takes an ant out of its place. One that it covered stays.
func (g *Game) dropAnt(place int, a *ant) {
	c := &g.cells[place]
	if a == &c.outer {
		c.outer = c.inner
	}
	c.inner = ant{}
	g.setOccupied(&g.antSteps, place, c.outer.exists())
}

// addBee puts a bee at the end of a place's bees.
func (g *Game) addBee(place int, id beeID) {
	c, b := &g.cells[place], &g.bees[id]
	b.place, b.ahead, b.next = int16(place), c.lastBee, 0
	if c.lastBee == 0 {
		c.firstBee = id
		g.setOccupied(&g.beeSteps, place, true)
	} else {
		g.bees[c.lastBee].next = id
	}
	c.lastBee = id
	c.beeCount++
}

// dropBee takes a bee out of its place. The bee keeps its own link to the next,
// which beesIn relies on.
func (g *Game) dropBee(place int, id beeID) {
	c, b := &g.cells[place], &g.bees[id]
	if b.ahead == 0 {
		c.firstBee = b.next
	} else {
		g.bees[b.ahead].next = b.next
	}
	if b.next == 0 {
		c.lastBee = b.ahead
	} else {
		g.bees[b.next].ahead = b.ahead
	}
	if c.beeCount--; c.beeCount == 0 {
		g.setOccupied(&g.beeSteps, place, false)
	}
}

// beesIn yields a place's bees in order of arrival. The caller may move the bee
// that it was given and may kill any; the dead are skipped.
func (g *Game) beesIn(place int) iter.Seq[beeID] {
	return func(yield func(beeID) bool) {
		for id := g.cells[place].firstBee; id != 0; {
			next := g.bees[id].next
			if g.bees[id].armor > 0 && !yield(id) {
				return
			}
			id = next
		}
	}
}

// pickBee draws one of the bees in a place that has some.
func (g *Game) pickBee(place int) beeID {
	c := &g.cells[place]
	ahead := g.targets.pick(int(c.beeCount))
	// Walk from the nearer end of the queue.
	if behind := int(c.beeCount) - 1 - ahead; behind < ahead {
		id := c.lastBee
		for range behind {
			id = g.bees[id].ahead
		}
		return id
	}
	id := c.firstBee
	for range ahead {
		id = g.bees[id].next
	}
	return id
}
