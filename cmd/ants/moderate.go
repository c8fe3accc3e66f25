package main

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
)

type hideCommand struct {
	Scenario hideScenarioCommand `cmd:"" help:"Hide a published scenario and its leaderboards. Its games still open, without its texts."`
	Contest  hideContestCommand  `cmd:"" help:"Hide a contest and its standings. No round can be started in it, and its deadline still runs."`
}

type unhideCommand struct {
	Scenario unhideScenarioCommand `cmd:"" help:"Bring back a hidden scenario and its leaderboards."`
	Contest  unhideContestCommand  `cmd:"" help:"Bring back a hidden contest."`
}

type hideScenarioCommand struct {
	ID string `arg:"" help:"The scenario's id."`
}

func (c *hideScenarioCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.setHidden(ctx, streams, aScenario, c.ID, true)
}

type unhideScenarioCommand hideScenarioCommand

func (c *unhideScenarioCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.setHidden(ctx, streams, aScenario, c.ID, false)
}

type hideContestCommand struct {
	ID string `arg:"" help:"The contest's id."`
}

func (c *hideContestCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.setHidden(ctx, streams, aContest, c.ID, true)
}

type unhideContestCommand hideContestCommand

func (c *unhideContestCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.setHidden(ctx, streams, aContest, c.ID, false)
}

// A hideable is a kind of thing that an operator can hide.
type hideable struct {
	kind, goesWithIt string
	keptIn           func(*store.Store) hider
}

type hider interface {
	SetHidden(ctx context.Context, id string, hidden bool) (changed bool, err error)
}

var (
	aScenario = hideable{"scenario", "leaderboards", func(s *store.Store) hider { return s.Scenarios }}
	aContest  = hideable{"contest", "standings", func(s *store.Store) hider { return s.Contests }}
)

func (c *adminCommand) setHidden(ctx context.Context, streams console.Console, thing hideable, id string, hidden bool) error {
	id = domain.Canonical(id)
	return c.withReadyStore(ctx, streams.Err, func(s *store.Store) error {
		changed, err := thing.keptIn(s).SetHidden(ctx, id, hidden)
		switch {
		case err != nil:
			return err
		case changed && hidden:
			fmt.Fprintf(streams.Out, "Hid the %s %s and its %s. To undo this, run `ants admin unhide %[1]s %[2]s`.\n", thing.kind, id, thing.goesWithIt)
		case changed:
			fmt.Fprintf(streams.Out, "The %s %s and its %s are back.\n", thing.kind, id, thing.goesWithIt)
		case hidden:
			fmt.Fprintf(streams.Out, "The %s %s was already hidden.\n", thing.kind, id)
		default:
			fmt.Fprintf(streams.Out, "The %s %s was not hidden.\n", thing.kind, id)
		}
		return nil
	})
}

type renamePlayerCommand struct {
	Player string  `arg:"" help:"The player's name or id."`
	Name   *string `arg:"" optional:"" help:"The new name; one is made up if it is left out."`
}

func (c *renamePlayerCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withPlayer(ctx, streams, c.Player, func(s *store.Store, player accounts.Player) error {
		before, after, err := s.Accounts.RetireName(ctx, player.ID, c.Name)
		if err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "Renamed %s (%s) to %s. Nobody can take the name %[1]s now.\n", before.Name, player.ID, after.Name)
		return nil
	})
}
