package bot

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// slightEffort takes every path of the search, for tests that need no skill.
var slightEffort = effort{
	planning: limits{races: 4, steps: 100_000},
	eachTurn: limits{races: 2, field: 12, steps: 20_000},
}

func play(t *testing.T, player *Bot, seed string) *domain.Game {
	t.Helper()
	game := domain.NewGame(player.terrain.scenario, seed)
	require.NoError(t, player.Play(game))
	require.NotEqual(t, domain.Active, game.Status())
	return game
}

func builtin(t *testing.T, id string) *domain.Scenario {
	t.Helper()
	found, err := domain.FindBuiltin(id)
	require.NoError(t, err)
	return found.Scenario
}

// Play fails at the first move that the real game refuses.
func TestMakesOnlyLegalMovesInRandomScenarios(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(8, 8))
	endings := make(map[domain.EndReason]int)
	for i := range 100 {
		definition := randomDefinition(dice)
		if i%2 == 0 {
			modernize(dice, &definition)
		}
		scenario := mustBuild(t, definition)
		for _, player := range []*Bot{newBot(scenario, slightEffort, nil), NewNovice(scenario)} {
			game := domain.NewGame(scenario, "random")
			require.NoError(t, player.Play(game), "%+v", definition)
			endings[game.EndReason()]++
		}
	}
	for _, reason := range []domain.EndReason{domain.BeesVanquished, domain.QueenReached, domain.OutOfTurns} {
		assert.Positive(t, endings[reason], "some game should end with %s", reason)
	}
}

func TestNeverRunsOutOfMoves(t *testing.T) {
	t.Parallel()
	// A win takes one free squib for each point of armor, which is 6,000 moves.
	definition := domain.Definition{
		Tunnels:     []string{"~~~~~~~~~~"},
		MaxTurns:    60,
		CustomAnts:  []domain.AntType{{ID: "squib", Armor: 1, Blast: 1}},
		AllowedAnts: []string{"squib"},
	}
	for turn := 0; turn < definition.MaxTurns; turn += 5 {
		definition.Waves = append(definition.Waves, domain.Wave{Turn: turn, Count: 1, Armor: 500})
	}
	player := newBot(mustBuild(t, definition), slightEffort, nil)
	assert.Positive(t, play(t, player, "squibs").BeesVanquished())
}

func TestTheNoviceTellsTheDifficultiesApart(t *testing.T) {
	t.Parallel()
	wins := func(id string) (wins int) {
		novice := NewNovice(builtin(t, id))
		for seed := range 20 {
			if play(t, novice, strconv.Itoa(seed)).Status() == domain.Won {
				wins++
			}
		}
		return wins
	}
	assert.Equal(t, 20, wins("full"))
	assert.Zero(t, wins("insane"))
	assert.Equal(t, 20, wins("modern.easy"))
	assert.InDelta(t, 14, wins("modern.hard"), 5)
	assert.Zero(t, wins("modern.extra-hard"))
}

func TestIsBlindToTheRealSeed(t *testing.T) {
	t.Parallel()
	// The second sentry can be paid for only if the first is placed before its bee
	// shows. Whoever knew the seed would always win; anyone else wins half the time.
	gamble := mustBuild(t, domain.Definition{
		Tunnels:     []string{".", "."},
		Waves:       []domain.Wave{{Turn: 5, Count: 1, Armor: 1}, {Turn: 10, Count: 1, Armor: 1}},
		Food:        10,
		MaxTurns:    20,
		CustomAnts:  []domain.AntType{{ID: "sentry", FoodCost: 10, Armor: 1, Harvest: 1, Strike: 1}},
		AllowedAnts: []string{"sentry"},
	})
	player := newBot(gamble, slightEffort, nil)
	winsAfterPlacing := func(seed, place string) bool {
		game := domain.NewGame(gamble, seed)
		require.NoError(t, game.Place("sentry", place))
		require.NoError(t, player.Play(game))
		return game.Status() == domain.Won
	}

	const games = 60
	wins := 0
	for i := range games {
		seed := strconv.Itoa(i)
		require.True(t, winsAfterPlacing(seed, "0_0") || winsAfterPlacing(seed, "1_0"), "seed %s can be won", seed)
		if play(t, player, seed).Status() == domain.Won {
			wins++
		}
	}
	assert.InDelta(t, games/2, wins, games/5)
}

func TestASharedBotPlaysLikeANewOne(t *testing.T) {
	t.Parallel()
	scenario := builtin(t, "full-water")
	shared := newBot(scenario, slightEffort, nil)
	for _, seed := range []string{"a", "b", "c"} {
		t.Run(seed, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, play(t, newBot(scenario, slightEffort, nil), seed).Checksum(), play(t, shared, seed).Checksum())
		})
	}
}

func TestRescuesAGameThatItDidNotBegin(t *testing.T) {
	t.Parallel()
	game := domain.NewGame(builtin(t, "default"), "late")
	for range 6 {
		require.NoError(t, game.Advance())
	}
	require.NoError(t, New(game.Scenario()).Play(game))
	assert.Equal(t, domain.Won, game.Status())
}

func TestHasNoMovesOnceTheGameIsOver(t *testing.T) {
	t.Parallel()
	game := domain.NewGame(builtin(t, "full"), "over")
	require.NoError(t, game.Resign())
	moves, err := newBot(game.Scenario(), slightEffort, nil).Moves(game.Position())
	require.NoError(t, err)
	assert.Empty(t, moves)
}

func TestRefusesAnotherScenario(t *testing.T) {
	t.Parallel()
	player, other := newBot(builtin(t, "default"), slightEffort, nil), domain.NewGame(builtin(t, "water"), "other")
	require.ErrorContains(t, player.Play(other), "another scenario")
	_, err := player.Moves(other.Position())
	assert.Equal(t, domain.CodeInvalid, domain.CodeOf(err))
}

func TestAMeteredBotPlaysLikeAnyOtherUntilItIsStopped(t *testing.T) {
	t.Parallel()
	scenario, total := builtin(t, "full-water"), 0
	metered := newBot(scenario, slightEffort, func(steps int) error {
		total += steps
		return nil
	})
	assert.Equal(t, play(t, newBot(scenario, slightEffort, nil), "a").Checksum(), play(t, metered, "a").Checksum())

	for _, allowed := range []int{0, total / 2, total - 1} {
		left, refusals := allowed, 0
		stopped := newBot(scenario, slightEffort, func(steps int) error {
			if left -= steps; left < 0 {
				refusals++
				return assert.AnError
			}
			return nil
		})
		require.ErrorIs(t, stopped.Play(domain.NewGame(scenario, "a")), assert.AnError)
		assert.Equal(t, 1, refusals)
	}
}
