//go:build proxies

package main

import (
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestProxiesNginxPassesAStreamAsItComes(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.URL(t), "--trusted-proxies", "127.0.0.1")
	ada := antstest.Caller{URL: startNginx(t, recipe(t, "nginx", s)), Token: s.SignUp(t, "ada").Token}
	assert.Equal(t, "gzip", ada.Send(t, http.MethodHead, "/healthz", "", "Accept-Encoding", "gzip").Header.Get("Content-Encoding"), "nginx compresses")

	game := ada.NewGame(t)
	stream := ada.Watch(t, game)
	assert.Equal(t, 1, stream.Next(t).Version)
	assert.Equal(t, ada.Post(t, game+"/ants", placeThrower).Events, stream.Next(t).Events)
	assert.Equal(t, ada.Post(t, game+"/turns", `{"count": 20}`).Events, stream.Next(t).Events)
	assert.Contains(t, rest(t, stream), "event: end")

	requireLogIn(t, ada, "", ada.URL)

	ada.Get(t, game, "X-Forwarded-For", "192.0.2.1")
	awaitLog(t, s, "client=192.0.2.1")

	for _, path := range []string{"/metrics", "/metrics/", "//metrics", "/%6detrics", "/metrics?a"} {
		assert.Equal(t, http.StatusNotFound, ada.StatusOf(t, path), path)
	}
}

func TestProxiesNginxUnderASubPath(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.URL(t), "--base-path", "/ants", "--metrics-addr", "0")
	token := s.SignUp(t, "ada").Token
	for _, upstream := range []string{s.URL, s.URL + "/"} { // the slash makes nginx strip the prefix
		requireWorksUnder(t, antstest.Caller{URL: startNginx(t, "location /ants/ { proxy_pass "+upstream+"; }"), Token: token})
	}
}

func TestProxiesCaddyWithAPasswordAndASubPath(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.URL(t), "--trusted-proxies", "127.0.0.1", "--base-path", "/ants", "--metrics-addr", "0")
	address := startCaddy(t, s)
	assert.Equal(t, http.StatusUnauthorized, antstest.Caller{URL: "http://" + address}.StatusOf(t, "/ants/"))

	class := antstest.Caller{URL: "http://class:sesame@" + address}
	asAda := []string{"X-Ants-Token", s.SignUp(t, "ada").Token}
	game := requireWorksUnder(t, class, asAda...)

	assert.Equal(t, "gzip", class.Get(t, game, "Accept-Encoding", "gzip").Header.Get("Content-Encoding"), "Caddy compresses")
	etag := class.Get(t, game).Header.Get("ETag")
	t.Logf("through Caddy the ETag is %s", etag)
	assert.Equal(t, http.StatusNotModified, class.StatusOf(t, game, "If-None-Match", etag))
	stream := class.Watch(t, game)
	stream.Next(t)
	assert.Equal(t, class.Post(t, game+"/turns", "", append(asAda, "If-Match", etag)...).Events, stream.Next(t).Events)

	requireLogIn(t, class, "/ants", "http://"+address+"/ants", asAda...)

	bot := withEnv(antsCommand(t, "bot", "--config-dir", t.TempDir()), "ANTS_URL="+class.URL+"/ants")
	done := antstest.Start(t, bot).Wait(t)
	assert.NotContains(t, done.Succeeded(t)+done.Stderr, "sesame")
	assert.NotEmpty(t, class.Get(t, "/ants/v1/leaderboards/default").Items)
}

// requireLogIn runs `ants login` through a proxy, whose player approves it.
func requireLogIn(t *testing.T, proxy antstest.Caller, base, site string, headers ...string) {
	t.Helper()
	login := antstest.Start(t, withEnv(antsCommand(t, "login", "--config-dir", t.TempDir()), "ANTS_URL="+proxy.URL+base))
	storetest.Eventually(t, "a code is shown", func() bool { return userCode.MatchString(login.Stdout.String()) })
	proxy.Post(t, base+"/v1/me/grants", `{"user_code": "`+userCode.FindString(login.Stdout.String())+`"}`, headers...)
	shown := login.Wait(t).Succeeded(t)
	assert.Contains(t, shown, " "+site+"/#/device ")
	assert.Contains(t, shown, "Logged in as ada")
}

var (
	userCode = regexp.MustCompile(`[A-Z]{4}-[A-Z]{4}`)
	pageLink = regexp.MustCompile(`(?:src|href)="([^"#:]+)"`)
	nextLink = regexp.MustCompile(`<(.*)>`)
)

// requireWorksUnder follows each kind of link that a server under /ants gives out, and returns a new game's path.
func requireWorksUnder(t *testing.T, proxy antstest.Caller, headers ...string) (game string) {
	t.Helper()
	for _, page := range []string{"/ants", "/ants/docs"} {
		links := pageLink.FindAllStringSubmatch(proxy.Get(t, page).Text, -1)
		require.NotEmpty(t, links)
		for _, link := range links {
			require.False(t, strings.HasPrefix(link[1], "/"), link[1])
			proxy.Get(t, "/ants/"+strings.TrimPrefix(link[1], "./"))
		}
	}
	for range 2 {
		game = proxy.Post(t, "/ants/v1/games", "", headers...).Header.Get("Location")
		require.Equal(t, 1, proxy.Get(t, game).Version)
	}
	next := nextLink.FindStringSubmatch(proxy.Get(t, "/ants/v1/games?limit=1").Header.Get("Link"))[1]
	require.Len(t, proxy.Get(t, next).Items, 1)
	for _, path := range []string{"/ants/metrics", "/ants/metrics/", "/ants/ants/metrics"} {
		require.Equal(t, http.StatusNotFound, proxy.StatusOf(t, path), path)
	}
	return game
}

// recipe returns the manual's block in a language, aimed at a server.
func recipe(t *testing.T, language string, s *antstest.Server) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/proxies.md")
	require.NoError(t, err)
	block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(string(manual))
	require.NotNil(t, block)
	require.Contains(t, block[1], "127.0.0.1:8080")
	return strings.ReplaceAll(block[1], "127.0.0.1:8080", strings.TrimPrefix(s.URL, "http://"))
}

// startNginx leaves buffering at its default, and compresses all that it may.
func startNginx(t *testing.T, locations string) string {
	t.Helper()
	dir, address := pgtest.Dir(t), antstest.FreeAddress(t)
	config := writeConfig(t, dir, `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
	access_log off;
	client_body_temp_path body;
	proxy_temp_path proxy;
	fastcgi_temp_path fastcgi;
	uwsgi_temp_path uwsgi;
	scgi_temp_path scgi;
	gzip on;
	gzip_types *;
	gzip_min_length 0;
	gzip_proxied any;
	server {
		listen %s;
		%s
	}
}
`, address, locations)
	startDaemon(t, address, "nginx", "-p", dir, "-c", config, "-e", "stderr")
	return "http://" + address
}

// startCaddy follows the manual's recipe, with the password sesame, and returns its address.
func startCaddy(t *testing.T, s *antstest.Server) string {
	t.Helper()
	hash, err := exec.Command("caddy", "hash-password", "--plaintext", "sesame").Output()
	require.NoError(t, err, "install caddy")
	address := antstest.FreeAddress(t)
	site := strings.NewReplacer("example.org", "http://"+address, "HASH", strings.TrimSpace(string(hash))).Replace(recipe(t, "caddyfile", s))
	config := writeConfig(t, t.TempDir(), "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n%s", site)
	startDaemon(t, address, "caddy", "run", "--adapter", "caddyfile", "--config", config)
	return address
}
