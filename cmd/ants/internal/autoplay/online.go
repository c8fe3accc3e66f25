package autoplay

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
)

// playRanked plays ranked games on a server.
func (c *Command) playRanked(ctx context.Context, games int, out, progress terminal.Printer) error {
	server, err := c.Dial(ctx, remote.Bot, progress)
	if err != nil {
		return err
	}
	id := cmp.Or(strings.TrimSpace(c.Scenario), domain.DefaultScenario)
	scenario, err := fetchScenario(ctx, server.API, id)
	if err != nil {
		return err
	}
	player, err := server.FindOrSignUp(ctx)
	if err != nil {
		return err
	}

	progress.Linef(terminal.Plain, "Playing %s as %s on %s", id, player.Name, server.URL)
	brain := bot.New(scenario)
	var results tally
	for number := 1; number <= games; number++ {
		game, err := player.CreateGame(ctx, nil, client.GameRequest{Scenario: &id})
		if err == nil {
			game, err = playOut(ctx, player.API, game, brain)
		}
		if err != nil {
			results.print(out)
			return fmt.Errorf("game %d: %w", number, err)
		}
		results.add(game.Status == client.StatusWon, game.Score, game.Turn)
		progress.Linef(terminal.Plain, "%d of %d: %s at turn %d with score %d (%s)", number, games, game.Status, game.Turn, game.Score, game.ID)
	}
	results.print(out)
	best, err := player.GetEntry(ctx, id, player.Name, nil)
	if err != nil {
		return err
	}
	out.Linef(terminal.Plain, "%s has rank %d on %s, with %d.", best.Player, best.Rank, best.Scenario, best.Score)
	return nil
}

func fetchScenario(ctx context.Context, api *client.API, id string) (*domain.Scenario, error) {
	published, err := api.GetScenario(ctx, id, nil)
	if err != nil {
		return nil, err
	}
	return published.Engine()
}

// playOut plays a game to its end, with a request for each turn.
func playOut(ctx context.Context, api *client.API, game *client.Update, brain *bot.Bot) (_ *client.Update, err error) {
	for err == nil && game.Status == client.StatusActive {
		var events []domain.Event
		if events, err = brain.Moves(game.Position()); err != nil {
			break
		}
		request := client.TurnsRequest{Turn: &game.Turn}
		for _, event := range events {
			request.Moves = append(request.Moves, client.MoveOf(event))
		}
		game, err = api.AdvanceTurns(ctx, game.ID, nil, request)
	}
	return game, err
}
