// Package store keeps players, scenarios and games in Postgres.
//
// A game is a log of events, and loading one replays the log through the
// engine. Summaries, deadlines and leaderboards are derived from the log in the
// transaction that extends it. A Store holds nothing that it cannot lose, so any
// number of them can share a database.
//
// A method that takes a viewer returns only what that player may see; the zero id
// stands for a caller without a token. Work is paced and charged for only if its
// context has a [Meter].
//
// Refusals are [*domain.Error] values. For other errors see [IsUnavailable].
package store

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/singleflight"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/feed"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/internal/lane"
)

const (
	defaultCacheBytes = 64 << 20
	// backgroundTimeout bounds each piece of work that is not done for a request.
	backgroundTimeout = 5 * time.Second
)

// Config configures a [Store]. Only DatabaseURL is required.
type Config struct {
	// DatabaseURL is a connection string for pgx. The pool has 16 connections
	// unless it sets pool_max_conns.
	DatabaseURL string
	// ReadOnly accepts a standby, for a caller that will only read. Otherwise the
	// store connects only to a server that takes writes.
	ReadOnly bool
	// CacheBytes bounds the caches of games, past positions and followers' messages; 64 MiB if 0.
	CacheBytes int
	// KeepUnranked, unless it is 0, makes [Store.Run] erase the unranked games that have
	// had no event for so long. It must be at least [MinKeepUnranked].
	KeepUnranked time.Duration
	// Now tells the time; [time.Now] if nil.
	Now func() time.Time
	// Logger is told of failures in the background; nothing is logged if nil.
	Logger *slog.Logger
}

// A Store is safe for concurrent use.
type Store struct {
	pool   *pgxpool.Pool
	clock  func() time.Time
	logger *slog.Logger

	keepUnranked time.Duration

	games       *otter.Cache[uuid.UUID, *Game]
	snapshots   *otter.Cache[position, snapshot]
	messages    *otter.Cache[messageKey, Message]
	clockPayers *otter.Cache[uuid.UUID, Payer]    // who last moved in each timed game
	probedGames *otter.Cache[uuid.UUID, struct{}] // see refuseBeforeDrawing
	sessions    *otter.Cache[tokenHash, session]
	scenarios   *otter.Cache[scenarioKey, *domain.Scenario]
	writers     keyedLocks
	committer   *gamelog.Committer
	feeds       feed.Hub
	lane        *lane.Lane

	readiness        readiness
	contestFollowers contestFollowers

	// followersWork lets one follower load a game or encode a message for all that need it.
	followersWork singleflight.Group

	moves, conflicts, cacheHits, cacheMisses atomic.Int64

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open returns a store, which connects when it is first used. Call
// [Store.Migrate] or [Store.Ready] next.
func Open(config Config) (*Store, error) {
	if config.KeepUnranked != 0 && config.KeepUnranked < MinKeepUnranked {
		return nil, fmt.Errorf("store: KeepUnranked must be 0 or at least %v, not %v", MinKeepUnranked, config.KeepUnranked)
	}
	pool, err := openPool(config)
	if err != nil {
		return nil, err
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	ctx, stop := context.WithCancel(context.Background())
	cacheBytes := cmp.Or(config.CacheBytes, defaultCacheBytes)
	recentBytes := cacheBytes / 6 // for snapshots, and as much for messages
	s := &Store{
		pool:        pool,
		clock:       config.Now,
		logger:      cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		games:       newGameCache(cacheBytes - 2*recentBytes),
		snapshots:   newRecentCache[position](max(1, recentBytes), snapshot.bytes),
		messages:    newRecentCache[messageKey](max(1, recentBytes), func(m Message) int { return cap(m.Data) }),
		clockPayers: otter.Must(&otter.Options[uuid.UUID, Payer]{MaximumSize: maxClockPayers}),
		probedGames: otter.Must(&otter.Options[uuid.UUID, struct{}]{MaximumSize: maxProbedGames}),
		lane:        lane.New(max(1, runtime.GOMAXPROCS(0)/2)),
		sessions:    newSessionCache(),
		scenarios:   newScenarioCache(),
		committer:   gamelog.NewCommitter(pool),
		stop:        stop,

		keepUnranked: config.KeepUnranked,
		readiness:    readiness{readOnly: config.ReadOnly},
	}
	s.background.Go(func() { s.committer.Run(ctx) })
	s.background.Go(func() { s.every(ctx, pollInterval, "polling followed games", s.pollFeeds) })
	s.background.Go(func() { s.every(ctx, contestPollInterval, "polling followed contests", s.pollContestFollowers) })
	return s, nil
}

// Close stops the store's own work and closes its connections.
func (s *Store) Close() {
	s.stop()
	s.background.Wait()
	s.pool.Close()
	s.games.StopAllGoroutines()
	s.snapshots.StopAllGoroutines()
	s.messages.StopAllGoroutines()
	s.sessions.StopAllGoroutines()
	s.scenarios.StopAllGoroutines()
}

// Stats are counts since the store was opened, and the pool's present state.
type Stats struct {
	Moves       int64 // events appended to existing games
	Conflicts   int64 // appends that found their game changed or locked, and were redone
	CacheHits   int64
	CacheMisses int64

	HeavyWaiting int // requests and timed games that are waiting for the lane; see [Meter]

	Connections      int
	ConnectionsInUse int
	MaxConnections   int
	ConnectionWait   time.Duration // in all, for a free connection
}

// Stats returns the store's statistics.
func (s *Store) Stats() Stats {
	pool := s.pool.Stat()
	return Stats{
		Moves: s.moves.Load(), Conflicts: s.conflicts.Load(), CacheHits: s.cacheHits.Load(), CacheMisses: s.cacheMisses.Load(),
		Connections: int(pool.TotalConns()), ConnectionsInUse: int(pool.AcquiredConns()), MaxConnections: int(pool.MaxConns()),
		ConnectionWait: pool.EmptyAcquireWaitTime(), HeavyWaiting: s.lane.Waiting(),
	}
}

// now is the time at the precision that is stored and served.
func (s *Store) now() time.Time { return s.clock().UTC().Truncate(time.Millisecond) }

func newID() uuid.UUID { return uuid.Must(uuid.NewV7()) }
