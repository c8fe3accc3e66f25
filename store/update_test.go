package store

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/lists"
)

const lockGame = `select from games where id = $1 for update`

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
			s := newServer(t)
			ada := s.signUp("ada")
			games := []*Game{s.create(endless(ada)), s.create(endless(ada))}
			var settings []string
			if isolation != "default" {
				settings = []string{"default_transaction_isolation", isolation}
			}
			servers := []*server{s.another(settings...), s.another(settings...)}

			acknowledged := make([][]int, writers)
			require.NoError(t, errors.Join(atOnce(writers, func(i int) error {
				for range movesEach {
					update, err := servers[i/2%2].UpdateGame(t.Context(), changeOf(games[i%2], advance, advance))
					if err != nil {
						return err
					}
					acknowledged[i] = append(acknowledged[i], update.Events[0].Version, update.Events[1].Version)
				}
				return nil
			})...))

			for g, game := range games {
				var versions []int
				for i := g; i < writers; i += 2 {
					versions = append(versions, acknowledged[i]...)
				}
				slices.Sort(versions)
				assert.Equal(t, versionsFrom(2, 1+writers*movesEach), versions)
				requireSameGame(t, s.another().read(game), servers[g].read(game))
			}
			s.requireNoDrift()
		})
	}
}

func TestOnlyOneOfTwoRivalMovesIsMade(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	servers, ada := []*server{s, s.another()}, s.signUp("ada")
	for range 10 {
		game := servers[1].read(s.create(ranked(ada)))
		errs := atOnce(2, func(i int) error { return servers[i].try(game, resign) })
		assert.ElementsMatch(t, []domain.Code{"", domain.CodeGameOver}, lists.Map(errs, domain.CodeOf))
	}
	assert.Equal(t, 10, s.count(`select games_finished from players`))
	s.requireNoDrift()
}

func TestASharedCommitLeavesOutOnlyTheGamesThatCannotBeAppended(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	var appends []*gamelog.Append
	for i := range 6 {
		game := s.create(endless(ada))
		played, err := s.playOnCopy(t.Context(), game, changeOf(game, advance))
		require.NoError(t, err)
		appends = append(appends, appendOf(game, played.update.Game, map[int]*Key{3: keyFor("k", "3"), 4: keyFor("k", "4")}[i]))
		switch i {
		case 1:
			s.hold(lockGame, game.ID)
		case 2:
			s.play(game, thrower)
		}
	}

	made := make([]bool, len(appends))
	require.NoError(t, s.inOneCommit(ada, len(appends), func(i int) error {
		result, err := s.committer.Write(t.Context(), appends[i])
		made[i] = result.Made
		return err
	}))
	assert.Equal(t, []bool{true, false, false, made[3], !made[3], true}, made)
	assert.Equal(t, 3, s.count(`select count(*) from events where type = 'turn_advanced'`))
	s.requireNoDrift()
}

// inOneCommit runs n writes so that they share a commit.
func (s *server) inOneCommit(player uuid.UUID, n int, write func(i int) error) error {
	s.tb.Helper()
	ahead := s.create(endless(player))
	release := s.stallBatches()
	waitAhead := inBackground(func() error { return s.try(ahead, thrower) })
	s.awaitBlocked(1)
	wait := inBackground(func() error { return errors.Join(atOnce(n, write)...) })
	s.await(func() bool { return s.committer.Waiting() == n })
	release()
	return errors.Join(waitAhead(), wait())
}

func TestCreationsMovesAndEndingsShareACommit(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, bob := s.signUp("ada"), s.signUp("bob")
	s.mustFinish(bob, killOne)
	changes := []Change{
		ending(s.create(ranked(ada)), killOne), ending(s.create(ranked(ada)), win), ending(s.create(ranked(ada)), giveUp),
		ending(s.create(ranked(bob)), win), changeOf(s.create(ranked(bob)), advance),
	}
	require.NoError(t, s.inOneCommit(ada, len(changes)+1, func(i int) (err error) {
		if i == len(changes) {
			_, err = s.CreateGame(t.Context(), ranked(bob))
		} else {
			_, err = s.UpdateGame(t.Context(), changes[i])
		}
		return err
	}))

	assert.Equal(t, len(changes)+1, s.count(`select count(*) from games where xmin = (select xmin from games where id = $1)`, changes[0].GameID))
	assert.Equal(t, []string{"ada 3 1", "bob 2 1"}, s.texts(`select concat_ws(' ', name, games_finished, games_won) from players order by name`))
	assert.Equal(t, []string{"10020 2"}, s.texts(`select concat_ws(' ', score, players) from score_counts where period = 'all'`))
	s.requireNoDrift()
}

func TestAnEndingThatWaitsForItsPlayerWaitsAlone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	last, other := s.create(ranked(ada)), s.create(ranked(ada))
	release := s.hold(`select from players for no key update`)
	wait := inBackground(func() error { return s.try(last, resign) })
	s.await(func() bool { return s.Stats().Conflicts == 1 })

	assert.Equal(t, 2, s.play(other, advance).Version)
	release()
	require.NoError(t, wait())
	assert.Equal(t, 1, s.count(`select games_finished from players`))
}

func TestACreationThatWaitsForItsPlayerWaitsAlone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	other := s.create(ranked(s.signUp("bob")))
	release := s.hold(`select from players where id = $1 for update`, ada)
	wait := inBackground(func() error { _, err := s.CreateGame(t.Context(), ranked(ada)); return err })
	s.awaitBlocked(1)

	assert.Equal(t, 2, s.play(other, advance).Version)
	release()
	require.NoError(t, wait())
}

func TestARefusalTakesNoLock(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game, bob := s.create(ranked(s.signUp("ada"))), s.signUp("bob")
	s.hold(lockGame, game.ID)
	requireCode(t, domain.CodeNotEnoughFood, s.try(game, place("scuba", "0_0")))

	unlock, err := s.writers.lock(t.Context(), game.ID)
	require.NoError(t, err)
	defer unlock()
	change := changeOf(game, advance)
	change.PlayerID = bob
	for _, server := range []*server{s, s.another()} {
		_, err = server.UpdateGame(t.Context(), change)
		requireCode(t, CodeForbidden, err)
	}
}

func TestALockedGameWaitsAlone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	locked, free := s.create(endless(ada)), s.create(endless(ada))
	release := s.hold(lockGame, locked.ID)
	wait := inBackground(func() error { return s.try(locked, advance) })
	s.awaitBlocked(1)

	assert.Equal(t, 2, s.play(free, advance).Version)
	assert.Equal(t, 1, s.read(locked).Version)
	release()
	require.NoError(t, wait())
	assert.Equal(t, 2, s.read(locked).Version)
	assert.EqualValues(t, 1, s.Stats().Conflicts)
}

// stallBatches keeps the next batch from finishing, so that later moves gather.
func (s *server) stallBatches() (release func()) {
	s.tb.Helper()
	return s.hold(`lock table events in share mode`)
}

func TestADamagedGameDoesNotFailItsBatch(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	first, broken, healthy := s.create(endless(ada)), s.create(endless(ada)), s.create(endless(ada))
	s.exec(`insert into events (game_id, version, type, at, data) values ($1, 2, 'turn_advanced', now(), '{}')`, broken.ID)

	release := s.stallBatches()
	waitFirst := inBackground(func() error { return s.try(first, advance) })
	s.awaitBlocked(1)
	waitBroken := inBackground(func() error { return s.try(broken, advance) })
	waitHealthy := inBackground(func() error { return s.try(healthy, advance) })
	s.await(func() bool { return s.committer.Waiting() == 2 })
	release()

	require.NoError(t, waitFirst())
	require.ErrorIs(t, waitBroken(), ErrDamaged)
	require.NoError(t, waitHealthy())
	assert.Equal(t, 2, s.another().read(healthy).Version)
}

func TestACancelledWriteLeavesNoWrongCache(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	sent, queued := s.create(endless(ada)), s.create(endless(ada))
	ctx, cancel := context.WithCancel(t.Context())
	abandon := func(game *Game) func() error {
		return inBackground(func() error {
			_, err := s.UpdateGame(ctx, changeOf(game, thrower))
			return err
		})
	}

	release := s.stallBatches()
	waitSent := abandon(sent)
	s.awaitBlocked(1)
	waitQueued := abandon(queued)
	s.await(func() bool { return s.committer.Waiting() == 1 })
	cancel()
	require.ErrorIs(t, waitSent(), context.Canceled)
	require.ErrorIs(t, waitQueued(), context.Canceled)
	assert.Equal(t, 1, s.read(sent).Version, "it is not committed yet")

	waitNext := inBackground(func() error {
		return errors.Join(atOnce(2, func(i int) error { return s.try([]*Game{sent, queued}[i], advance) })...)
	})
	s.await(func() bool { return s.committer.Waiting() == 3 })
	release()
	require.NoError(t, waitNext())

	assert.Equal(t, 3, s.read(sent).Version, "what had been sent was committed")
	assert.Equal(t, 2, s.read(queued).Version, "what had not was dropped")
	for _, game := range []*Game{sent, queued} {
		requireSameGame(t, s.another().read(game), s.read(game))
	}
	assert.Empty(t, s.writers.locks)
}
