package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/domain"
)

// hideSeed makes a game ranked, and so hides the seed that the test chose.
func (c client) hideSeed(game string) {
	c.tb.Helper()
	id := strings.TrimPrefix(game, "/v1/games/")
	c.exec(`update games set ranked = true where id = $1`, id)
	c.exec(`set session_replication_role = replica;
		update events set data = (data::jsonb || '{"ranked": true}')::json where version = 1 and game_id = '` + id + `'`)
}

func TestAUsedKeyAndADebtDoNotRevealAHiddenSeed(t *testing.T) {
	t.Parallel()
	// With a thrower in one tunnel, the first bee's choice decides whether the game lasts 3 turns or 300.
	const gamble = `{"tunnels": ["...", "..."], "food": 9, "max_turns": 500, "waves": [{"turn": 0, "count": 1, "armor": 1}, {"turn": 300, "count": 1, "armor": 900}]}`
	plan := func(turns, padding int) string {
		return fmt.Sprintf(`{"moves": [%s], "count": %d%s}`, thrower, turns, strings.Repeat(" ", padding))
	}
	first := startLimited(t, func(l *quota.Limits) { l.Work = quota.Rate{PerSecond: 1, Burst: 1000} })
	seeds := make(map[bool]int) // by whether the game is short
	for seed, scout := 0, first.signUp("scout"); len(seeds) < 2; seed++ {
		game := scout.newGame(fmt.Sprintf(`{"seed": %d, "definition": %s}`, seed, gamble))
		seeds[scout.post(game+"/turns", plan(10, 0)).game().Status != domain.Active] = seed
	}

	c, answers := first.onAnotherServer(), make(map[bool][]string)
	for short, seed := range seeds {
		player := first.signUp(fmt.Sprint("p", seed)).with("Idempotency-Key", "used")
		game := player.newGame(fmt.Sprintf(`{"seed": %d, "definition": %s}`, seed, gamble))
		player.hideSeed(game)
		player.server = c.server
		require.Empty(t, player.get(game).game().Seed)
		player.post("/v1/simulations", heavySimulation).is(http.StatusOK)
		for _, turns := range []int{1, 20, 100, 500} {
			for _, padding := range []int{0, 1000, 4000, 16_000, 64_000} {
				answers[short] = append(answers[short], player.post(game+"/turns", plan(turns, padding)).problem().Code)
			}
		}
		assert.Equal(t, 1, player.version(game))
	}
	assert.Equal(t, answers[true], answers[false])
	assert.Subset(t, answers[true], []string{"idempotency_key_reused", "rate_limited"}, "the plans lie on both sides of what is heavy")
}
