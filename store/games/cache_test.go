package games_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAStaleCacheGivesNoStaleAnswer(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	other, ada := s.Another(), s.SignUp("ada")
	game := s.Create(storetest.Endless(ada))

	s.RequireSameGame(other.Play(game, storetest.Advance), s.Read(game))

	other.Play(game, storetest.Thrower)
	storetest.RequireCode(t, domain.CodePlaceOccupied, s.Try(game, storetest.Thrower)) // the cached game would accept it

	other.Play(game, domain.Event{Type: domain.AntRemoved, Place: "0_0"})
	assert.Equal(t, 5, s.Play(game, storetest.Thrower).Version) // the cached game would refuse it

	s.RequireSameGame(other.Play(game, storetest.Advance), s.Play(game)) // a change with no events

	_, err := other.Accounts.Rename(t.Context(), ada, "grace")
	require.NoError(t, err)
	assert.Equal(t, "grace", s.Play(game, storetest.Advance).Player)
	assert.Equal(t, "grace", other.Read(game).Player)
}

func TestACacheAheadOfARestoredDatabaseGivesWay(t *testing.T) {
	t.Parallel()
	for name, since := range map[string][]domain.Event{
		"nothing since":           nil,
		"another move":            {storetest.Advance},
		"the same move, later":    {storetest.Thrower},
		"the same move, and more": {storetest.Thrower, storetest.Advance},
		"other moves":             {storetest.Advance, storetest.Advance},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			reader := storetest.NewServer(t)
			writer := reader.Another()
			game := reader.Create(storetest.Endless(reader.SignUp("ada")))
			restore := reader.BackUp()
			reader.Read(writer.Play(game, storetest.Thrower))
			restore()
			reader.Time.Add(time.Hour)
			want := reader.Another().Play(game, since...)

			reader.RequireSameGame(want, reader.Read(game))
			assert.Equal(t, want.Version+1, writer.Play(game, storetest.Advance).Version)
			reader.RequireSameGame(reader.Another().Read(game), reader.Read(game))
			reader.RequireNoDrift()
		})
	}
}

func TestTheCacheStaysWithinItsBound(t *testing.T) {
	t.Parallel()
	const bound = 100 << 10
	first := storetest.NewServer(t)
	s := first.AnotherWith(store.Config{DatabaseURL: first.URL, CacheBytes: bound})
	ada := s.SignUp("ada")
	var played []*games.Game
	for range 40 {
		played = append(played, s.Play(s.Create(storetest.Endless(ada)), slices.Repeat([]domain.Event{storetest.Advance}, 50)...))
	}
	cached := 0
	for _, game := range played {
		if _, found := s.Games.Cache().GetIfPresent(game.ID); found {
			cached++
		}
	}
	assert.Positive(t, cached)
	assert.Less(t, cached*meter.SizeOf(played[0].Scenario()).Bytes, bound, "each has a scenario of its own, which counts")
	for _, game := range played {
		assert.Equal(t, game.Summary, s.Read(game).Summary)
	}
}
