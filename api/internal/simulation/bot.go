package simulation

import (
	"context"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
	"github.com/antsvsbees/ants/store/meter"
)

const (
	// botBudget is the work that the bot may do in one simulation, in the meter's actions.
	botBudget = 200_000_000
	// botHurriesAfter leaves enough of the budget to finish the first game with no search.
	botHurriesAfter = botBudget * 3 / 4
	// botStepsPerAction makes an action of the bot's take about as long as any other.
	botStepsPerAction = 4
	// botActionsPerCharge keeps the meter out of the search's inner loop.
	botActionsPerCharge = 1000
)

// newBotPlayer has the bot study a scenario. If that is stopped, so is its first game.
func newBotPlayer(ctx context.Context, scenario *domain.Scenario) playFunc {
	var unpaidSteps, spent, begun int
	var player *bot.Bot
	var hurried bool
	player = bot.NewMetered(scenario, func(steps int) error {
		unpaidSteps += steps
		actions := unpaidSteps / botStepsPerAction
		if actions < botActionsPerCharge {
			return nil
		}
		if unpaidSteps, spent = 0, spent+actions; spent > botBudget {
			return overBudgetError(botBudget)
		}
		if begun == 1 && spent > botHurriesAfter {
			player.Hurry()
			hurried = true
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		return meter.Spend(ctx, actions)
	})
	return func(_ context.Context, game *domain.Game) (int, error) {
		if begun++; hurried { // more games with no search would understate the bot
			return 0, overBudgetError(botBudget)
		}
		return 0, player.Play(game)
	}
}
