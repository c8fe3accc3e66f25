package api_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/oauth2"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

const (
	appRedirect = "https://hive.example/done?tab=1"
	appVerifier = "a-verifier-of-forty-three-characters-or-more"
)

func appRequest() wire.GrantRequest {
	return wire.GrantRequest{
		ClientID: "Hive", RedirectURI: appRedirect, Scope: "play compete", State: "a b&c",
		CodeChallenge: oauth2.S256ChallengeFromVerifier(appVerifier), CodeChallengeMethod: "S256",
	}
}

// answerApp returns the query that the app is sent back with.
func (c client) answerApp(request wire.GrantRequest) url.Values {
	c.tb.Helper()
	address, err := url.Parse(read[wire.GrantAnswer](c.post("/v1/me/grants", encode(request))).RedirectTo)
	require.NoError(c.tb, err)
	return address.Query()
}

func exchangeForm(code string) url.Values {
	return url.Values{"grant_type": {"authorization_code"}, "code": {code}, "client_id": {"Hive"}, "redirect_uri": {appRedirect}, "code_verifier": {appVerifier}}
}

func (c client) exchange(form url.Values) reply {
	c.tb.Helper()
	return c.as("").post("/oauth/token", form.Encode())
}

func (c client) beginDevice(form string) oauth2.DeviceAuthResponse {
	c.tb.Helper()
	return read[oauth2.DeviceAuthResponse](c.post("/oauth/device", form))
}

func (c client) poll(device oauth2.DeviceAuthResponse) reply {
	c.tb.Helper()
	return c.exchange(url.Values{"grant_type": {"urn:ietf:params:oauth:grant-type:device_code"}, "device_code": {device.DeviceCode}, "client_id": {"terminal"}})
}

func (c client) answerDevice(userCode string, deny bool) reply {
	c.tb.Helper()
	return c.post("/v1/me/grants", encode(wire.GrantRequest{UserCode: userCode, Deny: deny}))
}

func (r reply) oauthError() string {
	r.tb.Helper()
	var refusal struct{ Error string }
	require.NoError(r.tb, json.Unmarshal([]byte(r.is(http.StatusBadRequest).body), &refusal))
	return refusal.Error
}

func TestAWebAppGetsALimitedTokenForItsOwnCodeOnce(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: clock}).signUp("ada")
	answer := ada.answerApp(appRequest())
	code := answer.Get("code")
	assert.Equal(t, url.Values{"tab": {"1"}, "state": {"a b&c"}, "iss": {ada.server.url}, "code": {code}}, answer)

	for field, wrong := range map[string]string{"client_id": "hive", "redirect_uri": "https://hive.example/done", "code_verifier": appVerifier + "x", "code": "X"} {
		form := exchangeForm(code)
		form.Set(field, wrong)
		assert.Equal(t, "invalid_grant", ada.exchange(form).oauthError(), field)
		form.Del(field)
		assert.Equal(t, "invalid_request", ada.exchange(form).oauthError(), field)
	}
	asDevice := url.Values{"grant_type": {"urn:ietf:params:oauth:grant-type:device_code"}, "device_code": {code}, "client_id": {"Hive"}}
	assert.Equal(t, "invalid_grant", ada.exchange(asDevice).oauthError(), "that would need no verifier")
	assert.Equal(t, "unsupported_grant_type", ada.exchange(url.Values{"grant_type": {"password"}}).oauthError())

	r := ada.exchange(exchangeForm(code))
	assert.Equal(t, []string{"no-store", "no-cache"}, []string{r.header.Get("Cache-Control"), r.header.Get("Pragma")})
	token := read[oauth2.Token](r)
	assert.EqualValues(t, 180*24*60*60, token.ExpiresIn)
	app := ada.as(token.AccessToken)
	app.newGame("")
	assert.Equal(t, `Bearer realm="ants", error="insufficient_scope", scope="account"`, app.delete("/v1/me").is(http.StatusForbidden).header.Get("WWW-Authenticate"))
	listed := read[wire.TokenList](ada.get("/v1/me/tokens")).Items[1]
	assert.Equal(t, []any{"Hive", "https://hive.example", []string{"play", "compete"}, "2026-08-28T12:00:00.000Z"}, []any{listed.App, listed.Label, *listed.Scopes, listed.ExpiresAt})

	clock.Add(11 * time.Minute)
	app.get("/v1/me").is(http.StatusOK)
	assert.Equal(t, "invalid_grant", ada.exchange(exchangeForm(code)).oauthError())
	assert.Equal(t, `Bearer realm="ants", error="invalid_token"`, app.get("/v1/me").is(http.StatusUnauthorized).header.Get("WWW-Authenticate"))

	refusal := appRequest()
	refusal.Deny = true
	assert.Equal(t, url.Values{"tab": {"1"}, "state": {"a b&c"}, "iss": {ada.server.url}, "error": {"access_denied"}}, ada.answerApp(refusal))
}

func TestServersThatRaceForACodeGiveOneToken(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	servers := []client{ada, ada.onAnotherServer()}
	code, device := ada.answerApp(appRequest()).Get("code"), ada.beginDevice("client_id=terminal")
	ada.answerDevice(device.UserCode, false).is(http.StatusOK)
	for _, redeem := range []func(client) reply{
		func(c client) reply { return c.exchange(exchangeForm(code)) },
		func(c client) reply { return c.poll(device) },
	} {
		release := ada.hold(`select from players for no key update`)
		statuses := inBackground(func() []int { return storetest.AtOnce(2, func(i int) int { return redeem(servers[i]).status }) })
		ada.untilWaiting(2)
		release()
		assert.ElementsMatch(t, []int{http.StatusOK, http.StatusBadRequest}, <-statuses)
	}
}

func TestABadAuthorizationRequestGoesNowhere(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	try := func(field, value string) (page, answer reply) {
		var fields map[string]string
		require.NoError(t, json.Unmarshal([]byte(encode(appRequest())), &fields))
		fields[field] = value
		query := url.Values{"response_type": {"code"}, "resource": {"unknown", "so ignored"}}
		for name, value := range fields {
			query.Set(name, value)
		}
		page = ada.as("").get("/oauth/authorize?" + query.Encode())
		assert.Equal(t, "/oauth/authorize", page.request.URL.Path)
		return page, ada.post("/v1/me/grants", encode(fields))
	}
	for _, uri := range []string{"https://a.example", "http://127.0.0.1:5173/", "http://localhost/x", "http://[::1]:9/", "com.example.app:/done"} {
		page, answer := try("redirect_uri", uri)
		assert.Contains(t, page.is(http.StatusOK).header.Get("Content-Security-Policy"), "frame-ancestors 'none'")
		assert.Equal(t, "DENY", page.header.Get("X-Frame-Options"))
		assert.True(t, strings.HasPrefix(read[wire.GrantAnswer](answer).RedirectTo, uri+"?code="), "%s", answer)
	}
	for field, values := range map[string][]string{
		"redirect_uri": {
			"", "/done", "//a.example", "http://a.example", "http://localhost.a.example", "http://localhost@a.example", `https://a.example\.b.example`,
			"https://a.example/#x", "https:a.example", "https:///a.example", "javascript:alert(1)//a.b", "data:text/html,a.b", "app:/done",
			"https://%D0%B0.example", "https://%FF.example",
		},
		"scope":                 {"account", "play organize", "everything"},
		"client_id":             {"", " ", "a\u202eb", strings.Repeat("a", 101)},
		"code_challenge":        {"", "short"},
		"code_challenge_method": {"", "plain"},
	} {
		for _, value := range values {
			page, answer := try(field, value)
			assert.Contains(t, page.is(http.StatusBadRequest).body, field, value)
			assert.Contains(t, page.header.Get("Content-Type"), "text/plain")
			answer.invalid(field)
		}
	}
	ada.get("/oauth/authorize?response_type=token").is(http.StatusBadRequest)
}

func TestADeviceWaitsForItsPlayer(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: clock}).signUp("ada")
	bob := ada.signUp("bob")
	assert.Equal(t, "invalid_scope", ada.post("/oauth/device", "client_id=terminal&scope=organize").oauthError())
	assert.Equal(t, "invalid_request", ada.post("/oauth/device", "client_id=a&client_id=b").oauthError())

	device, refused, forgotten := ada.beginDevice("client_id=terminal"), ada.beginDevice("client_id=terminal"), ada.beginDevice("client_id=terminal")
	assert.Equal(t, ada.server.url+"/#/device", device.VerificationURI)
	assert.Equal(t, "authorization_pending", ada.poll(device).oauthError())
	typed := strings.ToLower(strings.Replace(device.UserCode, "-", " ", 1))
	assert.Equal(t, wire.Grant{ClientID: "terminal", Scopes: []string{"play"}}, read[wire.Grant](ada.get("/v1/me/grants/"+url.PathEscape(typed))))
	ada.answerDevice(typed, false).is(http.StatusOK)
	ada.answerDevice(typed, false).is(http.StatusOK)
	bob.answerDevice(typed, false).refused("not_found")
	token := read[oauth2.Token](ada.poll(device)).AccessToken
	assert.Equal(t, "invalid_grant", ada.poll(device).oauthError())
	assert.Equal(t, "ada", read[wire.Player](ada.as(token).get("/v1/me")).Name)

	ada.answerDevice(refused.UserCode, true).is(http.StatusOK)
	assert.Equal(t, "access_denied", ada.poll(refused).oauthError())

	code := ada.answerApp(appRequest()).Get("code")
	ada.get("/v1/me/grants/" + forgotten.UserCode).is(http.StatusOK)
	clock.Add(10 * time.Minute)
	ada.answerDevice(forgotten.UserCode, false).refused("not_found")
	assert.Equal(t, "expired_token", ada.poll(forgotten).oauthError())
	assert.Equal(t, "invalid_grant", ada.exchange(exchangeForm(code)).oauthError())

	ada.server.stop()
	for _, secret := range []string{device.DeviceCode, typed, forgotten.UserCode, code, token} {
		assert.NotContains(t, ada.server.log.String(), secret)
	}
}

func TestADeviceOverTheRateLimitIsToldToSlowDown(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{RateLimit: glacial}})
	device := c.beginDevice("client_id=terminal")
	r := c.poll(device)
	for tries := 0; r.status == http.StatusBadRequest && tries < 1000; tries++ {
		r = c.poll(device)
	}
	assert.Contains(t, r.is(http.StatusTooManyRequests).body, `"error":"slow_down"`)
	assert.Contains(t, r.header.Get("Content-Type"), "application/json")
	assert.NotEmpty(t, r.header.Get("Retry-After"))
}

func TestAnotherSchemeOfAuthorizationIsNoToken(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for _, credentials := range []string{"Basic YTpi", "Negotiate YIIB", `Digest username="ada", realm="uni"`} {
		c := ada.as("").with("Authorization", credentials)
		assert.Equal(t, `Bearer realm="ants"`, c.get("/v1/me").is(http.StatusUnauthorized).header.Get("WWW-Authenticate"))
		c.get("/v1/contests").is(http.StatusOK)
	}
	ada.as("").with("Authorization", "Token "+ada.token).get("/v1/contests").refused("unauthenticated")
}

func TestAnAppGetsNoMoreThanItsApprover(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{clock: clockAt(t, "2026-03-01T12:00:00Z")}).signUp("ada")
	limited := ada.withNewToken(`{"scopes": ["account", "play"], "expires_at": "2026-03-01T13:00:00Z"}`)
	limited.post("/v1/me/grants", encode(appRequest())).refused("insufficient_scope")
	limited.answerDevice(ada.beginDevice("client_id=terminal&scope=publish").UserCode, false).refused("insufficient_scope")

	devices := []oauth2.DeviceAuthResponse{ada.beginDevice("client_id=terminal"), ada.beginDevice("client_id=terminal")}
	for _, device := range devices {
		limited.answerDevice(device.UserCode, false).is(http.StatusOK)
	}
	assert.EqualValues(t, 3600, read[oauth2.Token](ada.poll(devices[0])).ExpiresIn)
	limited.delete("/v1/me/tokens/current").is(http.StatusNoContent)
	assert.Equal(t, "invalid_grant", ada.poll(devices[1]).oauthError())
}

func TestGuessingUserCodesIsLimited(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{Config: api.Config{RateLimit: 1000}, limit: func(l *quota.Limits) { l.AddressGuesses = quota.Rate{PerSecond: 0.001, Burst: 12} }}).signUp("ada")
	right := ada.beginDevice("client_id=terminal").UserCode
	for range 11 {
		ada.get("/v1/me/grants/" + right).is(http.StatusOK)
	}
	guess := func(c client, tries int) (wrong int) {
		statuses := storetest.AtOnce(tries, func(int) int { return c.answerDevice("BBBB-BBBB", false).status })
		return len(slices.DeleteFunc(statuses, func(status int) bool { return status != http.StatusNotFound }))
	}
	assert.Equal(t, 10, guess(ada, 11), "each player has ten")
	ada.get("/v1/me/grants/" + right).refused("rate_limited")
	assert.Equal(t, 2, guess(ada.signUp("bob"), 3), "a new player has only what is left to the address")
}

func TestLinksFollowThePublicURL(t *testing.T) {
	t.Parallel()
	const site = "https://example.edu/ants"
	c := startWith(t, setup{Config: api.Config{PublicURL: "https://Example.edu:443/ants/"}})
	for _, path := range []string{"/ants/.well-known/oauth-authorization-server", "/.well-known/oauth-authorization-server/ants"} {
		metadata := read[map[string]any](c.get(path))
		assert.Equal(t, []any{site, site + "/oauth/token"}, []any{metadata["issuer"], metadata["token_endpoint"]})
	}
	assert.Equal(t, site+"/#/device", c.beginDevice("client_id=terminal").VerificationURI)
	info := read[wire.ServerInfo](c.get("/v1/server"))
	assert.Equal(t, "open", info.SignUps)
	assert.Nil(t, info.SignIn)
	c.get(strings.TrimPrefix(info.PythonPackage, site)).is(http.StatusOK)

	for _, config := range []api.Config{
		{PublicURL: "example.edu"},
		{PublicURL: site, BasePath: "/bees"},
		{SignIn: api.SignIn{Issuer: "https://id.example", ClientID: "ants"}},
		{PublicURL: site, SignIn: api.SignIn{Issuer: "http://id.example", ClientID: "ants"}},
		{PublicURL: site, SignIn: api.SignIn{Domains: []string{"example.edu"}}},
	} {
		config.Store = c.server.Store
		_, err := api.New(config)
		assert.Error(t, err, "%+v", config)
	}
}
