package api_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnUnchangedGameIsNotSentAgain(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, other := ada.newGameOn(calm), ada.onAnotherServer()
	views := []string{game, game + "/events", game + "/legal-moves", game + "/replay"}
	for _, path := range views {
		assert.Equal(t, `"1"`, ada.get(path).header.Get("ETag"))
		for _, tag := range []string{`"1"`, `W/"1"`, `1`, `"7", "1"`, `*`} {
			r := ada.with("If-None-Match", tag).get(path).is(http.StatusNotModified)
			assert.Equal(t, `"1"`, r.header.Get("ETag"))
			assert.Contains(t, r.header.Values("Vary"), "Accept, Accept-Encoding")
		}
	}
	drawn := ada.with("If-None-Match", `"1"`).get(game + "?format=text").is(http.StatusOK)
	ada.with("If-None-Match", drawn.header.Get("ETag")).get(game + "?format=text").is(http.StatusNotModified)

	assert.Equal(t, `"2"`, other.with("If-None-Match", "*").post(game+"/turns", "").is(http.StatusOK).header.Get("ETag"))
	for _, path := range views {
		ada.with("If-None-Match", `"1"`).get(path).is(http.StatusOK)
	}
}

func TestLargeResponsesAreCompressedWhenAsked(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGame(`{"scenario": "full"}`)
	plain := ada.get(game)
	for accepted, want := range map[string]string{"gzip": "gzip", "br, GZIP;q=0.5": "gzip", "gzip;q=0": "", "br": "", "": ""} {
		r := ada.with("Accept-Encoding", accepted).get(game)
		assert.Equal(t, want, r.header.Get("Content-Encoding"), accepted)
		assert.Equal(t, map[string]string{"gzip": `W/"1"`, "": `"1"`}[want], r.header.Get("ETag"), accepted)
		assert.Equal(t, plain.body, r.body)
	}
	assert.Empty(t, ada.with("Accept-Encoding", "gzip").get("/healthz").header.Get("Content-Encoding"))
}

func TestEveryGetAnswersHead(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	paths := []string{"/", "/openapi.json", "/v1/games/" + noSuchID}
	for _, o := range operations() {
		if o.method == http.MethodGet && !o.isStream() {
			paths = append(paths, w.pathFor(o))
		}
	}
	for _, path := range paths {
		get, head := w.get(path), w.do(http.MethodHead, path, "")
		head.is(get.status)
		assert.Equal(t, strconv.Itoa(len(get.body)), head.header.Get("Content-Length"), path)
		assert.Equal(t, get.header.Get("ETag"), head.header.Get("ETag"), path)
	}
}

func TestChoosingAFormat(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, board := ada.newGame(""), "/v1/leaderboards/default"
	for _, test := range []struct{ path, accept, want string }{
		{game, "*/*", "application/json"},
		{game, "application/json, text/plain, */*", "application/json"},
		{game, "text/html,application/xml;q=0.9,*/*;q=0.8", "application/json"},
		{game, "text/plain;q=0.1, */*", "application/json"},
		{game, "text/csv", "application/json"},
		{game, "Text/Plain; charset=utf-8", "text/plain"},
		{game, "application/json;q=0.5, text/plain", "text/plain"},
		{game + "?format=TEXT", "application/json", "text/plain"},
		{game + "?format=json", "text/plain", "application/json"},
		{board, "text/plain", "text/plain"},
		{board, "text/plain;q=0.5, text/csv", "text/csv"},
		{game, "application/json;q=0.1, text/*", "text/plain"},
		{game, "application/json;q=0, */*", "text/plain"},
		{game, "text/*, */*", "text/plain"},
		{game, "text/*, application/*", "application/json"},
		{game, "text/plain;q=0", "application/json"},
		{board, "text/*, text/plain;q=0.2", "text/csv"},
		{game + "?version=9", "text/plain", "application/problem+json"},
	} {
		got, _, _ := strings.Cut(ada.with("Accept", test.accept).get(test.path).header.Get("Content-Type"), ";")
		assert.Equal(t, test.want, got, "%+v", test)
	}
	ada.post(game+"/turns?format=csv", "").invalid("format")
	assert.Equal(t, ada.post(game+"/turns?format=text", "").body, ada.get(game+"?format=text").body)
	assert.Equal(t, 2, ada.version(game))
}
