package store

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const lockClass = `select pg_advisory_xact_lock(contest_lock('class'))`

// awaitQueued waits until so many requests are in the server's queues, the first of each included.
func (s *server) awaitQueued(requests int) {
	s.tb.Helper()
	s.await(func() bool {
		s.writers.mu.Lock()
		defer s.writers.mu.Unlock()
		queued := 0
		for _, lock := range s.writers.locks {
			queued += lock.users
		}
		return queued == requests
	})
}

func TestALockedContestCannotTakeEveryConnection(t *testing.T) {
	t.Parallel()
	const requests = 8
	for name, request := range map[string]func(s *server, player uuid.UUID) error{
		"joins": func(s *server, player uuid.UUID) error {
			_, err := s.JoinContest(s.tb.Context(), "class", player, "")
			return err
		},
		"new rounds": func(s *server, player uuid.UUID) error {
			_, _, err := s.StartRound(s.tb.Context(), RoundRequest{ContestID: "class", PlayerID: player})
			return err
		},
		"reads at the close": func(s *server, player uuid.UUID) error {
			if _, err := s.pool.Exec(s.tb.Context(), `update contests set closes_at = created_at, latest_deadline = created_at, next_deadline = created_at`); err != nil {
				return err
			}
			_, err := s.Contest(s.tb.Context(), "class", player)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			other := newServer(t)
			other.organize(1, 1)
			var players []uuid.UUID
			for i := range requests {
				players = append(players, other.enter(fmt.Sprint("p", i)))
			}
			s := other.another("pool_max_conns", fmt.Sprint(playerQueues+1))

			release := other.hold(lockClass)
			wait := inBackground(func() error {
				return errors.Join(atOnce(requests, func(i int) error { return request(s, players[i]) })...)
			})
			s.awaitQueued(requests)
			s.mustFinish(players[0], win)
			release()
			require.NoError(t, wait())
		})
	}
}

func TestAListSurvivesAContestThatGoesWhileItIsSealed(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.organize(1, 1)
	s.exec(`update contests set closes_at = created_at, latest_deadline = created_at, next_deadline = created_at`)
	release := s.hold(lockClass)
	var page Page[Contest]
	wait := inBackground(func() (err error) {
		page, err = s.Contests(t.Context(), ContestQuery{Limit: 1})
		return err
	})
	s.awaitBlocked(1)
	_, err := s.SetContestHidden(t.Context(), "class", true)
	require.NoError(t, err)
	release()
	require.NoError(t, wait())
	assert.Empty(t, page.Items)
}
