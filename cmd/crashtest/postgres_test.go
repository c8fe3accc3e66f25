//go:build crash && linux

package crashtest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/localpg"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

// An ownPostgres belongs to one test, which may crash it.
type ownPostgres struct{ url, dir string }

func startOwnPostgres(t *testing.T) ownPostgres {
	t.Helper()
	dir := pgtest.Dir(t)
	cluster, err := localpg.Start(t.Context(), localpg.Config{Dir: dir})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, cluster.Close()) })
	return ownPostgres{cluster.URL(), dir}
}

// freeze stops every process of Postgres until thaw is called.
func (p ownPostgres) freeze(t *testing.T) (thaw func()) {
	t.Helper()
	_, pids := p.halt(t)
	thaw = sync.OnceFunc(func() { signalAll(syscall.SIGCONT, pids...) })
	t.Cleanup(thaw)
	return thaw
}

// crash kills every process of Postgres, which stays dead until restart is called.
func (p ownPostgres) crash(t *testing.T) (restart func()) {
	t.Helper()
	keeper, pids := p.halt(t)
	// localpg starts Postgres again only once the keeper has seen it die.
	signalAll(syscall.SIGSTOP, keeper)
	restart = sync.OnceFunc(func() { signalAll(syscall.SIGCONT, keeper) })
	t.Cleanup(restart)
	slices.Reverse(pids) // a dead postmaster would no longer hold its children's pids
	signalAll(syscall.SIGKILL, pids...)
	storetest.Eventually(t, "Postgres is dead", func() bool { return !slices.ContainsFunc(pids, alive) })
	return restart
}

// halt sends SIGSTOP to the postmaster, so that it forks no more, and then to its children.
func (p ownPostgres) halt(t *testing.T) (keeper int, pids []int) {
	t.Helper()
	postmaster := postmasterIn(t, p.dir)
	signalAll(syscall.SIGSTOP, postmaster)
	storetest.Eventually(t, "the postmaster has stopped", func() bool { return statOf(postmaster).state == "T" })
	pids = append([]int{postmaster}, childrenOf(t, postmaster)...)
	signalAll(syscall.SIGSTOP, pids...)
	return statOf(postmaster).parent, pids
}

func (p ownPostgres) awaitReady(t *testing.T) {
	t.Helper()
	storetest.Eventually(t, "Postgres takes connections", func() bool {
		conn, err := pgx.Connect(t.Context(), p.url)
		return err == nil && conn.Close(t.Context()) == nil
	})
}

func postmasterIn(t *testing.T, dir string) (pid int) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(dir, "postgres", "postmaster.pid"))
	require.NoError(t, err)
	_, err = fmt.Sscan(string(text), &pid)
	require.NoError(t, err)
	return pid
}

func childrenOf(t *testing.T, parent int) (children []int) {
	t.Helper()
	entries, err := os.ReadDir("/proc")
	require.NoError(t, err)
	for _, entry := range entries {
		var pid int
		if _, err := fmt.Sscan(entry.Name(), &pid); err == nil && statOf(pid).parent == parent {
			children = append(children, pid)
		}
	}
	return children
}

type processStat struct {
	state  string
	parent int
}

// statOf returns the zero value for a process that has gone.
func statOf(pid int) (stat processStat) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, _ = fmt.Sscan(string(text[strings.LastIndex(string(text), ")")+1:]), &stat.state, &stat.parent)
	return stat
}

func alive(pid int) bool { return !slices.Contains([]string{"", "Z"}, statOf(pid).state) }

func signalAll(signal syscall.Signal, pids ...int) {
	for _, pid := range pids {
		if pid > 1 { // 0 would be this process's group
			_ = syscall.Kill(pid, signal) // it may have exited
		}
	}
}
