package domain

// classicFormat is described at [Game.Checksum].
type classicFormat struct{}

func (classicFormat) state(e encoding, g *Game) encoding {
	e = g.encodeCounts(e)
	for place := range g.cells {
		c := &g.cells[place]
		e = e.numbers(zeroOrOne(c.outer.exists()) + zeroOrOne(c.inner.exists()))
		for _, a := range [...]*ant{&c.outer, &c.inner} {
			if a.exists() {
				e = e.numbers(int(a.id)).text(g.typeOf(a).ID).numbers(a.armor.exact().roundedUp(), int(a.digesting))
			}
		}
		e = e.numbers(int(c.beeCount))
		for id := range g.beesIn(place) {
			b := &g.bees[id]
			e = e.numbers(int(id), b.armor.exact().roundedUp(), int(b.effectCount))
			for effect := b.newestEffect; effect != 0; {
				n := g.effects.node(effect)
				e, effect = e.numbers(zeroOrOne(n.stun), int(n.turnsLeft)), n.older
			}
		}
	}
	return e
}

func (classicFormat) scenario(s *Scenario) encoding {
	e := encoding{}.colony(&s.definition).numbers(len(s.waves))
	for _, wave := range s.waves {
		e = e.numbers(wave.Turn, wave.Count, wave.Armor)
	}
	e = e.numbers(len(s.antTypes))
	for _, t := range s.antTypes {
		e = e.text(t.ID).numbers(t.FoodCost, t.Armor, t.Harvest, t.Strike, t.Blast, zeroOrOne(t.Hidden), zeroOrOne(t.Container), zeroOrOne(t.Watersafe))
		if e = e.numbers(zeroOrOne(t.Throw != nil)); t.Throw != nil {
			e = e.numbers(t.Throw.MinRange, t.Throw.MaxRange, t.Throw.Damage).text(string(t.Throw.Effect)).numbers(t.Throw.EffectTurns)
		}
		if e = e.numbers(zeroOrOne(t.Eat != nil)); t.Eat != nil {
			e = e.numbers(t.Eat.DigestTurns)
		}
	}
	return e
}
