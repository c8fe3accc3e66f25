package domain

import "math/bits"

// Advance plays out the present turn and, if the game goes on, lets the next
// turn's bees enter.
func (g *Game) Advance() error {
	if err := g.checkActive(); err != nil {
		return err
	}
	g.antsAct()
	g.beesAct()
	g.turn++
	switch {
	case g.cells[g.queenPlace()].beeCount > 0:
		g.end(QueenReached)
	case g.beesVanquished == g.scenario.beeCount:
		g.end(BeesVanquished)
	case g.turn == g.scenario.MaxTurns():
		g.end(OutOfTurns)
	default:
		g.beesEnter()
	}
	return nil
}

func (g *Game) beesEnter() {
	for _, wave := range g.scenario.waves[g.wavesEntered:] {
		if wave.Turn != g.turn {
			return
		}
		g.wavesEntered++
		for range wave.Count {
			g.beesEntered++
			id, t := beeID(g.beesEntered), g.scenario.tunnels[g.lanes.pick(len(g.scenario.tunnels))]
			entrance := t.first + t.length - 1
			g.bees[id].armor = int16(wave.Armor)
			g.addBee(entrance, id)
			if g.recording() {
				g.record(entrance, Outcome{Type: BeeEntered, Bee: int(id), Armor: wave.Armor})
			}
		}
	}
}

func (g *Game) antsAct() {
	for place := range g.marked(&g.antSteps) {
		c := &g.cells[place]
		g.antActs(place, &c.outer)
		if c.inner.exists() {
			g.antActs(place, &c.inner)
		}
	}
}

func (g *Game) antActs(place int, a *ant) {
	t := g.typeOf(a)
	if t.Harvest > 0 {
		g.harvest(place, a, t.Harvest)
	}
	if t.Throw != nil {
		g.throw(place, a, t.Throw)
	}
	if t.Strike > 0 {
		g.hurtAllBees(place, a.id, t.Strike, Struck)
	}
	if t.Eat != nil {
		g.eat(place, a, t.Eat)
	}
}

func (g *Game) harvest(place int, a *ant, amount int) {
	g.food += amount
	if g.recording() {
		g.record(place, Outcome{Type: FoodChanged, Ant: int(a.id), Amount: amount, Food: g.food, Cause: Harvested})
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
		g.hurtBee(target, id, a.id, throw.Damage, Thrown)
	}
	if b := &g.bees[id]; b.armor > 0 && throw.Effect != "" {
		g.effects.push(b, Effect{Type: throw.Effect, TurnsLeft: throw.EffectTurns})
		if g.recording() {
			g.recordEffects(target, id)
		}
	}
}

func (g *Game) eat(place int, a *ant, eat *Eat) {
	before := a.digesting
	if a.digesting > 0 {
		a.digesting--
	} else if g.cells[place].beeCount > 0 {
		id := g.pickBee(place)
		g.hurtBee(place, id, a.id, int(g.bees[id].armor), Eaten)
		a.digesting = int16(eat.DigestTurns)
	}
	if g.recording() && a.digesting != before {
		g.record(place, Outcome{Type: DigestingChanged, Ant: int(a.id), Digesting: int(a.digesting)})
	}
}

// beesAct needs no list of who is yet to act: bees move against board order,
// so each lands in a place that has had its go.
func (g *Game) beesAct() {
	for place := range g.marked(&g.beeSteps) {
		for id := range g.beesIn(place) {
			g.beeActs(place, id)
		}
	}
}

func (g *Game) beeActs(place int, id beeID) {
	if g.bees[id].effectCount > 0 && g.isHeld(place, id) {
		return
	}
	if a := &g.cells[place].outer; a.exists() && !g.typeOf(a).Hidden {
		g.sting(place, id, a)
	} else {
		g.fly(place, id)
	}
}

func (g *Game) isHeld(place int, id beeID) bool {
	heldBy := g.effects.wear(&g.bees[id], g.turn)
	if g.recording() {
		if heldBy != "" {
			g.record(place, Outcome{Type: BeeHeld, Bee: int(id), Effect: heldBy})
		}
		g.recordEffects(place, id)
	}
	return heldBy != ""
}

func (g *Game) sting(place int, id beeID, a *ant) {
	a.armor--
	if g.recording() {
		g.record(place, Outcome{Type: AntStung, Ant: int(a.id), Bee: int(id), Amount: 1, Armor: int(a.armor)})
	}
	if a.armor == 0 {
		g.killAnt(place, a, Stung)
	}
}

func (g *Game) fly(place int, id beeID) {
	to := place - 1
	if g.scenario.places[place].Step == 0 {
		to = g.queenPlace()
	}
	g.dropBee(place, id)
	g.addBee(to, id)
	if g.recording() {
		g.record(place, Outcome{Type: BeeMoved, Bee: int(id), To: g.placeName(to)})
	}
}
