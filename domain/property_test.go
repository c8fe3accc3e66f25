package domain_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

// accepted plays the attempts, and returns the game with the events that it took.
func (l log) accepted() (*domain.Game, []domain.Event) {
	game := l.start()
	return game, slices.DeleteFunc(slices.Clone(l.events), func(e domain.Event) bool { return game.Apply(e) != nil })
}

func requireSameGame(t *testing.T, want, got *domain.Game) {
	t.Helper()
	require.Equal(t, want.Position(), got.Position())
	require.Equal(t, want.Score(), got.Score())
	require.Equal(t, want.Checksum(), got.Checksum())
}

func TestReplayingALogGivesTheLiveGame(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 200) {
		live, events := l.accepted()
		requireSameGame(t, live, play(t, domain.NewGame(newScenario(t, l.scenario.Definition()), l.seed), events))
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 100) {
		game := l.start()
		for _, event := range l.events {
			before := game.Checksum()
			if outcomes, err := game.Record(event); err != nil {
				require.NotEmpty(t, domain.CodeOf(err))
				require.Empty(t, outcomes)
				require.Equal(t, before, game.Checksum())
			}
		}
	}
}

func TestEveryGameEndsWithEveryBeeAccountedFor(t *testing.T) {
	t.Parallel()
	endings := make(map[domain.EndReason]int)
	for l := range randomGames(t, 300) {
		game, _ := l.accepted()
		endings[game.EndReason()]++
		position := game.Position()
		insects, bees := len(position.Queen), len(position.Queen)+game.BeesVanquished()
		for _, square := range position.Places {
			insects += len(square.Ants) + len(square.Bees)
			bees += len(square.Bees)
		}
		require.Equal(t, insects, game.InsectCount())
		require.Equal(t, countBees(l.scenario.Definition().Waves), bees+countBees(position.Hive))
		require.LessOrEqual(t, game.Turn(), l.scenario.MaxTurns())
	}
	assert.NotContains(t, endings, domain.EndReason(""))
	assert.Len(t, endings, 5, "the random games end in every way")
}

func countBees(waves []domain.Wave) (count int) {
	for _, wave := range waves {
		count += wave.Count
	}
	return count
}

func TestRecordingChangesNothing(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 100) {
		plain := l.start()
		recorded, _ := domain.RecordNewGame(l.scenario, l.seed)
		for _, event := range l.events {
			_, err := recorded.Record(event)
			require.Equal(t, plain.Apply(event), err)
			require.Equal(t, plain.Checksum(), recorded.Checksum())
		}
	}
}

func TestClonesAreIndependent(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 60) {
		final, events := l.accepted()
		game := l.start()
		for i := range events {
			before := game.Checksum()
			ahead, behind := game.Clone(), game.Clone()
			require.Equal(t, final.Checksum(), play(t, ahead, events[i:]).Checksum())
			require.Equal(t, before, game.Checksum(), "the clone changed its original")
			play(t, game, events[i:i+1])
			require.Equal(t, before, behind.Checksum(), "the original changed its clone")
		}
	}
}

func TestLegalMovesAreExactlyThoseAccepted(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 30) {
		game, moves := l.start(), everyMove(l.scenario)
		for i, event := range l.events {
			if _ = game.Apply(event); i%10 != 0 && game.Status() == domain.Active {
				continue
			}
			var accepted []domain.LegalMove
			for _, move := range moves {
				if outcomes, err := game.Clone().Record(move); err == nil {
					drowns := slices.ContainsFunc(outcomes, func(o domain.Outcome) bool { return o.Cause == domain.Drowned })
					accepted = append(accepted, domain.LegalMove{Event: move, Drowns: drowns})
				}
			}
			require.Equal(t, accepted, game.LegalMoves())
		}
	}
}

func TestAResumedGamePlaysLikeTheReseededOriginal(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 200) {
		_, events := l.accepted()
		for _, cut := range []int{0, len(events) / 2, len(events)} {
			original := play(t, l.start(), events[:cut])
			position := original.Position()
			if hidesEffects(position) {
				continue
			}
			resumed, err := domain.Resume(l.scenario, position, "other")
			require.NoError(t, err)
			require.Equal(t, position, resumed.Position())
			roundTrip(t, resumed)

			original.Reseed("other")
			for _, event := range events[cut:] {
				require.Equal(t, original.Apply(event), resumed.Apply(event))
			}
			// A position does not show how many ants have been placed, so new ids may differ.
			require.Equal(t, drawBoard(original.Position()), drawBoard(resumed.Position()))
			require.Equal(t, original.Food(), resumed.Food())
			require.Equal(t, original.EndReason(), resumed.EndReason())
			require.Equal(t, original.Score(), resumed.Score())
		}
	}
}

func hidesEffects(position domain.Position) bool {
	hides := func(bee domain.Bee) bool { return bee.EffectCount > len(bee.Effects) }
	return slices.ContainsFunc(position.Queen, hides) ||
		slices.ContainsFunc(position.Places, func(s domain.Square) bool { return slices.ContainsFunc(s.Bees, hides) })
}

func TestAnExportedGameImportsAlike(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 100) {
		_, events := l.accepted()
		for _, events := range [][]domain.Event{events, events[:len(events)/2+1]} {
			exported, err := replay.New(l.scenario, l.seed, events)
			require.NoError(t, err)
			file, err := json.Marshal(exported)
			require.NoError(t, err)
			imported, err := replay.Parse(file)
			require.NoError(t, err)
			game, importedEvents, err := imported.Play()
			require.NoError(t, err)
			require.Equal(t, events, importedEvents)
			requireSameGame(t, play(t, l.start(), events), game)
		}
	}
}
