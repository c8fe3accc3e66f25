package domain_test

import (
	"encoding/binary"
	"encoding/hex"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func roundTrip(tb testing.TB, game *domain.Game) *domain.Game {
	tb.Helper()
	restored, err := domain.Restore(game.Scenario(), game.Save())
	require.NoError(tb, err)
	require.Equal(tb, game.Checksum(), restored.Checksum())
	return restored
}

func TestAGameRestoredAfterEveryEventPlaysLikeTheOriginal(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 150) {
		original, restored := l.start(), l.start()
		for _, event := range l.events {
			require.Equal(t, original.Apply(event), restored.Apply(event))
			restored = roundTrip(t, restored)
			require.Equal(t, original.Checksum(), restored.Checksum())
		}
		requireSameGame(t, original, restored)
	}
}

func TestTheLargestGamesSurviveSaving(t *testing.T) {
	t.Parallel()
	for _, l := range largestModernGames(t) {
		roundTrip(t, play(t, l.start(), l.events[:len(l.events)/2]))
		roundTrip(t, play(t, l.start(), l.events))
	}
	glued := newScenario(t, domain.Definition{
		Tunnels: []string{"................"}, Waves: []domain.Wave{{Count: 1, Armor: 1}}, MaxTurns: domain.MaxTurns,
		CustomAnts: []domain.AntType{{ID: "glue", Armor: 1, Throw: &domain.Throw{MaxRange: 20, Effect: domain.Stun, EffectTurns: 10}}},
	})
	game := play(t, domain.NewGame(glued, "1"), script("glue 0_0, glue 0_1, glue 0_2, advance 400"))
	require.Greater(t, game.Position().Places[15].Bees[0].EffectCount, 1000)
	roundTrip(t, game)
}

// savedGames have every part of the format. Clients hold such bytes, so they are
// never regenerated.
var savedGames = []struct {
	definition   domain.Definition
	moves, bytes string
}{
	{
		domain.Definition{Tunnels: []string{"....", ".~.."}, Waves: []domain.Wave{{Count: 3, Armor: 9}, {Turn: 9, Count: 1, Armor: 1}}, Food: 50, MaxTurns: 20},
		"slow 0_0, bush 0_0, stun 1_0, hungry 0_3, wall 1_3, thrower 0_1, harvester 0_2, remove 0_2, advance 2",
		"0133f31d96003cd51a2bd4132eec2a7d443ad4d9210002161c0701010500160220000a011001020610040c031007100540020302700208080703900100",
	},
	{
		domain.Definition{
			Ruleset: domain.ModernRuleset, Tunnels: []string{"........"}, Food: 50, MaxTurns: 20,
			Waves: []domain.Wave{{Count: 1, Armor: 90, BeeType: "boss"}, {Turn: 3, Count: 1, Armor: 30}},
		},
		"slow 0_0, queen 0_1, scary 0_2, laser 0_3, wall 0_4, advance 2, remove 0_4, advance 4",
		"0116511813259667edadf49eefec2a7d443ad4d9210006112105010204001701100114021002180310031c04100b020601af0a02040207028e03021006",
	},
}

func TestTheFormatOfSavedGamesIsFrozen(t *testing.T) {
	t.Parallel()
	for _, saved := range savedGames {
		game := play(t, domain.NewGame(newScenario(t, saved.definition), "1"), script(saved.moves))
		assert.Equal(t, saved.bytes, hex.EncodeToString(game.Save()))
		roundTrip(t, game)
	}
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	t.Parallel()
	scenario := newScenario(t, domain.Definition{
		Tunnels: []string{"..~."}, Food: 10, MaxTurns: 9, AllowedAnts: []string{"harvester", "hungry", "slow"},
		Waves: []domain.Wave{{Turn: 1, Count: 2, Armor: 3}, {Turn: 5, Count: 1, Armor: 3}},
	})
	const (
		ending, turn, food, spent, placed, removed, waves      = 0, 1, 2, 3, 4, 5, 6
		ants, antPlace, antType, antID, antArmor, digesting    = 7, 8, 9, 10, 11, 12
		otherPlace, otherID                                    = 13, 15
		bees, beePlace, beeID, beeArmor, effects, newestEffect = 17, 18, 19, 20, 21, 22
	)
	possible := []int{0, 2, 5, 6, 2, 0, 1 /* ants */, 2, 0, 2, 1, 16, 3, 1, 0, 2, 16 /* bees */, 1, 2, 1, 16, 1, 12}
	head := domain.NewGame(scenario, "1").Save()[:21]
	restore := func(numbers []int) error {
		saved := slices.Clone(head)
		for _, n := range numbers {
			saved = binary.AppendUvarint(saved, uint64(n))
		}
		_, err := domain.Restore(scenario, saved)
		return err
	}
	require.NoError(t, restore(possible))

	for _, c := range []struct {
		at, value int
		part      string
	}{
		{ending, 6, "end reason"}, {ending, 1, "end reason"}, {ending, 2, "end reason"}, {ending, 3, "end reason"}, {ending, 4, "end reason"},
		{turn, 10, "turn"}, {turn, -1, "turn"}, {turn, 5, "end reason"}, {waves, 2, "end reason"}, {waves, 3, "waves"},
		{food, 21, "food"}, {food, 3, "food"}, {spent, 5, "food"},
		{placed, domain.MaxMoves + 1, "moves"}, {removed, 3, "moves"}, {removed, 1, "number of ants"}, {ants, 3, "number of ants"},
		{antPlace, 4, "an ant's place"}, {antPlace, 2, "an ant's place"}, {otherPlace, 0, "an ant's place"},
		{antType, 6, "an ant's type"}, {antType, 3, "a doubled ant"},
		{antID, 0, "an ant's id"}, {antID, 3, "an ant's id"}, {otherID, 1, "an ant's id"},
		{antArmor, 0, "an ant's armor"}, {antArmor, 32, "an ant's armor"}, {antArmor, 1, "an ant's armor"}, {digesting, 4, "an ant's digesting"},
		{bees, 3, "number of bees"}, {bees, 2, "length"}, {bees, 0, "length"},
		{beePlace, 5, "a bee's place"}, {beePlace, 1, "a bee's place"}, {beePlace, 4, "end reason"},
		{beeID, 0, "a bee's id"}, {beeID, 3, "a bee's id"}, {beeArmor, 64, "a bee's armor"},
		{effects, 17, "a bee's effects"}, {effects, 2, "length"},
		{newestEffect, 16, "a bee's effects"}, {newestEffect, 0, "a bee's effects"}, {newestEffect, 5, "a bee's effects"}, {newestEffect, 7, "a bee's effects"},
	} {
		numbers := slices.Clone(possible)
		numbers[c.at] = c.value
		require.ErrorContains(t, restore(numbers), "("+c.part+")", "number %d as %d", c.at, c.value)
	}
	for length := range possible {
		assert.Equal(t, domain.CodeInvalid, domain.CodeOf(restore(possible[:length])))
	}
	_, err := domain.Restore(builtin(t, "full"), domain.NewGame(scenario, "1").Save())
	require.ErrorContains(t, err, "another scenario")
	_, err = domain.Restore(scenario, append([]byte{2}, head...))
	require.ErrorContains(t, err, "this release")
}

func FuzzRestore(f *testing.F) {
	var scenarios []*domain.Scenario
	add := func(l log) {
		for _, cut := range []int{len(l.events) / 3, 2 * len(l.events) / 3, len(l.events)} {
			game, _ := log{l.scenario, l.seed, l.events[:cut]}.accepted()
			f.Add(uint8(len(scenarios)), game.Save(), []byte{0, 1, 0, 200, 0})
		}
		scenarios = append(scenarios, l.scenario)
	}
	for _, saved := range savedGames {
		add(log{newScenario(f, saved.definition), "1", script(saved.moves)})
	}
	for _, ruleset := range domain.Rulesets() {
		for seed := range 12 {
			add(randomGame(f, ruleset, seed))
		}
	}
	f.Fuzz(func(t *testing.T, number uint8, saved, choices []byte) {
		scenario := scenarios[int(number)%len(scenarios)]
		game, err := domain.Restore(scenario, saved)
		if err != nil {
			require.Equal(t, domain.CodeInvalid, domain.CodeOf(err))
			return
		}
		for events := 0; ; events++ {
			require.LessOrEqual(t, events, len(choices)+scenario.MaxTurns(), "the game does not end")
			roundTrip(t, game)
			_, err := domain.Resume(scenario, game.Position(), "") // it has checks of its own
			require.NoError(t, err)
			if game.Status() != domain.Active {
				return
			}
			event, legal := advance, game.LegalMoves()
			if events < len(choices) && choices[events] > 0 && len(legal) > 0 {
				event = legal[int(choices[events])%len(legal)].Event
			}
			require.NoError(t, game.Apply(event))
		}
	})
}
