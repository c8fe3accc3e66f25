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
// from the turn. A position does not show three things: effects beyond the
// newest [MaxShownEffects], which are lost, and the counts of ants placed and
// moves made, which are taken to be the highest ant id on the board.
func Resume(scenario *Scenario, position Position, seed string) (*Game, error) {
	f := position.faults(scenario)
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
	default:
		f.Add("end_reason", "must be empty or a way in which a game ends, not %s", Quote(string(p.EndReason)))
	}
	if reached := len(p.Queen) > 0; reached != (p.EndReason == QueenReached) {
		f.Add(Queen, "must have bees when the end reason is %s, and only then", QueenReached)
	}
	return f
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
