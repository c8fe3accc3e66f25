package storetest

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/lists"
)

// Follow follows a game from its present version.
func (s *Server) Follow(game *games.Game) *games.Follower {
	s.TB.Helper()
	follower, _ := s.FollowAfter(game, nil)
	return follower
}

// FollowAfter follows a game as a stream does, and returns the versions in its first message.
func (s *Server) FollowAfter(game *games.Game, after *int) (*games.Follower, []int) {
	s.TB.Helper()
	follower, _, err := s.Games.Follow(s.TB.Context(), game.ID, accounts.Caller{}, after)
	require.NoError(s.TB, err)
	s.TB.Cleanup(follower.Close)
	first, err := Poll(s.TB.Context(), follower)
	require.NoError(s.TB, err)
	return follower, first
}

// Poll returns the versions of the events in a follower's next message, without waiting.
func Poll(ctx context.Context, f *games.Follower) (versions []int, err error) {
	message, err := f.NextMessage(ctx, func(update games.Update) []byte {
		data, _ := json.Marshal(lists.Map(update.Events, func(e games.Event) int { return e.Version }))
		return data
	})
	if message.Data != nil {
		err = json.Unmarshal(message.Data, &versions)
	}
	return versions, err
}

// Next waits for a follower's next events or its error.
func Next(tb testing.TB, f *games.Follower) (versions []int, err error) {
	tb.Helper()
	for len(versions) == 0 && err == nil {
		select {
		case <-f.Changed():
		case <-time.After(Patience):
			require.FailNow(tb, "the follower was never woken")
		}
		versions, err = Poll(tb.Context(), f)
	}
	return versions, err
}
