package domain

func (g *Game) killAnt(place int, a *ant, cause Cause) {
	id, blast := a.id, g.typeOf(a).Blast
	g.dropAnt(place, a)
	if g.recording() {
		g.record(place, Outcome{Type: AntDied, Ant: int(id), Cause: cause})
	}
	if blast > 0 {
		g.hurtAllBees(place, id, blast, Blasted)
	}
}

func (g *Game) hurtAllBees(place int, byAnt int16, amount int, cause Cause) {
	for id := range g.beesIn(place) {
		g.hurtBee(place, id, byAnt, amount, cause)
	}
}

func (g *Game) hurtBee(place int, id beeID, byAnt int16, amount int, cause Cause) {
	b := &g.bees[id]
	b.armor = max(0, b.armor-int16(amount))
	if g.recording() {
		g.record(place, Outcome{Type: BeeDamaged, Bee: int(id), Ant: int(byAnt), Amount: amount, Armor: int(b.armor), Cause: cause})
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
