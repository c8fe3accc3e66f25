//go:build crash && linux

package crashtest

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

const (
	keyHeader    = "Idempotency-Key"
	pollInterval = 10 * time.Millisecond
)

// program is the path of ants, built from this checkout.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "ants-crashtest-")
	if err != nil {
		log.Fatal(err)
	}
	program = filepath.Join(dir, "ants")
	if output, err := exec.Command("go", "build", "-o", program, "../ants").CombinedOutput(); err != nil {
		log.Fatalf("building ants: %v\n%s", err, output)
	}
	status := pgtest.Main(m)
	os.RemoveAll(dir)
	os.Exit(status)
}

// command prepares a program that has none of the user's settings, and ends with the test run.
func command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	return cmd
}

func antsServe(flags ...string) *exec.Cmd {
	return command(program, append([]string{"serve", "--addr=0"}, flags...)...)
}

func startServer(t *testing.T, flags ...string) *antstest.Server {
	t.Helper()
	return antstest.Serve(t, antsServe(flags...))[0]
}

// startPair starts two servers at the same moment.
func startPair(t *testing.T, flags ...string) []*antstest.Server {
	t.Helper()
	return antstest.Serve(t, antsServe(flags...), antsServe(flags...))
}
