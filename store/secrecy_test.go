package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// A transcript is a budget that writes down all that is asked of it.
type transcript struct {
	lines             []string
	noWork, noStorage error
}

func (b *transcript) note(line ...any)             { b.lines = append(b.lines, fmt.Sprintln(line...)) }
func (b *transcript) AllowHeavy() error            { b.note("heavy?"); return b.noWork }
func (b *transcript) ChargeWork(actions int)       { b.note("work", actions) }
func (b *transcript) AllowStorage(bytes int) error { b.note("storage?", bytes); return b.noStorage }
func (b *transcript) ChargeStorage(bytes int)      { b.note("storage", bytes) }

// gamble is lost within ten turns if its first bee takes the short tunnel, and otherwise lasts 300.
func gamble(t *testing.T) (scenario *domain.Scenario, quickSeed, slowSeed string) {
	t.Helper()
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{"..", ".."}, Waves: []domain.Wave{{Turn: 0, Count: 1, Armor: 1}, {Turn: 300, Count: 1, Armor: 900}}, Food: 100, MaxTurns: 500,
	})
	require.NoError(t, err)
	for seed := 0; quickSeed == "" || slowSeed == ""; seed++ {
		game := domain.NewGame(scenario, strconv.Itoa(seed))
		require.NoError(t, game.Apply(thrower))
		for game.Turn() < 10 && game.Status() == domain.Active {
			require.NoError(t, game.Apply(advance))
		}
		if game.Status() == domain.Active {
			slowSeed = strconv.Itoa(seed)
		} else {
			quickSeed = strconv.Itoa(seed)
		}
	}
	return scenario, quickSeed, slowSeed
}

// hidden creates a ranked game with a seed of the test's choice.
func (s *server) hidden(player uuid.UUID, scenario *domain.Scenario, seed string) *Game {
	s.tb.Helper()
	update, err := s.draftNewGame(s.tb.Context(), NewGame{PlayerID: player, Scenario: scenario, ScenarioID: "gamble", Seed: seed})
	require.NoError(s.tb, err)
	update.Game.Ranked = true
	_, err = s.committer.Write(s.tb.Context(), appendOf(nil, update.Game, nil))
	require.NoError(s.tb, err)
	return s.read(update.Game)
}

// planOf places a thrower and then plays turns until the game ends. It counts those that it plays.
func planOf(game *Game, turns int, played *int) Change {
	change := changeOf(game)
	change.Moves, change.Turns = 1, turns
	change.Play = func(d *Draft) error {
		err := d.Apply(thrower)
		for i := 0; err == nil && i < turns && d.Summary().Status == domain.Active; i++ {
			if err = d.Apply(advance); err == nil {
				*played++
			}
		}
		return err
	}
	return change
}

func TestARefusedChangeTellsNothingOfAHiddenSeed(t *testing.T) {
	t.Parallel()
	scenario, quickSeed, slowSeed := gamble(t)
	spent := errors.New("spent")
	useKey := func(s *server, game *Game, change *Change) {
		request := endless(game.PlayerID)
		request.Key = keyFor("used", "another request")
		s.create(request)
		change.Key = keyFor("used", "this request")
	}
	// Each way returns the least number of turns for which it refuses.
	for name, obstruct := range map[string]func(*server, *Game, *Change, *transcript) int{
		"a used key": func(s *server, game *Game, change *Change, _ *transcript) int {
			useKey(s, game, change)
			return 1
		},
		"a used key, in debt for work": func(s *server, game *Game, change *Change, b *transcript) int {
			useKey(s, game, change)
			b.noWork = spent
			return 1
		},
		"a version that another server has passed": func(s *server, game *Game, change *Change, _ *transcript) int {
			s.another().play(game, place("wall", "0_1"), domain.Event{Type: domain.AntRemoved, Place: "0_1"})
			change.IfVersion = []int{game.Version}
			return 1
		},
		"no storage": func(_ *server, _ *Game, _ *Change, b *transcript) int { b.noStorage = spent; return 1 },
		"no work":    func(_ *server, _ *Game, _ *Change, b *transcript) int { b.noWork = spent; return 500 },
		"a database that refuses writes": func(s *server, _ *Game, _ *Change, _ *transcript) int {
			s.exec(`create or replace trigger no_moves before update on games execute function refuse_update()`)
			return 1
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t)
			for _, turns := range []int{1, 20, 500} {
				var transcripts [][]string
				for _, seed := range []string{quickSeed, slowSeed} {
					game, budget := s.hidden(s.signUp(fmt.Sprint("p", turns, "-", seed)), scenario, seed), new(transcript)
					change := planOf(game, turns, new(int))
					if turns < obstruct(s, game, &change, budget) {
						continue
					}
					for range 2 {
						s.on(budget, func(ctx context.Context) {
							_, err := s.UpdateGame(ctx, change)
							require.Error(t, err)
							budget.note(err)
						})
					}
					transcripts = append(transcripts, budget.lines)
				}
				assert.LessOrEqual(t, len(slices.CompactFunc(slices.Clone(transcripts), slices.Equal)), 1, "%d turns: %q", turns, transcripts)
			}
		})
	}
}

func TestARefusalCannotBeTimedOverAndOver(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	scenario, _, seed := gamble(t)
	request := endless(s.signUp("ada"))
	request.Key = keyFor("used", "another request")
	s.create(request)
	// Only the first try at one turn is played: at once, and again under the lock.
	for turns, wantPlayed := range map[int]int{1: 2, 2: 0} {
		played := 0
		change := planOf(s.hidden(request.PlayerID, scenario, seed), turns, &played)
		change.Key = keyFor("used", "this request")
		for range 5 {
			_, err := s.UpdateGame(t.Context(), change)
			requireCode(t, CodeKeyReused, err)
		}
		assert.Equal(t, wantPlayed, played)
	}
}

func TestACommittedChangePaysItsTrueCostOnce(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	scenario, quickSeed, slowSeed := gamble(t)
	ada := s.signUp("ada")
	costOf := func(game *Game, turns int) *tab {
		return s.costOf(func(ctx context.Context) {
			_, err := s.UpdateGame(ctx, planOf(game, turns, new(int)))
			require.NoError(t, err)
		})
	}
	assert.Zero(t, costOf(s.hidden(ada, scenario, quickSeed), 500).work.Load())
	assert.Greater(t, costOf(s.hidden(ada, scenario, slowSeed), 500).work.Load(), int64(300*actionsPerStoredEvent))

	current, stale := s.create(endless(ada)), s.create(endless(ada))
	s.another().play(stale, advance)
	assert.Equal(t, costOf(current, 1).storage.Load(), costOf(stale, 1).storage.Load(), "a move that is redone")
}
