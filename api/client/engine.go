package client

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
)

// Engine returns the scenario in the form that the rules engine plays. It fails
// if the scenario has rules that this release does not know.
func (s *Scenario) Engine() (*domain.Scenario, error) {
	if !slices.Contains(domain.Rulesets(), s.Ruleset) {
		return nil, fmt.Errorf("the scenario has the ruleset %s, and this release plays only %s", domain.Quote(s.Ruleset), strings.Join(domain.Rulesets(), " and "))
	}
	definition := s.Definition
	definition.Ruleset = &s.Ruleset
	file, err := json.Marshal(definition)
	if err != nil {
		return nil, err
	}
	return replay.ParseDefinition(file)
}

// Position returns the game as the rules engine sees it. With the game's
// [Scenario.Engine], [domain.Resume] makes it playable.
func (g *Game) Position() domain.Position {
	return domain.Position{
		Turn: g.Turn, Food: g.Food, FoodSpent: g.FoodSpent, EndReason: domain.EndReason(optional.Value(g.EndReason)),
		Places: convert(g.Places, Place.engine),
		Queen:  convert(g.Queen.Bees, Bee.engine),
		Hive:   convert(g.Hive.Waves, HiveWave.engine),
	}
}

// MoveOf returns the move for an engine event that places or removes an ant.
func MoveOf(event domain.Event) Move {
	if event.Type == domain.AntRemoved {
		return Move{Action: new(MoveActionRemove), Place: event.Place}
	}
	return Move{Action: new(MoveActionPlace), AntType: &event.AntType, Place: event.Place}
}

func (p Place) engine() domain.Square {
	return domain.Square{
		Place: domain.Place{Name: p.Name, Tunnel: p.Tunnel, Step: p.Step, Water: p.Water},
		Ants:  convert(p.Ants, Ant.engine),
		Bees:  convert(p.Bees, Bee.engine),
	}
}

func (a Ant) engine() domain.Ant {
	return domain.Ant{
		ID: a.ID, Type: a.Type, Armor: a.Armor, ArmorExact: sixteenths(a.ArmorExact),
		Digesting: optional.Value(a.Digesting), Doubled: optional.Value(a.Doubled), Shots: optional.Value(a.Shots),
	}
}

func (b Bee) engine() domain.Bee {
	return domain.Bee{
		ID: b.ID, Type: optional.Value(b.Type), Armor: b.Armor, ArmorExact: sixteenths(b.ArmorExact), WasScared: optional.Value(b.WasScared),
		Effects: convert(b.Effects, Effect.engine), EffectCount: max(len(b.Effects), optional.Value(b.EffectCount)),
	}
}

func (e Effect) engine() domain.Effect {
	return domain.Effect{Type: domain.EffectType(e.Type), TurnsLeft: e.TurnsLeft}
}

func (w HiveWave) engine() domain.Wave {
	return domain.Wave{Turn: w.Turn, Count: w.Count, Armor: w.Armor, BeeType: optional.Value(w.BeeType)}
}

func sixteenths(points *float64) domain.Sixteenths {
	return domain.Sixteenths(optional.Value(points) * 16)
}

func convert[From, To any](items []From, one func(From) To) (converted []To) {
	for _, item := range items {
		converted = append(converted, one(item))
	}
	return converted
}
