package localpg

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLockFilesThatNameAnotherProgramAreStale(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	first := start(t, dir)
	query(t, first.URL(), saveAnt)
	require.NoError(t, first.Close())

	// Postgres takes a live process of its own user for a rival.
	owner := testAccount(t)
	stranger := owner.command(t.Context(), "sleep", "600")
	require.NoError(t, stranger.Start())
	t.Cleanup(func() { _ = stranger.Wait() }) // The test's context kills it.
	for _, name := range []string{"postmaster.pid", socketName + ".lock", "../run.lock"} {
		path := filepath.Join(folder(dir).data(), name)
		writeFile(t, path, fmt.Sprintf("%d\n%s\n", stranger.Process.Pid, folder(dir).data()), 0o600)
		require.NoError(t, os.Chown(path, owner.uid, owner.gid))
	}

	assert.Equal(t, "thrower", query(t, start(t, dir).URL(), loadAnt))
	assert.True(t, alive(stranger.Process.Pid))
}

func TestAPostgresStartedByHandKeepsItsLockFiles(t *testing.T) {
	t.Parallel()
	dir := openDir(t)
	first := start(t, dir)
	require.NoError(t, first.Close())
	pgCtl := func(args ...string) *exec.Cmd {
		return testAccount(t).command(t.Context(), filepath.Join(first.BinDir, "pg_ctl"), append(args, "--wait", "--pgdata", folder(dir).data())...)
	}
	require.NoError(t, pgCtl("start", "--options", "-c listen_addresses= -c unix_socket_directories=. -p 5433").Run())
	defer func() { require.NoError(t, pgCtl("stop").Run()) }()
	pid := postgresPID(t, dir)

	_, err := Start(t.Context(), Config{Dir: dir})

	require.ErrorContains(t, err, `lock file "postmaster.pid" already exists`)
	assert.Equal(t, pid, postgresPID(t, dir))
}
