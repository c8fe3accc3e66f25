package store

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/feed"
	"github.com/antsvsbees/ants/store/internal/lists"
)

func (s *server) follow(game *Game) *Follower {
	s.tb.Helper()
	follower, _, err := s.Follow(s.tb.Context(), game.ID, nil)
	require.NoError(s.tb, err)
	s.tb.Cleanup(follower.Close)
	return follower
}

// next waits for a follower's next events or its error.
func next(t *testing.T, f *Follower) (Update, error) {
	t.Helper()
	for {
		select {
		case <-f.Changed():
		case <-time.After(patience):
			require.FailNow(t, "the follower was never woken")
		}
		if update, err := f.Next(); err != nil || len(update.Events) > 0 {
			return update, err
		}
	}
}

// receive returns the versions of a follower's next n events.
func receive(t *testing.T, f *Follower, n int) (versions []int) {
	t.Helper()
	for len(versions) < n {
		update, err := next(t, f)
		require.NoError(t, err)
		versions = append(versions, lists.Map(update.Events, func(e Event) int { return e.Version })...)
		require.Equal(t, versions[len(versions)-1], update.Game.Version)
	}
	return versions
}

func TestFollowersSeeEveryEventOnceFromAnyServer(t *testing.T) {
	t.Parallel()
	const moves = 40
	s := newServer(t)
	servers := []*server{s, s.another()}
	game := s.create(endless(s.signUp("ada")))
	local, remote, idle := s.follow(game), s.another().follow(game), s.follow(game)

	wait := inBackground(func() error {
		return errors.Join(atOnce(moves, func(i int) error { return servers[i%2].try(game, advance) })...)
	})
	joiner, first, err := servers[1].Follow(t.Context(), game.ID, new(0))
	require.NoError(t, err)
	defer joiner.Close()
	require.Len(t, first.Events, first.Game.Version)
	assert.Equal(t, versionsFrom(first.Game.Version+1, moves+1), receive(t, joiner, moves+1-first.Game.Version))
	assert.Equal(t, versionsFrom(2, moves+1), receive(t, local, moves))
	assert.Equal(t, versionsFrom(2, moves+1), receive(t, remote, moves))
	require.NoError(t, wait())
	assert.Equal(t, versionsFrom(2, moves+1), receive(t, idle, moves), "one that did not read delayed nobody")
}

func TestFollowingResumes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.play(s.create(endless(s.signUp("ada"))), advance, advance)

	follower, first, err := s.Follow(t.Context(), game.ID, new(2))
	require.NoError(t, err)
	assert.Equal(t, game.EventsAfter(0, 3).Events[2:], first.Events)
	follower.Close()

	_, _, err = s.Follow(t.Context(), game.ID, new(4))
	requireCode(t, CodeNotFound, err)
	_, _, err = s.Follow(t.Context(), uuid.New(), nil)
	requireCode(t, CodeNotFound, err)
	assert.Empty(t, s.feeds.Heads())
}

func TestAFollowerSeesNothingBeforeItsCommit(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(endless(s.signUp("ada")))
	follower := s.follow(game)
	release := s.stallBatches()
	wait := inBackground(func() error { return s.try(game, advance) })
	s.awaitBlocked(1)

	update, err := follower.Next()
	require.NoError(t, err)
	assert.Empty(t, update.Events)
	release()
	require.NoError(t, wait())
	assert.Equal(t, []int{2}, receive(t, follower, 1))
}

func TestARestoreEndsFollowersOfTheLostHistory(t *testing.T) {
	t.Parallel()
	for name, since := range map[string][]domain.Event{"shorter": nil, "longer": {advance, thrower}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t)
			game := s.create(endless(s.signUp("ada")))
			restore := s.backUp()
			old := s.follow(s.play(game, thrower))
			restore()
			now := s.play(game, since...)

			_, err := next(t, old)
			require.ErrorIs(t, err, ErrDamaged)
			fresh := s.follow(game)
			s.play(game, advance)
			assert.Equal(t, []int{now.Version + 1}, receive(t, fresh, 1))
		})
	}
}

func TestARestoreEndsAFollowerWhoIsWaiting(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(endless(s.signUp("ada")))
	restore := s.backUp()
	follower := s.follow(game)
	s.play(game, advance)
	receive(t, follower, 1)
	restore()

	_, err := next(t, follower)
	require.ErrorIs(t, err, ErrDamaged)
}

func TestLateNewsOfARestoreSparesFollowersOfTheNewHistory(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(endless(s.signUp("ada")))
	follower := s.follow(game)

	s.reportStoredVersion(feed.Head{ID: game.ID, Version: 2}, 1)
	s.play(game, advance)
	assert.Equal(t, []int{2}, receive(t, follower, 1))
}
