package domain

import "math/bits"

func (g *Game) antsAct() {
	for place := range g.occupiedPlaces(&g.antSteps) {
		c := &g.cells[place]
		for _, a := range [...]*ant{&c.outer, &c.inner} {
			if !a.exists() {
				break // a beam may have emptied the place since its bit was read
			}
			g.actions++
			t := g.typeOf(a)
			g.food += t.Harvest
			if g.recording() && t.Harvest > 0 {
				g.record(place, Outcome{Type: FoodChanged, Ant: int(a.id), Amount: t.Harvest, Food: g.food, Cause: Harvested})
			}
			if t.fights() {
				g.antFights(place, a, t)
			}
		}
	}
}

// fights reports whether antFights has anything to do. Most ants only harvest, and
// skipping the call for them is measurably faster in BenchmarkWholeGames.
func (t *AntType) fights() bool {
	return t.Throw != nil || t.Eat != nil || t.Beam > 0 || t.Strike > 0 || t.Inspire
}

func (g *Game) antFights(place int, a *ant, t *AntType) {
	if t.Throw != nil {
		g.throw(place, a, t.Throw)
	}
	if t.Beam > 0 {
		a = g.fireBeam(place, a, t.Beam)
	}
	if t.Strike > 0 {
		g.hurtAllBees(place, a.id, a.damage(t.Strike), Struck)
	}
	if t.Eat != nil {
		g.eat(place, a, t.Eat)
	}
	if t.Inspire {
		g.inspire(place)
	}
}

func (g *Game) throw(place int, a *ant, throw *Throw) {
	p := &g.scenario.places[place]
	beesAhead := g.beeSteps[p.Tunnel] >> (p.Step + throw.MinRange)
	distance := throw.MinRange + bits.TrailingZeros32(beesAhead)
	if beesAhead == 0 || distance > throw.MaxRange {
		return
	}
	target := place + distance
	id := g.pickBee(target)
	if g.recording() {
		g.record(place, Outcome{Type: LeafThrown, Ant: int(a.id), Bee: int(id), To: g.placeName(target), Effect: throw.Effect})
	}
	if throw.Damage > 0 {
		g.hurtBee(target, id, a.id, a.damage(throw.Damage), Thrown)
	}
	if g.bees[id].armor > 0 && throw.Effect != "" {
		g.giveEffect(target, id, Effect{Type: throw.Effect, TurnsLeft: throw.EffectTurns})
	}
}

func (g *Game) eat(place int, a *ant, eat *Eat) {
	before := a.digesting
	if a.digesting > 0 {
		a.digesting--
	} else if g.cells[place].beeCount > 0 {
		id := g.pickBee(place)
		g.hurtBee(place, id, a.id, g.bees[id].armor.exact(), Eaten)
		a.digesting = int16(eat.DigestTurns)
	}
	if g.recording() && a.digesting != before {
		g.record(place, Outcome{Type: DigestingChanged, Ant: int(a.id), Digesting: int(a.digesting)})
	}
}

// inspire doubles the ants between a place and the queen.
func (g *Game) inspire(from int) {
	for place := from - g.scenario.places[from].Step; place < from; place++ {
		for _, a := range [...]*ant{&g.cells[place].outer, &g.cells[place].inner} {
			if !a.exists() || a.doubled {
				continue
			}
			a.doubled = true
			if g.recording() {
				g.record(place, Outcome{Type: AntDoubled, Ant: int(a.id)})
			}
		}
	}
}
