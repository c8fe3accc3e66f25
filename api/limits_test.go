package api_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/storetest"
)

// heavySimulation is about 100,000 actions.
const heavySimulation = `{"runs": 3, "definition": ` + swarm + `}`

// startLimited starts a server with the usual limits, changed by limit. It is behind
// a proxy, so that a test can be at any address.
func startLimited(t *testing.T, limit func(*quota.Limits)) client {
	t.Helper()
	return startWith(t, setup{limit: limit, smallBuffers: true, Config: api.Config{
		RateLimit: 1000, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")},
	}}).at(1)
}

func (c client) at(address int) client {
	return c.with("X-Forwarded-For", fmt.Sprint("192.0.2.", address))
}

// heldBack requires a refusal for now, which the metrics count, and returns its wait.
func (c client) heldBack(r reply, scope quota.Scope, reason string) (seconds int) {
	c.tb.Helper()
	r.refused(map[bool]string{false: "rate_limited", true: "unavailable"}[scope == quota.ServerScope])
	assert.NotContains(c.tb, r.problem().Detail, "database did not answer")
	assert.Contains(c.tb, c.metrics(), fmt.Sprintf("ants_held_back_total{reason=%q,scope=%q}", reason, scope))
	seconds, err := strconv.Atoi(r.header.Get("Retry-After"))
	require.NoError(c.tb, err)
	return seconds
}

// stall sends the start of a request, and neither sends more nor reads.
func (c client) stall(format string, args ...any) net.Conn {
	c.tb.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.server.url, "http://"))
	require.NoError(c.tb, err)
	c.tb.Cleanup(func() { _ = conn.Close() })
	_, _ = fmt.Fprintf(conn, format, args...) // the server may have hung up
	return conn
}

func (c client) awaitBytesInFlight(some bool) {
	c.tb.Helper()
	storetest.Eventually(c.tb, "the bytes in flight change", func() bool {
		return strings.Contains(c.metrics(), "\nants_bytes_in_flight 0\n") != some
	})
}

func TestHeavyWorkIsChargedToThePlayerAndTheAddress(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) {
		l.Work, l.AddressWork = quota.Rate{PerSecond: 10, Burst: 1000}, quota.Rate{PerSecond: 1, Burst: 150_000}
	})
	ada, bob, cyd := c.signUp("ada"), c.signUp("bob"), c.signUp("cyd")

	ada.post("/v1/simulations", heavySimulation).is(http.StatusOK) // it may cost more than the whole burst
	assert.InDelta(t, 10_000, c.heldBack(ada.post("/v1/simulations", heavySimulation), quota.PlayerScope, "work"), 2000)
	c.heldBack(ada.at(2).post("/v1/simulations", heavySimulation), quota.PlayerScope, "work")

	bob.post("/v1/simulations", heavySimulation).is(http.StatusOK)
	c.at(2).heldBack(cyd.post("/v1/simulations", heavySimulation), quota.AddressScope, "work")
	cyd.at(2).post("/v1/simulations", heavySimulation).is(http.StatusOK)
	assert.Equal(t, domain.Won, ada.win().Status, "light requests go on")
}

func TestOnlyHeavyWorkWaitsItsTurn(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.HeavyJobs = 1 })
	ada := c.signUp("ada")
	large := ada.newGameOn(swarm)
	ada.post(large+"/turns", `{"count": 20}`).is(http.StatusOK)
	free := c.fillQueue()

	assert.Equal(t, domain.Won, ada.win().Status)
	ada.post("/v1/simulations", "").is(http.StatusOK)
	for path, etag := range map[string]string{"?turn=19": "20", "?version=20&format=text": "20-text", "/events": "21", "/replay": "21", "/legal-moves": "21"} {
		ada.with("If-None-Match", etag).get(large + path).is(http.StatusNotModified)
	}

	c.heldBack(ada.post(large+"/forks", ""), quota.AddressScope, "heavy_queue")
	c.heldBack(ada.at(2).get(large+"?turn=19"), quota.ServerScope, "heavy_queue")
	free()
	ada.get(large + "?turn=19").is(http.StatusOK)
}

func TestLargeWritesCannotUseUpTheRoomForMoves(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Storage = quota.Rate{PerSecond: 1, Burst: 200_000} })
	ada, bob := c.signUp("ada"), c.signUp("bob")
	long := ada.newGameOn(calm)
	ada.post(long+"/turns", `{"count": 300}`).is(http.StatusOK)
	ada.post(long+"/forks", "").is(http.StatusCreated)
	c.heldBack(ada.post(long+"/forks", ""), quota.AddressScope, "storage")
	assert.Equal(t, domain.Won, bob.win().Status)
	ada.at(2).post(long+"/forks", "").is(http.StatusCreated)

	games := 0
	for ; bob.post("/v1/games", "").status == http.StatusCreated; games++ {
		require.Less(t, games, 100, "small writes count too")
	}
	c.heldBack(bob.post(long+"/forks", `{"version": 1}`), quota.AddressScope, "storage")
}

func TestBodiesInFlightAreBounded(t *testing.T) {
	t.Parallel()
	const size = 100_000
	c := startLimited(t, func(l *quota.Limits) { l.InFlight = quota.Bound{Address: 1.5 * size, Server: 2.5 * size} })
	padded := "{}" + strings.Repeat(" ", size)
	holdOpen := func(address int) net.Conn {
		conn := c.stall("POST /v1/players HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.%d\r\nContent-Length: %d\r\n\r\n{", address, size)
		storetest.Eventually(t, "the body is counted", func() bool {
			return strings.Contains(c.metrics(), fmt.Sprintf("\nants_bytes_in_flight %d\n", address*size))
		})
		return conn
	}

	first := holdOpen(1)
	c.heldBack(c.post("/v1/players", padded), quota.AddressScope, "bytes_in_flight")
	c.at(2).post("/v1/players", padded).is(http.StatusCreated)
	second := holdOpen(2)
	c.heldBack(c.at(3).post("/v1/players", padded), quota.ServerScope, "bytes_in_flight")
	assert.Equal(t, domain.Won, c.signUp("ada").win().Status, "small requests go on")

	require.NoError(t, first.Close())
	require.NoError(t, second.Close())
	c.awaitBytesInFlight(false)
	c.post("/v1/players", padded).is(http.StatusCreated)
}

func TestAnUnreadAnswerHoldsBackOnlyItsAddress(t *testing.T) {
	t.Parallel()
	for _, path := range []string{"/events", "/stream?after=0"} {
		c := startLimited(t, func(l *quota.Limits) { l.InFlight.Address = 100_000 })
		ada := c.signUp("ada")
		large := ada.newGameOn(swarm)
		ada.post(large+"/turns", `{"count": 20}`).is(http.StatusOK)

		unread := c.stall("GET %s HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n", large+path)
		_, err := unread.Read(make([]byte, 1))
		require.NoError(t, err)
		c.heldBack(ada.get(large+"/events"), quota.AddressScope, "bytes_in_flight")
		ada.at(2).get(large + "/events").is(http.StatusOK)
		require.NoError(t, unread.Close())
		c.awaitBytesInFlight(false)
		ada.get(large + "/events").is(http.StatusOK)
	}
}

func TestAnAddressHasAShareOfTheStreams(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Streams.Address = 1 })
	stream := c.signUp("ada").newGame("") + "/stream"
	for address := 1; address <= 2; address++ {
		c.stall("GET %s HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.%d\r\n\r\n", stream, address)
		storetest.Eventually(t, "the stream is open", func() bool { return c.hasOpenStreams(address) })
		assert.Regexp(t, "^: your address has its limit of 1 open streams.*\nretry: ", c.at(address).get(stream).body)
	}
}

func TestAStreamOverItsBudgetWaitsAndMissesNothing(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Work = quota.Rate{PerSecond: 300_000, Burst: 1000} })
	ada := c.signUp("ada")
	large := ada.newGameOn(swarm)
	var last int
	storetest.Eventually(t, "the game is played", func() bool {
		r := ada.post(large+"/turns", toTheEnd)
		if r.status == http.StatusOK {
			last = r.game().Version
		}
		return last > 0
	})
	body := c.get(large + "/stream?after=0").body
	assert.Equal(t, last, strings.Count(body, `"outcomes":`))
	assert.True(t, strings.HasSuffix(body, "event: end\ndata: {}\n\n"))
}

func TestUnknownTokensCountAgainstTheAddress(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Requests = quota.Rate{PerSecond: glacial, Burst: 2} })
	ada := c.signUp("ada")
	c.as("first").get("/v1/me").refused("unauthenticated")
	c.heldBack(c.as("second").get("/v1/me"), quota.AddressScope, "requests")
	ada.get("/v1/me").is(http.StatusOK)
	c.at(2).as("second").get("/v1/me").refused("unauthenticated")
}

func TestCostlyAnswersCountAsManyRequests(t *testing.T) {
	t.Parallel()
	// Each is worth over ten requests, so that the next has to wait.
	for name, send := range map[string]func(c client){
		"a refusal":    func(c client) { c.post("/v1/players", strings.Repeat(" ", 100_000)).refused("rate_limited") },
		"many faults":  func(c client) { c.signUp("ada").post("/v1/simulations", `{"moves": [`+strings.Repeat("1,", 159)+`1]}`) },
		"a large file": func(c client) { c.get("/docs/swagger-ui-bundle.js").is(http.StatusOK) },
	} {
		c := startLimited(t, func(l *quota.Limits) { l.Traffic, l.InFlight.Address = quota.Rate{PerSecond: 10, Burst: 10}, 1 })
		send(c)
		c.get("/healthz").is(http.StatusOK)
		assert.Regexp(t, `\nants_paced_seconds_total (0\.|[1-9])`, c.metrics(), name)
	}
}

func TestOnlyAContestIsPlayedOnTheReserve(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Storage = quota.Rate{PerSecond: 1, Burst: 20_000} })
	ada, bob := c.signUp("ada"), c.signUp("bob")
	bob.post("/v1/contests", `{"id": "lab", "scenario": "default", "rounds": 2, "closes_at": "`+time.Now().Add(time.Hour).Format(time.RFC3339)+`"}`).is(http.StatusCreated)
	ada.post("/v1/contests/lab/join", "").is(http.StatusOK)
	daily := c.daily()
	dailyGame, notBegun := daily.enter(ada, "").open(""), daily.enter(bob, "")
	storetest.Eventually(t, "the address may store no more", func() bool { return bob.post("/v1/games", "").status == http.StatusTooManyRequests })

	c.heldBack(ada.post(dailyGame+"/turns", ""), quota.AddressScope, "storage")
	c.heldBack(notBegun.start(""), quota.AddressScope, "storage")
	round := ada.post("/v1/contests/lab/games", "").is(http.StatusCreated).header.Get("Location")
	ada.post(round+"/turns", "").is(http.StatusOK)
	c.heldBack(ada.post("/v1/games", ""), quota.AddressScope, "storage")
	bob.post("/v1/contests/lab/games", "").refused("forbidden")
	c.heldBack(bob.post("/v1/games", ""), quota.AddressScope, "storage")
}

// refusedBehind returns the refusal of a request that waited its turn behind a stalled one.
// That gives its turn up after a few seconds, so a slow machine may need several tries.
func (c client) refusedBehind(stalled string, send func() reply) (r reply) {
	c.tb.Helper()
	storetest.Eventually(c.tb, "a request is refused its turn", func() bool {
		c.stall("%s HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.1\r\nAuthorization: %s\r\n\r\n", stalled, c.token)
		c.untilWaiting(1)
		r = send()
		return r.status == http.StatusTooManyRequests
	})
	return r
}

func TestCallsFromOneAddressTakeTurnsUnlessTheyPlayInAContest(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Calls, l.Traffic.PerSecond = 1, 0.001 }) // so no call becomes overdue
	ada, bob := c.signUp("ada"), c.signUp("bob")
	bob.post("/v1/contests", `{"id": "lab", "scenario": "default", "rounds": 2, "closes_at": "2200-01-01T00:00:00Z"}`).is(http.StatusCreated)
	ada.post("/v1/contests/lab/join", "").is(http.StatusOK)
	round, game := ada.post("/v1/contests/lab/games", "").is(http.StatusCreated).header.Get("Location"), ada.newGame("")

	release := c.hold(`lock table events in share mode`)
	move := inBackground(func() reply { return ada.post(round+"/turns", "") })
	c.untilWaiting(1)
	c.get("/v1/server").is(http.StatusOK)
	release()
	(<-move).is(http.StatusOK)

	release = c.hold(`lock table events in share mode`)
	move = inBackground(func() reply { return ada.post(game+"/turns", "") })
	c.untilWaiting(1)
	behind := inBackground(func() reply { return c.get("/v1/server") })
	c.at(2).get(game).is(http.StatusOK)
	assert.Empty(t, behind, "it waits for the move")
	release()
	(<-move).is(http.StatusOK)
	(<-behind).is(http.StatusOK)
}

func TestLookupsFromOneAddressTakeTurns(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Lookups, l.SlotWait = 1, 200*time.Millisecond })
	ada := c.signUp("ada")
	game := ada.newGame("")
	release := c.hold(`lock table entries`)

	refused := c.refusedBehind("GET /v1/leaderboards/default", func() reply { return c.get("/v1/ant-types") })
	c.at(2).heldBack(refused, quota.AddressScope, "lookups")
	c.at(2).get("/v1/ant-types").is(http.StatusOK)
	ada.post(game+"/turns", "").is(http.StatusOK)
	release()
	c.get("/v1/ant-types").is(http.StatusOK)
}

func TestEditsFromOneAddressTakeTurns(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) { l.Edits, l.SlotWait = 1, 200*time.Millisecond })
	ada := c.signUp("ada")
	game := ada.newGame("")
	release := c.hold(`select from players for no key update`)

	c.heldBack(ada.refusedBehind("POST /v1/me/tokens", func() reply { return ada.post("/v1/me/tokens", "") }), quota.AddressScope, "edits")
	ada.post(game+"/turns", "").is(http.StatusOK)
	release()
	ada.post("/v1/me/tokens", "").is(http.StatusCreated)
}

func TestConnectionsAndLargeHeadsAreBounded(t *testing.T) {
	t.Parallel()
	const health = "GET /healthz HTTP/1.1\r\nHost: a\r\n%s\r\n"
	isAnswered := func(conn net.Conn) bool {
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		if err == nil {
			_, _ = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close()
		}
		return err == nil
	}
	limited := func(limit func(*quota.Limits)) client {
		return startWith(t, setup{limit: limit, Config: api.Config{RateLimit: 1000}})
	}

	c := limited(func(l *quota.Limits) { l.Connections.Address = 1 })
	first := c.stall(health, "")
	assert.True(t, isAnswered(first))
	assert.False(t, isAnswered(c.stall(health, "")))
	require.NoError(t, first.Close())
	storetest.Eventually(t, "there is room again", func() bool { return isAnswered(c.stall(health, "")) })

	c = limited(func(l *quota.Limits) { l.InFlight.Address = 3 << 20 })
	manyHeaders := strings.Repeat("A: b\r\n", 1000)
	assert.True(t, isAnswered(c.stall(health, manyHeaders)))
	c.awaitBytesInFlight(false)
	c.stall("GET /healthz HTTP/1.1\r\n%s", manyHeaders)
	c.awaitBytesInFlight(true)
	assert.False(t, isAnswered(c.stall(health, manyHeaders)))
	assert.True(t, isAnswered(c.stall(health, "")))
}

func TestNoRateLimitLeavesOnlyTheServersBounds(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{limit: func(l *quota.Limits) {
		none := quota.Rate{PerSecond: glacial, Burst: 1}
		l.Work, l.AddressWork, l.Storage, l.Traffic = none, none, none, none
		l.InFlight, l.Connections.Address = quota.Bound{Address: 1, Server: 500_000}, 1
	}})
	ada := c.signUp("ada")
	for range 3 {
		ada.post("/v1/simulations", heavySimulation+strings.Repeat(" ", 100_000)).is(http.StatusOK)
		ada.newGame("")
	}
	c.stall("POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 490000\r\n\r\n{")
	storetest.Eventually(t, "the body is counted", func() bool { return strings.Contains(c.metrics(), "\nants_bytes_in_flight 490000\n") })
	c.heldBack(ada.post("/v1/simulations", strings.Repeat(" ", 100_000)), quota.ServerScope, "bytes_in_flight")
}
