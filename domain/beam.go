package domain

// What a beam loses for each step that it travels, and for good with each hit.
const (
	fadePerStep = onePoint / 4
	fadePerShot = onePoint / 16
)

// maxShots is how many hits use up the strongest beam, doubled. It fits an int16.
const maxShots = int(2 * MaxFigure * onePoint / fadePerShot)

// A beam is one firing, on its way up a tunnel.
type beam struct {
	shooter int16
	damage  Sixteenths // of its next hit
	hits    int16
}

// spend returns the damage of a hit, and weakens the beam by it.
func (b *beam) spend() Sixteenths {
	damage := b.damage
	b.damage -= fadePerShot
	b.hits++
	return damage
}

// fireBeam fires an ant's beam and returns the ant. Use that pointer afterwards: an ant
// that kills its own container moves to the outer slot.
func (g *Game) fireBeam(from int, a *ant, strength int) *ant {
	b := beam{shooter: a.id, damage: a.damage(strength) - fadePerShot*Sixteenths(a.shots)}
	firstHit := 0
	if g.recording() {
		firstHit = len(g.recorder.outcomes)
	}
	for place, entrance := from, g.entranceOf(from); place <= entrance && b.damage > 0; place++ {
		g.burn(place, &b)
		b.damage -= fadePerStep
	}

	a = g.cells[from].ant(b.shooter)
	a.shots += b.hits
	if g.recording() && b.hits > 0 {
		// The outcome comes before the hits, but must say how many there were.
		g.recorder.insert(firstHit, Outcome{Type: BeamFired, Ant: int(a.id), Place: g.placeName(from), Shots: int(a.shots)})
	}
	return a
}

// burn hits the insects in one place, for as long as the beam lasts.
func (g *Game) burn(place int, b *beam) {
	c := &g.cells[place]
	for _, id := range [...]int16{c.outer.id, c.inner.id} {
		if victim := c.ant(id); victim != nil && id != b.shooter && b.damage > 0 {
			g.hurtAnt(place, victim, b.spend(), Beamed, 0)
		}
	}
	for id := range g.beesIn(place) {
		if b.damage <= 0 {
			return
		}
		g.hurtBee(place, id, b.shooter, b.spend(), Beamed)
	}
}
