package play

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// playRound plays one round of a contest. It stops after that, so that a key pressed
// once too often cannot spend a turn of the next.
func (c *Command) playRound(ctx context.Context, streams console.Console) error {
	entrant, err := c.Enter(ctx, remote.Person, c.ContestFlags, terminal.NewPrinter(streams.Err))
	if err != nil {
		return err
	}
	update, err := entrant.NextRound(ctx)
	if err != nil {
		return err
	}
	contest, out := entrant.Contest, terminal.NewPrinter(streams.Out)
	again := "ants play --contest " + shellWord(contest.ID)
	if c.Daily {
		again = "ants play --daily"
	}
	if contest.Me.AttemptsAllowed > 1 {
		again += fmt.Sprint(" --attempt ", entrant.Attempt)
	}
	if c.Name != "" {
		again += " --name " + shellWord(entrant.Name)
	}
	again += c.serverFlags(entrant.Server)

	if update != nil {
		round := fmt.Sprintf("Round %d of %d in %s", *update.Round, contest.Rounds, contest.ID)
		if c.Daily {
			round = "Your one game in " + contest.ID
		}
		out.Linef(terminal.Bold, "%s, as %s. The deadline is %s.", round, entrant.Name, entrant.Deadline())
		s, err := newSession(ctx, entrant.Player, &update.Game, out, again)
		if err != nil {
			return err
		}
		if err := s.run(ctx, streams.In); err != nil || s.isActive() {
			return entrant.Explain(ctx, err)
		}
	}
	standing, err := entrant.Progress(ctx)
	if err != nil {
		return err
	}
	out.Linef(terminal.Bold, "%s", standing)
	if entrant.HasRoundsLeft() {
		out.Linef(terminal.Plain, "For the next round:\n  %s", again)
	}
	return nil
}
