package contests_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

const lockClass = `select pg_advisory_xact_lock(contest_lock('class'))`

func TestALockedContestCannotTakeEveryConnection(t *testing.T) {
	t.Parallel()
	const requests = 8
	for name, request := range map[string]func(s *storetest.Server, player uuid.UUID) error{
		"joins": func(s *storetest.Server, player uuid.UUID) error {
			_, err := s.Contests.Join(s.TB.Context(), "class", player, "")
			return err
		},
		"new rounds": func(s *storetest.Server, player uuid.UUID) error {
			_, _, err := s.Contests.StartRound(s.TB.Context(), contests.RoundRequest{ContestID: "class", PlayerID: player})
			return err
		},
		"reads at the close": func(s *storetest.Server, player uuid.UUID) error {
			if _, err := s.DB.Exec(s.TB.Context(), `update contests set closes_at = created_at, latest_deadline = created_at, next_deadline = created_at`); err != nil {
				return err
			}
			_, err := s.Contests.Get(s.TB.Context(), "class", player)
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			other := storetest.NewServer(t)
			other.Organize(1, 1)
			var players []uuid.UUID
			for i := range requests {
				players = append(players, other.Enter(fmt.Sprint("p", i)))
			}
			s := other.Another("pool_max_conns", fmt.Sprint(gate.PlayerQueues+1))

			release := other.Hold(lockClass)
			wait := storetest.InBackground(func() error {
				return errors.Join(storetest.AtOnce(requests, func(i int) error { return request(s, players[i]) })...)
			})
			s.Await(func() bool { return s.Games.Stats().Queued == requests })
			s.MustFinish(players[0], storetest.Win)
			release()
			require.NoError(t, wait())
		})
	}
}

func TestAListSurvivesAContestThatGoesWhileItIsSealed(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.Organize(1, 1)
	s.Exec(`update contests set closes_at = created_at, latest_deadline = created_at, next_deadline = created_at`)
	release := s.Hold(lockClass)
	var page pg.Page[contests.Contest]
	wait := storetest.InBackground(func() (err error) {
		page, err = s.Contests.List(t.Context(), contests.Query{Limit: 1})
		return err
	})
	s.AwaitBlocked(1)
	_, err := s.Contests.SetHidden(t.Context(), "class", true)
	require.NoError(t, err)
	release()
	require.NoError(t, wait())
	assert.Empty(t, page.Items)
}
