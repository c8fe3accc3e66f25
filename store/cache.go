package store

import (
	"unsafe"

	"github.com/google/uuid"
	"github.com/maypok86/otter/v2"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/payload"
)

// The cache holds only versions that were committed, so a game in it may be
// behind the database but is never wrong. Whoever uses one confirms its version.

func newGameCache(bytes int) *otter.Cache[uuid.UUID, *Game] {
	return otter.Must(&otter.Options[uuid.UUID, *Game]{
		MaximumWeight: uint64(bytes),
		// Run the cache's maintenance inline; it is cheaper than a goroutine.
		Executor: func(upkeep func()) { upkeep() },
		Weigher: func(_ uuid.UUID, g *Game) uint32 {
			const overhead = 256 // the cache's entry, the seed and the names
			return uint32(overhead + int(unsafe.Sizeof(*g)) + g.Version*int(unsafe.Sizeof(record{})) + g.state.Size() + g.scenarioBytes)
		},
	})
}

// scenarioBytes estimates the memory of a scenario that is not shared.
func scenarioBytes(scenario *domain.Scenario) int {
	if payload.IsBuiltin(scenario) {
		return 0
	}
	const fixed, perPlace = 8 << 10, 200
	return fixed + perPlace*len(scenario.Places()) + len(payload.EncodeScenario(scenario))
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

// publish shares a committed version with later requests and with followers.
func (s *Store) publish(game *Game) {
	s.games.Compute(game.ID, func(cached *Game, found bool) (*Game, otter.ComputeOp) {
		if found && (cached == game || cached.Version > game.Version) {
			return cached, otter.CancelOp
		}
		return game, otter.WriteOp
	})
	s.feeds.publish(game)
}
