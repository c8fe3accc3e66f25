package main

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestServeSaysWhereItIsAndLogsEachRequest(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.EmptyURL(t), "--log-level", "debug")
	ada := s.SignUp(t, "ada")
	madeUp := ada.Get(t, "/v1/me").Header.Get("X-Request-Id")
	ada.Get(t, "/docs", "X-Request-Id", "chosen")
	require.Equal(t, http.StatusUnprocessableEntity, ada.StatusOf(t, "/v1/games/"+ada.Token+"?token="+ada.Token))

	done := s.Stop(t)
	assert.Equal(t, fmt.Sprintf("Ants is ready. Play at %s and explore the API at %[1]s/docs\n", s.URL), done.Succeeded(t))
	assert.Contains(t, done.Stderr, "id="+madeUp+" method=GET path=/v1/me status=200")
	assert.Contains(t, done.Stderr, "id=chosen method=GET path=/docs")
	assert.Equal(t, strings.Count(done.Stderr, "msg=request"), strings.Count(done.Stderr, "msg=request id="))
	assert.NotContains(t, done.Stderr, ada.Token)
}

func TestServeTakesSettingsFromFlagsOrTheEnvironment(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"flags", "environment"} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			cmd := antsCommand(t, "serve")
			for _, setting := range []struct{ flag, variable, value, overridden string }{
				{"--database-url", "DATABASE_URL", pgtest.EmptyURL(t), "nonsense"},
				{"--addr", "ANTS_ADDR", "0", "127.0.0.1:0"},
				{"--rate-limit", "ANTS_RATE_LIMIT", "0.01", "0"},
				{"--log-level", "ANTS_LOG_LEVEL", "Warning", "debug"},
				{"--cors-origins", "ANTS_CORS_ORIGINS", "https://a.example, https://b.example", "*"},
				{"--trusted-proxies", "ANTS_TRUSTED_PROXIES", "10.0.0.0/8, 127.0.0.1", "::1"},
				{"--max-streams", "ANTS_MAX_STREAMS", "1", "5"},
				{"--cache-mb", "ANTS_CACHE_MB", "1", "5"},
			} {
				if source == "flags" {
					cmd.Args = append(cmd.Args, setting.flag, setting.value)
					withEnv(cmd, setting.variable+"="+setting.overridden)
				} else {
					withEnv(cmd, setting.variable+"= "+setting.value+"\r")
				}
			}
			s := antstest.Serve(t, cmd)[0]
			assert.Contains(t, s.URL, "http://127.0.0.1:")

			// Each player and each address has one request to spend.
			ada, anyone := s.SignUp(t, "ada"), s.Anonymous()
			game := ada.NewGame(t)
			assert.Equal(t, http.StatusTooManyRequests, ada.StatusOf(t, game))
			assert.Equal(t, http.StatusOK, anyone.StatusOf(t, game, "X-Forwarded-For", "192.0.2.1"))
			assert.Equal(t, http.StatusTooManyRequests, anyone.StatusOf(t, game, "X-Forwarded-For", "192.0.2.1"))

			allowed := func(origin string) string {
				return anyone.Get(t, "/healthz", "Origin", origin).Header.Get("Access-Control-Allow-Origin")
			}
			assert.Equal(t, "https://b.example", allowed("https://b.example"))
			assert.Empty(t, allowed("https://c.example"))

			fmt.Fprintf(dial(t, anyone), "GET %s/stream HTTP/1.1\r\nHost: ants\r\nX-Forwarded-For: 192.0.2.2\r\n\r\n", game)
			storetest.Eventually(t, "a stream is open", func() bool { return strings.Contains(anyone.Get(t, "/metrics").Text, "\nants_open_streams 1\n") })
			assert.Contains(t, anyone.Get(t, game+"/stream", "X-Forwarded-For", "192.0.2.3").Text, "limit of 1 open streams")

			assert.NotContains(t, s.Stop(t).Stderr, "level=INFO")
		})
	}
}

func TestBlankVariablesAreUnset(t *testing.T) {
	t.Parallel()
	cmd := withEnv(antsCommand(t, "serve", "--database-url", pgtest.EmptyURL(t)), "ANTS_RATE_LIMIT=", "ANTS_LOG_LEVEL= ", "ANTS_CACHE_MB=\r")
	s := antstest.Serve(t, cmd)[0]
	s.SignUp(t, "ada")
	assert.Contains(t, s.Stop(t).Stderr, "level=INFO msg=request")
}

func TestServeRefusesBadSettings(t *testing.T) {
	t.Parallel()
	taken, databaseURL := listenOnLoopback(t).Addr().String(), pgtest.EmptyURL(t)
	for _, c := range []struct {
		setting string
		status  int
		want    string
	}{
		{"--addr=localhost", exitUsage, `--addr: "localhost" is not an address such as 127.0.0.1:8080`},
		{"--addr=127.0.0.1:70000", exitUsage, "is not an address"},
		{"--addr=" + taken, exitFailure, "choose another address with --addr"},
		{"--rate-limit=-1", exitUsage, "--rate-limit must be 0 (off) or more"},
		{"--rate-limit=NaN", exitUsage, "--rate-limit must be 0 (off) or more"},
		{"ANTS_RATE_LIMIT=fast", exitUsage, `ANTS_RATE_LIMIT="fast"`},
		{"--log-level=loud", exitUsage, `--log-level: "loud" is not debug, info, warn or error`},
		{"--trusted-proxies=10.0.0.1,nginx", exitUsage, `--trusted-proxies: "nginx" is not an address or a network`},
		{"--cors-origins=game.example", exitFailure, "must be a scheme and a host"},
		{"--max-streams=0", exitUsage, "--max-streams must be at least 1"},
		{"ANTS_CACHE_MB=0", exitUsage, "--cache-mb must be from 1"},
		{"--keep-unranked=24h", exitUsage, "--keep-unranked must be 0 (off) or at least 25h"},
		{"--keep-unranked=30", exitUsage, "not a duration such as 48h or 30d"},
		{"--adr=:0", exitUsage, `did you mean "--addr"`},
	} {
		cmd := antsCommand(t, "serve", "--database-url", databaseURL)
		if strings.HasPrefix(c.setting, "--") {
			cmd.Args = append(cmd.Args, c.setting)
		} else {
			withEnv(cmd, c.setting)
		}
		done := antstest.Start(t, cmd).Wait(t)
		assert.Equal(t, c.status, done.Status, c.setting)
		assert.Contains(t, done.Stderr, c.want)
		assert.Empty(t, done.Stdout, c.setting)
	}
}

func TestADatabaseURLOutranksADataFolder(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	done := antstest.Start(t, withEnv(antsCommand(t, "migrate", "--data-dir", dir), "DATABASE_URL="+pgtest.EmptyURL(t))).Wait(t)
	done.Succeeded(t)
	assert.Contains(t, done.Stderr, "not the data folder "+dir)
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, entries)
}

func TestSIGTERMClosesStreamsAndFinishesRequests(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	s := startServer(t, "--database-url", databaseURL)
	ada := s.SignUp(t, "ada")
	game := ada.NewGame(t)
	stream := ada.Watch(t, game)
	stream.Next(t)
	underWay := beginPost(t, ada, game+"/ants", "key", len(placeThrower))

	require.NoError(t, s.Cmd.Process.Signal(syscall.SIGTERM))
	assert.NotContains(t, rest(t, stream), "event: end", "the game is not over")
	fmt.Fprint(underWay, placeThrower)
	response, err := http.ReadResponse(bufio.NewReader(underWay), nil)
	require.NoError(t, err)
	defer response.Body.Close()

	assert.Equal(t, http.StatusOK, response.StatusCode)
	s.Wait(t).Succeeded(t)
	assert.Equal(t, 2, pgtest.QueryInt(t, pgtest.Connect(t, databaseURL), `select count(*) from events`))
}

func TestServersStartTogetherOnAnEmptyDatabase(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.EmptyURL(t)
	servers := antstest.Serve(t, antsServe(t, database), antsServe(t, database), antsServe(t, database), antsServe(t, database))
	ada := servers[0].SignUp(t, "ada")
	game := ada.NewGame(t)
	var log strings.Builder
	for i, s := range servers {
		assert.Equal(t, i+1, s.As(ada.Token).Post(t, game+"/turns", "").Turn)
		log.WriteString(s.Stop(t).Stderr)
	}
	assert.Equal(t, 1, strings.Count(log.String(), "name=00001_"), log.String())
}

func TestServeListensWhereItsHostSaysUnlessToldOtherwise(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.URL(t)
	_, taken, _ := net.SplitHostPort(listenOnLoopback(t).Addr().String())
	hosted := withEnv(antsCommand(t, "serve", database), "ANTS_ADDR=", "PORT="+taken+"\r")
	antstest.Start(t, hosted).Wait(t).FailedWith(t, "listen tcp :"+taken)
	antstest.Serve(t, withEnv(antsCommand(t, "serve", database), "PORT="+taken))
}
