package localpg

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// statusOf returns a field of a process's status.
func statusOf(t *testing.T, pid int, field string) string {
	t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	require.NoError(t, err)
	return regexp.MustCompile(field + `:\s+(\S+)`).FindStringSubmatch(string(status))[1]
}

func TestPostgresServesAndStopsWithoutItsKeeper(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	cluster := start(t, dir)
	keeper, err := strconv.Atoi(statusOf(t, postgresPID(t, dir), "PPid"))
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(keeper, syscall.SIGKILL))

	query(t, cluster.URL(), saveAnt)
	require.NoError(t, cluster.Close())
	assert.NoFileExists(t, folder(dir).pidFile(), "the shutdown is clean")
}

// progressFunc lets a test act on a report.
type progressFunc func(report string)

func (f progressFunc) Write(p []byte) (int, error) {
	f(string(p))
	return len(p), nil
}

func TestStartWaitsForAPostgresThatIsStopping(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	old := spawn(t, dir)
	query(t, old.url(t), saveAnt)
	pid := postgresPID(t, dir)
	require.NoError(t, syscall.Kill(pid, syscall.SIGSTOP)) // This holds the shutdown open.
	old.signalGroup(t, syscall.SIGKILL)
	eventually(t, "the keeper begins to stop it", func() bool {
		pending, _ := strconv.ParseUint(statusOf(t, pid, "ShdPnd"), 16, 64)
		return pending&(1<<(syscall.SIGINT-1)) != 0
	})

	var report string
	cluster, err := Start(t.Context(), Config{Dir: dir, Progress: progressFunc(func(text string) {
		report = text
		assert.NoError(t, syscall.Kill(pid, syscall.SIGCONT))
	})})
	require.NoError(t, err)
	defer cluster.Close()

	assert.Contains(t, report, "Waiting for Postgres")
	assert.False(t, alive(pid))
	assert.Equal(t, "thrower", query(t, cluster.URL(), loadAnt))
}
