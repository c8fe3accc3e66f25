package localpg

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestKilledKeeperIsReplaced(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	cluster := start(t, dir)
	const startTime = "SELECT pg_postmaster_start_time()"
	before := query(t, cluster.URL(), startTime)

	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", postgresPID(t, dir)))
	require.NoError(t, err)
	keeper, err := strconv.Atoi(strings.Fields(string(stat))[3])
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(keeper, syscall.SIGKILL))

	eventually(t, "a new Postgres starts", func() bool {
		after, err := tryQuery(t.Context(), cluster.URL(), startTime)
		return err == nil && after != before
	})
}
