// Package storetest runs a store on a real database, and has what the tests of every layer
// need to wait and to keep time.
package storetest

import (
	"fmt"
	"net/url"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/audit"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/scenarios"
)

// Patience bounds a wait for something that should come at once.
const Patience = time.Minute

// Main runs a package's tests, and fails if they leave a goroutine behind.
func Main(m *testing.M) {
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

var Start = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

// A Clock stands still until it is moved.
type Clock struct{ unixNano atomic.Int64 }

func (c *Clock) Now() time.Time { return time.Unix(0, c.unixNano.Load()) }

func (c *Clock) Set(to time.Time) { c.unixNano.Store(to.UnixNano()) }

func (c *Clock) Add(by time.Duration) { c.unixNano.Add(int64(by)) }

// A Server is a Store under test. Its own methods fail the test on an error.
type Server struct {
	*store.Store
	TB   testing.TB
	URL  string
	Time *Clock
}

// NewServer returns a server on a new database. Settings are pairs of a name and
// a value for its URL.
func NewServer(tb testing.TB, settings ...string) *Server {
	tb.Helper()
	return serverOn(tb, pgtest.URL(tb), settings...)
}

func UnmigratedServer(tb testing.TB, settings ...string) *Server {
	tb.Helper()
	return serverOn(tb, pgtest.EmptyURL(tb), settings...)
}

func serverOn(tb testing.TB, databaseURL string, settings ...string) *Server {
	tb.Helper()
	first := &Server{TB: tb, URL: WithSettings(tb, databaseURL, "timezone", "Pacific/Marquesas"), Time: new(Clock)}
	first.Time.Set(Start)
	return first.Another(settings...)
}

// Another returns a server with the same database and clock, and an empty cache.
func (s *Server) Another(settings ...string) *Server {
	s.TB.Helper()
	return s.AnotherWith(store.Config{DatabaseURL: WithSettings(s.TB, s.URL, settings...)})
}

func (s *Server) AnotherWith(config store.Config) *Server {
	s.TB.Helper()
	config.Now = s.Time.Now
	opened, err := store.Open(config)
	require.NoError(s.TB, err)
	s.TB.Cleanup(opened.Close)
	return &Server{Store: opened, TB: s.TB, URL: s.URL, Time: s.Time}
}

func WithSettings(tb testing.TB, databaseURL string, settings ...string) string {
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

func (s *Server) SignUp(name string) uuid.UUID {
	s.TB.Helper()
	account, err := s.Accounts.SignUp(s.TB.Context(), accounts.SignUp{Name: &name})
	require.NoError(s.TB, err)
	return account.Player.ID
}

// Eventually polls for a state that gives no signal. It does so on the test's own goroutine,
// so the condition may use require.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	EventuallyWithin(tb, Patience, 5*time.Millisecond, what, holds)
}

func EventuallyWithin(tb testing.TB, limit, interval time.Duration, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(limit); !holds(); time.Sleep(interval) {
		require.True(tb, time.Now().Before(deadline), "gave up waiting until %s", what)
	}
}

func (s *Server) Await(reached func() bool) {
	s.TB.Helper()
	Eventually(s.TB, "the state is reached", reached)
}

func (s *Server) RequireNoDrift() {
	s.TB.Helper()
	findings, err := audit.Run(s.TB.Context(), s.DB, audit.Options{})
	require.NoError(s.TB, err)
	require.Empty(s.TB, findings)
}

func RequireCode(tb testing.TB, code domain.Code, err error) {
	tb.Helper()
	require.Equal(tb, code, domain.CodeOf(err), "the error was %v", err)
}

// InBackground starts work and returns a function that waits for its result.
func InBackground(work func() error) (wait func() error) {
	done := make(chan error, 1)
	go func() { done <- work() }()
	return func() error { return <-done }
}

// AtOnce starts n jobs at the same moment, and returns their results.
func AtOnce[T any](n int, job func(i int) T) []T {
	results, begin := make([]T, n), make(chan struct{})
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() {
			<-begin
			results[i] = job(i)
		})
	}
	close(begin)
	running.Wait()
	return results
}

func (s *Server) Repair() []audit.Finding {
	s.TB.Helper()
	findings, err := audit.Run(s.TB.Context(), s.DB, audit.Options{Repair: true})
	require.NoError(s.TB, err)
	return findings
}

func (s *Server) PublishAs(author uuid.UUID, id string) scenarios.Scenario {
	s.TB.Helper()
	published, created, err := s.Scenarios.Publish(s.TB.Context(), scenarios.Scenario{ID: id, Title: "A title", AuthorID: author, Scenario: Endless(author).Scenario})
	require.NoError(s.TB, err)
	require.True(s.TB, created)
	return published
}

func (s *Server) WithTwoTokens() (accounts.Player, [2]accounts.Token) {
	s.TB.Helper()
	account, err := s.Accounts.SignUp(s.TB.Context(), accounts.SignUp{})
	require.NoError(s.TB, err)
	second, err := s.Accounts.CreateToken(s.TB.Context(), account.Player.ID, "laptop", accounts.FullPowers)
	require.NoError(s.TB, err)
	return account.Player, [2]accounts.Token{account.Token, second}
}

func (s *Server) Accepts(token accounts.Token) bool {
	s.TB.Helper()
	caller, err := s.Accounts.Authenticate(s.TB.Context(), token.Secret)
	if err != nil {
		RequireCode(s.TB, codes.Unauthenticated, err)
	}
	return caller.TokenID == token.ID
}
