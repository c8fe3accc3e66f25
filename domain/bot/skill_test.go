//go:build slow

package bot

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestWinsEveryBuiltinButTheChallenges(t *testing.T) {
	t.Parallel()
	// The mean scores of a tuned rule: harvesters, then a hungry ant on a lone
	// bee, a fire ant on a crowd and, in modern games, throwers in the busiest tunnel.
	toBeat := map[string]int{
		"full": 10_862, "full-water": 10_893, "insane": 12_580, "full-insane": 12_423, "water-insane": 12_484,
		"modern.easy": 10_590, "modern.normal": 15_562, "modern.hard": 19_159, "modern.extra-hard": 19_986,
		"modern.easy-water": 10_590, "modern.normal-water": 15_493, "modern.hard-water": 18_996, "modern.extra-hard-water": 19_170,
	}
	for _, b := range slices.DeleteFunc(domain.Builtins(), isChallenge) {
		t.Run(b.ID, func(t *testing.T) {
			t.Parallel()
			game := play(t, New(b.Scenario), "0")
			assert.Equal(t, domain.Won, game.Status())
			assert.Greater(t, game.Score(), toBeat[b.ID])
		})
	}
}

func TestTheChallengesAreNeitherSureNorHopeless(t *testing.T) {
	t.Parallel()
	for _, b := range domain.Builtins() {
		if !isChallenge(b) {
			continue
		}
		t.Run(b.ID, func(t *testing.T) {
			t.Parallel()
			player, seen := New(b.Scenario), map[domain.Status]bool{}
			for seed := 0; seed < 12 && len(seen) < 2; seed++ {
				seen[play(t, player, strconv.Itoa(seed)).Status()] = true
			}
			assert.Equal(t, map[domain.Status]bool{domain.Won: true, domain.Lost: true}, seen)
			assert.Equal(t, domain.Lost, play(t, NewNovice(b.Scenario), "0").Status())
		})
	}
}

func TestExampleScenariosAreWinnableButNotByWaiting(t *testing.T) {
	t.Parallel()
	for name, scenario := range exampleScenarios(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, domain.Won, play(t, New(scenario), "example").Status())

			idle := domain.NewGame(scenario, "example")
			for idle.Status() == domain.Active {
				require.NoError(t, idle.Advance())
			}
			assert.Equal(t, domain.QueenReached, idle.EndReason())
		})
	}
}
