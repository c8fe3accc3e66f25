package main

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
)

// originalTurnsPerSecond is the one baseline that is not measured in the same
// run: the Python game is not ours to ship. See docs/performance.md.
const originalTurnsPerSecond = 27_000

const engineSeed = "bench"

func measureEngine(_ context.Context, l *lab) error {
	builtins := domain.Builtins()
	for _, builtin := range builtins {
		events, err := winningGame(builtin.Scenario)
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
		l.report("engine, "+builtin.ID+" / original", median(rates)/originalTurnsPerSecond, atLeast(100), "%.0f turns a second", median(rates))
	}
	return measureAllocations(l)
}

// winningGame returns the events of a game as the bot plays it.
func winningGame(scenario *domain.Scenario) (events []domain.Event, err error) {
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
func measureAllocations(l *lab) error {
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{"........"}, Waves: []domain.Wave{{Count: 1, Armor: domain.MaxFigure}}, Food: 100, MaxTurns: domain.MaxTurns,
	})
	if err != nil {
		return err
	}
	game := domain.NewGame(scenario, engineSeed)
	if err := errors.Join(game.Place("harvester", "0_0"), game.Place("thrower", "0_1"), game.Place("stun", "0_2")); err != nil {
		return err
	}
	allocations := testing.AllocsPerRun(400, func() { err = game.Advance() })
	l.report("allocations in a steady turn", allocations, atMost(0), "over %d turns", game.Turn())
	return err
}
