package api_test

import (
	"cmp"
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/api/providertest"
	"github.com/antsvsbees/ants/store/storetest"
)

type claims = map[string]any

type provider struct{ *providertest.Provider }

func startProvider(t *testing.T) *provider {
	t.Helper()
	return &provider{providertest.Start(t)}
}

func (p *provider) serve(t *testing.T, config api.Config) client {
	t.Helper()
	config.PublicURL, config.SignIn.Issuer, config.SignIn.ClientID, config.SignIn.Name = "https://ants.example.edu", p.URL, "ants", "Uni"
	return startWith(t, setup{Config: config})
}

// visit begins a sign-in, and returns the browser's secret and the provider's answer.
func (p *provider) visit(c client, subject string, changes claims) (secret string, answer url.Values) {
	c.tb.Helper()
	secret = rand.Text()
	page, err := url.Parse(read[struct{ URL string }](c.post("/sign-in/begin", encode(claims{"secret": secret}))).URL)
	require.NoError(c.tb, err)
	require.NotContains(c.tb, page.String(), secret)
	signed := claims{"sub": "subject-" + subject, "email": subject + "@Example.edu", "email_verified": true}
	maps.Copy(signed, changes)
	return secret, p.Answer(page.Query(), signed)
}

func (c client) finishSignIn(secret string, answer url.Values) reply {
	c.tb.Helper()
	return c.post("/sign-in/finish", encode(claims{"secret": secret, "answer": answer.Encode()}))
}

type signedIn struct {
	ID, Token string
	First     bool
}

func (p *provider) signIn(c client, subject string, changes claims) (client, signedIn) {
	c.tb.Helper()
	result := read[signedIn](c.finishSignIn(p.visit(c, subject, changes)))
	return c.as(cmp.Or(result.Token, c.token)), result
}

func (c client) me() wire.Player { c.tb.Helper(); return read[wire.Player](c.get("/v1/me")) }

func TestAPersonIsOnePlayerWhereverTheySignIn(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	nobody := p.serve(t, api.Config{})
	assert.Equal(t, &wire.SignInProvider{Name: "Uni", URL: "https://ants.example.edu/#/sign-in"}, read[wire.ServerInfo](nobody.get("/v1/server")).SignIn)

	guest := nobody.signUp("ada")
	guest.without("organize").finishSignIn(p.visit(nobody, "ada", nil)).refused("insufficient_scope")
	guest.withNewToken(`{"expires_at": "` + farOff + `"}`).finishSignIn(p.visit(nobody, "ada", nil)).refused("forbidden")
	_, linked := p.signIn(guest, "ada", nil)
	assert.Equal(t, signedIn{ID: guest.me().ID, First: true}, linked)

	phone := nobody.as(read[signedIn](nobody.onAnotherServer().finishSignIn(p.visit(nobody, "ada", claims{"email": "lovelace@example.edu"}))).Token)
	assert.Equal(t, "ada", phone.me().Name)
	assert.Equal(t, &wire.LinkedSignIn{Key: "lovelace@example.edu"}, guest.me().SignIn)
	assert.Nil(t, guest.without("account").me().SignIn)
	assert.NotContains(t, nobody.get("/v1/players/ada").body, "lovelace")

	second := nobody.signUp("second")
	returned, result := p.signIn(second, "ada", nil)
	assert.Equal(t, []any{"ada", false, "second"}, []any{returned.me().Name, result.First, second.me().Name}, "neither is lost")
	assert.Nil(t, second.me().SignIn)
	_, namesake := p.signIn(guest, "bob", claims{"email": "ada@Example.edu"})
	assert.NotEqual(t, linked.ID, namesake.ID, "an email is no identity, and a player has only one")

	racers := storetest.AtOnce(4, func(int) string { _, result := p.signIn(nobody, "eve", nil); return result.ID })
	assert.Equal(t, []string{racers[0], racers[0], racers[0]}, racers[1:])

	guest.delete("/v1/me").is(http.StatusNoContent)
	_, result = p.signIn(nobody, "ada", nil)
	assert.True(t, result.First, "deleting a player erases their identity")
}

func TestASignInIsAWayIn(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	nobody := p.serve(t, api.Config{})
	ada, first := p.signIn(nobody, "ada", nil)
	withoutProvider := startWith(t, setup{database: ada.server.database})
	ada.on(withoutProvider).delete("/v1/me/tokens/current").refused("last_token")
	manager := ada.limitedTo("account")
	ada.delete("/v1/me/tokens/current").is(http.StatusNoContent)
	manager.delete("/v1/me/sign-in").refused("last_token")

	ada, again := p.signIn(nobody, "ada", nil)
	assert.Equal(t, first.ID, again.ID)
	ada.delete("/v1/me/sign-in").is(http.StatusNoContent)
	assert.Nil(t, ada.me().SignIn)
	ada.delete("/v1/me/tokens/current").refused("last_token")
}

func TestARefusedSignInSaysWhy(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	c := p.serve(t, api.Config{SignIn: api.SignIn{Domains: []string{"other.edu", " @example.EDU"}}})
	for _, test := range []struct {
		why     string
		changes claims
	}{
		{"nonce", claims{"nonce": "another"}},
		{"different provider", claims{"iss": "https://id.example"}},
		{"audience", claims{"aud": "bees"}},
		{"audience", claims{"aud": []string{"ants", "bees"}, "azp": "bees"}},
		{"audience", claims{"aud": []string{"ants", "bees"}}},
		{"expired", claims{"exp": time.Now().Add(-time.Hour).Unix()}},
		{"not verified", claims{"email_verified": false}},
		{"xms_edov", claims{"email_verified": nil}},
		{"xms_edov", claims{"email_verified": nil, "xms_edov": false}},
		{"not verified", claims{"email_verified": false, "xms_edov": true}},
		{"domain", claims{"email": "ada@example.edu.example"}},
		{"domain", claims{"email": `"ada@example.edu"@elsewhere.example`}},
		{"subject", claims{"sub": ""}},
	} {
		assert.Contains(t, c.finishSignIn(p.visit(c, "ada", test.changes)).refused("sign_in_refused").Detail, test.why)
	}
	for why, change := range map[string]url.Values{
		"state": {"state": {"x"}}, "issuer": {"iss": {"https://id.example"}}, "its issuer": {"iss": nil}, "access_denied": {"error": {"access_denied"}},
		"User is not assigned": {"error": {"access_denied"}, "error_description": {"User is not assigned to the client application."}},
	} {
		secret, answer := p.visit(c, "ada", nil)
		maps.Copy(answer, change)
		assert.Contains(t, c.finishSignIn(secret, answer).refused("sign_in_refused").Detail, why)
	}

	secret, answer := p.visit(c, "ada", claims{"email_verified": "true", "aud": []string{"ants", "bees"}, "azp": "ants"})
	assert.Contains(t, c.finishSignIn(rand.Text(), answer).refused("sign_in_refused").Detail, "state", "another browser")
	c.get("/sign-in/callback?" + answer.Encode()).is(http.StatusOK)
	assert.True(t, read[signedIn](c.finishSignIn(secret, answer)).First, "no refusal made a player")
	assert.Contains(t, c.finishSignIn(secret, answer).refused("sign_in_refused").Detail, "already used")

	secret, answer = p.visit(c, "ada", nil)
	p.Close()
	assert.Contains(t, c.finishSignIn(secret, answer).refused("provider_unavailable").Detail, "Uni is not answering")
	restarted := c.onAnotherServer()
	restarted.post("/sign-in/begin", encode(claims{"secret": secret})).refused("provider_unavailable")
	restarted.signUp("bob").win()

	c.server.stop()
	assert.NotRegexp(t, `code-|subject-|ada@|ants_[A-Z]|`+secret, c.server.log.String())
}

func TestMicrosoftEntraVerifiesAnEmailByAClaimOfItsOwn(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	nobody := p.serve(t, api.Config{SignIn: api.SignIn{Domains: []string{"example.edu"}}})
	for _, verified := range []any{true, "1"} { // it sends either
		ada, _ := p.signIn(nobody, "ada", claims{"email_verified": nil, "xms_edov": verified})
		assert.Equal(t, &wire.LinkedSignIn{Key: "ada@Example.edu"}, ada.me().SignIn)
	}
}

func TestAProviderIsHeldToItsMetadata(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	delete(p.Metadata, "authorization_response_iss_parameter_supported")
	p.WantsForm = true
	c := p.serve(t, api.Config{})
	secret, answer := p.visit(c, "ada", nil)
	answer.Del("iss")
	c.finishSignIn(secret, answer).is(http.StatusOK)

	p.RefusesClient = true
	c.finishSignIn(p.visit(c, "ada", nil)).refused("provider_unavailable")
	c.server.stop()
	assert.Contains(t, c.server.log.String(), "invalid_client the secret has expired")
	assert.NotContains(t, c.server.log.String(), "code-")

	p.RefusesClient = false
	p.Metadata["jwks_uri"] = p.URL + "/lost"
	c = c.onAnotherServer()
	c.finishSignIn(p.visit(c, "ada", nil)).refused("provider_unavailable")

	p.Metadata["token_endpoint"] = "http://id.example/token"
	c = c.onAnotherServer()
	c.post("/sign-in/begin", encode(claims{"secret": secret})).refused("provider_unavailable")
	c.server.stop()
	assert.Contains(t, c.server.log.String(), "is not https")
}

func TestFailedSignInsAreLimited(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	p.Metadata["token_endpoint"] = p.URL + "/lost"
	config := api.Config{RateLimit: 1000, PublicURL: "https://ants.example.edu", SignIn: api.SignIn{Issuer: p.URL, ClientID: "ants"}}
	c := startWith(t, setup{Config: config, limit: func(l *quota.Limits) { l.AddressGuesses = quota.Rate{PerSecond: 0.001, Burst: 1} }})
	secret, answer := p.visit(c, "ada", nil)
	c.finishSignIn(secret, answer).refused("provider_unavailable")
	c.finishSignIn(secret, answer).refused("rate_limited")
}

func TestASignInJoinsARosterByItsKey(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	nobody := p.serve(t, api.Config{})
	k := nobody.signUp("grace").organize("class", `"access": "roster"`)
	issued := k.addKeys("ADA@example.edu", "bob@example.edu", "eve@example.edu", "20260017")

	ada, _ := p.signIn(nobody, "ada", nil)
	assert.Nil(t, read[wire.Contest](ada.get(k.path)).Me, "it is never automatic")
	k.join(ada.limitedTo("compete"), "").refused("forbidden")
	assert.Equal(t, issued[0].ID, k.enter(ada, "").id)
	assert.Equal(t, issued[0].ID, k.enter(ada, "").id)
	k.join(nobody.signUp("finder"), issued[0].Code).refused("forbidden")

	k.enter(nobody.signUp("early"), issued[1].Code)
	for subject, changes := range map[string]claims{"bob": nil, "eve": {"email_verified": false}, "stranger": nil} {
		c, _ := p.signIn(nobody, subject, changes)
		k.join(c, "").refused("forbidden")
	}
	k.organizer.organize("open", "").enter(ada, "")

	config := nobody.server.setup
	config.SignIn.KeyClaim = "student_number"
	numbered, _ := p.signIn(startWith(t, config), "kim", claims{"student_number": 20260017})
	assert.Equal(t, issued[3].ID, k.enter(numbered, "").id)
	nobody.requireSound()
}

func TestSignUpsByInvitation(t *testing.T) {
	t.Parallel()
	p := startProvider(t)
	nobody := p.serve(t, api.Config{InvitedOnly: true})
	assert.Equal(t, "invited", read[wire.ServerInfo](nobody.get("/v1/server")).SignUps)
	assert.Contains(t, nobody.post("/v1/players", "").refused("sign_up_closed").Detail, "sign in with Uni at https://ants.example.edu/#/sign-in")

	grace, account := p.signIn(nobody, "grace", nil)
	grace.organize("open", "")
	issued := grace.organize("class", `"access": "roster"`).addKeys("ada", "bob")
	signUp := func(contest, code string) reply {
		return nobody.post("/v1/players", encode(wire.SignUpRequest{Contest: contest, Code: code}))
	}
	allow := func(may bool) {
		require.NoError(t, nobody.server.Store.Accounts.SetMayInvite(t.Context(), uuid.MustParse(account.ID), may))
	}
	assert.Contains(t, signUp("class", issued[0].Code).refused("sign_up_closed").Detail, "code works only once you have a player; sign in with Uni")
	allow(true)
	signUp("open", "").refused("sign_up_closed")
	signUp("open", issued[0].Code).refused("forbidden")
	signUp("class", "wrong").refused("forbidden")
	signUp("class", issued[0].Code).is(http.StatusCreated)
	signUp("class", issued[0].Code).refused("forbidden")
	allow(false)
	signUp("class", issued[1].Code).refused("sign_up_closed")
}

func TestOnlyTheWebGameOnAHostOfItsOwnHasTheCookie(t *testing.T) {
	t.Parallel()
	const path = "/sign-in/cookie"
	from := func(c client, origin, site string) client {
		return c.with("Origin", origin).with("Sec-Fetch-Site", site)
	}
	own := func(c client) client { return from(c, "https://ants.example", "same-origin") }
	ada := start(t).signUp("ada")
	keep := func(c client, tokens ...string) reply {
		return c.do(http.MethodPut, path, encode(claims{"tokens": tokens}))
	}
	kept := "__Host-ants=." + ada.token
	assert.Equal(t, kept+"; Path=/; Max-Age=34560000; HttpOnly; Secure; SameSite=Strict", keep(own(ada), "", ada.token).header.Get("Set-Cookie"))
	keep(own(ada), slices.Repeat([]string{ada.token}, 51)...).is(http.StatusNoContent)
	keep(own(ada), slices.Repeat([]string{ada.token}, 65)...).invalid("tokens")
	keep(own(ada), "a; Domain=example").invalid("tokens")
	own(ada).post(path, "").is(http.StatusNoContent)

	browser := ada.as("").with("Cookie", kept)
	r := own(browser).post(path, "")
	assert.Equal(t, []string{"", ada.token}, read[struct{ Tokens []string }](r).Tokens)
	assert.Equal(t, "no-store", r.header.Get("Cache-Control"))
	assert.Contains(t, keep(own(browser), "").header.Get("Set-Cookie"), "__Host-ants=; Path=/; Max-Age=0")
	own(browser).get("/v1/me").refused("unauthenticated")

	oldSafari := from(browser, "https://ants.example", "").request(http.MethodPost, path, nil)
	oldSafari.Host = "ants.example"
	assert.Contains(t, browser.send(oldSafari).is(http.StatusOK).body, ada.token, "it sends no Sec-Fetch-Site before 16.4")

	underPath := startWith(t, setup{Config: api.Config{BasePath: "/ants"}, database: ada.server.database})
	for _, c := range []client{
		browser, from(browser, "https://a.ants.example", "same-site"), from(browser, "https://b.example", "cross-site"), from(browser, "https://b.example", ""),
		from(browser, "https://ants.example:8443", "same-origin"), from(browser, "http://ants.example", "same-origin"), own(browser.on(underPath)),
	} {
		c.post(path, "").refused("forbidden")
		keep(c, ada.token).refused("forbidden")
	}
}
