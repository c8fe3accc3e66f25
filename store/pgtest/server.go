package pgtest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/localpg"
	"github.com/antsvsbees/ants/store/pg"
)

// patience is long enough for a first download.
const patience = 5 * time.Minute

// removeCluster is nil unless [Main] is running.
var removeCluster func() error

// Main runs the tests, removes the cluster if they started it, and returns the exit status.
// It leaves no goroutine behind, so a leak check may follow it.
func Main(m *testing.M) int {
	removeCluster = func() error { return nil }
	status := m.Run()
	if err := removeCluster(); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		return max(status, 1)
	}
	return status
}

var cluster = sync.OnceValues(func() (*localpg.Cluster, error) {
	if removeCluster == nil {
		return nil, errors.New("the package's TestMain must call pgtest.Main")
	}
	dir, err := makeDir()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	benchmarking := flag.Lookup("test.bench").Value.String() != "" // a benchmark must pay for real commits
	started, err := localpg.Start(ctx, localpg.Config{Dir: dir, Progress: os.Stderr, Disposable: !benchmarking})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	removeCluster = func() error { return errors.Join(started.Close(), os.RemoveAll(dir)) }
	return started, nil
})

// migratedTemplate is migrated once and then only copied.
var migratedTemplate = sync.OnceValues(func() (string, error) {
	const name = "migrated"
	if err := execute("CREATE DATABASE " + name); err != nil {
		return "", err
	}
	db, err := pg.Open(pg.Config{URL: urlOf(name)})
	if err != nil {
		return "", err
	}
	defer db.Pool().Close()
	_, err = db.Migrate(context.Background())
	return name, err
})

// execute runs a statement on the cluster. It has a context of its own because a test's is over by
// the time of its cleanup.
func execute(sql string) error {
	running, err := cluster()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	conn, err := pgx.Connect(ctx, running.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}
