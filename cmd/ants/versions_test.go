//go:build versions

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

// It needs Postgres 15 or 16, and 17 or later in the folder that ANTS_TEST_NEWER_POSTGRES names.
func TestVersionsOfPostgresRestoreEachOthersBackups(t *testing.T) {
	t.Parallel()
	newer := os.Getenv("ANTS_TEST_NEWER_POSTGRES")
	require.FileExists(t, filepath.Join(newer, "pg_dump"), "set ANTS_TEST_NEWER_POSTGRES to the programs of Postgres 17 or later")
	withNewer := func(args ...string) *exec.Cmd {
		return withEnv(antsCommand(t, args...), "PATH="+newer+string(filepath.ListSeparator)+os.Getenv("PATH"))
	}
	run := func(args ...string) string { return antstest.Start(t, withNewer(args...)).Wait(t).Succeeded(t) }
	oldURL, newDir := pgtest.EmptyURL(t), pgtest.Dir(t)
	old, private := "--database-url="+oldURL, "--data-dir="+newDir
	require.Greater(t, 17, pgtest.QueryInt(t, pgtest.Connect(t, oldURL), `select current_setting('server_version_num')::int / 10000`))

	kept := storeKeepsake(t, startServer(t, old))
	require.Contains(t, run("admin", "restore", backUp(t, old), private), allWell)
	version, err := os.ReadFile(filepath.Join(newDir, "postgres", "PG_VERSION"))
	require.NoError(t, err)
	require.GreaterOrEqual(t, strings.TrimSpace(string(version)), "17")

	file := filepath.Join(t.TempDir(), "newer.dump")
	run("admin", "backup", file, private)
	kept.requireOn(t, antstest.Serve(t, withNewer("serve", private))[0])

	for _, target := range []string{"--database-url=" + pgtest.EmptyURL(t), "--data-dir=" + pgtest.Dir(t)} {
		require.Contains(t, run("admin", "restore", file, target), allWell)
		kept.requireOn(t, antstest.Serve(t, withNewer("serve", target))[0])
	}

	// The manual's way of going back, with the newer programs and the older server.
	rolledBack := "--database-url=" + pgtest.EmptyURL(t)
	run("admin", "restore", file, "--no-migrate", rolledBack)
	kept.requireOn(t, startServer(t, rolledBack))
}
