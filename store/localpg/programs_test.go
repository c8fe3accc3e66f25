//go:build unix

package localpg

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// installation makes a folder whose postgres can only tell its version.
func installation(t *testing.T, version string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(openDir(t))
	require.NoError(t, err)
	for _, name := range []string{"postgres", "initdb", "pg_dump", "pg_restore", "psql"} {
		writeFile(t, filepath.Join(dir, name), "#!/bin/sh\necho 'postgres (PostgreSQL) "+version+"'\n", 0o755)
	}
	return dir
}

// Not parallel: a script cannot be run while another test's fork holds it open for writing.
func TestFindPrefersTheVersionOfTheData(t *testing.T) {
	old, current, beta := installation(t, "12.4"), installation(t, "16.2 (Debian 16.2-1)"), installation(t, "19beta1")
	links := openDir(t)
	require.NoError(t, os.Symlink(filepath.Join(current, "postgres"), filepath.Join(links, "postgres")))
	f := finder{command: testAccount(t).command, dirs: []string{t.TempDir(), old, links, beta}, cacheDir: t.TempDir(), progress: io.Discard}

	for wanted, want := range map[int]string{0: current, 12: old, 19: beta} {
		dir, err := f.server(t.Context(), wanted)
		require.NoError(t, err)
		assert.Equal(t, want, dir, "for version %d", wanted)
	}
	_, err := f.server(t.Context(), 13)
	require.ErrorContains(t, err, "it needs Postgres 13")
	require.ErrorContains(t, err, "only versions 15 to 18")
	require.ErrorContains(t, err, installAdvice)
}

// Not parallel, for the same reason.
func TestTheOldestToolsThatWillDoAreChosen(t *testing.T) {
	v15, v17, v18, partial := installation(t, "15.1"), installation(t, "17.2"), installation(t, "18.0"), installation(t, "16.0")
	require.NoError(t, os.Remove(filepath.Join(partial, "psql")))
	f := finder{command: exec.CommandContext, dirs: []string{partial, v18, v15, v17}, cacheDir: t.TempDir(), progress: io.Discard}
	for major, want := range map[int]string{15: v15, 16: v17, 18: v18, 99: ""} {
		dir, err := f.tools(t.Context(), major)
		assert.Equal(t, want, dir, major)
		assert.Equal(t, want == "", err != nil, major)
	}
}

// Not parallel, for the same reason.
func TestACachedBundleRunsAsPostgresUser(t *testing.T) {
	cache := installation(t, "18.1")
	bundle := filepath.Join(cache, "bundle")
	require.NoError(t, os.Mkdir(bundle, 0o700))
	require.NoError(t, os.Rename(filepath.Join(cache, "postgres"), filepath.Join(bundle, "postgres")))
	require.NoError(t, os.Chmod(filepath.Join(bundle, "postgres"), 0o700))
	require.NoError(t, os.Chmod(cache, 0o700))

	require.NoError(t, finder{command: testAccount(t).command}.makeRunnable(t.Context(), cache, bundle))
	require.ErrorContains(t, finder{command: testAccount(t).command}.makeRunnable(t.Context(), cache, cache), "does not run here")
}

func TestFailedDownloadSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	corrupt := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000000")
		_, _ = io.WriteString(w, strings.Repeat("x", 1_000_000))
	}
	cutShort := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "1000000")
		_, _ = io.WriteString(w, strings.Repeat("x", 500_000))
	}
	for _, test := range []struct {
		name                    string
		version                 int
		mirror                  http.HandlerFunc
		wantError, wantProgress string
	}{
		{"corrupt", 0, corrupt, "SHA-256 mismatch", "Downloading Postgres 18"},
		{"cut short", 0, cutShort, "unexpected EOF", "Downloading Postgres 18"},
		{"missing", 16, http.NotFound, "/postgresql-16.", "Downloading Postgres 16"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			mirror := httptest.NewServer(test.mirror)
			defer mirror.Close()
			var progress strings.Builder
			f := finder{command: testAccount(t).command, mirror: mirror.URL, cacheDir: t.TempDir(), progress: &progress}

			_, err := f.server(t.Context(), test.version)

			require.ErrorContains(t, err, test.wantError)
			require.ErrorContains(t, err, installAdvice)
			assert.Contains(t, progress.String(), test.wantProgress)
			left, err := os.ReadDir(f.cacheDir)
			require.NoError(t, err)
			for _, entry := range left {
				assert.Equal(t, ".lock", filepath.Ext(entry.Name()), "nothing of the download is kept")
			}
		})
	}
}
