package api_test

import (
	"net/http"
	"net/netip"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/store/storetest"
)

// glacial allows one request, and the next after 1,000 seconds.
const glacial = 0.001

func TestEachPlayerAndAddressHasItsOwnLimit(t *testing.T) {
	t.Parallel()
	unlimited := start(t)
	ada, bob := unlimited.signUp("ada"), unlimited.signUp("bob")
	game := ada.newGame("")
	c := startWith(t, setup{database: unlimited.server.database, Config: api.Config{RateLimit: glacial}})

	for _, token := range []string{"", ada.token, bob.token} {
		c.as(token).get(game).is(http.StatusOK)
		r := c.as(token).with("Origin", "https://game.example").get(game).is(http.StatusTooManyRequests)
		r.refused("rate_limited")
		assert.Equal(t, "*", r.header.Get("Access-Control-Allow-Origin"))
		wait, err := strconv.Atoi(r.header.Get("Retry-After"))
		require.NoError(t, err)
		assert.InDelta(t, 1000, wait, storetest.Patience.Seconds())
	}
	c.as("wrong").get("/v1/me").refused("rate_limited")
	c.with("X-Forwarded-For", "192.0.2.1").get(game).refused("rate_limited")
	c.as(ada.token).post(game+"/turns", "").refused("rate_limited")
	assert.Equal(t, 1, ada.version(game))

	assert.Regexp(t, `\nretry: (9\d\d|1000)000\n\n$`, c.get(game+"/stream").is(http.StatusOK).body)
	for _, path := range []string{"/healthz", "/readyz", "/v1/health", "/v1/ready", "/metrics", "/"} {
		c.get(path).is(http.StatusOK)
	}
}

func TestAForwardedAddressCountsOnlyFromTrustedProxies(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{
		RateLimit: glacial, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("203.0.113.0/24")},
	}})
	for _, test := range []struct {
		forwardedFor string
		status       int
	}{
		{"192.0.2.1", 200},
		{"192.0.2.2", 200},
		{"192.0.2.1", 429},
		{"::ffff:192.0.2.1", 429},
		{"192.0.2.1, 203.0.113.9", 429}, // through two proxies
		{"192.0.2.3, 192.0.2.1", 429},   // what the client itself claims
		{"2001:db8::1", 200},
		{"2001:db8::2", 429}, // the same /64
		{"2001:db8:0:1::1", 200},
	} {
		assert.Equal(t, test.status, c.with("X-Forwarded-For", test.forwardedFor).get("/v1/ant-types").status, test.forwardedFor)
	}

	untrusted := startWith(t, setup{database: c.server.database, Config: api.Config{RateLimit: glacial, TrustedProxies: c.server.TrustedProxies[1:]}})
	untrusted.with("X-Forwarded-For", "192.0.2.1").get("/v1/ant-types").is(http.StatusOK)
	untrusted.with("X-Forwarded-For", "192.0.2.2").get("/v1/ant-types").refused("rate_limited")
}

func TestSignUpsAllowAClassroomAndNoMore(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{RateLimit: 1000}})
	admitted := 0
	for c.post("/v1/players", `{"name": "pupil"}`).status != http.StatusTooManyRequests {
		admitted++
		require.Less(t, admitted, 1000)
	}
	assert.GreaterOrEqual(t, admitted, 200)
	c.get("/v1/players/pupil").is(http.StatusOK)
}
