package store

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestAStaleCacheGivesNoStaleAnswer(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	other, ada := s.another(), s.signUp("ada")
	game := s.create(endless(ada))

	requireSameGame(t, other.play(game, advance), s.read(game))

	other.play(game, thrower)
	requireCode(t, domain.CodePlaceOccupied, s.try(game, thrower)) // the cached game would accept it

	other.play(game, domain.Event{Type: domain.AntRemoved, Place: "0_0"})
	assert.Equal(t, 5, s.play(game, thrower).Version) // the cached game would refuse it

	requireSameGame(t, other.play(game, advance), s.play(game)) // a change with no events

	_, err := other.RenamePlayer(t.Context(), ada, "grace")
	require.NoError(t, err)
	assert.Equal(t, "grace", s.play(game, advance).Player)
	assert.Equal(t, "grace", other.read(game).Player)
}

func TestACacheAheadOfARestoredDatabaseGivesWay(t *testing.T) {
	t.Parallel()
	for name, since := range map[string][]domain.Event{
		"nothing since":           nil,
		"another move":            {advance},
		"the same move, later":    {thrower},
		"the same move, and more": {thrower, advance},
		"other moves":             {advance, advance},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			reader := newServer(t)
			writer := reader.another()
			game := reader.create(endless(reader.signUp("ada")))
			restore := reader.backUp()
			reader.read(writer.play(game, thrower))
			restore()
			reader.time.add(time.Hour)
			want := reader.another().play(game, since...)

			requireSameGame(t, want, reader.read(game))
			assert.Equal(t, want.Version+1, writer.play(game, advance).Version)
			requireSameGame(t, reader.another().read(game), reader.read(game))
			reader.requireNoDrift()
		})
	}
}

func TestTheCacheStaysWithinItsBound(t *testing.T) {
	t.Parallel()
	const bound = 100 << 10
	first := newServer(t)
	s := first.anotherWith(Config{DatabaseURL: first.url, CacheBytes: bound})
	ada := s.signUp("ada")
	var games []*Game
	for range 40 {
		games = append(games, s.play(s.create(endless(ada)), slices.Repeat([]domain.Event{advance}, 50)...))
	}
	s.games.CleanUp()
	assert.LessOrEqual(t, s.games.WeightedSize(), uint64(bound))
	assert.Positive(t, s.games.EstimatedSize())
	assert.Less(t, s.games.EstimatedSize(), 10, "each has a scenario of its own, which counts")
	for _, game := range games {
		assert.Equal(t, game.Summary, s.read(game).Summary)
	}
}
