// Package daily invents the scenarios of the daily challenge.
//
// Each has many tunnels, a few tough bees, and about the least food with which the bot still
// wins. That is too little to guard every tunnel, so a player must answer the bees as they come.
package daily

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
)

const (
	maxSketches        = 60
	trials, winsNeeded = 16, 8
)

// Generate returns a scenario in which [bot.NewHasty] has won at least half of its trials.
// The same seed gives the same scenario, and the work is bounded.
func Generate(seed [32]byte) (*domain.Scenario, error) {
	random := rand.New(rand.NewChaCha8(seed))
	for range maxSketches {
		if definition := sketch(random); ration(&definition) && !botWins(oneTunnelOf(definition)) {
			return domain.NewScenario(definition)
		}
	}
	return nil, errors.New("none of the scenarios that were drawn made a challenge")
}

// ration bisects for the least food with which the bot wins, and reports whether it ever did.
func ration(definition *domain.Definition) (won bool) {
	const precision = 6
	tooLittle, enough := 24, 120
	for enough-tooLittle > precision {
		if definition.Food = (tooLittle + enough) / 2; botWins(*definition) {
			enough, won = definition.Food, true
		} else {
			tooLittle = definition.Food
		}
	}
	definition.Food = enough
	return won
}

// oneTunnelOf is what a player who guards all tunnels alike must win: one tunnel, with its
// share of the food, against the last bee.
func oneTunnelOf(whole domain.Definition) domain.Definition {
	one, last := whole, whole.Waves[len(whole.Waves)-1]
	longest := slices.MaxFunc(whole.Tunnels, func(a, b string) int { return len(a) - len(b) })
	one.Tunnels, one.Food = []string{strings.Repeat(".", len(longest))}, whole.Food/len(whole.Tunnels)
	one.Waves = []domain.Wave{{Count: 1, Armor: last.Armor, BeeType: last.BeeType}}
	return one
}

func botWins(definition domain.Definition) bool {
	scenario, err := domain.NewScenario(definition)
	if err != nil {
		return false
	}
	player, wins := bot.NewHasty(scenario), 0
	for played := 0; wins < winsNeeded && played-wins <= trials-winsNeeded; played++ {
		if game := domain.NewGame(scenario, strconv.Itoa(played)); player.Play(game) == nil && game.Status() == domain.Won {
			wins++
		}
	}
	return wins == winsNeeded
}
