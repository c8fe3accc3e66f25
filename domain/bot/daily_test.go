package bot_test

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/bot"
	"github.com/antsvsbees/ants/domain/daily"
)

// BenchmarkDailies compares the bot with the best fixed plan on twenty daily challenges.
// Run it with -benchtime 10x, for ten of the bot's games in each.
func BenchmarkDailies(b *testing.B) {
	for day := range 20 {
		b.Run(strconv.Itoa(day+1), func(b *testing.B) {
			scenario, err := daily.Generate(sha256.Sum256(fmt.Append(nil, "day ", day)))
			require.NoError(b, err)
			player, wins := bot.New(scenario), 0
			for seed := 0; b.Loop(); seed++ {
				game := domain.NewGame(scenario, fmt.Sprint("bench-", seed))
				require.NoError(b, player.Play(game))
				if game.Status() == domain.Won {
					wins++
				}
			}
			require.Positive(b, wins)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(wins), "bot-wins")
			b.ReportMetric(float64(bot.BestFixedPlanWins(b, scenario)), "fixed-wins-of-200")
		})
	}
}
