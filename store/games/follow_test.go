package games_test

import (
	"errors"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/wakeup"
	"github.com/antsvsbees/ants/store/storetest"
)

// receive returns the versions of a follower's next n events.
func receive(t *testing.T, f *games.Follower, n int) (versions []int) {
	t.Helper()
	for len(versions) < n {
		more, err := storetest.Next(t, f)
		require.NoError(t, err)
		versions = append(versions, more...)
	}
	return versions
}

func TestFollowersSeeEveryEventOnceFromAnyServer(t *testing.T) {
	t.Parallel()
	const moves = 40
	s := storetest.NewServer(t)
	servers := []*storetest.Server{s, s.Another()}
	game := s.Create(storetest.Endless(s.SignUp("ada")))
	local, remote, idle := s.Follow(game), s.Another().Follow(game), s.Follow(game)

	wait := storetest.InBackground(func() error {
		return errors.Join(storetest.AtOnce(moves, func(i int) error { return servers[i%2].Try(game, storetest.Advance) })...)
	})
	joiner, first := servers[1].FollowAfter(game, new(0))
	assert.Equal(t, versionsFrom(1, moves+1), append(first, receive(t, joiner, moves+1-len(first))...))
	assert.Equal(t, versionsFrom(2, moves+1), receive(t, local, moves))
	assert.Equal(t, versionsFrom(2, moves+1), receive(t, remote, moves))
	require.NoError(t, wait())
	assert.Equal(t, versionsFrom(2, moves+1), receive(t, idle, moves), "one that did not read delayed nobody")
}

func TestFollowingResumes(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Play(s.Create(storetest.Endless(s.SignUp("ada"))), storetest.Advance, storetest.Advance)

	follower, first := s.FollowAfter(game, new(2))
	assert.Equal(t, []int{3}, first)
	follower.Close()

	_, _, err := s.Games.Follow(t.Context(), game.ID, accounts.Caller{}, new(4))
	storetest.RequireCode(t, codes.NotFound, err)
	_, _, err = s.Games.Follow(t.Context(), uuid.New(), accounts.Caller{}, nil)
	storetest.RequireCode(t, codes.NotFound, err)
	assert.Empty(t, s.Games.Followed())
}

func TestAFollowerSeesNothingBeforeItsCommit(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Endless(s.SignUp("ada")))
	follower := s.Follow(game)
	release := stallBatches(s)
	wait := storetest.InBackground(func() error { return s.Try(game, storetest.Advance) })
	s.AwaitBlocked(1)

	versions, err := storetest.Poll(t.Context(), follower)
	require.NoError(t, err)
	assert.Empty(t, versions)
	release()
	require.NoError(t, wait())
	assert.Equal(t, []int{2}, receive(t, follower, 1))
}

func TestARestoreEndsFollowersOfTheLostHistory(t *testing.T) {
	t.Parallel()
	for name, since := range map[string][]domain.Event{"shorter": nil, "longer": {storetest.Advance, storetest.Thrower}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := storetest.NewServer(t)
			game := s.Create(storetest.Endless(s.SignUp("ada")))
			restore := s.BackUp()
			old := s.Follow(s.Play(game, storetest.Thrower))
			restore()
			now := s.Play(game, since...)

			_, err := storetest.Next(t, old)
			require.ErrorIs(t, err, games.ErrDamaged)
			fresh := s.Follow(game)
			s.Play(game, storetest.Advance)
			assert.Equal(t, []int{now.Version + 1}, receive(t, fresh, 1))
		})
	}
}

func TestARestoreEndsAFollowerWhoIsWaiting(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Endless(s.SignUp("ada")))
	restore := s.BackUp()
	follower := s.Follow(game)
	s.Play(game, storetest.Advance)
	receive(t, follower, 1)
	restore()

	_, err := storetest.Next(t, follower)
	require.ErrorIs(t, err, games.ErrDamaged)
}

func TestLateNewsOfARestoreSparesFollowersOfTheNewHistory(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Endless(s.SignUp("ada")))
	follower := s.Follow(game)

	s.Games.ReportStoredVersion(wakeup.Head{ID: game.ID, Version: 2}, 1)
	s.Play(game, storetest.Advance)
	assert.Equal(t, []int{2}, receive(t, follower, 1))
}
