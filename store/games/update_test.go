package games_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/storetest"
)

func versionsFrom(first, last int) (versions []int) {
	for version := first; version <= last; version++ {
		versions = append(versions, version)
	}
	return versions
}

func TestRacingWritersLoseNothing(t *testing.T) {
	t.Parallel()
	for _, isolation := range []string{"serializable", "default"} {
		t.Run(isolation+" isolation", func(t *testing.T) {
			t.Parallel()
			const writers, movesEach = 8, 15
			s := storetest.NewServer(t)
			ada := s.SignUp("ada")
			played := []*games.Game{s.Create(storetest.Endless(ada)), s.Create(storetest.Endless(ada))}
			var settings []string
			if isolation != "default" {
				settings = []string{"default_transaction_isolation", isolation}
			}
			servers := []*storetest.Server{s.Another(settings...), s.Another(settings...)}

			acknowledged := make([][]int, writers)
			require.NoError(t, errors.Join(storetest.AtOnce(writers, func(i int) error {
				for range movesEach {
					update, err := servers[i/2%2].Games.Update(t.Context(), storetest.ChangeOf(played[i%2], storetest.Advance, storetest.Advance))
					if err != nil {
						return err
					}
					acknowledged[i] = append(acknowledged[i], update.Events[0].Version, update.Events[1].Version)
				}
				return nil
			})...))

			for g, game := range played {
				var versions []int
				for i := g; i < writers; i += 2 {
					versions = append(versions, acknowledged[i]...)
				}
				slices.Sort(versions)
				assert.Equal(t, versionsFrom(2, 1+writers*movesEach), versions)
				s.RequireSameGame(s.Another().Read(game), servers[g].Read(game))
			}
			s.RequireNoDrift()
		})
	}
}

func TestOnlyOneOfTwoRivalMovesIsMade(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	servers, ada := []*storetest.Server{s, s.Another()}, s.SignUp("ada")
	for range 10 {
		game := servers[1].Read(s.Create(storetest.Ranked(ada)))
		errs := storetest.AtOnce(2, func(i int) error { return servers[i].Try(game, storetest.Resign) })
		assert.ElementsMatch(t, []domain.Code{"", domain.CodeGameOver}, lists.Map(errs, domain.CodeOf))
	}
	assert.Equal(t, 10, s.Count(`select games_finished from players`))
	s.RequireNoDrift()
}

func TestAGroupCommitLeavesOutOnlyTheGamesThatCannotBeAppended(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	var appends []func() (made bool, err error)
	for i := range 6 {
		game := s.Create(storetest.Endless(ada))
		change := storetest.ChangeOf(game, storetest.Advance)
		change.Key = map[int]*games.IdempotencyKey{3: storetest.KeyFor("k", "3"), 4: storetest.KeyFor("k", "4")}[i]
		appends = append(appends, s.Games.PrepareAppend(t, game, change))
		switch i {
		case 1:
			s.Hold(storetest.LockGame, game.ID)
		case 2:
			s.Play(game, storetest.Thrower)
		}
	}

	made := make([]bool, len(appends))
	require.NoError(t, inOneCommit(s, ada, len(appends), func(i int) (err error) {
		made[i], err = appends[i]()
		return err
	}))
	assert.Equal(t, []bool{true, false, false, made[3], !made[3], true}, made)
	assert.Equal(t, 3, s.Count(`select count(*) from events where type = 'turn_advanced'`))
	s.RequireNoDrift()
}

// inOneCommit runs n writes so that they share a commit.
func inOneCommit(s *storetest.Server, player uuid.UUID, n int, write func(i int) error) error {
	s.TB.Helper()
	ahead := s.Create(storetest.Endless(player))
	release := stallBatches(s)
	waitAhead := storetest.InBackground(func() error { return s.Try(ahead, storetest.Thrower) })
	s.AwaitBlocked(1)
	wait := storetest.InBackground(func() error { return errors.Join(storetest.AtOnce(n, write)...) })
	s.Await(func() bool { return s.Games.Stats().AwaitingCommit == n })
	release()
	return errors.Join(waitAhead(), wait())
}

func TestCreationsMovesAndEndingsShareACommit(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, bob := s.SignUp("ada"), s.SignUp("bob")
	s.MustFinish(bob, storetest.KillOne)
	changes := []games.Change{
		storetest.Ending(s.Create(storetest.Ranked(ada)), storetest.KillOne), storetest.Ending(s.Create(storetest.Ranked(ada)), storetest.Win), storetest.Ending(s.Create(storetest.Ranked(ada)), storetest.GiveUp),
		storetest.Ending(s.Create(storetest.Ranked(bob)), storetest.Win), storetest.ChangeOf(s.Create(storetest.Ranked(bob)), storetest.Advance),
	}
	require.NoError(t, inOneCommit(s, ada, len(changes)+1, func(i int) (err error) {
		if i == len(changes) {
			_, err = s.Games.Create(t.Context(), storetest.Ranked(bob))
		} else {
			_, err = s.Games.Update(t.Context(), changes[i])
		}
		return err
	}))

	assert.Equal(t, len(changes)+1, s.Count(`select count(*) from games where xmin = (select xmin from games where id = $1)`, changes[0].GameID))
	assert.Equal(t, []string{"ada 3 1", "bob 2 1"}, s.Texts(`select concat_ws(' ', name, games_finished, games_won) from players order by name`))
	assert.Equal(t, []string{"10020 2"}, s.Texts(`select concat_ws(' ', score, players) from score_counts where period = 'all'`))
	s.RequireNoDrift()
}

func TestAnEndingThatWaitsForItsPlayerWaitsAlone(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	last, other := s.Create(storetest.Ranked(ada)), s.Create(storetest.Ranked(ada))
	release := s.Hold(`select from players for no key update`)
	wait := storetest.InBackground(func() error { return s.Try(last, storetest.Resign) })
	s.Await(func() bool { return s.Games.Stats().Conflicts == 1 })

	assert.Equal(t, 2, s.Play(other, storetest.Advance).Version)
	release()
	require.NoError(t, wait())
	assert.Equal(t, 1, s.Count(`select games_finished from players`))
}

func TestACreationThatWaitsForItsPlayerWaitsAlone(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	other := s.Create(storetest.Ranked(s.SignUp("bob")))
	release := s.Hold(`select from players where id = $1 for update`, ada)
	wait := storetest.InBackground(func() error { _, err := s.Games.Create(t.Context(), storetest.Ranked(ada)); return err })
	s.AwaitBlocked(1)

	assert.Equal(t, 2, s.Play(other, storetest.Advance).Version)
	release()
	require.NoError(t, wait())
}

func TestARefusalTakesNoLock(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game, bob := s.Create(storetest.Ranked(s.SignUp("ada"))), s.SignUp("bob")
	s.Hold(storetest.LockGame, game.ID)
	storetest.RequireCode(t, domain.CodeNotEnoughFood, s.Try(game, storetest.Place("scuba", "0_0")))

	unlock, err := s.Games.LockWriters(t.Context(), game.ID)
	require.NoError(t, err)
	defer unlock()
	change := storetest.ChangeOf(game, storetest.Advance)
	change.PlayerID = bob
	for _, server := range []*storetest.Server{s, s.Another()} {
		_, err = server.Games.Update(t.Context(), change)
		storetest.RequireCode(t, codes.Forbidden, err)
	}
}

func TestALockedGameWaitsAlone(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	locked, free := s.Create(storetest.Endless(ada)), s.Create(storetest.Endless(ada))
	release := s.Hold(storetest.LockGame, locked.ID)
	wait := storetest.InBackground(func() error { return s.Try(locked, storetest.Advance) })
	s.AwaitBlocked(1)

	assert.Equal(t, 2, s.Play(free, storetest.Advance).Version)
	assert.Equal(t, 1, s.Read(locked).Version)
	release()
	require.NoError(t, wait())
	assert.Equal(t, 2, s.Read(locked).Version)
	assert.EqualValues(t, 1, s.Games.Stats().Conflicts)
}

// stallBatches keeps the next batch from finishing, so that later moves gather.
func stallBatches(s *storetest.Server) (release func()) {
	s.TB.Helper()
	return s.Hold(`lock table events in share mode`)
}

func TestADamagedGameDoesNotFailItsBatch(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	first, broken, healthy := s.Create(storetest.Endless(ada)), s.Create(storetest.Endless(ada)), s.Create(storetest.Endless(ada))
	s.Exec(`insert into events (game_id, version, type, at, data) values ($1, 2, 'turn_advanced', now(), '{}')`, broken.ID)

	release := stallBatches(s)
	waitFirst := storetest.InBackground(func() error { return s.Try(first, storetest.Advance) })
	s.AwaitBlocked(1)
	waitBroken := storetest.InBackground(func() error { return s.Try(broken, storetest.Advance) })
	waitHealthy := storetest.InBackground(func() error { return s.Try(healthy, storetest.Advance) })
	s.Await(func() bool { return s.Games.Stats().AwaitingCommit == 2 })
	release()

	require.NoError(t, waitFirst())
	require.ErrorIs(t, waitBroken(), games.ErrDamaged)
	require.NoError(t, waitHealthy())
	assert.Equal(t, 2, s.Another().Read(healthy).Version)
}

func TestACancelledWriteLeavesNoWrongCache(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	sent, queued := s.Create(storetest.Endless(ada)), s.Create(storetest.Endless(ada))
	ctx, cancel := context.WithCancel(t.Context())
	abandon := func(game *games.Game) func() error {
		return storetest.InBackground(func() error {
			_, err := s.Games.Update(ctx, storetest.ChangeOf(game, storetest.Thrower))
			return err
		})
	}

	release := stallBatches(s)
	waitSent := abandon(sent)
	s.AwaitBlocked(1)
	waitQueued := abandon(queued)
	s.Await(func() bool { return s.Games.Stats().AwaitingCommit == 1 })
	cancel()
	require.ErrorIs(t, waitSent(), context.Canceled)
	require.ErrorIs(t, waitQueued(), context.Canceled)
	assert.Equal(t, 1, s.Read(sent).Version, "it is not committed yet")

	waitNext := storetest.InBackground(func() error {
		return errors.Join(storetest.AtOnce(2, func(i int) error { return s.Try([]*games.Game{sent, queued}[i], storetest.Advance) })...)
	})
	s.Await(func() bool { return s.Games.Stats().AwaitingCommit == 3 })
	release()
	require.NoError(t, waitNext())

	assert.Equal(t, 3, s.Read(sent).Version, "what had been sent was committed")
	assert.Equal(t, 2, s.Read(queued).Version, "what had not was dropped")
	for _, game := range []*games.Game{sent, queued} {
		s.RequireSameGame(s.Another().Read(game), s.Read(game))
	}
	assert.Zero(t, s.Games.Stats().Queued)
}
