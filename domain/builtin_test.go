package domain_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/domain"
)

func TestTheClassicBuiltins(t *testing.T) {
	t.Parallel()
	var (
		single  = []string{"........"}
		dry     = slices.Repeat(single, 3)
		flooded = slices.Repeat([]string{"..~..~.."}, 3)
		// The bees that enter at each turn.
		test   = []int{0, 0, 1, 1}
		full   = []int{0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 8}
		insane = []int{0, 2, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 20}
	)
	want := map[string]struct {
		tunnels []string
		assault []int
		armor   int
	}{
		"default": {single, test, 3}, "water": {flooded, test, 3},
		"full": {dry, full, 3}, "full-water": {flooded, full, 3},
		"insane": {single, insane, 4}, "full-insane": {dry, insane, 4}, "water-insane": {flooded, insane, 4},
	}
	for _, b := range domain.Builtins()[:len(want)] {
		t.Run(b.ID, func(t *testing.T) {
			t.Parallel()
			definition := b.Scenario.Definition()
			assault := make([]int, definition.Waves[len(definition.Waves)-1].Turn+1)
			for _, wave := range definition.Waves {
				assault[wave.Turn] += wave.Count
				assert.Equal(t, want[b.ID].armor, wave.Armor)
			}
			assert.Equal(t, want[b.ID].assault, assault)
			assert.Equal(t, want[b.ID].tunnels, definition.Tunnels)
			assert.Equal(t, 4, definition.Food)
			assert.Equal(t, 200, definition.MaxTurns)
			assert.Equal(t, rulesOf(t, domain.Ruleset).StandardAnts(), b.Scenario.AntTypes())
			assert.NotEmpty(t, b.Title)
			assert.NotEmpty(t, b.Description)
			assert.Same(t, b.Scenario, builtin(t, b.ID))
			assert.True(t, b.Scenario.PlaysLike(newScenario(t, definition)))

			assert.Equal(t, domain.QueenReached, finish(t, domain.NewGame(b.Scenario, "42")).EndReason(), "lost with no ants")
			assert.NotEmpty(t, winningGames(t, b.Scenario, 1), "can be won")
		})
	}
}

// A checksum covers all of a scenario that affects play. Leaderboards, contests and saved
// games depend on these, so a new built-in adds a line and no line ever changes.
func TestBuiltinsNeverChange(t *testing.T) {
	t.Parallel()
	var checksums []string
	for _, b := range domain.Builtins() {
		checksums = append(checksums, fmt.Sprintf("%016x %s", domain.NewGame(b.Scenario, "42").Checksum(), b.ID))
	}
	assert.Equal(t, []string{
		"64d10a7fffc9e7f6 default",
		"9c210f85bd1dedfb full",
		"e478c0e5f6fe5707 water",
		"df10130e1564f07e full-water",
		"0c711844bbdcebe8 insane",
		"a5248bfc39573c48 full-insane",
		"434c5e53d7a68b9d water-insane",
		"3c4b8a6179165e18 modern.test",
		"c16b2552ad5a9026 modern.test-water",
		"eeeca85751004bcd modern.easy",
		"b6dcca081e633952 modern.easy-water",
		"836ddecd71a2f186 modern.normal",
		"7f36d9377efe837b modern.normal-water",
		"177e5dd61e6b51e5 modern.hard",
		"4676f8ec6a123197 modern.hard-water",
		"30d90aef3074c7ad modern.extra-hard",
		"a2e8db3ad22357bd modern.extra-hard-water",
		"e23a33341844d2c2 challenge.flood",
		"aae5a1411ad3f8f5 challenge.giants",
		"8a92e8e17c1aabce challenge.crossfire",
	}, checksums)
}

func TestCostsAndArmorOfTheStandardAnts(t *testing.T) {
	t.Parallel()
	var figures []string
	for _, ant := range rulesOf(t, domain.Ruleset).StandardAnts() {
		figures = append(figures, fmt.Sprint(ant.ID, " ", ant.FoodCost, ant.Armor))
	}
	assert.Equal(t, []string{
		"harvester 2 1", "thrower 4 1", "short 3 1", "long 3 1", "scuba 5 1", "slow 4 1",
		"stun 6 1", "fire 4 1", "wall 4 4", "ninja 6 1", "hungry 4 1", "bush 4 2",
	}, figures)
}

func TestFactsAboutDefault(t *testing.T) {
	t.Parallel()
	scenario := builtin(t, domain.DefaultScenario)
	playOut := func(moves string) *domain.Game {
		return finish(t, play(t, domain.NewGame(scenario, "42"), script(moves)))
	}

	undefended := playOut("")
	assert.Equal(t, domain.Lost, undefended.Status())
	assert.Equal(t, 10, undefended.Turn())

	thrower := playOut("thrower tunnel_0_0")
	assert.Equal(t, domain.Won, thrower.Status())
	assert.Equal(t, 8, thrower.Turn())
	assert.Equal(t, 10_020, thrower.Score())

	ninjas := playOut("harvester 0_0, harvester 0_1, advance 1, harvester 0_2, advance 2, ninja 0_6, advance 2, ninja 0_4, advance 2, remove 0_2, ninja 0_2")
	assert.Equal(t, domain.Won, ninjas.Status(), "harvesters and ninjas alone")

	for _, ant := range []string{"short", "long"} {
		for turn := range undefended.Turn() {
			for _, place := range scenario.Places() {
				moves := fmt.Sprintf("advance %d, %s %s", turn, ant, place.Name)
				assert.Equal(t, domain.Lost, playOut(moves).Status(), moves)
			}
		}
	}
}
