//go:build unix

package localpg

import (
	"cmp"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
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
	f := finder{owner: testAccount(t), dirs: []string{t.TempDir(), old, links, beta}}

	for wanted, want := range map[string]string{"": current, "12": old, "19": beta} {
		dir, err := f.find(t.Context(), wanted)
		require.NoError(t, err)
		assert.Equal(t, want, dir, "for version %q", wanted)
	}
	_, err := f.find(t.Context(), "13")
	require.ErrorContains(t, err, current+" is version 16")
	require.ErrorContains(t, err, installAdvice("13"))
}

// Not parallel, for the same reason.
func TestTheOldestToolsThatWillDoAreChosen(t *testing.T) {
	v15, v17, v18, partial := installation(t, "15.1"), installation(t, "17.2"), installation(t, "18.0"), installation(t, "16.0")
	require.NoError(t, os.Remove(filepath.Join(partial, "psql")))
	for major, want := range map[int]string{15: v15, 16: v17, 18: v18, 19: ""} {
		assert.Equal(t, want, nearestTools(t.Context(), []string{partial, v18, v15, v17}, major), major)
	}
}

func TestAdviceNamesAVersionThatWillDo(t *testing.T) {
	t.Parallel()
	for osRelease, want := range map[string]string{
		"NAME=\"Ubuntu\"\nID=ubuntu\nID_LIKE=debian\n":   "apt.postgresql.org.sh && sudo apt install postgresql-18",
		"ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n": "postgresql18-server",
		"ID=alpine\n": "version 18 from",
	} {
		assert.Contains(t, adviceFor("linux", osRelease, "18"), want)
	}
}

// Not parallel, for the same reason as the first.
func TestPublishedBundleRunsAsPostgresUser(t *testing.T) {
	cache := installation(t, "18.1")
	bundle := filepath.Join(cache, "bundle")
	require.NoError(t, os.Mkdir(bundle, 0o700))
	require.NoError(t, os.Rename(filepath.Join(cache, "postgres"), filepath.Join(bundle, "postgres")))
	require.NoError(t, os.Chmod(filepath.Join(bundle, "postgres"), 0o700))
	require.NoError(t, os.Chmod(cache, 0o700))

	require.NoError(t, publish(cache, bundle))

	version, err := finder{owner: testAccount(t)}.versionIn(t.Context(), bundle)
	require.NoError(t, err)
	assert.Equal(t, "18", version)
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
		name, version           string
		mirror                  http.HandlerFunc
		wantError, wantProgress string
	}{
		{"corrupt", "", corrupt, "SHA-256 mismatch", "100% of 1.0 MB"},
		{"cut short", "", cutShort, "unexpected EOF", "50% of 1.0 MB"},
		{"missing", "16", http.NotFound, "/postgresql-16.", "Downloading Postgres 16 from 127.0.0.1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			mirror := httptest.NewServer(test.mirror)
			defer mirror.Close()
			var progress strings.Builder
			f := finder{owner: testAccount(t), mirror: mirror.URL, cacheDir: t.TempDir(), progress: &progress}

			_, err := f.find(t.Context(), test.version)

			require.ErrorContains(t, err, test.wantError)
			require.ErrorContains(t, err, installAdvice(cmp.Or(test.version, downloadVersion)))
			assert.Contains(t, progress.String(), test.wantProgress)
			left, err := os.ReadDir(f.cacheDir)
			require.NoError(t, err)
			for _, entry := range left {
				assert.Equal(t, ".lock", filepath.Ext(entry.Name()), "nothing of the download is kept")
			}
		})
	}
}
