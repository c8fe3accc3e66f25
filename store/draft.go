package store

import (
	"time"

	"github.com/antsvsbees/ants/domain"
)

// A Draft is a game that is being changed. Nothing in it is seen by anyone else
// until it is committed.
type Draft struct {
	update  Update
	now     time.Time
	byClock bool
}

// Summary returns the game as the draft has it so far.
func (d *Draft) Summary() Summary { return d.update.Game.Summary }

// CheckTurn refuses unless the game is active and at the given turn.
func (d *Draft) CheckTurn(turn int) error { return d.update.Game.state.CheckTurn(turn) }

// Apply adds an event to the draft, unless the engine refuses it.
func (d *Draft) Apply(event domain.Event) error {
	game := d.update.Game
	if resolved, err := game.Scenario().Resolve(event); err == nil {
		event = resolved // otherwise the engine says which refusal comes first
	}
	// Servers' clocks differ, and a log must not run backwards.
	r := &record{Event: event, unixMilli: max(d.now.UnixMilli(), game.last.unixMilli), byClock: d.byClock, previous: game.last}
	if d.update.More {
		return game.apply(r)
	}
	described, err := game.applyAndDescribe(r)
	if err == nil {
		d.update.add(described)
	}
	return err
}
