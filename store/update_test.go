package store

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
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
		assert.ElementsMatch(t, []domain.Code{"", domain.CodeGameOver}, mapSlice(errs, domain.CodeOf))
	}
	assert.Equal(t, 10, s.count(`select games_finished from players`))
	s.requireNoDrift()
}

// drafted returns an advance that is ready to append.
func (s *server) drafted(game *Game) *appending {
	s.tb.Helper()
	a, err := s.draft(game, changeOf(game, advance))
	require.NoError(s.tb, err)
	return a
}

func TestABatchLeavesOutOnlyTheGamesThatCannotBeAppended(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	var batch []*appending
	for range 6 {
		batch = append(batch, s.drafted(s.create(endless(ada))))
	}
	s.hold(lockGame, batch[1].from.ID)
	s.play(batch[2].from, thrower)
	batch[3].key, batch[4].key = keyFor("k", "3"), keyFor("k", "4")

	require.NoError(t, appendEvents(t.Context(), s.pool, batch...))
	appended := mapSlice(batch, func(a *appending) bool { return a.appended })
	assert.Equal(t, []bool{true, false, false, appended[3], !appended[3], true}, appended)
	assert.Equal(t, 3, s.count(`select count(*) from events where type = 'turn_advanced'`))
	s.requireNoDrift()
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
	s.await(func() bool { return len(s.appends) == 2 })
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
	s.await(func() bool { return len(s.appends) == 1 })
	cancel()
	require.ErrorIs(t, waitSent(), context.Canceled)
	require.ErrorIs(t, waitQueued(), context.Canceled)
	assert.Equal(t, 1, s.read(sent).Version, "it is not committed yet")

	waitNext := inBackground(func() error {
		return errors.Join(atOnce(2, func(i int) error { return s.try([]*Game{sent, queued}[i], advance) })...)
	})
	s.await(func() bool { return len(s.appends) == 3 })
	release()
	require.NoError(t, waitNext())

	assert.Equal(t, 3, s.read(sent).Version, "what had been sent was committed")
	assert.Equal(t, 2, s.read(queued).Version, "what had not was dropped")
	for _, game := range []*Game{sent, queued} {
		requireSameGame(t, s.another().read(game), s.read(game))
	}
	assert.Empty(t, s.writers.locks)
}
