package contests_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAGameWhoseSummaryHasLostItsContestIsNotPublic(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	won := s.PlayContest()
	s.Exec(`update games set contest = null, entrant_id = null`)
	_, err := s.Games.Get(t.Context(), won.ID, uuid.Nil)
	require.ErrorIs(t, err, games.ErrDamaged)
}

// Under repeatable read, the group commit would check a deadline from before its lock.
func TestAContestMoveNeedsNoParticularDefaultIsolation(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t, "default_transaction_isolation", "serializable")
	s.Organize(1, 1)
	game := s.Play(s.NextRound(s.Enter("ada"), 1), storetest.Advance)
	assert.Equal(t, 2, game.Version)
	assert.EqualValues(t, 1, s.Games.Stats().Conflicts, "it is redone in a transaction of the store's own")
}

func TestAContestMoveSharesACommit(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.Organize(1, 1)
	s.Play(s.Play(s.NextRound(s.Enter("ada"), 1), storetest.Advance), storetest.Resign)
	assert.Zero(t, s.Games.Stats().Conflicts)
}

func TestAListGoesOnWhileADeadlineCannotBeSettled(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.PlayContest()
	s.Exec(`update contests set closes_at = now(), latest_deadline = now(), next_deadline = now(), closed = false`)
	statusOn := func(s *storetest.Server) contests.Status {
		page, err := s.Contests.List(t.Context(), contests.Query{Limit: 10})
		require.NoError(t, err)
		require.Len(t, page.Items, 1)
		return page.Items[0].Status
	}
	readOnly := s.AnotherWith(store.Config{DatabaseURL: storetest.WithSettings(t, s.URL, "default_transaction_read_only", "on")})
	assert.Equal(t, contests.Grading, statusOn(readOnly), "its results are not final")
	assert.Equal(t, contests.Closed, statusOn(s))
}
