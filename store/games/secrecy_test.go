package games_test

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
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/storetest"
)

// A transcript is a budget that writes down all that is asked of it.
type transcript struct {
	lines             []string
	noWork, noStorage error
}

func (b *transcript) note(line ...any) { b.lines = append(b.lines, fmt.Sprintln(line...)) }

func (b *transcript) AllowHeavy() error { b.note("heavy?"); return b.noWork }

func (b *transcript) ChargeWork(actions int) { b.note("work", actions) }

func (b *transcript) AllowStorage(bytes int) error { b.note("storage?", bytes); return b.noStorage }

func (b *transcript) UseReserve() { b.note("reserve", 1) }

func (b *transcript) ChargeStorage(bytes int) { b.note("storage", bytes) }

// gamble is lost within ten turns if its first bee takes the short tunnel, and otherwise lasts 300.
func gamble(t *testing.T) (scenario *domain.Scenario, quickSeed, slowSeed string) {
	t.Helper()
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{"..", ".."}, Waves: []domain.Wave{{Turn: 0, Count: 1, Armor: 1}, {Turn: 300, Count: 1, Armor: 900}}, Food: 100, MaxTurns: 500,
	})
	require.NoError(t, err)
	for seed := 0; quickSeed == "" || slowSeed == ""; seed++ {
		game := domain.NewGame(scenario, strconv.Itoa(seed))
		require.NoError(t, game.Apply(storetest.Thrower))
		for game.Turn() < 10 && game.Status() == domain.Active {
			require.NoError(t, game.Apply(storetest.Advance))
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
func hidden(s *storetest.Server, player uuid.UUID, scenario *domain.Scenario, seed string) *games.Game {
	s.TB.Helper()
	return s.Read(s.Games.CreateRanked(s.TB, games.NewGame{PlayerID: player, Scenario: scenario, ScenarioID: "gamble", Seed: seed}))
}

// planOf places a thrower and then plays turns until the game ends. It counts those that it plays.
func planOf(game *games.Game, turns int, played *int) games.Change {
	change := storetest.ChangeOf(game)
	change.Moves, change.Turns = 1, turns
	change.Play = func(d *games.Draft) error {
		err := d.Apply(storetest.Thrower)
		for i := 0; err == nil && i < turns && d.Summary().Status == domain.Active; i++ {
			if err = d.Apply(storetest.Advance); err == nil {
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
	useKey := func(s *storetest.Server, game *games.Game, change *games.Change) {
		request := storetest.Endless(game.PlayerID)
		request.Key = storetest.KeyFor("used", "another request")
		s.Create(request)
		change.Key = storetest.KeyFor("used", "this request")
	}
	// Each way returns the least number of turns for which it refuses.
	for name, obstruct := range map[string]func(*storetest.Server, *games.Game, *games.Change, *transcript) int{
		"a used key": func(s *storetest.Server, game *games.Game, change *games.Change, _ *transcript) int {
			useKey(s, game, change)
			return 1
		},
		"a used key, in debt for work": func(s *storetest.Server, game *games.Game, change *games.Change, b *transcript) int {
			useKey(s, game, change)
			b.noWork = spent
			return 1
		},
		"a version that another server has passed": func(s *storetest.Server, game *games.Game, change *games.Change, _ *transcript) int {
			s.Another().Play(game, storetest.Place("wall", "0_1"), domain.Event{Type: domain.AntRemoved, Place: "0_1"})
			change.IfVersion = []int{game.Version}
			return 1
		},
		"no storage": func(_ *storetest.Server, _ *games.Game, _ *games.Change, b *transcript) int {
			b.noStorage = spent
			return 1
		},
		"no work": func(_ *storetest.Server, _ *games.Game, _ *games.Change, b *transcript) int {
			b.noWork = spent
			return 500
		},
		"a database that refuses writes": func(s *storetest.Server, _ *games.Game, _ *games.Change, _ *transcript) int {
			s.Exec(`create or replace trigger no_moves before update on games execute function refuse_update()`)
			return 1
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := storetest.NewServer(t)
			for _, turns := range []int{1, 20, 500} {
				var transcripts [][]string
				for _, seed := range []string{quickSeed, slowSeed} {
					game, budget := hidden(s, s.SignUp(fmt.Sprint("p", turns, "-", seed)), scenario, seed), new(transcript)
					change := planOf(game, turns, new(int))
					if turns < obstruct(s, game, &change, budget) {
						continue
					}
					for range 2 {
						on(s, budget, func(ctx context.Context) {
							_, err := s.Games.Update(ctx, change)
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
	s := storetest.NewServer(t)
	scenario, _, seed := gamble(t)
	request := storetest.Endless(s.SignUp("ada"))
	request.Key = storetest.KeyFor("used", "another request")
	s.Create(request)
	// Only the first try at one turn is played: at once, and again under the lock.
	for turns, wantPlayed := range map[int]int{1: 2, 2: 0} {
		played := 0
		change := planOf(hidden(s, request.PlayerID, scenario, seed), turns, &played)
		change.Key = storetest.KeyFor("used", "this request")
		for range 5 {
			_, err := s.Games.Update(t.Context(), change)
			storetest.RequireCode(t, codes.KeyReused, err)
		}
		assert.Equal(t, wantPlayed, played)
	}
}

func TestACommittedChangePaysItsTrueCostOnce(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	scenario, quickSeed, slowSeed := gamble(t)
	ada := s.SignUp("ada")
	costOf := func(game *games.Game, turns int) *tab {
		return costOf(s, func(ctx context.Context) {
			_, err := s.Games.Update(ctx, planOf(game, turns, new(int)))
			require.NoError(t, err)
		})
	}
	assert.Zero(t, costOf(hidden(s, ada, scenario, quickSeed), 500).work.Load())
	assert.Greater(t, costOf(hidden(s, ada, scenario, slowSeed), 500).work.Load(), int64(300*meter.ActionsPerStoredEvent))

	current, stale := s.Create(storetest.Endless(ada)), s.Create(storetest.Endless(ada))
	s.Another().Play(stale, storetest.Advance)
	assert.Equal(t, costOf(current, 1).storage.Load(), costOf(stale, 1).storage.Load(), "a move that is redone")
}

func TestAMoveThatAContestRefusesTellsNothingOfItsSeed(t *testing.T) {
	t.Parallel()
	for _, bar := range []string{
		`update contest_entrants set disqualified = true`,
		`update contests set closes_at = created_at, latest_deadline = created_at, next_deadline = created_at`,
	} {
		s := storetest.NewServer(t)
		s.Organize(1, 1)
		game := s.NextRound(s.Enter("ada"), 1)
		s.Exec(bar)
		played := 0
		for _, turns := range []int{500, 1, 1, 1} {
			_, err := s.Games.Update(t.Context(), planOf(game, turns, &played))
			require.NotEmpty(t, domain.CodeOf(err), bar)
		}
		assert.Equal(t, 1, played, "only the first try at a single turn is played")
	}
}
