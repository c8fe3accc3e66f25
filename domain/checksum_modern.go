package domain

// modernFormat is described at [Game.Checksum].
type modernFormat struct{}

func (modernFormat) state(e encoding, g *Game) encoding {
	e = g.encodeCounts(e.text(g.scenario.rules.name))
	for place := range g.cells {
		c := &g.cells[place]
		e = e.numbers(zeroOrOne(c.outer.exists()) + zeroOrOne(c.inner.exists()))
		for _, a := range [...]*ant{&c.outer, &c.inner} {
			if a.exists() {
				e = e.numbers(int(a.id)).text(g.typeOf(a).ID).numbers(int(a.armor), int(a.digesting), int(a.shots), zeroOrOne(a.doubled))
			}
		}
		e = e.numbers(int(c.beeCount))
		for id := range g.beesIn(place) {
			b := &g.bees[id]
			e = e.numbers(int(id), int(b.armor), int(b.timers.stun), int(b.timers.slow), int(b.timers.scare), zeroOrOne(b.wasScared))
		}
	}
	return e
}

func (modernFormat) scenario(s *Scenario) encoding {
	e := encoding{}.text(s.rules.name).colony(&s.definition).numbers(len(s.waves))
	for _, wave := range s.waves {
		t := s.rules.beeType(wave.BeeType)
		e = e.numbers(wave.Turn, wave.Count, wave.Armor).text(t.ID).numbers(t.Sting, t.MaxHit)
	}
	e = e.numbers(len(s.antTypes))
	for _, t := range s.antTypes {
		traits := t.traits()
		if t.Throw != nil && t.Throw.Effect != "" {
			traits = append(traits, trait{string(t.Throw.Effect), []int{t.Throw.EffectTurns}})
		}
		e = e.text(t.ID).numbers(t.FoodCost, t.Armor, len(traits))
		for _, trait := range traits {
			e = e.text(trait.name).numbers(len(trait.figures)).numbers(trait.figures...)
		}
	}
	return e
}
