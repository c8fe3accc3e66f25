package games

import (
	"context"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/meter"
)

// A Draft is a game that is being changed. Nothing in it is seen by anyone else
// until it is committed.
type Draft struct {
	ctx     context.Context // of the call that is changing the game, for its meter
	update  Update
	now     time.Time
	byClock bool

	secretTurns   int  // how many are likely, if they draw on a hidden seed
	hasDrawn      bool // whether the first of those has begun
	unpaidActions int  // their cost, less the estimate that was paid
}

// Summary returns the game as the draft has it so far.
func (d *Draft) Summary() Summary { return d.update.Game.Summary }

// CheckTurn refuses unless the game is active and at the given turn.
func (d *Draft) CheckTurn(turn int) error { return d.update.Game.state.CheckTurn(turn) }

// Apply adds an event to the draft, unless the engine refuses it. It also fails if
// the call's [meter.Meter] stops the work, and the change must then return that error.
func (d *Draft) Apply(event domain.Event) error {
	game := d.update.Game
	if event.Type == domain.TurnAdvanced && d.secretTurns > 0 && !d.hasDrawn {
		estimate := game.estimateTurns(d.secretTurns)
		if err := meter.Spend(d.ctx, estimate); err != nil {
			return err
		}
		d.hasDrawn, d.unpaidActions = true, -estimate
	}
	if resolved, err := game.Scenario().Resolve(event); err == nil {
		event = resolved // a bad name is left for the engine, which may have a prior refusal
	}
	// Servers' clocks differ, and a log must not run backwards.
	r := newRecord(game.last, event, max(d.now.UnixMilli(), game.last.unixMilli), d.byClock)
	before, actions := game.state.Actions(), meter.ActionsPerStoredEvent
	if d.update.More { // the update is full, so no outcomes are needed
		if err := game.apply(r); err != nil {
			return err
		}
	} else {
		described, err := game.applyAndDescribe(r)
		if err != nil {
			return err
		}
		d.update.add(described)
		actions += described.describingActions()
	}
	actions += game.state.Actions() - before
	if d.hasDrawn {
		d.unpaidActions += actions
		return nil
	}
	return meter.Spend(d.ctx, actions)
}
