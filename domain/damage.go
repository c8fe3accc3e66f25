package domain

// hurtAnt is the one way in which an ant loses armor. It also deals the ant's reflection
// and blast, as one hit. The stinger is 0 unless the cause is Stung. If the ant dies, a
// is left pointing at an empty slot, or at the ant that it covered.
func (g *Game) hurtAnt(place int, a *ant, damage Sixteenths, cause Cause, stinger beeID) {
	g.hits++
	a.armor = a.armor.after(damage)
	if g.recording() {
		g.recordAntHurt(place, a, damage, cause, stinger)
	}

	id, t := a.id, g.typeOf(a)
	backlash, backlashCause := Sixteenths(0), Reflected
	if t.Reflect {
		backlash = damage
	}
	if a.armor == 0 {
		if t.Blast > 0 {
			backlash, backlashCause = backlash+a.damage(t.Blast), Blasted
		}
		g.killAnt(place, a, cause)
	}
	if backlash > 0 {
		g.hurtAllBees(place, id, backlash, backlashCause)
	}
}

func (g *Game) recordAntHurt(place int, a *ant, damage Sixteenths, cause Cause, stinger beeID) {
	switch {
	case cause == Stung:
		g.record(place, Outcome{Type: AntStung, Ant: int(a.id), Bee: int(stinger)}.withHit(damage, a.armor))
	case cause != Drowned || g.scenario.rules.drowningIsDamage:
		g.record(place, Outcome{Type: AntDamaged, Ant: int(a.id), Cause: cause}.withHit(damage, a.armor))
	}
}

func (g *Game) killAnt(place int, a *ant, cause Cause) {
	if g.recording() {
		g.record(place, Outcome{Type: AntDied, Ant: int(a.id), Cause: cause})
	}
	if g.typeOf(a).Vital {
		g.vitalAntDied = true
	}
	g.dropAnt(place, a)
}

func (g *Game) hurtAllBees(place int, byAnt int16, damage Sixteenths, cause Cause) {
	for id := range g.beesIn(place) {
		g.hurtBee(place, id, byAnt, damage, cause)
	}
}

// hurtBee is the one way in which a bee loses armor.
func (g *Game) hurtBee(place int, id beeID, byAnt int16, damage Sixteenths, cause Cause) {
	g.hits++
	if limit := g.typeOfBee(id).MaxHit; limit > 0 {
		damage = min(damage, points(limit))
	}
	b := &g.bees[id]
	b.armor = b.armor.after(damage)
	if g.recording() {
		g.record(place, Outcome{Type: BeeDamaged, Bee: int(id), Ant: int(byAnt), Cause: cause}.withHit(damage, b.armor))
	}
	if b.armor > 0 {
		return
	}
	g.dropBee(place, id)
	for b.newestEffect != 0 {
		g.effects.drop(b, &b.newestEffect)
	}
	g.beesVanquished++
	if g.recording() {
		g.record(place, Outcome{Type: BeeDied, Bee: int(id), Cause: cause})
	}
}
