package games

import (
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
)

const (
	// minSnapshotActions is the least work for which a replay saves the position that it ends at.
	minSnapshotActions = 2000
	// snapshotInterval is the work between the positions that a long replay saves on its way.
	snapshotInterval = 200_000
)

// A logCursor names one version of one game, and the log that led to it.
type logCursor struct {
	game    uuid.UUID
	version int
	history uint64 // see record
}

func (g *Game) cursor() logCursor { return logCursor{g.ID, g.Version, g.last.history} }

// passedThrough reports whether the game's log includes a point that was read earlier.
// It always does, unless the database has lost commits since.
func (g *Game) passedThrough(p logCursor) bool {
	return p.version == 0 || p.version <= g.Version && g.recordAt(p.version).history == p.history
}

// A snapshot is the engine's state and the turn's deadline at a past version.
type snapshot struct {
	state         *domain.Game
	turnDeadline  time.Time
	scenarioBytes int
}

func (s snapshot) bytes() int { return s.state.Size() + s.scenarioBytes }

// saveSnapshot caches a position, which must not be changed afterwards.
func (h History) saveSnapshot(past *Game) {
	h.snapshots.Set(past.cursor(), snapshot{past.state, past.TurnDeadline, past.size.Bytes})
}

// latestSnapshot returns a copy of the game at its latest snapshot at or before a past
// version, or nil if there is none.
func (h History) latestSnapshot(version int) *Game {
	if h.game.ReplayActions() <= minSnapshotActions {
		return nil
	}
	for r := h.game.recordAt(version); r != nil; r, version = r.previous, version-1 {
		if kept, found := h.snapshots.GetIfPresent(logCursor{h.game.ID, version, r.history}); found {
			past := *h.game
			past.state, past.last, past.Version = kept.state.Clone(), r, version
			past.TurnDeadline, past.FinishedAt = kept.turnDeadline, time.Time{}
			past.summarize()
			return &past
		}
	}
	return nil
}
