package domain

import "slices"

// A Position is what a player can see of a game: everything but the chance to
// come. It is a copy, and does not change with the game.
type Position struct {
	Turn      int
	Food      int
	FoodSpent int
	EndReason EndReason
	Places    []Square // in board order
	Queen     []Bee    // the bees that have reached her
	Hive      []Wave   // the waves yet to enter, soonest first
}

// A Square is a place and the insects in it.
type Square struct {
	Place
	Ants []Ant // the outer one first
	Bees []Bee // in order of arrival
}

// An Ant is one ant in the colony.
type Ant struct {
	ID         int
	Type       string
	Armor      int        // rounded up
	ArmorExact Sixteenths // 0 unless Armor was rounded
	Digesting  int
	Doubled    bool
	Shots      int // the hits of its beam so far
}

// A Bee is one bee in the colony.
type Bee struct {
	ID         int
	Type       string     // empty in a classic game
	Armor      int        // rounded up
	ArmorExact Sixteenths // 0 unless Armor was rounded
	// Effects has, in a classic game, the newest MaxShownEffects from the newest, and
	// in a modern one any stun, slow and scare, in that order.
	Effects     []Effect
	EffectCount int
	WasScared   bool
}

// Position returns what a player can see of the game.
func (g *Game) Position() Position {
	position := Position{
		Turn:      g.turn,
		Food:      g.food,
		FoodSpent: g.foodSpent,
		EndReason: g.endReason,
		Places:    make([]Square, len(g.scenario.places)),
		Queen:     g.AppendBees(nil, g.queenPlace()),
		Hive:      slices.Clone(g.scenario.waves[g.wavesEntered:]),
	}
	for place, p := range g.scenario.places {
		position.Places[place] = Square{Place: p, Ants: g.AppendAnts(nil, place), Bees: g.AppendBees(nil, place)}
	}
	return position
}

// InsectCount returns the number of ants and bees in the colony. Each has one go
// in the next turn.
func (g *Game) InsectCount() int {
	count := g.beesEntered - g.beesVanquished
	for place := range g.occupiedPlaces(&g.antSteps) {
		if count++; g.cells[place].inner.exists() {
			count++
		}
	}
	return count
}

// AppendAnts adds the ants of one place to a list, as [Game.Position] shows them. The place
// is an index into [Scenario.Places].
func (g *Game) AppendAnts(ants []Ant, place int) []Ant {
	for _, a := range [...]*ant{&g.cells[place].outer, &g.cells[place].inner} {
		if a.exists() {
			ants = append(ants, Ant{
				ID: int(a.id), Type: g.typeOf(a).ID, Armor: a.armor.exact().roundedUp(), ArmorExact: a.armor.exact().ifFraction(),
				Digesting: int(a.digesting), Doubled: a.doubled, Shots: int(a.shots),
			})
		}
	}
	return ants
}

// AppendBees is [Game.AppendAnts] for bees.
func (g *Game) AppendBees(bees []Bee, place int) []Bee {
	for id := range g.beesIn(place) {
		b := &g.bees[id]
		effects, count := g.viewEffects(b)
		bees = append(bees, Bee{
			ID: int(id), Type: g.typeOfBee(id).ID, Armor: b.armor.exact().roundedUp(), ArmorExact: b.armor.exact().ifFraction(),
			Effects: effects, EffectCount: count, WasScared: b.wasScared,
		})
	}
	return bees
}
