package api_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

var allScopes = []string{"play", "compete", "publish", "organize", "account"}

// limitedTo returns the same player with a new token that has only some scopes.
func (c client) limitedTo(scopes ...string) client {
	c.tb.Helper()
	return c.withNewToken(encode(wire.TokenRequest{Scopes: new(append([]string{}, scopes...))}))
}

func (c client) withNewToken(request string) client {
	c.tb.Helper()
	return c.as(read[wire.IssuedToken](c.post("/v1/me/tokens", request)).Secret)
}

func (c client) without(scopes ...string) client {
	c.tb.Helper()
	return c.limitedTo(slices.DeleteFunc(slices.Clone(allScopes), func(scope string) bool { return slices.Contains(scopes, scope) })...)
}

// scopeFor is the manual's table, said apart from the route table: the scope that an
// operation needs in a world, or "" for none.
func scopeFor(o operation) string {
	switch id := o.OperationID; {
	case len(*o.Security) != 1, id == "getMe", id == "simulate", id == "takeSteps":
		return ""
	case id == "joinContest", id == "startRound":
		return "compete"
	}
	area := strings.Split(o.path, "/")[2]
	return map[string]string{"me": "account", "games": "play", "replays": "play", "scenarios": "publish", "contests": "organize"}[area]
}

func TestEveryRouteWithEveryScope(t *testing.T) {
	t.Parallel()
	c := start(t)
	for _, o := range operations() {
		if len(*o.Security) != 1 {
			continue
		}
		t.Run(o.OperationID, func(t *testing.T) {
			w, needed := c.in(t).newWorld(o.OperationID), scopeFor(o)
			path, enough := w.pathFor(o), w.limitedTo(strings.Fields(needed)...)
			if needed != "" {
				for _, scope := range allScopes {
					if scope != needed {
						w.limitedTo(scope).try(o, path, o.example()).refused("insufficient_scope")
					}
				}
				assert.Equal(t, needed, w.without(needed).try(o, path, o.example()).refused("insufficient_scope").Scope)
			}
			r := enough.try(o, path, o.example())
			assert.Less(t, r.status, http.StatusMultipleChoices, "%s", r)
		})
	}
}

func TestATokenWithoutTheScopeForItsRoleIsAStranger(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"scenario": "full", "access": "roster", "visibility": "entrants"`)
	issued := k.addKeys("key-of-ada", "key-of-bob")
	ada, bob := k.enter(grace.signUp("ada"), issued[0].Code), k.enter(grace.signUp("bob"), issued[1].Code)
	ada.win()
	ada.resignRound("")
	w := world{name: "ada", game: ada.start("").game().ID, contests: func() worldContests {
		return worldContests{organized: ada, closing: ada, entered: ada, over: ada}
	}}

	everythingFor := func(c client) (seen []string) {
		for _, o := range operations() {
			if o.method == http.MethodGet && len(*o.Security) != 1 {
				for _, query := range []string{"", "?format=csv", "?contest=class", "?contest=class&player=ada", "?contest=class&format=csv"} {
					r := c.try(o, w.pathFor(o)+query, "")
					seen = append(seen, fmt.Sprint(o.OperationID, query, r.status, r.body))
				}
			}
		}
		return seen
	}
	check := func(scope string, c client) {
		t.Helper()
		limited := c.without(scope)
		assert.Equal(t, everythingFor(c.as("")), everythingFor(limited))
		assert.Equal(t, everythingFor(c), everythingFor(c.limitedTo(scope)))
		assert.NotEqual(t, everythingFor(c), everythingFor(limited))
		assert.Empty(t, read[wire.ContestList](limited.get("/v1/contests?mine=true")).Items)
		for _, p := range probesOf(t, w.game) {
			if p.method != http.MethodGet {
				assert.Contains(t, []string{"insufficient_scope", "invalid_request"}, limited.try(p.operation, p.path, p.body).problem().Code, p.path)
			}
		}
		assert.Equal(t, scope, limited.post("/v1/simulations", `{"game": "`+w.game+`"}`).refused("insufficient_scope").Scope)
		limited.post("/v1/steps", `{"scenario": "full", "items": [{"game": "`+w.game+`"}]}`).refused("insufficient_scope")
		c.limitedTo(scope).post("/v1/simulations", `{"game": "`+w.game+`"}`).is(http.StatusOK)
	}
	check("organize", grace)
	check("compete", ada.client)
	ada.limitedTo("compete").post("/v1/games/"+w.game+"/turns", "").is(http.StatusOK)
	k.close()
	check("compete", bob.client)
}

func TestOnesOwnListsNeedTheirScopes(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	assert.Equal(t, "publish", ada.without("publish").get("/v1/scenarios?listed=false").refused("insufficient_scope").Scope)
	ada.limitedTo("publish").get("/v1/scenarios?listed=false").is(http.StatusOK)
	ada.without("compete", "organize").get("/v1/contests?mine=true").refused("insufficient_scope")
}

func TestRepeatingAMoveNeedsItsScope(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("grace").organize("class", "").newEntrant("ada")
	for scope, game := range map[string]string{"compete": ada.open(""), "play": ada.newGame("")} {
		keyed := ada.with("Idempotency-Key", scope)
		keyed.post(game+"/turns", "").is(http.StatusOK)
		keyed.without(scope).post(game+"/turns", "").refused("insufficient_scope")
		assert.Equal(t, "true", keyed.limitedTo(scope).post(game+"/turns", "").header.Get("Idempotent-Replayed"))
	}
}

func TestATokenNeverMakesAGreaterOne(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	limited := ada.withNewToken(`{"scopes": [" Play", "account"], "expires_at": "` + farOff + `"}`)
	assert.Equal(t, "compete", limited.post("/v1/me/tokens", `{"scopes": ["play", "compete"]}`).refused("insufficient_scope").Scope)
	limited.post("/v1/me/tokens", `{"expires_at": "`+fartherOff+`"}`).invalid("expires_at")
	ada.post("/v1/me/tokens", `{"scopes": ["admin"], "expires_at": "soon"}`).invalid("scopes", "expires_at")
	ada.post("/v1/me/tokens", `{"expires_at": "`+longAgo+`"}`).invalid("expires_at")

	child := read[wire.Player](limited.withNewToken("").get("/v1/me"))
	assert.Equal(t, []string{"play", "account"}, *child.Scopes)
	assert.Equal(t, farOff, child.ExpiresAt)
	assert.Contains(t, ada.limitedTo().get("/v1/me").body, `"scopes":[]`)
}

func TestOnlyAFullAndLastingTokenIsAWayIn(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	scopeless, expiring := ada.limitedTo(), ada.withNewToken(`{"expires_at": "`+farOff+`"}`)
	ada.without("play")
	ada.delete("/v1/me/tokens/current").refused("last_token")
	expiring.delete("/v1/me/tokens/" + read[wire.TokenList](ada.get("/v1/me/tokens")).Items[0].ID).refused("last_token")

	scopeless.delete("/v1/me/tokens/current").is(http.StatusNoContent)
	scopeless.get("/v1/me").refused("unauthenticated")
	ada.limitedTo(allScopes...)
	ada.delete("/v1/me/tokens/current").is(http.StatusNoContent)
}

func TestATokenExpires(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, time.Now().Format(time.RFC3339))
	ada := startWith(t, setup{clock: clock}).signUp("grace").organize("class", "").newEntrant("ada")
	bot := ada.withNewToken(`{"scopes": ["compete"], "expires_at": "` + wire.Timestamp(clock.Now().Add(time.Second)) + `"}`)
	live := bot.follow(ada.open("") + "/stream")
	live.update()
	listed := func() []wire.Token { return read[wire.TokenList](ada.get("/v1/me/tokens")).Items }
	storetest.Eventually(t, "its use is recorded", func() bool { return listed()[1].LastUsedAt == wire.Timestamp(clock.Now()) })

	clock.Add(time.Second) // less than a server remembers a token for
	assert.Contains(t, bot.get("/v1/me").refused("unauthenticated").Detail, "expired")
	live.closes()

	require.NoError(t, ada.server.Store.Accounts.Sweep(t.Context()))
	assert.Len(t, listed(), 2)
	clock.Add(31 * 24 * time.Hour)
	require.NoError(t, ada.server.Store.Accounts.Sweep(t.Context()))
	assert.Len(t, listed(), 1)
}

// BenchmarkMoveByToken takes turns between a full token and a limited one, so that both meet
// the same noise, and reports the ratio of their median times.
func BenchmarkMoveByToken(b *testing.B) {
	full := start(b).signUp("ada")
	callers := [2]client{full, full.withNewToken(`{"scopes": ["play"], "expires_at": "` + farOff + `"}`)}
	var times [2][]time.Duration
	var game string
	for i := 0; b.Loop(); i++ {
		if i%150 == 0 {
			game = full.newGameOn(calm)
		}
		for _, which := range [2]int{i % 2, 1 - i%2} {
			answer := httptest.NewRecorder()
			request := callers[which].request(http.MethodPost, game+"/turns", http.NoBody)
			began := time.Now()
			full.server.ServeHTTP(answer, request)
			times[which] = append(times[which], time.Since(began))
			require.Equal(b, http.StatusOK, answer.Code)
		}
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(median(times[1])/median(times[0]), "limited/full")
}
