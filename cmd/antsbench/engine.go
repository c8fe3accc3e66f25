package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
)

const engineSeed = "bench"

func measureEngine(_ context.Context, l *lab) error {
	builtins := domain.Builtins()
	for _, builtin := range builtins {
		events, err := botGame(builtin.Scenario)
		if err != nil {
			return err
		}
		var rates []float64
		for range l.Rounds {
			rate, err := turnsPerSecond(builtin.Scenario, events, l.Duration/time.Duration(len(builtins)))
			if err != nil {
				return err
			}
			rates = append(rates, rate)
		}
		allocations := testing.AllocsPerRun(10, func() { _ = applyAll(domain.NewGame(builtin.Scenario, engineSeed), events) })
		fmt.Fprintf(l.out, "%-38s %7.2f  million turns a second, %.0f allocations a game\n", "engine, "+builtin.ID, median(rates)/1e6, allocations)
	}
	return errors.Join(
		measureAllocations(l, domain.Ruleset, "harvester", "thrower", "stun"),
		measureAllocations(l, domain.ModernRuleset, "harvester", "slow", "scary", "queen", "laser", "mirror"))
}

// botGame returns the events of a game as the bot plays it.
func botGame(scenario *domain.Scenario) (events []domain.Event, err error) {
	player, game := bot.New(scenario), domain.NewGame(scenario, engineSeed)
	for game.Status() == domain.Active {
		moves, err := player.Moves(game.Position())
		if err != nil {
			return nil, err
		}
		moves = append(moves, domain.Event{Type: domain.TurnAdvanced})
		if err := applyAll(game, moves); err != nil {
			return nil, err
		}
		events = append(events, moves...)
	}
	return events, nil
}

func applyAll(game *domain.Game, events []domain.Event) error {
	for _, event := range events {
		if err := game.Apply(event); err != nil {
			return err
		}
	}
	return nil
}

func turnsPerSecond(scenario *domain.Scenario, events []domain.Event, duration time.Duration) (float64, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // the garbage collector shares the one core
	turns, start := 0, time.Now()
	for time.Since(start) < duration {
		game := domain.NewGame(scenario, engineSeed)
		if err := applyAll(game, events); err != nil {
			return 0, err
		}
		turns += game.Turn()
	}
	return float64(turns) / time.Since(start).Seconds(), nil
}

// measureAllocations advances a fight that goes on for longer than it is measured.
func measureAllocations(l *lab, ruleset string, ants ...string) error {
	definition := domain.Definition{
		Ruleset: ruleset, Tunnels: []string{"........"}, Waves: []domain.Wave{{Count: 1, Armor: domain.MaxFigure}}, Food: 100, MaxTurns: domain.MaxTurns,
		CustomAnts: []domain.AntType{{ID: "mirror", Armor: domain.MaxFigure, Reflect: ruleset == domain.ModernRuleset}},
	}
	scenario, err := domain.NewScenario(definition)
	if err != nil {
		return err
	}
	game := domain.NewGame(scenario, engineSeed)
	for step, ant := range ants {
		if err := game.Place(ant, scenario.Places()[step].Name); err != nil {
			return err
		}
	}
	allocations := testing.AllocsPerRun(400, func() { err = game.Advance() })
	l.report("allocations in a turn, "+ruleset, allocations, atMost(0), "over %d turns", game.Turn())
	return err
}
