package autoplay

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain/bot"
)

// playAttempt plays what is left of one attempt in a contest. Running it again resumes
// at the same turn.
func (c *Command) playAttempt(ctx context.Context, out, progress terminal.Printer) error {
	entrant, err := c.Enter(ctx, remote.Bot, c.ContestFlags, progress)
	if err != nil {
		return err
	}
	contest := entrant.Contest
	scenario, err := fetchScenario(ctx, entrant.API, contest.Scenario)
	if err != nil {
		return err
	}

	progress.Linef(terminal.Plain, "Playing attempt %d of %s as %s on %s. The deadline is %s.", entrant.Attempt, contest.ID, entrant.Name, entrant.Server.URL, entrant.Deadline())
	for brain := bot.New(scenario); ; {
		game, err := entrant.NextRound(ctx)
		if err != nil {
			return err
		}
		if game == nil {
			break
		}
		round := *game.Round
		if game.Version > 1 {
			progress.Linef(terminal.Plain, "Resuming round %d at turn %d", round, game.Turn)
		}
		if game, err = playOut(ctx, entrant.API, game, brain); err != nil {
			return fmt.Errorf("round %d: %w", round, entrant.Explain(ctx, err))
		}
		progress.Linef(terminal.Plain, "Round %d of %d: %s at turn %d with score %d (%s)", round, contest.Rounds, game.Status, game.Turn, game.Score, game.ID)
	}
	standing, err := entrant.Progress(ctx)
	if err == nil {
		out.Linef(terminal.Bold, "%s", standing)
	}
	return err
}
