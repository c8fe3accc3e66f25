package api_test

import (
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAStreamFollowsAGameToItsEnd(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGame(`{"scenario": "water"}`)
	stream := ada.as("").with("Accept-Encoding", "gzip").follow(game + "/stream")
	assert.Empty(t, stream.header.Get("Content-Encoding"))
	assert.Equal(t, "no", stream.header.Get("X-Accel-Buffering"))
	assert.Contains(t, stream.header.Get("Cache-Control"), "no-transform")

	first := stream.update()
	assert.Equal(t, ada.get(game).game().Game, first.Game)
	assert.Empty(t, first.Events)

	assert.Equal(t, ada.post(game+"/ants", thrower).game(), stream.update())
	ada.post(game+"/turns", `{"moves": [{"action": "remove", "place": "0_0"}, `+thrower+`]}`).refused("not_enough_food")
	assert.Equal(t, ada.post(game+"/turns", toTheEnd).game(), stream.update())
	stream.ends()
}

func TestResumingAStream(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := pathOf(ada.win()) + "/stream"
	for _, test := range []struct {
		query, lastID string
		want          []int
	}{
		{"", "", []int{}},
		{"?after=0", "", span(1, 10)},
		{"?after=9", "", []int{10}},
		{"", "4", span(5, 10)},
		{"?after=0", "7", span(8, 10)},
	} {
		stream := ada.with("Last-Event-ID", test.lastID).follow(game + test.query)
		assert.Equal(t, test.want, versionsOf(stream.update().Events), "%+v", test)
		stream.ends()
	}
	ada.get(game + "?after=10").is(http.StatusNoContent)
	ada.with("Last-Event-ID", "10").get(game + "?after=0").is(http.StatusNoContent)
	ada.get(game + "?after=11").refused("not_found")
	ada.with("Last-Event-ID", "last").get(game).invalid("Last-Event-ID")
	ada.get("/v1/games/" + noSuchID + "/stream").refused("not_found")
}

func TestStreamsSkipAndRepeatNothingAcrossServers(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, servers := ada.newGameOn(calm), []client{ada, ada.onAnotherServer()}
	streams := make([]stream, 4)
	race(20, servers, func(c client, i int) reply {
		if i%5 == 0 { // joins while others are moving
			streams[i/5] = c.follow(game + "/stream?after=0")
		}
		return c.post(game+"/turns", "")
	})
	ada.post(game+"/resign", "").is(http.StatusOK)
	for _, stream := range streams {
		assert.Equal(t, ada.events(game), stream.eventsTo(22))
		stream.ends()
	}
}

func TestAQuietStreamHasAHeartbeat(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{adjust: func(s *api.Server) { s.SetHeartbeat(10 * time.Millisecond) }}).signUp("ada")
	stream := ada.follow(ada.newGame("") + "/stream")
	stream.update()
	for range 2 {
		assert.Equal(t, map[string]string{"": "heartbeat"}, stream.message())
	}
}

// stall opens a stream, stops reading it, and gives it more than a socket holds.
func stall(c client) (game string) {
	c.tb.Helper()
	game = c.newGameOn(swarm)
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.server.url, "http://"))
	require.NoError(c.tb, err)
	c.tb.Cleanup(func() { _ = conn.Close() })
	require.NoError(c.tb, c.request(http.MethodGet, game+"/stream?after=0", nil).Write(conn))
	_, err = conn.Read(make([]byte, 1)) // the stream is open
	require.NoError(c.tb, err)
	c.post(game+"/turns?format=text", `{"count": 20}`).is(http.StatusOK)
	return game
}

func TestAStalledReaderDelaysNeitherAMoveNorAShutdown(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{smallBuffers: true, adjust: func(s *api.Server) { s.SetStreamPatience(time.Hour) }}).signUp("ada")
	game := stall(ada)
	ada.post(game+"/resign?format=text", "").is(http.StatusOK)
	assert.True(t, ada.hasOpenStreams(1), "it has yet to be sent the end")

	ada.server.stop()
	assert.True(t, ada.hasOpenStreams(0))
	assert.NotContains(t, ada.server.log.String(), "cutting off")
}

func TestAStalledReaderIsDropped(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{smallBuffers: true, adjust: func(s *api.Server) { s.SetStreamPatience(50 * time.Millisecond) }}).signUp("ada")
	stall(ada)
	storetest.Eventually(t, "the stream is dropped", func() bool { return ada.hasOpenStreams(0) })
}

func TestAStreamOverTheCapIsToldToRetry(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{Config: api.Config{MaxStreams: 1}}).signUp("ada")
	game := ada.newGame("")
	first := ada.follow(game + "/stream")
	first.update()

	second := ada.follow(game + "/stream")
	assert.Equal(t, "2000", second.message()["retry"])
	second.closes()

	ada.post(game+"/resign", "").is(http.StatusOK)
	first.update()
	first.ends()
	ada.follow(game + "/stream").update()
}

func TestAReaderWhoLeavesFreesTheStream(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	t.Run("reading", func(t *testing.T) {
		ada.in(t).follow(ada.newGame("") + "/stream").update()
		assert.True(t, ada.hasOpenStreams(1))
	})
	storetest.Eventually(t, "the stream is closed", func() bool { return ada.hasOpenStreams(0) })
}

func TestDeletingAPlayerClosesTheirStreams(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	path := ada.newGame("") + "/stream"
	streams := []stream{ada.follow(path), ada.onAnotherServer().follow(path)}
	ada.delete("/v1/me").is(http.StatusNoContent)
	for _, stream := range streams {
		stream.update()
		stream.closes()
	}
	ada.get(path).refused("not_found")
}

func TestShuttingDownClosesStreamsCleanly(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	stream := ada.follow(ada.newGame("") + "/stream")
	stream.update()
	ada.server.stop()
	stream.closes() // without an end, so that the client resumes elsewhere
	assert.NotContains(t, ada.server.log.String(), "cutting off")
}
