package bot

import "github.com/antsvsbees/ants/domain"

// NewHasty returns the bot with a hundredth of its time to study a scenario, and none to
// search during a game. What it can win, [New] can be expected to win more often.
func NewHasty(scenario *domain.Scenario) *Bot {
	return newBot(scenario, effort{planning: limits{races: 32, steps: fullEffort.planning.steps / 100}}, nil)
}
