package domain

// timers are the turns left of a bee's effects, where effects do not stack.
type timers struct {
	stun, slow, scare int8
}

// startTimer gives a bee an effect, and reports whether that changed anything.
func (b *bee) startTimer(effect Effect) bool {
	before, turns := b.timers, int8(effect.TurnsLeft)
	switch {
	case effect.Type == Stun:
		b.timers.stun = max(b.timers.stun, turns)
	case effect.Type == Slow:
		b.timers.slow = max(b.timers.slow, turns)
	case !b.wasScared:
		b.timers.scare, b.wasScared = turns, true
	}
	return b.timers != before
}

// tick takes a turn from the effects, and returns the one that holds the bee, or
// "". A held bee keeps its scare for a go on which it can act.
func (t *timers) tick(slowHolds bool) (heldBy EffectType, retreating bool) {
	switch stunned, slowed := countDown(&t.stun), countDown(&t.slow); {
	case stunned:
		return Stun, false
	case slowed && slowHolds:
		return Slow, false
	default:
		return "", countDown(&t.scare)
	}
}

// countDown reports whether a timer is running, and takes a turn from it if so.
func countDown(timer *int8) bool {
	if *timer == 0 {
		return false
	}
	*timer--
	return true
}

func (t *timers) running() (effects []Effect) {
	for _, effect := range [...]Effect{{Stun, int(t.stun)}, {Slow, int(t.slow)}, {Scare, int(t.scare)}} {
		if effect.TurnsLeft > 0 {
			effects = append(effects, effect)
		}
	}
	return effects
}
