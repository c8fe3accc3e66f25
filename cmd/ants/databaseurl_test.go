package main

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestThePasswordIsNeverShown(t *testing.T) {
	t.Parallel()
	const password = "opensesame"
	nowhere := t.TempDir()
	silent := listenOnLoopback(t).Addr().String()
	unknownUser, err := url.Parse(startRelay(t, pgtest.EmptyURL(t)).url)
	require.NoError(t, err)
	unknownUser.User = url.UserPassword("stranger", password)

	for _, c := range []struct{ command, url, want string }{
		{"serve", "postgres://ada:" + password + "@" + silent + "x/ants", "URL is not valid"},
		{"migrate", "postgres://ada:" + password + "%zz@" + silent + "/ants", "URL is not valid"},
		{"verify", "'postgres://ada:" + password + "@" + silent + "/ants?sslmode=disable'", "URL is not valid"},
		{"serve", "postgres://ada:" + password + "@/ants?host=" + nowhere, "failed to connect"},
		{"verify", "user=ada password=" + password + " host=" + nowhere, "failed to connect"},
		{"migrate", "postgres://ada:" + password + "@" + silent + "/ants?connect_timeout=1&sslmode=disable", "timeout"},
		{"serve", unknownUser.String(), `"stranger"`},
	} {
		done := antstest.Start(t, withEnv(antsCommand(t, c.command), "DATABASE_URL="+c.url, "PGHOST="+nowhere, "ANTS_LOG_LEVEL=debug")).Wait(t)
		assert.Equal(t, exitFailure, done.Status, c.url)
		assert.Contains(t, done.Stderr, c.want)
		assert.NotContains(t, done.Stdout+done.Stderr, password)
	}

	for _, args := range [][]string{{"serve", "--help"}, {"verify", unknownUser.String()}} {
		done := antstest.Start(t, withEnv(antsCommand(t, args...), "DATABASE_URL="+unknownUser.String())).Wait(t)
		assert.Contains(t, done.Stdout+done.Stderr, "--database-url")
		assert.NotContains(t, done.Stdout+done.Stderr, password)
	}
}
