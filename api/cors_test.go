package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api"
)

func TestAnyOriginMayCall(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	page, game := w.with("Origin", "https://game.example"), "/v1/games/"+w.game
	exposed := strings.Split(page.get(game).header.Get("Access-Control-Expose-Headers"), ",")
	assert.Contains(t, exposed, "Date")

	for _, o := range operations() {
		allowed := page.as("").with("Access-Control-Request-Method", o.method).do(http.MethodOptions, w.pathFor(o), "").is(http.StatusNoContent).header
		assert.Equal(t, "*", allowed.Get("Access-Control-Allow-Origin"))
		assert.Contains(t, allowed.Get("Access-Control-Allow-Methods"), o.method)
		headers := strings.Split(allowed.Get("Access-Control-Allow-Headers"), ",")
		assert.Subset(t, headers, []string{"Authorization", "Content-Type"})
		for _, parameter := range o.parameters("header") {
			assert.Contains(t, headers, parameter.Name)
		}
		for _, response := range o.Responses.Map() {
			for name := range response.Value.Headers {
				assert.Contains(t, exposed, name)
			}
		}
	}

	for _, header := range []http.Header{
		page.as("").get("/v1/me").header, page.get("/v1/nothing").header, page.do(http.MethodPut, game, "").header,
		page.post(game+"/ants", "{").header, page.follow(game + "/stream").header, page.get("/openapi.json").header,
	} {
		assert.Equal(t, "*", header.Get("Access-Control-Allow-Origin"))
		assert.Contains(t, header.Get("Access-Control-Expose-Headers"), "X-Request-Id")
	}
}

func TestOriginsCanBeNarrowed(t *testing.T) {
	t.Parallel()
	c := startWith(t, setup{Config: api.Config{CORSOrigins: []string{" HTTPS://Game.example/ ", "http://localhost:5173"}}})
	for origin, allowed := range map[string]bool{
		"https://game.example": true, "http://localhost:5173": true, "http://game.example": false, "https://game.example.org": false,
	} {
		for _, method := range []string{http.MethodGet, http.MethodOptions} {
			header := c.with("Origin", origin).do(method, "/v1/games", "").header
			assert.Equal(t, map[bool]string{true: origin}[allowed], header.Get("Access-Control-Allow-Origin"), "%s from %s", method, origin)
			assert.Contains(t, header.Values("Vary"), "Origin")
		}
		for _, file := range []string{"ants.js", "ants.d.ts", "ants.css", "art/ants.svg"} {
			header := c.with("Origin", origin).get("/sdk/v1/" + file).is(http.StatusOK).header
			assert.Equal(t, []string{"*"}, header.Values("Access-Control-Allow-Origin"), "any origin may load %s", file)
		}
	}
}

func TestOtherOriginsMayExchangeACodeButNotApproveOrSignIn(t *testing.T) {
	t.Parallel()
	page := start(t).with("Origin", "https://game.example")
	for path, allowed := range map[string]string{
		"/.well-known/oauth-authorization-server": "*", "/oauth/token": "*", "/oauth/device": "*",
		"/oauth/authorize": "", "/sign-in/begin": "", "/sign-in/callback": "", "/sign-in/cookie": "",
	} {
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodOptions} {
			assert.Equal(t, allowed, page.do(method, path, "").header.Get("Access-Control-Allow-Origin"), "%s %s", method, path)
		}
	}
}
