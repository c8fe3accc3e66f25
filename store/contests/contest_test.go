package contests_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
