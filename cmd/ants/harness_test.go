package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

// asAnts makes the test binary behave as ants, so that tests need build nothing.
const asAnts = "ANTS_TEST_RUN_MAIN=1"

func TestMain(m *testing.M) {
	if slices.Contains(os.Environ(), asAnts) {
		go exitWithParent()
		main()
	}
	os.Exit(pgtest.Main(m))
}

// exitWithParent keeps a test run that is killed from leaving servers behind.
func exitWithParent() {
	for parent := os.Getppid(); os.Getppid() == parent; {
		time.Sleep(time.Second)
	}
	os.Exit(exitFailure)
}

// antsCommand prepares to run ants with none of the user's own settings.
func antsCommand(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.Command(self, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "DATABASE_URL=") ||
			strings.HasPrefix(variable, "ANTS_") && !strings.HasPrefix(variable, "ANTS_POSTGRES_MIRROR=")
	})
	cmd.Env = append(cmd.Env, asAnts, "ANTS_ADDR=127.0.0.1:0", "GORACE=atexit_sleep_ms=0")
	return cmd
}

func withEnv(cmd *exec.Cmd, variables ...string) *exec.Cmd {
	cmd.Env = append(cmd.Env, variables...)
	return cmd
}

// runAnts runs a command to its end.
func runAnts(t *testing.T, args ...string) antstest.Result {
	t.Helper()
	return antstest.Start(t, antsCommand(t, args...)).Wait(t)
}

// startServer returns once the server is ready. Its flags must name a database:
// --database-url with pgtest.URL, or --data-dir with pgtest.Dir.
func startServer(t *testing.T, flags ...string) *antstest.Server {
	t.Helper()
	return antstest.Serve(t, antsServe(t, flags...))[0]
}

func antsServe(t *testing.T, flags ...string) *exec.Cmd {
	t.Helper()
	return antsCommand(t, append([]string{"serve"}, flags...)...)
}
