package main

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

type hideCommand struct {
	Scenario hideScenarioCommand `cmd:"" help:"Hide a published scenario and its leaderboards. Its games still open, without its texts."`
}

type unhideCommand struct {
	Scenario unhideScenarioCommand `cmd:"" help:"Bring back a hidden scenario and its leaderboards."`
}

type hideScenarioCommand struct {
	ID string `arg:"" help:"The scenario's id."`
}

func (c *hideScenarioCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.setScenarioHidden(ctx, streams, domain.Canonical(c.ID), true)
}

type unhideScenarioCommand hideScenarioCommand

func (c *unhideScenarioCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.setScenarioHidden(ctx, streams, domain.Canonical(c.ID), false)
}

func (c *adminCommand) setScenarioHidden(ctx context.Context, streams console.Console, id string, hidden bool) error {
	return c.withReadyStore(ctx, streams.Err, func(s *store.Store) error {
		changed, err := s.SetScenarioHidden(ctx, id, hidden)
		switch {
		case err != nil:
			return err
		case changed && hidden:
			fmt.Fprintf(streams.Out, "Hid the scenario %s and its leaderboards. To undo this, run `ants admin unhide scenario %[1]s`.\n", id)
		case changed:
			fmt.Fprintf(streams.Out, "The scenario %s and its leaderboards are back.\n", id)
		case hidden:
			fmt.Fprintf(streams.Out, "The scenario %s was already hidden.\n", id)
		default:
			fmt.Fprintf(streams.Out, "The scenario %s was not hidden.\n", id)
		}
		return nil
	})
}

type renamePlayerCommand struct {
	Player string  `arg:"" help:"The player's name or id."`
	Name   *string `arg:"" optional:"" help:"The new name; one is made up if it is left out."`
}

func (c *renamePlayerCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	return admin.withPlayer(ctx, streams, c.Player, func(s *store.Store, player store.Player) error {
		before, after, err := s.RetireName(ctx, player.ID, c.Name)
		if err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "Renamed %s (%s) to %s. Nobody can take the name %[1]s now.\n", before.Name, player.ID, after.Name)
		return nil
	})
}
