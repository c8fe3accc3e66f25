package feed_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/feed"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// ladder sends one weak bee each turn, so that a game can end with any multiple of 100.
var ladder = func() *domain.Scenario {
	definition := domain.Definition{Tunnels: []string{"........"}, Food: 4, MaxTurns: 200}
	for turn := range 100 {
		definition.Waves = append(definition.Waves, domain.Wave{Turn: turn, Count: 1, Armor: 1})
	}
	scenario, err := domain.NewScenario(definition)
	if err != nil {
		panic(err)
	}
	return scenario
}()

// tryToScore ends a ranked game with a score of 300 or more.
func tryToScore(s *storetest.Server, player uuid.UUID, scenario string, score int) error {
	created, err := s.Games.Create(s.TB.Context(), games.NewGame{PlayerID: player, Scenario: ladder, ScenarioID: scenario})
	if err == nil {
		_, err = s.Games.Update(s.TB.Context(), storetest.Ending(created.Game, score/100))
	}
	return err
}

func score(s *storetest.Server, player uuid.UUID, scores ...int) {
	s.TB.Helper()
	for _, score := range scores {
		require.NoError(s.TB, tryToScore(s, player, "ladder", score))
	}
}

// read numbers what has happened, and reads up to 1,000 items.
func read(s *storetest.Server, filter feed.Filter, after *feed.ID) feed.Page {
	s.TB.Helper()
	require.NoError(s.TB, s.Feed.Number(s.TB.Context()))
	page, err := s.Feed.Read(s.TB.Context(), filter, after, 1000)
	require.NoError(s.TB, err)
	return page
}

func end(s *storetest.Server) *feed.ID {
	s.TB.Helper()
	return new(read(s, feed.Filter{}, nil).Last)
}

// told describes the items after an id.
func told(s *storetest.Server, after *feed.ID, types ...string) []string {
	s.TB.Helper()
	return lists.Map(read(s, feed.Filter{Types: types}, after).Items, describe)
}

func describe(item feed.Item) string {
	switch {
	case item.Type == feed.Record && item.PreviousScore != nil:
		return fmt.Sprint(item.Player, " ", item.Game.Score, " beats ", *item.PreviousScore)
	case item.Type == feed.Record:
		return fmt.Sprint(item.Player, " ", item.Game.Score, " is first")
	case item.Game != nil:
		return fmt.Sprint(item.Player, " ", item.Game.Score)
	case item.Type == "":
		return "at " + item.ID.String()
	}
	return strings.TrimSpace(item.ScenarioID + item.ContestID + " " + item.Player)
}

// next describes a follower's next message.
func next(s *storetest.Server, f *feed.Follower) ([]string, error) {
	select {
	case <-f.Changed():
	default:
	}
	message, err := f.NextMessage(s.TB.Context(), func(item feed.Item) []byte { return []byte(describe(item) + "\n") })
	return strings.Split(strings.TrimSuffix(string(message), "\n"), "\n"), err
}

func mustNext(s *storetest.Server, f *feed.Follower) []string {
	s.TB.Helper()
	described, err := next(s, f)
	require.NoError(s.TB, err)
	return described
}

// follow returns a follower of new items, which has had its first message.
func follow(s *storetest.Server, filter feed.Filter) *feed.Follower {
	s.TB.Helper()
	f := s.Feed.Follow(filter, nil)
	s.TB.Cleanup(f.Close)
	mustNext(s, f)
	require.NoError(s.TB, s.Feed.Poll(s.TB.Context()))
	return f
}

// tick does a server's background work once.
func tick(s *storetest.Server) {
	s.TB.Helper()
	require.NoError(s.TB, s.Feed.Number(s.TB.Context()))
	require.NoError(s.TB, s.Feed.Poll(s.TB.Context()))
}
