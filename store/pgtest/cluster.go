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

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/localpg"
)

// patience is long enough for a first download.
const patience = 5 * time.Minute

var throwaway lazyCluster

// Main runs the tests, removes the cluster if they started it, and returns the exit status.
// It leaves no goroutine behind, so a leak check may follow it.
func Main(m *testing.M) int {
	throwaway.willBeRemoved = true
	status := m.Run()
	if err := errors.Join(migrated.remove(), throwaway.remove()); err != nil {
		fmt.Fprintln(os.Stderr, "pgtest:", err)
		return max(status, 1)
	}
	return status
}

type lazyCluster struct {
	willBeRemoved bool

	once    sync.Once
	dir     string
	cluster *localpg.Cluster
	err     error
}

func (l *lazyCluster) get(tb testing.TB) *localpg.Cluster {
	tb.Helper()
	require.True(tb, l.willBeRemoved, "the package's TestMain must call pgtest.Main")
	l.once.Do(func() {
		if l.dir, l.err = makeDir(); l.err != nil {
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		benchmarking := flag.Lookup("test.bench").Value.String() != "" // a benchmark must pay for real commits
		l.cluster, l.err = localpg.Start(ctx, localpg.Config{Dir: l.dir, Progress: os.Stderr, Disposable: !benchmarking})
	})
	require.NoError(tb, l.err)
	return l.cluster
}

func (l *lazyCluster) remove() error {
	var err error
	if l.cluster != nil {
		err = l.cluster.Close()
	}
	return errors.Join(err, os.RemoveAll(l.dir))
}

// makeDir makes a temporary folder that Postgres's user can pass through.
func makeDir() (string, error) {
	dir, err := os.MkdirTemp("", "ants-test-")
	if err != nil {
		return "", err
	}
	return dir, os.Chmod(dir, 0o711)
}

// removeDir keeps trying, because a Postgres whose user was killed writes files as it stops.
func removeDir(dir string) error {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		if err := os.RemoveAll(dir); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}
