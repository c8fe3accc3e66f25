// Package store opens a database and wires together the packages that keep things in it.
//
// None of them holds anything that it cannot lose, so any number of servers can share a
// database. Their refusals are [*domain.Error] values; for other errors see [pg.IsUnavailable].
// Work is paced and charged for only if its context has a [meter.Meter].
package store

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/feed"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/background"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// schemaPollInterval is how soon a server finds that a later release has shut it out.
const schemaPollInterval = 250 * time.Millisecond

// Config configures a [Store]. Only DatabaseURL is required.
type Config struct {
	// DatabaseURL and ReadOnly are as in [pg.Config].
	DatabaseURL string
	ReadOnly    bool
	// CacheBytes and KeepUnranked are as in [games.Config].
	CacheBytes   int
	KeepUnranked time.Duration
	// Now tells the time; [time.Now] if nil.
	Now func() time.Time
	// Logger is told of failures in the background; nothing is logged if nil.
	Logger *slog.Logger
}

// A Store is everything in one database. It is safe for concurrent use.
type Store struct {
	DB        *pg.DB
	Heavy     *meter.Queue
	Accounts  *accounts.Store
	Scenarios *scenarios.Store
	Boards    *boards.Store
	Games     *games.Store
	Contests  *contests.Store
	Feed      *feed.Store

	stop    context.CancelFunc
	running sync.WaitGroup
}

// Open returns a store, which connects when it is first used. Call [pg.DB.Migrate] or
// [pg.DB.Ready] next.
func Open(config Config) (*Store, error) {
	if config.KeepUnranked != 0 && config.KeepUnranked < games.MinKeepUnranked {
		return nil, fmt.Errorf("store: KeepUnranked must be 0 or at least %v, not %v", games.MinKeepUnranked, config.KeepUnranked)
	}
	db, err := pg.Open(pg.Config{URL: config.DatabaseURL, ReadOnly: config.ReadOnly, Clock: config.Now, Logger: config.Logger})
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	contestGate := gate.New(db)
	s := &Store{DB: db, Heavy: meter.NewQueue(), Accounts: accounts.New(db), Scenarios: scenarios.New(db), stop: stop}
	s.Boards = boards.New(db, s.Scenarios)
	s.Games = games.New(db, contestGate, s.Heavy, games.Config{CacheBytes: config.CacheBytes, KeepUnranked: config.KeepUnranked})
	s.Contests = contests.New(db, s.Accounts, s.Scenarios, contestGate, s.Games)
	s.Feed = feed.New(db, s.Games)
	s.running.Go(func() { s.Games.RunCommitsAndPolls(ctx) })
	return s, nil
}

// Run does what a server must do unasked, such as advancing timed games. It returns when ctx
// ends, or when a later release has shut this program out.
func (s *Store) Run(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer context.AfterFunc(s.DB.Compatible(), stop)()

	var running sync.WaitGroup
	every := func(interval time.Duration, name string, job background.Job) {
		running.Go(func() { background.Every(ctx, s.DB.Logger, interval, name, job) })
	}
	every(schemaPollInterval, "checking the schema", background.Quick(s.DB.CheckCompatible))
	every(background.PollInterval, "numbering the feed", background.Quick(s.Feed.Number))
	every(background.PollInterval, "polling the feed", background.Quick(s.Feed.Poll))
	every(time.Second, "settling contests", background.Sweep(s.Contests.SettleDue))
	every(time.Second, "recording the use of tokens", background.Quick(s.Accounts.RecordUses))
	every(background.SweepInterval, "sweeping accounts", background.Sweep(s.Accounts.Sweep))
	every(background.SweepInterval, "sweeping games", background.Sweep(s.Games.Sweep))
	every(background.SweepInterval, "sweeping contests", background.Sweep(s.Contests.Sweep))
	every(background.SweepInterval, "sweeping the feed", background.Sweep(s.Feed.Sweep))
	every(background.SweepInterval, "erasing deleted players", background.Sweep(s.FinishDeletions))
	s.Games.RunClock(ctx)
	running.Wait()
}

// Close stops the store's own work and closes its connections.
func (s *Store) Close() {
	s.stop()
	s.running.Wait()
	s.DB.Pool().Close()
}
