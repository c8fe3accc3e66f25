package domain

import (
	"fmt"
	"math"
	"slices"
)

// Resume builds a game from a position, with chance of its own from the seed.
// It is how a bot plays ahead of a game whose real seed it cannot know.
//
// Places are matched by name, and empty ones may be left out. The hive follows
// from the turn, except after [QueenSlain], and a bee's type follows from its id.
// A position does not show three things: effects beyond the newest
// [MaxShownEffects], which are lost, and the counts of ants placed and moves made,
// which are taken to be the highest ant id on the board.
func Resume(scenario *Scenario, position Position, seed string) (*Game, error) {
	f := position.faults(scenario)
	g := emptyGame(scenario, seed)
	g.turn, g.food, g.foodSpent, g.endReason = position.Turn, position.Food, position.FoodSpent, position.EndReason
	g.skipWaves(position.lastEntry())
	for i, square := range position.Places {
		field := fmt.Sprintf("places[%d]", i)
		place, err := scenario.findPlace(square.Name)
		if err != nil {
			f.Add(field, "is unknown: %s", err)
			continue
		}
		g.resumeAnts(place, square.Ants, field, &f)
		g.resumeBees(place, square.Bees, field, &f)
	}
	g.resumeBees(g.queenPlace(), position.Queen, Queen, &f)
	if err := f.Err(); err != nil {
		return nil, err
	}
	return g, nil
}

// faults finds what is wrong with a position, apart from its insects.
func (p *Position) faults(scenario *Scenario) (f Faults) {
	f.CheckRange("turn", p.Turn, 0, scenario.MaxTurns())
	f.CheckRange("food", p.Food, 0, math.MaxInt32)
	f.CheckRange("food_spent", p.FoodSpent, 0, math.MaxInt32)
	switch p.EndReason {
	case "":
		if p.Turn == scenario.MaxTurns() {
			f.Add("turn", "must be before max_turns in an active game")
		}
	case BeesVanquished, QueenReached, OutOfTurns, Resigned:
	case QueenSlain:
		if !scenario.rules.allows("vital") {
			f.Add("end_reason", "cannot be %s in %s", QueenSlain, scenario.rules.name)
		}
	default:
		f.Add("end_reason", "must be empty or a way in which a game ends, not %s", Quote(string(p.EndReason)))
	}
	if reached := len(p.Queen) > 0; reached != (p.EndReason == QueenReached) {
		f.Add(Queen, "must have bees when the end reason is %s, and only then", QueenReached)
	}
	return f
}

// lastEntry returns the last turn whose bees have entered. A game that ends as a
// turn is advanced does so before the new turn's bees enter.
func (p *Position) lastEntry() int {
	switch p.EndReason {
	case "", Resigned:
		return p.Turn
	case QueenSlain:
		// The vital ant may have drowned in a move or died in a turn. Only the hive tells which.
		if len(p.Hive) == 0 || p.Hive[0].Turn > p.Turn {
			return p.Turn
		}
	}
	return p.Turn - 1
}

// skipWaves counts every bee that has left the hive as dead, until resumeBees
// finds it on the board.
func (g *Game) skipWaves(lastEntry int) {
	for _, wave := range g.scenario.waves {
		if wave.Turn <= lastEntry {
			g.wavesEntered++
			g.beesEntered += wave.Count
		}
	}
	g.beesVanquished = g.beesEntered
}

func (g *Game) resumeAnts(place int, ants []Ant, field string, f *Faults) {
	for _, a := range ants {
		kind, err := g.scenario.findAntType(a.Type)
		exact, possible := g.resumeArmor(a.Armor, a.ArmorExact)
		switch {
		case err != nil:
			f.Add(field, "has an unknown ant: %s", err)
		case !g.hasRoom(place, &g.scenario.antTypes[kind]):
			f.Add(field, "has no room for ant %d", a.ID)
		case a.ID < 1 || a.ID > MaxMoves || !possible || a.Digesting < 0 || a.Digesting > MaxFigure:
			f.Add(field, "has an ant whose id, armor or digesting count is out of range")
		case g.scenario.rules.allows("beam") && g.cells[place].ant(int16(a.ID)) != nil:
			f.Add(field, "has two ants with the id %d, which a beam could not tell apart", a.ID)
		case a.Shots < 0 || a.Shots > maxShots || a.Shots > 0 && g.scenario.antTypes[kind].Beam == 0:
			f.Add(field, "has ant %d with shots that it cannot have fired", a.ID)
		case a.Doubled && !g.scenario.rules.allows("inspire"):
			f.Add(field, "has ant %d doubled, which cannot happen in %s", a.ID, g.scenario.rules.name)
		default:
			*g.makeRoom(place) = ant{
				id: int16(a.ID), kind: int16(kind), armor: exact, digesting: int16(a.Digesting), shots: int16(a.Shots), doubled: a.Doubled,
			}
			g.antsPlaced = max(g.antsPlaced, a.ID)
			g.moves = g.antsPlaced
		}
	}
}

func (g *Game) resumeBees(place int, bees []Bee, field string, f *Faults) {
	for _, b := range bees {
		exact, possible := g.resumeArmor(b.Armor, b.ArmorExact)
		if b.ID < 1 || b.ID > g.beesEntered || g.bees[b.ID].armor > 0 || !possible {
			f.Add(field, "has bee %d, which has not entered, is also elsewhere or has armor out of range", b.ID)
			continue
		}
		id := beeID(b.ID)
		g.bees[id].armor = exact
		g.addBee(place, id)
		g.beesVanquished--
		if b.Type != "" && Canonical(b.Type) != g.typeOfBee(id).ID {
			f.Add(field, "has bee %d as a %s, and its wave is of another type", b.ID, Quote(b.Type))
		}
		if !g.resumeEffects(place, b) {
			f.Add(field, "has bee %d under an effect that no ant can give", b.ID)
		}
	}
}

// resumeArmor returns the exact armor behind what a position shows, and whether a living
// insect can have it.
func (g *Game) resumeArmor(roundedUp int, ifFraction Sixteenths) (exact armor, possible bool) {
	if ifFraction != 0 && (!g.scenario.rules.allows("beam") || ifFraction.roundedUp() != roundedUp) {
		return 0, false
	}
	return armor(fromRounded(roundedUp, ifFraction)), roundedUp >= 1 && roundedUp <= MaxFigure
}

// resumeEffects gives a bee its effects, and reports whether the ruleset has them all.
func (g *Game) resumeEffects(place int, b Bee) bool {
	known := g.scenario.rules.effects
	for _, effect := range slices.Backward(b.Effects) {
		if !slices.Contains(known, effect.Type) || effect.TurnsLeft < 1 || effect.TurnsLeft > MaxEffectTurns {
			return false
		}
		g.giveEffect(place, beeID(b.ID), effect)
	}
	if b.WasScared {
		g.bees[b.ID].wasScared = true
	}
	return !b.WasScared || slices.Contains(known, Scare)
}
