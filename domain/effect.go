package domain

// An Effect is a slow, a stun or a scare that a bee is under.
type Effect struct {
	Type      EffectType
	TurnsLeft int
}

func (b *bee) hasEffects() bool { return b.effectCount > 0 || b.timers != timers{} }

func (g *Game) giveEffect(place int, id beeID, effect Effect) {
	if g.scenario.rules.effectsStack {
		g.effects.push(&g.bees[id], effect)
	} else if !g.bees[id].startTimer(effect) {
		return
	}
	if g.recording() {
		g.recordEffects(place, id)
	}
}

// tickEffects takes a turn from a bee's effects, and reports what they make it do.
func (g *Game) tickEffects(place int, id beeID) (held, retreating bool) {
	b, rules := &g.bees[id], g.scenario.rules
	slowHolds := rules.slowHoldsOnEven == (g.turn%2 == 0)
	var heldBy EffectType
	if rules.effectsStack {
		heldBy = g.effects.tick(b, slowHolds)
	} else {
		heldBy, retreating = b.timers.tick(slowHolds)
	}
	if g.recording() {
		if heldBy != "" {
			g.record(place, Outcome{Type: BeeHeld, Bee: int(id), Effect: heldBy})
		}
		g.recordEffects(place, id)
	}
	return heldBy != "", retreating
}

// viewEffects returns the effects that are shown of a bee, and how many it has.
func (g *Game) viewEffects(b *bee) (shown []Effect, count int) {
	if g.scenario.rules.effectsStack {
		return g.effects.newest(b), int(b.effectCount)
	}
	shown = b.timers.running()
	return shown, len(shown)
}

func (g *Game) recordEffects(place int, id beeID) {
	b := &g.bees[id]
	effects, count := g.viewEffects(b)
	g.record(place, Outcome{Type: EffectsChanged, Bee: int(id), Effects: effects, EffectCount: count, WasScared: b.wasScared})
}
