//go:build proxies

package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestProxiesPgBouncerInTransactionMode(t *testing.T) {
	t.Parallel()
	pooled := startPgBouncer(t, pgtest.EmptyURL(t))
	database := "--database-url=" + pooled + "&default_query_exec_mode=cache_describe"
	servers := antstest.Serve(t, antsServe(t, database), antsServe(t, database))
	one, two := servers[0], servers[1]
	assert.Equal(t, "The database is up to date.\n", runAnts(t, "migrate", database).Succeeded(t))
	ada := one.SignUp(t, "ada")

	t.Run("keys and streams", func(t *testing.T) {
		game := ada.NewGame(t)
		stream := two.As(ada.Token).Watch(t, game)
		stream.Next(t)
		first := ada.Post(t, game+"/ants", placeThrower, keyHeader, "key")
		assert.Equal(t, first.Text, two.As(ada.Token).Post(t, game+"/ants", placeThrower, keyHeader, "key").Text)
		assert.Equal(t, first.Events, stream.Next(t).Events)
		assert.Equal(t, "not_enough_food", two.As(ada.Token).Send(t, http.MethodPost, game+"/ants", strings.Replace(placeThrower, "0_0", "0_1", 1)).Code)
	})

	t.Run("racing moves and endings", func(t *testing.T) {
		const players, turnsToWin = 12, 8
		var racing sync.WaitGroup
		for i := range players {
			player := two.SignUp(t, fmt.Sprint("player", i))
			game := player.NewGame(t)
			player.Post(t, game+"/ants", placeThrower)
			for turn := range turnsToWin {
				racing.Go(func() {
					r, err := servers[turn%2].As(player.Token).Try(http.MethodPost, game+"/turns", "", keyHeader, fmt.Sprint(turn))
					if assert.NoError(t, err) {
						assert.Equal(t, http.StatusOK, r.Status, r.Text)
					}
				})
			}
		}
		racing.Wait()
		board := ada.Get(t, "/v1/leaderboards/default?around=player3").Items
		require.Len(t, board, players)
		assert.Equal(t, winningScore, board[players-1].Score)
		assert.Equal(t, players+1, strings.Count(two.As(ada.Token).Get(t, "/v1/leaderboards/default?format=csv").Text, "\n"))
	})

	t.Run("timed games", func(t *testing.T) {
		game := "/v1/games/" + ada.Post(t, "/v1/games", `{"turn_seconds": 1}`).ID
		stream := two.As(ada.Token).Watch(t, game)
		ada.Post(t, game+"/ants", placeThrower)
		var events []antstest.Event
		for len(events) < 3 {
			events = append(events, stream.Next(t).Events...)
		}
		assert.Equal(t, []antstest.Event{{Version: 3, Type: "turn_advanced", By: "clock"}, {Version: 4, Type: "turn_advanced", By: "clock"}}, events[1:3])
	})

	t.Run("verify and admin", func(t *testing.T) {
		execSQL(t, pgtest.Connect(t, pooled), `delete from entries`)
		assert.Equal(t, exitFailure, runAnts(t, "verify", database).Status)
		assert.Contains(t, runAnts(t, "admin", "rebuild", database).Succeeded(t), "Repaired:")
		runAnts(t, "admin", "delete-player", "player0", database).Succeeded(t)
		assert.Equal(t, allWell, runAnts(t, "verify", database).Succeeded(t))
	})

	for _, s := range servers {
		assert.NotContains(t, s.Stop(t).Stderr, "level=ERROR")
	}
}

func TestProxiesPgBouncerWithoutItsSettingIsExplained(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + startPgBouncer(t, pgtest.EmptyURL(t))
	var done antstest.Result
	storetest.Eventually(t, "a prepared statement meets another client's", func() bool {
		done = runAnts(t, "migrate", database)
		return done.Status != 0
	})
	assert.Contains(t, done.Stderr, "add default_query_exec_mode=cache_describe")
}

func TestProxiesPgBouncerAsHostedServicesNameIt(t *testing.T) {
	t.Parallel()
	directURL := pgtest.EmptyURL(t)
	pooled := "--database-url=" + startPgBouncer(t, directURL) + "&pgbouncer=true"
	source := "--database-url=" + pgtest.EmptyURL(t)
	kept := storeKeepsake(t, startServer(t, source))

	restore(t, backUp(t, source), pooled)
	runAnts(t, "admin", "backup", t.TempDir()+"/ants.dump", pooled).FailedWith(t, "direct URL")
	kept.requireOn(t, startServer(t, pooled))
	backUp(t, "--database-url="+directURL)
}

// startPgBouncer has fewer connections than its clients do, so that they must share.
func startPgBouncer(t *testing.T, databaseURL string) string {
	t.Helper()
	// The relay lets any user reach the private Postgres, as PgBouncer will not run as root.
	link := startRelay(t, databaseURL)
	_, postgresPort, _ := net.SplitHostPort(link.address)
	address := antstest.FreeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	login := "user=" + link.upstream.User
	if link.upstream.Password != "" {
		login += " password=" + link.upstream.Password
	}
	args := []string{writeConfig(t, t.TempDir(), `
[databases]
ants = host=127.0.0.1 port=%s dbname=%s %s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 4
server_round_robin = 1
`, postgresPort, link.upstream.Database, login, port)}
	if os.Geteuid() == 0 {
		args = append([]string{"--user=nobody"}, args...)
	}
	startDaemon(t, address, "pgbouncer", args...)
	return "postgres://ants@" + address + "/ants?sslmode=disable"
}

func writeConfig(t *testing.T, dir, format string, args ...any) string {
	t.Helper()
	path := filepath.Join(dir, "config")
	require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, format, args...), 0o600))
	return path
}
