// Package bot plays any scenario by searching with the engine. It sees only a
// [domain.Position], and knows ants by their traits, never by their names.
//
// The search has two levels. [New] evolves plans for the scenario: which ants
// to keep where, which to send against a tunnel's bees, and when to drop one on
// top of them. [Bot.Moves] tunes one to the position, starts from what it would
// do and looks for a better turn. Both evaluate a candidate by Monte Carlo
// playouts, with seeds of their own.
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
	plans   []plan // the best for a new game first, and the novice's last
	effort  effort
}

// An effort limits a bot's searches.
type effort struct {
	planning, eachTurn limits
}

var fullEffort = effort{
	planning: limits{races: 192, steps: 150_000_000},
	eachTurn: limits{races: 3, field: 300, steps: 1_000_000},
}

// New studies a scenario and returns a bot for it. That takes as long as several
// games, so keep the bot for the next one.
func New(scenario *domain.Scenario) *Bot {
	return newBot(scenario, fullEffort, nil)
}

// NewMetered is [New] for a caller that limits work. The bot reports its steps to spend, a few at
// a time. Once that fails it stops searching, and its methods return the error. Until then it
// plays as any other, but it serves only one goroutine.
func NewMetered(scenario *domain.Scenario, spend func(steps int) error) *Bot {
	return newBot(scenario, fullEffort, spend)
}

// Hurry ends a metered bot's searching. From the next turn it follows its best plan, which costs little.
func (b *Bot) Hurry() { b.effort.eachTurn = limits{} }

func newBot(scenario *domain.Scenario, effort effort, spend func(steps int) error) *Bot {
	t := newTerrain(scenario)
	t.spend = spend
	return &Bot{terrain: t, plans: append(evolvePlans(t, effort.planning), novicePlan(t)), effort: effort}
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
	m := b.terrain.mover(game.Clone())
	m.keepsLog = true
	if b.effort.eachTurn.races > 0 {
		m.putAll(b.chooseTurn(game))
	} else {
		m.follow(&b.plans[0])
	}
	m.rescueVitalAnts()
	return m.events, b.terrain.stopped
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
		before := game.Actions()
		for _, event := range append(moves, domain.Event{Type: domain.TurnAdvanced}) {
			if err := game.Apply(event); err != nil {
				return err
			}
		}
		b.terrain.pay(game.Size() + game.Actions() - before) // the size is for reading the position
	}
	return b.terrain.stopped
}
