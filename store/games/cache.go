package games

import (
	"unsafe"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/internal/wakeup"
)

// The caches hold only versions that were committed, so a game in one may be behind
// the database but is never wrong. Whoever uses a game confirms its version.

func (g *Game) bytes() int {
	return int(unsafe.Sizeof(*g)) + g.Version*int(unsafe.Sizeof(record{})) + g.state.Size() + g.size.Bytes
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
	s.cache.SetUnless(game.ID, game, func(cached *Game) bool { return cached == game || cached.Version > game.Version })
	return s.wakeups.Publish(wakeup.Head{ID: game.ID, Version: game.Version})
}
