package store

import (
	"context"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEndingPaysOnlyForTheEntriesThatItMakes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	resignNewGame := func() int64 {
		game := s.create(ranked(ada))
		return s.costOf(func(ctx context.Context) {
			_, err := s.UpdateGame(ctx, changeOf(game, resign))
			require.NoError(t, err)
		}).storage.Load()
	}
	first, noBetter := resignNewGame(), resignNewGame()
	assert.EqualValues(t, s.count(`select count(*) from entries`)*entryRowBytes, first-noBetter)
	assert.Less(t, noBetter, int64(entryRowBytes))
}

// At this cost, 1,000 requests a second and a class of 200 fit in one address's 900 kB.
func TestARequestInAShortGameWithKeysCostsUnder750Bytes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	s.mustFinish(ada, win)
	requests := 1
	charged := s.costOf(func(ctx context.Context) {
		request := ranked(ada)
		request.Key = keyFor(uuid.NewString(), "request")
		update, err := s.CreateGame(ctx, request)
		for ; err == nil && update.Game.FinishedAt.IsZero(); requests++ {
			update, err = s.UpdateGame(ctx, keyed(changeOf(update.Game, advance), uuid.NewString()))
		}
		require.NoError(t, err)
	})
	require.LessOrEqual(t, requests, 13)
	assert.Less(t, charged.storage.Load()/int64(requests), int64(750))
}
