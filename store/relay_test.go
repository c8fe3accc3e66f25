package store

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
)

// A relay stands between a server and the test's Postgres.
type relay struct {
	// roundTrips counts the times that a client began to speak.
	roundTrips atomic.Int64
	// lose makes it hang up, once, in place of passing on a reply with this text.
	lose atomic.Pointer[string]
}

// behindRelay returns a server with one connection, which passes through a relay.
func (s *server) behindRelay() (*server, *relay) {
	s.tb.Helper()
	config, err := pgconn.ParseConfig(s.url)
	require.NoError(s.tb, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(s.tb, err)
	r := new(relay)
	var running sync.WaitGroup
	running.Go(func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			running.Go(func() { r.serve(client, config) })
		}
	})
	s.tb.Cleanup(func() { listener.Close(); running.Wait() })
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	return s.another("host", "127.0.0.1", "port", port, "pool_max_conns", "1"), r
}

func (r *relay) serve(client net.Conn, config *pgconn.Config) {
	defer client.Close()
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	postgres, err := net.Dial(network, address)
	if err != nil {
		return
	}
	var speaking atomic.Bool
	wait := inBackground(func() error {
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
	s, relay := newServer(t).behindRelay()
	ada := s.signUp("ada")
	game := s.play(s.create(endless(ada)), advance) // prepares the statements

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
	assert.EqualValues(t, 1, fewestRoundTrips(func(int) { s.play(game, advance) }), "a move")
	assert.EqualValues(t, 1, fewestRoundTrips(func(try int) {
		_, err := s.UpdateGame(t.Context(), keyed(changeOf(game, advance, advance), strconv.Itoa(try)))
		require.NoError(t, err)
	}), "two moves with a key")
	assert.EqualValues(t, 1, fewestRoundTrips(func(int) { s.read(game) }), "a read")
	assert.EqualValues(t, 2, fewestRoundTrips(func(int) { s.mustFinish(ada, win) }), "creating and ending a ranked game")
}

func TestACommitWhoseReplyIsLostIsMadeOnce(t *testing.T) {
	t.Parallel()
	direct := newServer(t)
	s, relay := direct.behindRelay()
	game := s.play(s.create(endless(s.signUp("lovelace"))), advance)

	relay.lose.Store(new("lovelace")) // an append returns its player's name
	_, err := s.UpdateGame(t.Context(), keyed(changeOf(game, advance), "k"))
	require.True(t, IsUnavailable(err), "the error was %v", err)
	direct.await(func() bool { return direct.read(game).Version == 3 })

	_, err = s.UpdateGame(t.Context(), keyed(changeOf(game, advance), "k"))
	requireCode(t, CodeKeyReused, err)
	requireSameGame(t, direct.read(game), s.read(game))
	assert.Equal(t, 4, s.play(game, advance).Version)
}

func TestAnAbsentDatabaseIsUnavailable(t *testing.T) {
	t.Parallel()
	direct := newServer(t)
	game := direct.create(endless(direct.signUp("ada")))
	s, relay := direct.behindRelay()
	relay.lose.Store(new(""))
	assert.True(t, IsUnavailable(s.try(game, advance)))
	require.NoError(t, s.Ready(t.Context()), "it recovers by itself")

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	assert.True(t, IsUnavailable(s.Ready(cancelled)))
	s.Close()
	assert.True(t, IsUnavailable(s.Ready(t.Context())))
	assert.True(t, IsUnavailable(s.try(game, advance)))
}
