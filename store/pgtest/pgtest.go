// Package pgtest gives each test a real Postgres database of its own.
//
// A package's tests share one throwaway cluster, started on first use and removed by [Main]:
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
//
// If ANTS_TEST_DATABASE_URL is set, the databases are created on that server instead.
// If ANTS_TEST_QUERY_MODE is set, their URLs have it as default_query_exec_mode.
package pgtest

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

const (
	serverVariable = "ANTS_TEST_DATABASE_URL"
	modeVariable   = "ANTS_TEST_QUERY_MODE"
)

// URL creates a database with the latest schema, which is dropped when the test ends.
func URL(tb testing.TB) string {
	tb.Helper()
	return clone(tb, migrated.get(tb))
}

// EmptyURL is like [URL], but the database has no tables.
func EmptyURL(tb testing.TB) string {
	tb.Helper()
	return clone(tb, emptyTemplate)
}

func clone(tb testing.TB, template string) string {
	tb.Helper()
	server, name := server(tb), newName()
	databaseURL, err := withDatabase(server, name)
	require.NoError(tb, err)
	require.NoError(tb, createDatabase(server, name, template))
	tb.Cleanup(func() { require.NoError(tb, dropDatabase(server, name)) })
	return databaseURL
}

func newName() string { return "ants_test_" + strings.ToLower(rand.Text()) }

func createDatabase(server, name, template string) error {
	return execute(server, "CREATE DATABASE "+name+" TEMPLATE "+template+" ENCODING 'UTF8'")
}

func dropDatabase(server, name string) error {
	return execute(server, "DROP DATABASE IF EXISTS "+name+" WITH (FORCE)")
}

// Dir returns an empty folder in which a private Postgres can live, even under root. It is removed
// when the test ends.
func Dir(tb testing.TB) string {
	tb.Helper()
	dir, err := makeDir()
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, removeDir(dir)) })
	return dir
}

// Program returns the path of one of Postgres's programs, such as psql or pg_dump. With a server
// from the environment, PATH is tried first.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	if os.Getenv(serverVariable) != "" {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	path := throwaway.get(tb).Program(name)
	require.FileExists(tb, path, "%s is not installed in %s", name, filepath.Dir(path))
	return path
}

func server(tb testing.TB) string {
	tb.Helper()
	if url := os.Getenv(serverVariable); url != "" {
		return url
	}
	return throwaway.get(tb).URL()
}

func withDatabase(server, name string) (string, error) {
	parsed, err := url.Parse(server)
	if err != nil || !strings.HasPrefix(parsed.Scheme, "postgres") || parsed.Query().Has("dbname") {
		return "", fmt.Errorf("%s must have the form postgres://user@host/database", serverVariable)
	}
	parsed.Path = "/" + name
	if mode := os.Getenv(modeVariable); mode != "" {
		parsed.RawQuery = strings.TrimPrefix(parsed.RawQuery+"&default_query_exec_mode="+mode, "&")
	}
	return parsed.String(), nil
}

// execute has a context of its own because a test's is over by the time of its cleanup.
func execute(server, sql string) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, server)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}
