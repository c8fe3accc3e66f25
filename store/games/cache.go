package games

import (
	"time"
	"unsafe"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/antsvsbees/ants/store/internal/cache"
	"github.com/antsvsbees/ants/store/internal/wakeup"
)

// The caches hold only versions that were committed, so a game in one may be behind
// the database but is never wrong. Whoever uses a game confirms its version.

func (g *Game) bytes() int {
	return int(unsafe.Sizeof(*g)) + g.Version*int(unsafe.Sizeof(record{})) + g.state.Size() + g.size.Bytes
}

// newRecentCache returns a cache for what is worth keeping only while a game is being
// read: past positions, and messages for its followers.
func newRecentCache[Key comparable, Value any](bytes int, weigh func(Value) int) *otter.Cache[Key, Value] {
	options := cache.Options[Key](bytes, weigh)
	options.ExpiryCalculator = otter.ExpiryAccessing[Key, Value](20 * time.Second)
	return otter.Must(options)
}

// cached returns some committed version of a game, or nil.
func (s *Store) cached(id uuid.UUID) *Game {
	game, found := s.cache.GetIfPresent(id)
	if found {
		s.cacheHits.Add(1)
	} else {
		s.cacheMisses.Add(1)
	}
	return game
}

// Remember shares a committed version with later requests and with followers, and
// reports whether the game has followers.
func (s *Store) Remember(game *Game) (followed bool) {
	s.cache.Compute(game.ID, func(cached *Game, found bool) (*Game, otter.ComputeOp) {
		if found && (cached == game || cached.Version > game.Version) {
			return cached, otter.CancelOp
		}
		return game, otter.WriteOp
	})
	return s.wakeups.Publish(wakeup.Head{ID: game.ID, Version: game.Version})
}
