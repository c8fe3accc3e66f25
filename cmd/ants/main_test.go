package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestTheUsualWaysOfAskingForHelpWork(t *testing.T) {
	t.Parallel()
	help := runAnts(t, "--help").Succeeded(t)
	assert.Contains(t, help, "Usage: ants <command>")
	assert.Equal(t, help, runAnts(t).Succeeded(t))
	assert.Equal(t, help, runAnts(t, "help").Succeeded(t))
	assert.Contains(t, runAnts(t, "help", "serve").Succeeded(t), "--rate-limit")
	assert.Equal(t, runAnts(t, "version").Succeeded(t), runAnts(t, "--version").Succeeded(t))
}

func TestAUsageErrorDoesNotRepeatAPassword(t *testing.T) {
	t.Parallel()
	for _, url := range []string{"postgres://ants:hunter2@db/ants", "postgres://ants:a hunter2@db/ants", "postgres://db/ants?password=hunter2"} {
		refused := runAnts(t, "migrate", url)
		assert.Equal(t, exitUsage, refused.Status)
		assert.Contains(t, refused.Stderr, "unexpected argument")
		assert.NotContains(t, refused.Stderr, "hunter2")
	}
}

func TestEveryCommandTrimsItsVariables(t *testing.T) {
	t.Parallel()
	url, dir := startServer(t, "--database-url", pgtest.URL(t)).URL, t.TempDir()
	play := withEnv(antsCommand(t, "play", "--server", url), "ANTS_CONFIG_DIR="+filepath.Join(dir, "tokens")+"\r")
	antstest.Start(t, play).Wait(t).Succeeded(t)
	assert.DirExists(t, filepath.Join(dir, "tokens"))
}

func TestAnErrorCannotCommandTheTerminal(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"code": "internal", "detail": "\u001b[2J"}`, http.StatusInternalServerError)
	}))
	defer server.Close()
	runAnts(t, "leaderboard", "--server", server.URL).FailedWith(t, "(�[2J)")
}
