package domain

import (
	"fmt"
	"slices"
)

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
	ID        int
	Type      string
	Armor     int
	Digesting int
}

// A Bee is one bee in the colony.
type Bee struct {
	ID          int
	Armor       int
	Effects     []Effect // the newest MaxShownEffects, newest first
	EffectCount int
}

// Position returns what a player can see of the game.
func (g *Game) Position() Position {
	position := Position{
		Turn:      g.turn,
		Food:      g.food,
		FoodSpent: g.foodSpent,
		EndReason: g.endReason,
		Places:    make([]Square, len(g.scenario.places)),
		Queen:     g.viewBees(g.queenPlace()),
		Hive:      slices.Clone(g.scenario.waves[g.wavesEntered:]),
	}
	for place, p := range g.scenario.places {
		position.Places[place] = Square{Place: p, Ants: g.viewAnts(place), Bees: g.viewBees(place)}
	}
	return position
}

// InsectCount returns the number of ants and bees in the colony, which is the
// number of actions in the next turn.
func (g *Game) InsectCount() int {
	count := g.beesEntered - g.beesVanquished
	for place := range g.marked(&g.antSteps) {
		if count++; g.cells[place].inner.exists() {
			count++
		}
	}
	return count
}

func (g *Game) viewAnts(place int) (ants []Ant) {
	for _, a := range [...]*ant{&g.cells[place].outer, &g.cells[place].inner} {
		if a.exists() {
			ants = append(ants, Ant{ID: int(a.id), Type: g.typeOf(a).ID, Armor: int(a.armor), Digesting: int(a.digesting)})
		}
	}
	return ants
}

func (g *Game) viewBees(place int) (bees []Bee) {
	for id := range g.beesIn(place) {
		b := &g.bees[id]
		bees = append(bees, Bee{ID: int(id), Armor: int(b.armor), Effects: g.effects.newest(b), EffectCount: int(b.effectCount)})
	}
	return bees
}

// Resume builds a game from a position, with chance of its own from the seed.
// It is how a bot plays ahead of a game whose real seed it cannot know.
//
// Places are matched by name, and empty ones may be left out. The hive follows
// from the turn. A position does not show three things: effects beyond the
// newest [MaxShownEffects], which are lost, and the counts of ants placed and
// moves made, which are taken to be the highest ant id on the board.
func Resume(scenario *Scenario, position Position, seed string) (*Game, error) {
	var f Faults
	f.CheckRange("turn", position.Turn, 0, scenario.MaxTurns())
	if position.Turn == scenario.MaxTurns() && position.EndReason == "" {
		f.Add("turn", "must be before max_turns in an active game")
	}
	if position.Food < 0 || position.FoodSpent < 0 {
		f.Add("food", "must not be negative")
	}

	g := emptyGame(scenario, seed)
	g.turn, g.food, g.foodSpent, g.endReason = position.Turn, position.Food, position.FoodSpent, position.EndReason
	g.skipEnteredWaves()
	for i, square := range position.Places {
		field := fmt.Sprintf("places[%d]", i)
		place, err := scenario.findPlace(square.Name)
		if err != nil {
			f.Add(field, "is unknown: %s", err)
			continue
		}
		g.restoreAnts(place, square.Ants, field, &f)
		g.restoreBees(place, square.Bees, field, &f)
	}
	g.restoreBees(g.queenPlace(), position.Queen, Queen, &f)
	if err := f.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// skipEnteredWaves counts every bee that has left the hive as dead, until
// restoreBees finds it on the board.
func (g *Game) skipEnteredWaves() {
	lastEntry := g.turn
	if g.endReason != "" && g.endReason != Resigned {
		lastEntry-- // the game ended before this turn's bees could enter
	}
	for _, wave := range g.scenario.waves {
		if wave.Turn <= lastEntry {
			g.wavesEntered++
			g.beesEntered += wave.Count
		}
	}
	g.beesVanquished = g.beesEntered
}

func (g *Game) restoreAnts(place int, ants []Ant, field string, f *Faults) {
	for _, a := range ants {
		kind, err := g.scenario.findAntType(a.Type)
		switch {
		case err != nil:
			f.Add(field, "has an unknown ant: %s", err)
		case !g.hasRoom(place, &g.scenario.antTypes[kind]):
			f.Add(field, "has no room for ant %d", a.ID)
		case a.ID < 1 || a.ID > MaxMoves || a.Armor < 1 || a.Armor > MaxFigure || a.Digesting < 0 || a.Digesting > MaxFigure:
			f.Add(field, "has an ant whose id, armor or digesting count is out of range")
		default:
			g.addAnt(place, ant{id: int16(a.ID), kind: int16(kind), armor: int16(a.Armor), digesting: int16(a.Digesting)})
			g.antsPlaced = max(g.antsPlaced, a.ID)
			g.moves = g.antsPlaced
		}
	}
}

func (g *Game) restoreBees(place int, bees []Bee, field string, f *Faults) {
	for _, b := range bees {
		if b.ID < 1 || b.ID > g.beesEntered || g.bees[b.ID].armor > 0 || b.Armor < 1 || b.Armor > MaxFigure {
			f.Add(field, "has bee %d, which has not entered, is also elsewhere or has armor out of range", b.ID)
			continue
		}
		g.bees[b.ID].armor = int16(b.Armor)
		g.addBee(place, beeID(b.ID))
		g.beesVanquished--
		for _, effect := range slices.Backward(b.Effects) {
			if effect.Type != Slow && effect.Type != Stun || effect.TurnsLeft < 1 || effect.TurnsLeft > MaxEffectTurns {
				f.Add(field, "has bee %d under an effect that no ant can give", b.ID)
			}
			g.effects.push(&g.bees[b.ID], effect)
		}
	}
}
