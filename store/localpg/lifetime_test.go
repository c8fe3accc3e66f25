//go:build unix

package localpg

import (
	"context"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	saveAnt = "CREATE TABLE ants AS SELECT 'thrower' AS name"
	loadAnt = "SELECT name FROM ants"
)

func TestKilledUserLeavesNoPostgresAndLosesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := spawn(t, dir)
	query(t, first.url(t), saveAnt)
	first.signalGroup(t, syscall.SIGKILL)

	atOnce := spawn(t, dir)
	assert.Equal(t, "thrower", query(t, atOnce.url(t), loadAnt))
	pid := postgresPID(t, dir)
	atOnce.signalGroup(t, syscall.SIGKILL)

	eventually(t, "every process ends", func() bool { return !folder(dir).inUse() })
	assert.False(t, alive(pid))
	assert.NoFileExists(t, filepath.Join(folder(dir).data(), "postmaster.pid"), "the shutdown is clean")
}

func TestPostgresLivesAsLongAsAnyUser(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	launcher := spawn(t, dir)
	url := launcher.url(t)
	pid := postgresPID(t, dir)

	visitor := start(t, dir)
	require.NoError(t, visitor.Close())
	last := start(t, dir)
	launcher.signalGroup(t, syscall.SIGINT) // As Ctrl-C does.

	query(t, url, saveAnt)
	assert.Equal(t, pid, postgresPID(t, dir), "it never stopped")
	require.NoError(t, last.Close())
	assert.False(t, alive(pid))
}

func TestUsersMayStartAndLeaveTogether(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	users := []*userProcess{spawn(t, dir), spawn(t, dir), spawn(t, dir), spawn(t, dir)}
	startTimes := map[string]bool{}
	for _, user := range users {
		startTimes[query(t, user.url(t), "SELECT pg_postmaster_start_time()")] = true
	}
	assert.Len(t, startTimes, 1)
	pid := postgresPID(t, dir)

	for _, user := range users {
		require.NoError(t, user.input.Close())
	}
	for _, user := range users {
		require.NoError(t, user.Wait())
	}
	eventually(t, "Postgres stops", func() bool { return !alive(pid) })
}

func TestCrashedPostgresComesBack(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	launcher := spawn(t, dir)
	query(t, launcher.url(t), saveAnt)
	cluster := start(t, dir)
	launcher.leave(t)

	for _, launchedBy := range []string{"a user that has left", "this user"} {
		require.NoError(t, syscall.Kill(postgresPID(t, dir), syscall.SIGKILL))
		eventually(t, "the Postgres launched by "+launchedBy+" comes back", func() bool {
			name, _ := tryQuery(t.Context(), cluster.URL(), loadAnt)
			return name == "thrower"
		})
	}
}

func TestInterruptedFirstStartDoesNotWedgeTheFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	initdbIsAtWork := func() bool {
		_, err := os.Stat(filepath.Join(folder(dir).staging(), "PG_VERSION"))
		return err == nil
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	failed := make(chan error, 1)
	go func() {
		_, err := Start(ctx, Config{Dir: dir})
		failed <- err
	}()
	eventually(t, "initdb starts", initdbIsAtWork)
	cancel()
	require.ErrorIs(t, <-failed, context.Canceled)

	killed := spawn(t, dir)
	eventually(t, "initdb starts again", initdbIsAtWork)
	killed.signalGroup(t, syscall.SIGKILL)

	query(t, start(t, dir).URL(), saveAnt)
	assert.NoDirExists(t, folder(dir).staging())
}
