package games

import (
	"hash/maphash"
	"time"

	"github.com/antsvsbees/ants/domain"
)

// A record is one event of a log. Records link backwards, so every version of a
// game shares one history and a move costs the same however long that is.
type record struct {
	domain.Event
	unixMilli int64
	byClock   bool
	// history is a hash of the log up to here. It tells apart the two logs that a
	// game can have when a backup is restored and the game is played on.
	history  uint64
	previous *record
}

var historySeed = maphash.MakeSeed()

func newRecord(previous *record, event domain.Event, unixMilli int64, byClock bool) *record {
	r := &record{Event: event, unixMilli: unixMilli, byClock: byClock}
	if previous != nil {
		r.history = previous.history
	}
	r.history, r.previous = maphash.Comparable(historySeed, *r), previous
	return r
}

func (r *record) time() time.Time { return time.UnixMilli(r.unixMilli).UTC() }

// recordsAfter returns the records above a version, oldest first.
func (g *Game) recordsAfter(version int) []*record { return g.recordsBetween(version, g.Version) }

// recordsBetween returns the records above one version and up to another, oldest first.
func (g *Game) recordsBetween(from, to int) []*record {
	records := make([]*record, to-from)
	for i, r := len(records)-1, g.recordAt(to); i >= 0; i, r = i-1, r.previous {
		records[i] = r
	}
	return records
}

// recordAt returns the record of a version that the game has, from 1.
func (g *Game) recordAt(version int) *record {
	r := g.last
	for range g.Version - version {
		r = r.previous
	}
	return r
}
