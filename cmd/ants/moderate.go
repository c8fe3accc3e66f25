package main

import (
	"context"
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
)

type hideCommand struct {
	Scenario setHiddenCommand `cmd:"" help:"Hide a published scenario and its leaderboards. Its games still open, without its texts."`
	Contest  setHiddenCommand `cmd:"" help:"Hide a contest and its standings. No round can be started in it, and its deadline still runs."`
}

type unhideCommand struct {
	Scenario setHiddenCommand `cmd:"" help:"Bring back a hidden scenario and its leaderboards."`
	Contest  setHiddenCommand `cmd:"" help:"Bring back a hidden contest."`
}

// A setHiddenCommand learns from its place in the command line what to do, and to what kind of thing.
type setHiddenCommand struct {
	ID string `arg:"" help:"Its id."`
}

func (c *setHiddenCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand, line *kong.Context) error {
	kind, hidden, id := line.Selected().Name, line.Selected().Parent.Name == "hide", domain.Canonical(c.ID)
	return admin.withReadyStore(ctx, streams.Err, store.Config{}, func(s *store.Store) error {
		setHidden, goesWithIt := s.Scenarios.SetHidden, "leaderboards"
		if kind == "contest" {
			setHidden, goesWithIt = s.Contests.SetHidden, "standings"
		}
		switch changed, err := setHidden(ctx, id, hidden); {
		case err != nil:
			return err
		case changed && hidden:
			fmt.Fprintf(streams.Out, "Hid the %s %s and its %s. To undo this, run `ants admin unhide %[1]s %[2]s`.\n", kind, id, goesWithIt)
		case changed:
			fmt.Fprintf(streams.Out, "The %s %s and its %s are back.\n", kind, id, goesWithIt)
		case hidden:
			fmt.Fprintf(streams.Out, "The %s %s was already hidden.\n", kind, id)
		default:
			fmt.Fprintf(streams.Out, "The %s %s was not hidden.\n", kind, id)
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
