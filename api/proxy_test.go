package api_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestTheTokenHasAHeaderOfItsOwn(t *testing.T) {
	t.Parallel()
	anyone := start(t)
	ada, bob := anyone.signUp("ada"), anyone.signUp("bob")
	behindPassword := anyone.with("Authorization", "Basic YTpi")
	nameOf := func(c client) string { return read[wire.Player](c.get("/v1/me")).Name }

	assert.Equal(t, "ada", nameOf(behindPassword.with("X-Ants-Token", ada.token)))
	assert.Equal(t, "ada", nameOf(anyone.with("X-Ants-Token", "bearer "+ada.token)))
	assert.Equal(t, "ada", nameOf(bob.with("X-Ants-Token", ada.token)))
	assert.Equal(t, "bob", nameOf(bob.with("X-Ants-Token", "")))
	bob.with("X-Ants-Token", "wrong").get("/v1/me").refused("unauthenticated")
	assert.Contains(t, behindPassword.get("/v1/me").refused("unauthenticated").Detail, "X-Ants-Token")

	preflight := anyone.with("Origin", "https://game.example").do(http.MethodOptions, "/v1/me", "")
	assert.Contains(t, preflight.header.Get("Access-Control-Allow-Headers"), "X-Ants-Token")
}

func TestNoCacheMayKeepOneCallersAnswerForAnother(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	for _, o := range operations() {
		if o.method != http.MethodGet || o.isStream() {
			continue
		}
		for _, c := range []client{w.client, w.as("").with("X-Ants-Token", w.token)} {
			assert.Equal(t, "private, no-store", c.get(w.pathFor(o)).header.Get("Cache-Control"), o.path)
		}
		assert.Regexp(t, "no-cache|no-store", w.as("").get(w.pathFor(o)).header.Get("Cache-Control"), o.path)
	}
	assert.Equal(t, "private, no-store", w.post("/v1/me/tokens", "").header.Get("Cache-Control"))
	assert.Equal(t, "private, no-store, no-transform", w.follow("/v1/games/"+w.game+"/stream").header.Get("Cache-Control"))
}

func TestAnETagThatAProxyHasMarkedStillMatches(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for _, coding := range []string{"gzip", "br", "zstd", "deflate"} {
		game := ada.newGame("")
		ada.with("If-None-Match", `"1-`+coding+`"`).get(game).is(http.StatusNotModified)
		ada.with("If-None-Match", `W/"1-text-`+coding+`"`).get(game + "?format=text").is(http.StatusNotModified)
		ada.with("If-Match", `"1-text-`+coding+`"`).post(game+"/turns", "").is(http.StatusOK)
		ada.with("If-Match", `"1-`+coding+`"`).post(game+"/turns", "").refused("version_mismatch")
		ada.with("If-None-Match", `"1-`+coding+`"`).get(game).is(http.StatusOK)
	}
}

func TestAnOriginMayBeGivenWithItsDefaultPort(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{CORSOrigins: []string{"https://game.example:443", "http://[::1]:80", "http://odd.example:443"}}})
	for origin, allowed := range map[string]bool{"https://game.example": true, "http://[::1]": true, "http://odd.example:443": true, "http://odd.example": false} {
		assert.Equal(t, allowed, c.with("Origin", origin).get("/v1/games").header.Get("Access-Control-Allow-Origin") == origin, origin)
	}
}

func TestForwardedAddressesMayHavePorts(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("203.0.113.0/24")}}})
	for forwardedFor, want := range map[string]string{
		"192.0.2.1:50123":                 "192.0.2.1",
		"[2001:db8::1]:443":               "2001:db8::1",
		"[2001:db8::2]":                   "2001:db8::2",
		"192.0.2.2:1, 203.0.113.9:2":      "192.0.2.2",
		"192.0.2.9, 192.0.2.3:1":          "192.0.2.3",
		"nonsense, 192.0.2.4":             "192.0.2.4",
		"192.0.2.9, unknown, 203.0.113.5": "203.0.113.5",
	} {
		c.with("X-Forwarded-For", forwardedFor).get("/v1/ant-types")
		storetest.Eventually(t, "the log names "+want, func() bool { return strings.Contains(c.server.log.String(), "client="+want+"\n") })
	}
}

// ask calls the server without the spec's checks, which know nothing of a base path.
func ask(c client, method, path string) (*http.Response, string) {
	c.tb.Helper()
	response, err := c.server.http.Transport.RoundTrip(c.request(method, path, nil))
	require.NoError(c.tb, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(c.tb, err)
	return response, string(body)
}

//nolint:bodyclose // ask closes them
func TestABasePathWorksWhetherOrNotItIsStripped(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{Config: api.Config{BasePath: " games/ants/ "}}).signUp("josé")
	ada.newGame("")
	for _, prefix := range []string{"", "/games/ants"} {
		created, _ := ask(ada.with("Idempotency-Key", "key"), http.MethodPost, prefix+"/v1/games")
		assert.Regexp(t, "^/games/ants/v1/games/[^/]+$", created.Header.Get("Location"))
		assert.Equal(t, prefix != "", created.Header.Get("Idempotent-Replayed") != "", "both are one request")
		page, _ := ask(ada, http.MethodGet, prefix+"/v1/games?limit=1")
		assert.Regexp(t, `^</games/ants/v1/games\?cursor=`, page.Header.Get("Link"))

		for path, want := range map[string]string{
			"/": "<html", "/assets/js/main.js": "import", "/sdk/v1/ants.js": "ants-game", "/docs": "<html", "/docs/swagger-ui.css": "swagger-ui", "/healthz": "ok",
			"/v1/players/jos%c3%a9/": "josé", "/openapi.json": `"url": "/games/ants"`, "/swagger.json": `"basePath": "/games/ants"`,
		} {
			response, body := ask(ada, http.MethodGet, prefix+path)
			assert.Equal(t, http.StatusOK, response.StatusCode, prefix+path)
			assert.True(t, strings.Contains(body, want), prefix+path) //nolint:testifylint // the bodies are too long to print
		}
	}

	bare, _ := ask(ada, http.MethodGet, "/games/ants?a=b")
	assert.Equal(t, "/games/ants/?a=b", bare.Header.Get("Location"))
	other, _ := ask(ada, http.MethodGet, "/games/antsy/healthz")
	assert.Equal(t, http.StatusNotFound, other.StatusCode)

	for _, bad := range []string{"https://example.org/ants", "/a b", "/a/../b", "/a//b", `/a"`, "/v1", "/docs/ants", "/assets"} {
		_, err := api.New(api.Config{Store: ada.server.Store, BasePath: bad})
		require.ErrorContains(t, err, "base path", bad)
	}
}

func TestSeparateMetricsAreNotServedWithTheAPI(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{SeparateMetrics: true}})
	c.get("/metrics").is(http.StatusNotFound)
	c.get("/metrics/").is(http.StatusNotFound)
	answer := httptest.NewRecorder()
	c.server.Metrics().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	assert.Contains(t, answer.Body.String(), "ants_open_streams 0")
}
