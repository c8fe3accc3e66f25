package store

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/url"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pgtest"
)

// patience bounds a wait for something that should come at once.
const patience = time.Minute

func TestMain(m *testing.M) {
	// No result may depend on the zone, so the tests run in an awkward one.
	time.Local = time.FixedZone("far east", 13*3600+45*60)
	status := pgtest.Main(m)
	// The fuzzer leaves a signal handler of its own.
	if err := goleak.Find(goleak.IgnoreAnyFunction("os/signal.NotifyContext.func1")); err != nil && status == 0 {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

var (
	advance = domain.Event{Type: domain.TurnAdvanced}
	resign  = domain.Event{Type: domain.GameResigned}
	thrower = place("thrower", "tunnel_0_0")
	start   = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)
)

func place(antType, where string) domain.Event {
	return domain.Event{Type: domain.AntPlaced, AntType: antType, Place: where}
}

// A fakeClock stands still until it is moved.
type fakeClock struct{ unixNano atomic.Int64 }

func (c *fakeClock) now() time.Time       { return time.Unix(0, c.unixNano.Load()) }
func (c *fakeClock) set(to time.Time)     { c.unixNano.Store(to.UnixNano()) }
func (c *fakeClock) add(by time.Duration) { c.unixNano.Add(int64(by)) }

// A server is a Store under test. Its own methods fail the test on an error.
type server struct {
	*Store
	tb   testing.TB
	url  string
	time *fakeClock
}

// newServer returns a server on a new database. Settings are pairs of a name and
// a value for its URL.
func newServer(tb testing.TB, settings ...string) *server {
	tb.Helper()
	return serverOn(tb, pgtest.URL(tb), settings...)
}

func unmigratedServer(tb testing.TB, settings ...string) *server {
	tb.Helper()
	return serverOn(tb, pgtest.EmptyURL(tb), settings...)
}

func serverOn(tb testing.TB, databaseURL string, settings ...string) *server {
	tb.Helper()
	first := &server{tb: tb, url: withSettings(tb, databaseURL, "timezone", "Pacific/Marquesas"), time: new(fakeClock)}
	first.time.set(start)
	return first.another(settings...)
}

// another returns a server with the same database and clock, and an empty cache.
func (s *server) another(settings ...string) *server {
	s.tb.Helper()
	return s.anotherWith(Config{DatabaseURL: withSettings(s.tb, s.url, settings...)})
}

func (s *server) anotherWith(config Config) *server {
	s.tb.Helper()
	config.Now = s.time.now
	store, err := Open(config)
	require.NoError(s.tb, err)
	s.tb.Cleanup(store.Close)
	return &server{Store: store, tb: s.tb, url: s.url, time: s.time}
}

func withSettings(tb testing.TB, databaseURL string, settings ...string) string {
	tb.Helper()
	parsed, err := url.Parse(databaseURL)
	require.NoError(tb, err)
	query := parsed.Query()
	for i := 0; i < len(settings); i += 2 {
		query.Set(settings[i], settings[i+1])
	}
	parsed.RawQuery = query.Encode()
	return parsed.String()
}

func (s *server) signUp(name string) uuid.UUID {
	s.tb.Helper()
	player, _, err := s.CreatePlayer(s.tb.Context(), &name)
	require.NoError(s.tb, err)
	return player.ID
}

// ranked describes a ranked game of the default scenario.
func ranked(player uuid.UUID) NewGame {
	builtin := domain.Builtins()[0]
	return NewGame{PlayerID: player, Scenario: builtin.Scenario, ScenarioID: builtin.ID}
}

// endless describes a game that can advance 499 times.
func endless(player uuid.UUID) NewGame {
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{"........"}, Waves: []domain.Wave{{Turn: 499, Count: 1, Armor: 3}}, Food: 100, MaxTurns: 500,
	})
	if err != nil {
		panic(err)
	}
	return NewGame{PlayerID: player, Scenario: scenario, Seed: "42"}
}

func (s *server) create(request NewGame) *Game {
	s.tb.Helper()
	update, err := s.CreateGame(s.tb.Context(), request)
	require.NoError(s.tb, err)
	return update.Game
}

func changeOf(game *Game, events ...domain.Event) Change {
	return Change{GameID: game.ID, PlayerID: game.PlayerID, Play: func(d *Draft) error {
		for _, event := range events {
			if err := d.Apply(event); err != nil {
				return err
			}
		}
		return nil
	}}
}

// try is play for a change that may fail, or for another goroutine.
func (s *server) try(game *Game, events ...domain.Event) error {
	_, err := s.UpdateGame(s.tb.Context(), changeOf(game, events...))
	return err
}

func (s *server) play(game *Game, events ...domain.Event) *Game {
	s.tb.Helper()
	update, err := s.UpdateGame(s.tb.Context(), changeOf(game, events...))
	require.NoError(s.tb, err)
	return update.Game
}

// The ways in which a test ends a game of the default scenario, worst first.
const (
	giveUp  = iota // scores 0
	killOne        // scores 100
	win            // scores 10,020
	styles
)

func ending(game *Game, style int) Change {
	change := changeOf(game)
	change.Play = func(d *Draft) error {
		err := d.Apply(thrower)
		for err == nil && d.Summary().BeesVanquished < style {
			err = d.Apply(advance)
		}
		if err != nil || style == win {
			return err
		}
		return d.Apply(resign)
	}
	return change
}

// finish plays a new ranked game to its end.
func (s *server) finish(player uuid.UUID, style int) (*Game, error) {
	created, err := s.CreateGame(s.tb.Context(), ranked(player))
	if err != nil {
		return nil, err
	}
	update, err := s.UpdateGame(s.tb.Context(), ending(created.Game, style))
	return update.Game, err
}

func (s *server) mustFinish(player uuid.UUID, style int) *Game {
	s.tb.Helper()
	game, err := s.finish(player, style)
	require.NoError(s.tb, err)
	return game
}

func (s *server) read(game *Game) *Game {
	s.tb.Helper()
	current, err := s.Game(s.tb.Context(), game.ID)
	require.NoError(s.tb, err)
	return current
}

func (s *server) exec(sql string, args ...any) {
	s.tb.Helper()
	_, err := s.pool.Exec(s.tb.Context(), sql, args...)
	require.NoError(s.tb, err)
}

func (s *server) count(sql string, args ...any) (n int) {
	s.tb.Helper()
	require.NoError(s.tb, s.pool.QueryRow(s.tb.Context(), sql, args...).Scan(&n))
	return n
}

func (s *server) texts(sql string, args ...any) []string {
	s.tb.Helper()
	texts, err := collect(s.tb.Context(), s.pool, pgx.RowTo[string], sql, args...)
	require.NoError(s.tb, err)
	return texts
}

// hold runs a statement in a transaction that stays open until it is released.
func (s *server) hold(sql string, args ...any) (release func()) {
	s.tb.Helper()
	tx, err := s.pool.Begin(s.tb.Context())
	require.NoError(s.tb, err)
	release = func() { _ = tx.Rollback(context.WithoutCancel(s.tb.Context())) }
	s.tb.Cleanup(release)
	_, err = tx.Exec(s.tb.Context(), sql, args...)
	require.NoError(s.tb, err)
	return release
}

// awaitBlocked waits until so many sessions are waiting for a lock.
func (s *server) awaitBlocked(sessions int) {
	s.tb.Helper()
	s.await(func() bool {
		return s.count(`select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) == sessions
	})
}

// await polls for a state that gives no signal.
func (s *server) await(reached func() bool) {
	s.tb.Helper()
	ticker := time.NewTicker(2 * time.Millisecond)
	defer ticker.Stop()
	for deadline := time.Now().Add(patience); !reached(); <-ticker.C {
		require.True(s.tb, time.Now().Before(deadline), "the awaited state never came")
	}
}

// backUp copies the games and returns a function that restores the copy.
func (s *server) backUp() (restore func()) {
	s.tb.Helper()
	s.exec(`create table old_games as table games; create table old_events as table events`)
	return func() {
		s.exec(`delete from games; delete from events; insert into games table old_games; insert into events table old_events`)
	}
}

func (s *server) requireNoDrift() {
	s.tb.Helper()
	findings, err := s.Audit(s.tb.Context(), Audit{})
	require.NoError(s.tb, err)
	require.Empty(s.tb, findings)
}

func requireCode(tb testing.TB, code domain.Code, err error) {
	tb.Helper()
	require.Equal(tb, code, domain.CodeOf(err), "the error was %v", err)
}

// requireSameGame compares everything that a caller can see of two games.
func requireSameGame(tb testing.TB, want, got *Game) {
	tb.Helper()
	require.Equal(tb, want.Summary, got.Summary)
	require.Equal(tb, want.Position(), got.Position())
	require.Equal(tb, want.Scenario().Definition(), got.Scenario().Definition())
	require.Equal(tb, want.EventsAfter(0, want.Version).Events, got.EventsAfter(0, got.Version).Events)
}

func keyFor(name, request string) *Key {
	return &Key{Name: name, Request: sha256.Sum256([]byte(request))}
}

// inBackground starts work and returns a function that waits for its result.
func inBackground(work func() error) (wait func() error) {
	done := make(chan error, 1)
	go func() { done <- work() }()
	return func() error { return <-done }
}

// atOnce runs n jobs together and returns their errors.
func atOnce(n int, job func(i int) error) []error {
	var waits []func() error
	for i := range n {
		waits = append(waits, inBackground(func() error { return job(i) }))
	}
	return lists.Map(waits, func(wait func() error) error { return wait() })
}
