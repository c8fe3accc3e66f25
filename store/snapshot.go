package store

import (
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
)

// The replayed actions after which a position is kept.
const (
	worthASnapshot   = 2000    // where a replay ends
	snapshotInterval = 200_000 // on its way
)

// A position names one version of one game, and the log that led to it.
type position struct {
	game    uuid.UUID
	version int
	history uint64 // see record
}

func (g *Game) position() position { return position{g.ID, g.Version, g.last.history} }

// passedThrough reports whether the game's log has a position. It does not only if
// the database has lost commits since the position was read.
func (g *Game) passedThrough(p position) bool {
	return p.version == 0 || p.version <= g.Version && g.recordAt(p.version).history == p.history
}

// A snapshot is the engine's state and the turn's deadline at a past version.
type snapshot struct {
	state         *domain.Game
	turnDeadline  time.Time
	scenarioBytes int
}

func (s snapshot) bytes() int { return s.state.Size() + s.scenarioBytes }

// keep keeps a position, which must not be changed afterwards.
func (h History) keep(past *Game) {
	if h.snapshots != nil {
		h.snapshots.Set(past.position(), snapshot{past.state, past.TurnDeadline, past.size.bytes})
	}
}

// latestSnapshot returns a copy of the game at the last position that is kept, up
// to a version before its own. It returns nil if there is none.
func (h History) latestSnapshot(version int) *Game {
	if h.snapshots == nil || h.game.ReplayActions() <= worthASnapshot {
		return nil
	}
	for r := h.game.recordAt(version); r != nil; r, version = r.previous, version-1 {
		if kept, found := h.snapshots.GetIfPresent(position{h.game.ID, version, r.history}); found {
			past := *h.game
			past.state, past.last, past.Version = kept.state.Clone(), r, version
			past.TurnDeadline, past.FinishedAt = kept.turnDeadline, time.Time{}
			past.summarize()
			return &past
		}
	}
	return nil
}
