//go:build crash && linux

package crashtest

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

const pollInterval = 10 * time.Millisecond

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

// A process is killed when its test ends.
type process struct {
	cmd     *exec.Cmd
	logPath string
	exited  chan struct{}
}

func startProcess(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	output, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	defer output.Close()
	cmd.Stdout, cmd.Stderr = output, output
	require.NoError(t, cmd.Start())

	p := &process{cmd, output.Name(), make(chan struct{})}
	go func() {
		_ = cmd.Wait() // most are killed
		close(p.exited)
	}()
	t.Cleanup(func() {
		if t.Failed() && p.running() {
			t.Logf("the log of %s ends:\n%s", cmd.Args, p.logTail())
		}
		p.kill()
		assert.NotRegexp(t, `ants_[A-Z2-7]{20,}`, p.log(), "a token was logged")
	})
	return p
}

func (p *process) log() string {
	text, _ := os.ReadFile(p.logPath) // it lasts as long as the test
	return string(text)
}

func (p *process) logTail() string {
	text := p.log()
	return text[max(0, len(text)-2000):]
}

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

var serverURL = regexp.MustCompile(`Play at (\S+) `)

// startTogether starts servers at the same moment, and returns once all are ready.
func startTogether(t *testing.T, count int, flags ...string) []*server {
	t.Helper()
	servers := make([]*server, count)
	for i := range servers {
		servers[i] = &server{process: startProcess(t, command(program, append([]string{"serve", "--addr=0"}, flags...)...))}
	}
	for _, s := range servers {
		storetest.Eventually(t, "the server is ready", func() bool {
			require.True(t, s.running(), "the server exited: %s", s.log())
			return serverURL.MatchString(s.log())
		})
		s.url = serverURL.FindStringSubmatch(s.log())[1]
	}
	return servers
}

func startServer(t *testing.T, flags ...string) *server {
	t.Helper()
	return startTogether(t, 1, flags...)[0]
}
