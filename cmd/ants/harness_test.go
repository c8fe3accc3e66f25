package main

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

const (
	// asAnts makes the test binary behave as ants, so that tests need build nothing.
	asAnts = "ANTS_TEST_RUN_MAIN=1"
)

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

// A result is what a finished process left.
type result struct {
	status         int // -1 if a signal ended it
	stdout, stderr string
}

// runAnts runs a command to its end.
func runAnts(t *testing.T, args ...string) result {
	t.Helper()
	return startProcess(t, antsCommand(t, args...)).wait(t)
}

// succeeded fails the test unless the status is 0, and returns the standard output.
func (r result) succeeded(t *testing.T) string {
	t.Helper()
	require.Zero(t, r.status, "%s%s", r.stdout, r.stderr)
	return r.stdout
}

func (r result) failedWith(t *testing.T, text string) {
	t.Helper()
	require.Equal(t, exitFailure, r.status, r.stdout)
	require.Contains(t, r.stderr, text)
}

// A process is killed when its test ends.
type process struct {
	cmd            *exec.Cmd
	stdout, stderr transcript
	exited         chan struct{}
}

var tokenPattern = regexp.MustCompile(`ants_[A-Z2-7]{20,}`)

func startProcess(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &p.stdout, &p.stderr
	require.NoError(t, cmd.Start())
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // wait reports the status
	}()
	t.Cleanup(func() {
		if t.Failed() && p.running() {
			t.Logf("the log of %s ends:\n%s", cmd.Args[1:], p.stderr.tail())
		}
		p.kill()
		log := p.stderr.String()
		assert.Empty(t, tokenPattern.FindString(log), "a token was logged")
		if _, race, found := strings.Cut(log, "DATA RACE"); found {
			t.Errorf("%s has a data race: %.4000s", cmd.Args[1:], race)
		}
	})
	return p
}

func (p *process) wait(t *testing.T) result {
	t.Helper()
	select {
	case <-p.exited:
	case <-time.After(storetest.Patience):
		require.FailNow(t, "the process has not exited", p.stderr.String())
	}
	return result{p.cmd.ProcessState.ExitCode(), p.stdout.String(), p.stderr.String()}
}

// stop sends SIGTERM and waits.
func (p *process) stop(t *testing.T) result {
	t.Helper()
	require.NoError(t, p.cmd.Process.Signal(syscall.SIGTERM))
	return p.wait(t)
}

// kill sends SIGKILL and waits.
func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have exited
	<-p.exited
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

// A server is `ants serve` on a free port.
type server struct {
	*process
	url string
}

// startServer returns once the server is ready. Its flags must name a database:
// --database-url with pgtest.URL, or --data-dir with pgtest.Dir.
func startServer(t *testing.T, flags ...string) *server {
	t.Helper()
	return awaitServer(t, startProcess(t, antsCommand(t, append([]string{"serve"}, flags...)...)))
}

var readyPattern = regexp.MustCompile(`Ants is ready\. Play at (\S+) `)

func awaitServer(t *testing.T, p *process) *server {
	t.Helper()
	storetest.Eventually(t, "the server is ready", func() bool { return readyPattern.MatchString(p.stdout.String()) || !p.running() })
	require.True(t, p.running(), "the server exited: %s", &p.stderr)
	return &server{p, readyPattern.FindStringSubmatch(p.stdout.String())[1]}
}

// A transcript is output that may be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (tr *transcript) Write(p []byte) (int, error) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.Write(p)
}

func (tr *transcript) String() string {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	return tr.text.String()
}

func (tr *transcript) tail() string {
	text := tr.String()
	return text[max(0, len(text)-2000):]
}
