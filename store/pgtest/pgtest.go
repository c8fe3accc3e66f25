// Package pgtest gives each test a real Postgres database of its own.
//
// A package's tests share one throwaway cluster, started on first use and removed by [Main]:
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
//
// If ANTS_TEST_QUERY_MODE is set, the databases' URLs have it as default_query_exec_mode.
package pgtest

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// URL creates a database with the latest schema, which is dropped when the test ends.
func URL(tb testing.TB) string {
	tb.Helper()
	template, err := migratedTemplate()
	require.NoError(tb, err)
	return clone(tb, template)
}

// EmptyURL is like [URL], but the database has no tables.
func EmptyURL(tb testing.TB) string {
	tb.Helper()
	return clone(tb, "template0") // unlike template1, it can have no session that would block a copy
}

func clone(tb testing.TB, template string) string {
	tb.Helper()
	name := "ants_test_" + strings.ToLower(rand.Text())
	require.NoError(tb, execute("CREATE DATABASE "+name+" TEMPLATE "+template+" STRATEGY FILE_COPY")) // cheaper than logging each page
	tb.Cleanup(func() { require.NoError(tb, execute("DROP DATABASE IF EXISTS "+name+" WITH (FORCE)")) })
	return urlOf(name)
}

func urlOf(database string) string {
	running, _ := cluster() // the database is on it
	url := strings.Replace(running.URL(), "/postgres?", "/"+database+"?", 1)
	if mode := os.Getenv("ANTS_TEST_QUERY_MODE"); mode != "" {
		url += "&default_query_exec_mode=" + mode
	}
	return url
}

// Connect opens a connection, which is closed when the test ends.
func Connect(tb testing.TB, url string) *pgx.Conn {
	tb.Helper()
	conn, err := pgx.Connect(tb.Context(), url)
	require.NoError(tb, err)
	tb.Cleanup(func() { conn.Close(context.WithoutCancel(tb.Context())) })
	return conn
}

// QueryInt returns the one number that a query selects.
func QueryInt(tb testing.TB, conn *pgx.Conn, sql string) (n int) {
	tb.Helper()
	require.NoError(tb, conn.QueryRow(tb.Context(), sql).Scan(&n))
	return n
}

// Program returns the path of one of Postgres's programs, such as psql or pg_dump.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	running, err := cluster()
	require.NoError(tb, err)
	return filepath.Join(running.BinDir, name)
}

// Dir returns an empty folder in which a private Postgres can live, even under root. It is removed
// when the test ends.
func Dir(tb testing.TB) string {
	tb.Helper()
	dir, err := makeDir()
	require.NoError(tb, err)
	// A Postgres whose user was killed writes files as it stops.
	tb.Cleanup(func() {
		require.Eventually(tb, func() bool { return os.RemoveAll(dir) == nil }, time.Minute, 50*time.Millisecond, "removing %s", dir)
	})
	return dir
}

// makeDir makes a temporary folder that Postgres's user can pass through.
func makeDir() (string, error) {
	dir, err := os.MkdirTemp("", "ants-test-")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o711)
}
