package games_test

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAnEndingPaysOnlyForTheEntriesThatItMakes(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	resignNewGame := func() int64 {
		game := s.Create(storetest.Ranked(ada))
		return costOf(s, func(ctx context.Context) {
			_, err := s.Games.Update(ctx, storetest.ChangeOf(game, storetest.Resign))
			require.NoError(t, err)
		}).storage.Load()
	}
	first, noBetter := resignNewGame(), resignNewGame()
	assert.EqualValues(t, s.Count(`select count(*) from entries`)*meter.EntryRowBytes, first-noBetter)
	assert.Less(t, noBetter-meter.FeedItemBytes, int64(meter.EntryRowBytes))
}

// At this cost, 1,000 requests a second and a class of 200 fit in one address's 900 kB.
func TestARequestInAShortGameWithKeysCostsUnder750Bytes(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	s.MustFinish(ada, storetest.Win)
	requests := 1
	charged := costOf(s, func(ctx context.Context) {
		request := storetest.Ranked(ada)
		request.Key = storetest.KeyFor(uuid.NewString(), "request")
		update, err := s.Games.Create(ctx, request)
		for ; err == nil && update.Game.FinishedAt.IsZero(); requests++ {
			update, err = s.Games.Update(ctx, storetest.Keyed(storetest.ChangeOf(update.Game, storetest.Advance), uuid.NewString()))
		}
		require.NoError(t, err)
	})
	require.LessOrEqual(t, requests, 13)
	assert.Less(t, charged.storage.Load()/int64(requests), int64(750))
}
