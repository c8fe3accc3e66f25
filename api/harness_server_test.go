package api_test

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

// A setup says how a test's server differs from the usual one.
type setup struct {
	api.Config
	database string           // a new one if empty
	clock    *storetest.Clock // the real one if nil
	adjust   func(*api.Server)
	limit    func(*quota.Limits) // changes those that go with the rate limit
	// smallBuffers lets a reader who stalls block a write soon.
	smallBuffers bool
}

// A server is a real one, on a loopback port and a real database.
type server struct {
	*api.Server
	setup
	url  string
	http *http.Client
	log  storetest.Transcript
	stop func() // shuts it down, and waits
}

// start starts a server on a database of its own, and returns a client with no token.
func start(tb testing.TB) client {
	tb.Helper()
	return startWith(tb, setup{})
}

func startWith(tb testing.TB, config setup) client {
	tb.Helper()
	if config.database == "" {
		config.database = pgtest.URL(tb)
	}
	transport := &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: 16}
	s := &server{setup: config, http: &http.Client{Transport: transport, Timeout: storetest.Patience}}
	s.Logger = slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.Store = openStore(tb, s.setup)

	limits := api.LimitsOf(s.Config)
	if s.limit != nil {
		s.limit(&limits)
	}
	var err error
	s.Server, err = api.NewWithLimits(s.Config, limits)
	require.NoError(tb, err)
	if s.adjust != nil {
		s.adjust(s.Server)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	if s.smallBuffers {
		listener = smallBuffers{listener}
	}
	s.url = "http://" + listener.Addr().String()

	ctx, cancel := context.WithCancel(context.WithoutCancel(tb.Context()))
	var running sync.WaitGroup
	running.Go(func() { s.Store.Run(ctx) })
	running.Go(func() { assert.NoError(tb, s.Serve(ctx, listener)) })
	s.stop = func() {
		transport.CloseIdleConnections()
		cancel()
		running.Wait()
	}
	tb.Cleanup(s.stop)
	return client{tb: tb, server: s}
}

type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		err = conn.(*net.TCPConn).SetWriteBuffer(4096)
	}
	return conn, err
}

func openStore(tb testing.TB, config setup) *store.Store {
	tb.Helper()
	// Small pools let many tests share one Postgres, and no test here crashes it.
	databaseURL := storetest.WithSettings(tb, config.database, "pool_max_conns", "4", "synchronous_commit", "off")
	storeConfig := store.Config{DatabaseURL: databaseURL, Logger: config.Logger}
	if config.clock != nil {
		storeConfig.Now = config.clock.Now
	}
	opened, err := store.Open(storeConfig)
	require.NoError(tb, err)
	tb.Cleanup(opened.Close)
	return opened
}

// onAnotherServer returns the same caller on a new server of the same database and public address.
func (c client) onAnotherServer() client {
	c.tb.Helper()
	config := c.server.setup
	config.PublicURL = cmp.Or(config.PublicURL, c.server.url)
	c.server = startWith(c.tb, config).server
	return c
}

// connect opens the server's database, to do what the API cannot.
func (c client) connect() *pgx.Conn {
	c.tb.Helper()
	return pgtest.Connect(c.tb, c.server.database)
}

func (c client) exec(sql string, args ...any) {
	c.tb.Helper()
	_, err := c.connect().Exec(c.tb.Context(), sql, args...)
	require.NoError(c.tb, err)
}

// hold runs a statement in a transaction that stays open until it is released.
func (c client) hold(sql string) (release func()) {
	c.tb.Helper()
	tx, err := c.connect().Begin(c.tb.Context())
	require.NoError(c.tb, err)
	_, err = tx.Exec(c.tb.Context(), sql)
	require.NoError(c.tb, err)
	return func() { require.NoError(c.tb, tx.Rollback(c.tb.Context())) }
}

func clockAt(tb testing.TB, moment string) *storetest.Clock {
	tb.Helper()
	start, err := time.Parse(time.RFC3339, moment)
	require.NoError(tb, err)
	c := new(storetest.Clock)
	c.Set(start)
	return c
}
