//go:build unix

package localpg

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

const (
	userProcessName = "localpg-test-user"
	patience        = time.Minute

	// durableDir is the one folder whose cluster pays for fsync.
	durableDir = "relative"
)

func TestMain(m *testing.M) {
	if os.Args[0] == userProcessName {
		if err := useUntilEOF(os.Args[1]); err != nil {
			fmt.Println(strconv.Quote(err.Error()))
			os.Exit(1)
		}
		syscall.Exit(0)
	}
	goleak.VerifyTestMain(m)
}

// useUntilEOF stands in for a server: it prints the cluster's URL and holds it until its input ends.
func useUntilEOF(dir string) error {
	cluster, err := Start(context.Background(), Config{Dir: dir, Disposable: dir != durableDir})
	if err != nil {
		return err
	}
	fmt.Println(cluster.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	return cluster.Close()
}

// userProcess is another process that uses a cluster, in a process group of its own.
type userProcess struct {
	*exec.Cmd
	input  io.Closer
	output *bufio.Reader
}

func spawn(t *testing.T, dir string, options ...func(*exec.Cmd)) *userProcess {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	if runtime.GOOS == "linux" {
		self = "/proc/self/exe" // Another user can run this, though not enter its folder.
	}
	cmd := &exec.Cmd{Path: self, Args: []string{userProcessName, dir}, SysProcAttr: &syscall.SysProcAttr{Setpgid: true}}
	for _, option := range options {
		option(cmd)
	}
	input, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() {
		input.Close()
		_ = cmd.Wait() // The test may have killed it, or waited already.
	})
	return &userProcess{Cmd: cmd, input: input, output: bufio.NewReader(output)}
}

func (p *userProcess) url(t *testing.T) string {
	t.Helper()
	line, err := p.output.ReadString('\n')
	require.NoError(t, err)
	require.True(t, strings.HasPrefix(line, "postgres://"), line)
	return strings.TrimSpace(line)
}

func (p *userProcess) leave(t *testing.T) {
	t.Helper()
	require.NoError(t, p.input.Close())
	require.NoError(t, p.Wait())
}

func (p *userProcess) signalGroup(t *testing.T, signal syscall.Signal) {
	t.Helper()
	require.NoError(t, syscall.Kill(-p.Process.Pid, signal))
	require.Error(t, p.Wait())
}

func start(t *testing.T, dir string) *Cluster {
	t.Helper()
	cluster, err := Start(t.Context(), Config{Dir: dir, Disposable: dir != durableDir})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, cluster.Close()) })
	return cluster
}

// tryQuery runs statements and returns the first value of the last one, if it has any.
func tryQuery(ctx context.Context, url, sql string) (string, error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return "", err
	}
	defer conn.Close(ctx)
	results, err := conn.PgConn().Exec(ctx, sql).ReadAll()
	if err != nil || len(results[len(results)-1].Rows) == 0 {
		return "", err
	}
	return string(results[len(results)-1].Rows[0][0]), nil
}

func query(t *testing.T, url, sql string) string {
	t.Helper()
	value, err := tryQuery(t.Context(), url, sql)
	require.NoError(t, err)
	return value
}

func postgresPID(t *testing.T, dir string) int {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder(dir).data(), "postmaster.pid"))
	require.NoError(t, err)
	first, _, _ := strings.Cut(string(text), "\n")
	pid, err := strconv.Atoi(first)
	require.NoError(t, err)
	return pid
}

func alive(pid int) bool { return syscall.Kill(pid, 0) == nil }

func eventually(t *testing.T, what string, condition func() bool) {
	t.Helper()
	require.Eventually(t, condition, patience, pollInterval, what)
}

func writeFile(t *testing.T, path, text string, mode os.FileMode) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), mode))
}

// openDir returns a temporary folder that every user may enter, which t.TempDir's is not.
func openDir(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	require.NoError(t, os.Chmod(dir, 0o755))
	return dir
}

func testAccount(t *testing.T) account {
	t.Helper()
	owner, err := chooseAccount(folder(t.TempDir()))
	require.NoError(t, err)
	return owner
}
