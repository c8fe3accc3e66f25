// Package bot plays any scenario by searching with the engine. It sees only a
// [domain.Position], and knows ants by their traits, never by their names.
//
// The search has two levels. [New] evolves a plan for the scenario: which ants
// to keep where, and when to drop one on top of bees. [Bot.Moves] starts from
// what that plan would do and looks for a better turn. Both judge a candidate by
// playing it to the end in games with seeds of their own.
//
// Work is bounded by a count of simulated steps, so a position gets the same
// moves on every machine.
package bot

import (
	"errors"

	"github.com/antsvsbees/ants/domain"
)

// A Bot plays one scenario. It never changes, so any number of games and
// goroutines can share one.
type Bot struct {
	terrain *terrain
	plan    plan
	effort  effort
}

// An effort limits a bot's searches.
type effort struct {
	planning, eachTurn limits
}

var fullEffort = effort{
	planning: limits{races: 100, field: 32, steps: 150_000_000},
	eachTurn: limits{races: 3, field: 300, steps: 1_000_000},
}

// New studies a scenario and returns a bot for it. That takes about as long as
// a game, so keep the bot for the next one.
func New(scenario *domain.Scenario) *Bot {
	return newBot(scenario, fullEffort)
}

func newBot(scenario *domain.Scenario, effort effort) *Bot {
	t := survey(scenario)
	return &Bot{terrain: t, plan: evolvePlan(t, effort.planning), effort: effort}
}

// Moves returns the placements and removals to make, in order, before advancing
// from a position. There are none once the game is over. It fails only if
// [domain.Resume] refuses the position.
//
// A position does not show how many moves have been made, so the bot stays within
// [domain.MaxMoves] by making no more than an equal share of them each turn.
func (b *Bot) Moves(position domain.Position) ([]domain.Event, error) {
	game, err := domain.Resume(b.terrain.scenario, position, "")
	if err != nil || game.Status() != domain.Active {
		return nil, err
	}
	h := b.terrain.hand(game.Clone())
	h.keepsLog = true
	h.putAll(b.chooseTurn(game))
	return h.events, nil
}

// Play plays a game of the bot's scenario to its end, seeing only its positions.
func (b *Bot) Play(game *domain.Game) error {
	if !game.Scenario().PlaysLike(b.terrain.scenario) {
		return errors.New("the game is of another scenario than the one that the bot was made for")
	}
	for game.Status() == domain.Active {
		moves, err := b.Moves(game.Position())
		if err != nil {
			return err
		}
		for _, event := range append(moves, domain.Event{Type: domain.TurnAdvanced}) {
			if err := game.Apply(event); err != nil {
				return err
			}
		}
	}
	return nil
}
