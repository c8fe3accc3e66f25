package bot

import (
	"flag"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

var seedPrefix = flag.String("seeds", "bench-", "what the benchmarks' seeds begin with; a game's number follows")

// BenchmarkBuiltins rates the bot. With -benchtime 200x it plays 200 seeds.
func BenchmarkBuiltins(b *testing.B) {
	for _, builtin := range domain.Builtins() {
		b.Run(builtin.ID, func(b *testing.B) { rate(b, builtin.Scenario) })
	}
}

// rate reports the time that New takes apart from the time of a game, since one
// bot serves every game.
func rate(b *testing.B, scenario *domain.Scenario) {
	b.Helper()
	began := time.Now()
	player := New(scenario)
	planning := time.Since(began)

	var games, wins, total int
	for b.Loop() {
		games++
		game := domain.NewGame(scenario, *seedPrefix+strconv.Itoa(games))
		require.NoError(b, player.Play(game))
		total += game.Score()
		if game.Status() == domain.Won {
			wins++
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(wins), "wins")
	b.ReportMetric(float64(total)/float64(games), "mean-score")
	b.ReportMetric(b.Elapsed().Seconds()/float64(games), "s/game")
	b.ReportMetric(planning.Seconds(), "s/New")
}
