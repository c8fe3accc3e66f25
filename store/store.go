// Package store keeps players, scenarios and games in Postgres.
//
// A game is a log of events, and loading one replays the log through the
// engine. Summaries, deadlines and leaderboards are derived from the log in the
// transaction that extends it. A Store holds nothing that it cannot lose, so any
// number of them can share a database.
//
// Refusals are [*domain.Error] values. For other errors see [IsUnavailable].
package store

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/maypok86/otter/v2"

	"github.com/antsvsbees/ants/store/internal/gamelog"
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
	// CacheBytes bounds the cache of replayed games; 64 MiB if 0.
	CacheBytes int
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

	games     *otter.Cache[uuid.UUID, *Game]
	sessions  *otter.Cache[tokenHash, session]
	writers   gameLocks
	committer *gamelog.Committer
	feeds     feeds

	readiness readiness

	moves, conflicts, cacheHits, cacheMisses atomic.Int64

	stop       context.CancelFunc
	background sync.WaitGroup
}

// Open returns a store, which connects when it is first used. Call
// [Store.Migrate] or [Store.Ready] next.
func Open(config Config) (*Store, error) {
	pool, err := openPool(config)
	if err != nil {
		return nil, err
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Store{
		pool:      pool,
		clock:     config.Now,
		logger:    cmp.Or(config.Logger, slog.New(slog.DiscardHandler)),
		games:     newGameCache(cmp.Or(config.CacheBytes, defaultCacheBytes)),
		sessions:  newSessionCache(),
		committer: gamelog.NewCommitter(pool),
		stop:      stop,
	}
	s.readiness.readOnly = config.ReadOnly
	s.background.Go(func() { s.committer.Run(ctx) })
	s.background.Go(func() { s.every(ctx, pollInterval, "polling followed games", s.pollFeeds) })
	return s, nil
}

// Close stops the store's own work and closes its connections.
func (s *Store) Close() {
	s.stop()
	s.background.Wait()
	s.pool.Close()
	s.games.StopAllGoroutines()
	s.sessions.StopAllGoroutines()
}

// Run advances timed games that are due and erases what has expired, until ctx ends.
func (s *Store) Run(ctx context.Context) {
	clock := newTurnClock(s)
	var running sync.WaitGroup
	running.Go(func() { s.every(ctx, sweepInterval, "sweeping", s.sweep) })
	s.every(ctx, pollInterval, "running the turn clock", clock.tick)
	clock.advancing.Wait()
	running.Wait()
}

// every runs a job at once and then at intervals. It logs only the first of a
// run of failures, since an outage would otherwise flood the log.
func (s *Store) every(ctx context.Context, interval time.Duration, name string, job func(context.Context) error) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for failing := false; ; {
		err := job(ctx)
		switch {
		case ctx.Err() != nil:
			return
		case err != nil && !failing:
			s.logger.ErrorContext(ctx, "background work failed", "job", name, "error", err)
		case err == nil && failing:
			s.logger.InfoContext(ctx, "background work recovered", "job", name)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

// Stats are counts since the store was opened, and the pool's present state.
type Stats struct {
	Moves       int64 // events appended to existing games
	Conflicts   int64 // appends that found their game changed or locked, and were redone
	CacheHits   int64
	CacheMisses int64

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
		ConnectionWait: pool.EmptyAcquireWaitTime(),
	}
}

// now is the time at the precision that is stored and served.
func (s *Store) now() time.Time { return s.clock().UTC().Truncate(time.Millisecond) }

func newID() uuid.UUID { return uuid.Must(uuid.NewV7()) }
