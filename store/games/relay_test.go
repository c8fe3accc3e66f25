package games_test

import (
	"context"
	"io"
	"net"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// A relay stands between a server and the test's Postgres.
type relay struct {
	// roundTrips counts the times that a client began to speak.
	roundTrips atomic.Int64
	// lose makes it hang up, once, in place of passing on a reply with this text.
	lose atomic.Pointer[string]
}

// behindRelay returns a server with one connection, which passes through a relay.
func behindRelay(s *storetest.Server) (*storetest.Server, *relay) {
	s.TB.Helper()
	config, err := pgconn.ParseConfig(s.URL)
	require.NoError(s.TB, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(s.TB, err)
	r := new(relay)
	var running sync.WaitGroup
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			running.Go(func() { r.serve(client, config) })
		}
	})
	s.TB.Cleanup(func() { listener.Close(); running.Wait() })
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	return s.Another("host", "127.0.0.1", "port", port, "pool_max_conns", "1"), r
}

func (r *relay) serve(client net.Conn, config *pgconn.Config) {
	defer client.Close()
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	postgres, err := net.Dial(network, address)
	if err != nil {
		return
	}
	var speaking atomic.Bool
	wait := storetest.InBackground(func() error {
		defer postgres.Close()
		return pass(postgres, client, func(string) bool {
			if !speaking.Swap(true) {
				r.roundTrips.Add(1)
			}
			return true
		})
	})
	_ = pass(client, postgres, func(reply string) bool {
		speaking.Store(false)
		text := r.lose.Load()
		return text == nil || !strings.Contains(reply, *text) || !r.lose.CompareAndSwap(text, nil)
	})
	client.Close()
	_ = wait()
}

// pass copies for as long as allow, which is asked before each write, agrees.
func pass(to io.Writer, from io.Reader, allow func(data string) bool) error {
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil || !allow(string(buffer[:n])) {
			return err
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return err
		}
	}
}

func TestACachedMoveIsOneRoundTrip(t *testing.T) {
	t.Parallel()
	s, relay := behindRelay(storetest.NewServer(t))
	ada := s.SignUp("ada")
	game := s.Play(s.Create(storetest.Endless(ada)), storetest.Advance) // prepares the statements

	// The pool checks a connection that has been idle for a second, which on a busy
	// machine can happen at any time. So the fewest of a few tries is what counts.
	fewestRoundTrips := func(work func(try int)) (fewest int64) {
		for try := range 5 {
			relay.roundTrips.Store(0)
			work(try)
			if n := relay.roundTrips.Load(); try == 0 || n < fewest {
				fewest = n
			}
		}
		return fewest
	}
	assert.EqualValues(t, 1, fewestRoundTrips(func(int) { s.Play(game, storetest.Advance) }), "a move")
	assert.EqualValues(t, 1, fewestRoundTrips(func(try int) {
		_, err := s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Advance, storetest.Advance), strconv.Itoa(try)))
		require.NoError(t, err)
	}), "two moves with a key")
	assert.EqualValues(t, 1, fewestRoundTrips(func(int) { s.Read(game) }), "a read")
	assert.EqualValues(t, 2, fewestRoundTrips(func(int) { s.MustFinish(ada, storetest.Win) }), "creating and ending a ranked game")
}

func TestACommitWhoseReplyIsLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	direct := storetest.NewServer(t)
	s, relay := behindRelay(direct)
	game := s.Play(s.Create(storetest.Endless(s.SignUp("lovelace"))), storetest.Advance)

	relay.lose.Store(new("lovelace")) // an append returns its player's name
	_, err := s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Advance), "k"))
	require.True(t, pg.IsUnavailable(err), "the error was %v", err)
	direct.Await(func() bool { return direct.Read(game).Version == 3 })

	_, err = s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Advance), "k"))
	storetest.RequireCode(t, codes.KeyReused, err)
	s.RequireSameGame(direct.Read(game), s.Read(game))
	assert.Equal(t, 4, s.Play(game, storetest.Advance).Version)
}

func TestAnAbsentDatabaseIsUnavailable(t *testing.T) {
	t.Parallel()
	direct := storetest.NewServer(t)
	game := direct.Create(storetest.Endless(direct.SignUp("ada")))
	s, relay := behindRelay(direct)
	relay.lose.Store(new(""))
	assert.True(t, pg.IsUnavailable(s.Try(game, storetest.Advance)))
	require.NoError(t, s.DB.Ready(t.Context()), "it recovers by itself")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	assert.True(t, pg.IsUnavailable(s.DB.Ready(cancelled)))
	s.Close()
	assert.True(t, pg.IsUnavailable(s.DB.Ready(t.Context())))
	assert.True(t, pg.IsUnavailable(s.Try(game, storetest.Advance)))
}
