//go:build unix

package localpg

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOrdinaryUserWithAHostileEnvironment(t *testing.T) {
	t.Parallel()
	home, owner := openDir(t), testAccount(t)
	require.NoError(t, os.Chown(home, owner.uid, owner.gid))
	user := spawn(t, durableDir, func(cmd *exec.Cmd) {
		cmd.Dir = home
		cmd.Env = append(os.Environ(), "LANG=tr_TR.ISO-8859-9", "LC_ALL=nonsense", "TZ=Asia/Tokyo",
			"PGDATA=/nonexistent", "PGPORT=1", "PGUSER=stranger", "PGDATESTYLE=German", "PGCLIENTENCODING=LATIN1")
		if !owner.isCurrent() {
			cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(owner.uid), Gid: uint32(owner.gid)}
			cmd.Env = append(cmd.Env, "PATH="+installedBinDir(t))
		}
	})
	url := user.url(t)

	for name, want := range map[string]string{
		"server_encoding": "UTF8", "DateStyle": "ISO, MDY", "TimeZone": "UTC", "listen_addresses": "",
		"fsync": "on", "synchronous_commit": "on", "jit": "off", "shared_buffers": "128MB", "max_wal_size": "2GB",
	} {
		assert.Equal(t, want, query(t, url, "SHOW "+name), name)
	}
	assert.Equal(t, "C C", query(t, url, "SELECT datcollate || ' ' || datctype FROM pg_database WHERE datname = current_database()"))
	socketDir, err := os.Stat(filepath.Join(home, durableDir, "postgres"))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), socketDir.Mode().Perm())
}

func installedBinDir(t *testing.T) string {
	t.Helper()
	dir, err := newFinder(testAccount(t).command, t.Output()).server(t.Context(), 0)
	require.NoError(t, err)
	return dir
}

func TestAwkwardPaths(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), strings.Repeat("long ", 30), `it's "$HOME", 100% \ é`)
	query(t, start(t, dir).URL(), saveAnt)

	// Each alias joins the same cluster. Only a short parent leaves room for one that needs no link.
	short, err := os.MkdirTemp("/tmp", "ants-") //nolint:usetesting // t.TempDir can be too long.
	require.NoError(t, err)
	t.Cleanup(func() { os.RemoveAll(short) })
	for _, name := range []string{`a b+'c"&d=%20?#é`, "a,b"} {
		require.NoError(t, os.Symlink(dir, filepath.Join(short, name)))
		cluster := start(t, filepath.Join(short, name))
		assert.Equal(t, "thrower", query(t, cluster.URL(), loadAnt))
		output, err := exec.Command(filepath.Join(cluster.BinDir, "psql"), "-XAtc", loadAnt, cluster.URL()).CombinedOutput()
		require.NoError(t, err, "%s", output)
		assert.Equal(t, "thrower\n", string(output))
	}

	linked := start(t, dir)
	config, err := pgx.ParseConfig(linked.URL())
	require.NoError(t, err)
	require.NoError(t, linked.Close())
	assert.NoDirExists(t, filepath.Dir(config.Host), "the link is removed")
	assert.DirExists(t, folder(dir).data())
}

func TestUnusableDataIsExplainedAndKept(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ name, file, text, want string }{
		{"another version", "PG_VERSION", "11\n", "it needs Postgres 11"},
		{"somebody's files", "notes.txt", "precious", "holds files but no PG_VERSION"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			path := filepath.Join(folder(dir).data(), test.file)
			writeFile(t, path, test.text, 0o600)

			_, err := Start(t.Context(), Config{Dir: dir})

			require.ErrorContains(t, err, test.want)
			assert.FileExists(t, path)
		})
	}
}

func TestFailedStartQuotesPostgres(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, start(t, dir).Close())
	settingsFile := filepath.Join(folder(dir).data(), "postgresql.auto.conf")

	writeFile(t, settingsFile, "work_mem = 'plenty'\n", 0o600)
	_, err := Start(t.Context(), Config{Dir: dir})
	require.ErrorContains(t, err, `"work_mem": "plenty"`)

	writeFile(t, settingsFile, "", 0o600)
	query(t, start(t, dir).URL(), saveAnt)
}
