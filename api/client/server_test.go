package client_test

import (
	"context"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// newHandler returns the real API on a database of its own.
func newHandler(tb testing.TB, config api.Config) http.Handler {
	tb.Helper()
	var err error
	config.Store, err = store.Open(store.Config{DatabaseURL: pgtest.URL(tb)})
	require.NoError(tb, err)
	tb.Cleanup(config.Store.Close)
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { config.Store.Run(ctx) })
	tb.Cleanup(func() {
		stop()
		running.Wait()
	})
	handler, err := api.New(config)
	require.NoError(tb, err)
	return handler
}

func serve(tb testing.TB, handler http.Handler) *httptest.Server {
	tb.Helper()
	server := httptest.NewServer(handler)
	tb.Cleanup(server.Close)
	return server
}

func connect(tb testing.TB, server *httptest.Server, options ...client.ClientOption) *client.API {
	tb.Helper()
	ants, err := client.New(server.URL, options...)
	require.NoError(tb, err)
	return ants
}

func signUp(tb testing.TB, server *httptest.Server) *client.API {
	tb.Helper()
	account, err := connect(tb, server).SignUp(context.Background(), nil, client.SignUpRequest{})
	require.NoError(tb, err)
	return connect(tb, server, client.WithToken(account.Token))
}

// startServer runs a real server for an example.
func startServer() (url string, stop func()) {
	var e exampleTB
	return serve(&e, newHandler(&e, api.Config{})).URL, e.stop
}

// exampleTB is as much of a testing.TB as the helpers need, since an example is given none.
type exampleTB struct {
	testing.TB
	cleanups []func()
}

func (e *exampleTB) Helper()                           {}
func (e *exampleTB) Name() string                      { return "Example" }
func (e *exampleTB) Errorf(format string, args ...any) { log.Panicf(format, args...) }
func (e *exampleTB) Cleanup(cleanup func())            { e.cleanups = append(e.cleanups, cleanup) }

func (e *exampleTB) stop() {
	for _, cleanup := range slices.Backward(e.cleanups) {
		cleanup()
	}
}
