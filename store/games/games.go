// Package games keeps each game as a log of events, and loads one by replaying that through
// the engine. Summaries, deadlines, leaderboards and contests' results are derived from the
// log in the transaction that extends it.
package games

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/singleflight"

	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/background"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/keyed"
	"github.com/antsvsbees/ants/store/internal/wakeup"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	defaultCacheBytes = 64 << 20
	// keepRecent is for past positions and followers' messages, which are of use only while a game is being read.
	keepRecent = 20 * time.Second
)

// Config configures a [Store]. The zero value works.
type Config struct {
	// CacheBytes bounds the caches of games, past positions and followers' messages; 64 MiB if 0.
	CacheBytes int
	// KeepUnranked, unless it is 0, is how long an unranked game is kept after its last event.
	// It must be at least [MinKeepUnranked].
	KeepUnranked time.Duration
}

// A Store is safe for concurrent use. It needs [Store.RunCommitsAndPolls] to be running.
type Store struct {
	db           *pg.DB
	gate         *gate.Gate
	heavy        *meter.Queue
	keepUnranked time.Duration

	cache     cache.Cache[uuid.UUID, *Game]
	snapshots cache.Cache[logCursor, snapshot]

	writers     keyed.Locks[uuid.UUID]
	committer   *gamelog.Committer
	clockPayers cache.Cache[uuid.UUID, meter.Budget] // who last moved in each timed game
	probedGames cache.Cache[uuid.UUID, struct{}]     // see refuseBeforeDrawing

	wakeups          wakeup.Hub
	contestFollowers sync.Map // a set of *Follower
	messages         cache.Cache[messageKey, Message]
	followersWork    singleflight.Group // lets one follower load a game or encode a message for all

	moves, conflicts, cacheHits, cacheMisses atomic.Int64
}

// New returns the games in a database.
func New(db *pg.DB, gate *gate.Gate, heavy *meter.Queue, config Config) *Store {
	cacheBytes := cmp.Or(config.CacheBytes, defaultCacheBytes)
	recentBytes := cacheBytes / 6 // for snapshots, and as much for messages
	return &Store{
		db: db, gate: gate, heavy: heavy, keepUnranked: config.KeepUnranked,
		cache:       cache.OfBytes[uuid.UUID](cacheBytes-2*recentBytes, (*Game).bytes, 0),
		snapshots:   cache.OfBytes[logCursor](recentBytes, snapshot.bytes, keepRecent),
		messages:    cache.OfBytes[messageKey](recentBytes, func(m Message) int { return cap(m.Data) }, keepRecent),
		clockPayers: cache.OfCount[uuid.UUID, meter.Budget](maxClockPayers),
		probedGames: cache.OfCount[uuid.UUID, struct{}](maxProbedGames),
		committer:   gamelog.NewCommitter(db),
	}
}

// RunCommitsAndPolls commits writes and tells followers of other servers' moves, until ctx ends.
func (s *Store) RunCommitsAndPolls(ctx context.Context) {
	var running sync.WaitGroup
	running.Go(func() {
		background.Every(ctx, s.db.Logger, background.PollInterval, "polling followed games", background.Quick(s.pollFollowed))
	})
	running.Go(func() {
		background.Every(ctx, s.db.Logger, contestPollInterval, "polling followed contests", background.Quick(s.pollContestFollowers))
	})
	s.committer.Run(ctx)
	running.Wait()
	s.snapshots.StopAllGoroutines()
	s.messages.StopAllGoroutines()
}

// Stats are counts since the store was opened, and its queues' present lengths.
type Stats struct {
	Moves       int64 // events appended to existing games
	Conflicts   int64 // appends that found their game changed or locked, and were redone
	CacheHits   int64
	CacheMisses int64

	Queued         int // writes that hold a game's or a contest's turn on this server, or wait for it
	AwaitingCommit int // appends that wait for the next group commit
}

// Stats returns the store's statistics.
func (s *Store) Stats() Stats {
	return Stats{
		Moves: s.moves.Load(), Conflicts: s.conflicts.Load(), CacheHits: s.cacheHits.Load(), CacheMisses: s.cacheMisses.Load(),
		Queued: s.writers.Users() + s.gate.Queued(), AwaitingCommit: s.committer.Waiting(),
	}
}
