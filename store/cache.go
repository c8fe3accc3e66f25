package store

import (
	"time"
	"unsafe"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/antsvsbees/ants/store/internal/feed"
)

// The caches hold only versions that were committed, so a game in one may be behind
// the database but is never wrong. Whoever uses a game confirms its version.

// entryBytes is a cache's own memory for an entry, with a game's seed and names.
const entryBytes = 256

// runInline does a cache's maintenance at once, which is cheaper than a goroutine.
func runInline(maintain func()) { maintain() }

func newGameCache(bytes int) *otter.Cache[uuid.UUID, *Game] {
	return otter.Must(&otter.Options[uuid.UUID, *Game]{
		MaximumWeight: uint64(bytes),
		Executor:      runInline,
		Weigher: func(_ uuid.UUID, g *Game) uint32 {
			return uint32(entryBytes + int(unsafe.Sizeof(*g)) + g.Version*int(unsafe.Sizeof(record{})) + g.state.Size() + g.size.bytes)
		},
	})
}

// newRecentCache returns a cache for what is worth keeping only while a game is being
// read: past positions, and messages for its followers.
func newRecentCache[Key comparable, Value any](bytes int, weigh func(Value) int) *otter.Cache[Key, Value] {
	return otter.Must(&otter.Options[Key, Value]{
		MaximumWeight:    uint64(bytes),
		Executor:         runInline,
		Weigher:          func(_ Key, value Value) uint32 { return uint32(entryBytes + weigh(value)) },
		ExpiryCalculator: otter.ExpiryAccessing[Key, Value](20 * time.Second),
	})
}

// cached returns some committed version of a game, or nil.
func (s *Store) cached(id uuid.UUID) *Game {
	game, found := s.games.GetIfPresent(id)
	if found {
		s.cacheHits.Add(1)
	} else {
		s.cacheMisses.Add(1)
	}
	return game
}

// publish shares a committed version with later requests and with followers, and
// reports whether the game has followers.
func (s *Store) publish(game *Game) (followed bool) {
	s.games.Compute(game.ID, func(cached *Game, found bool) (*Game, otter.ComputeOp) {
		if found && (cached == game || cached.Version > game.Version) {
			return cached, otter.CancelOp
		}
		return game, otter.WriteOp
	})
	return s.feeds.Publish(feed.Head{ID: game.ID, Version: game.Version})
}
