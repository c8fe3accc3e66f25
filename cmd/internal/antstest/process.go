// Package antstest runs ants and other programs as processes, and calls the servers among them.
package antstest

import (
	"net"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/storetest"
)

// A Process is killed when its test ends. The test fails if it logged a token or a data race.
type Process struct {
	Cmd            *exec.Cmd
	Stdout, Stderr storetest.Transcript
	exited         atomic.Bool
}

var tokenPattern = regexp.MustCompile(`ants_[A-Z2-7]{20,}`)

func Start(t *testing.T, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{Cmd: cmd}
	cmd.Stdout, cmd.Stderr = &p.Stdout, &p.Stderr
	require.NoError(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // the Result has the status
		p.exited.Store(true)
	}()
	t.Cleanup(func() {
		if t.Failed() && p.Running() {
			t.Logf("the log of %s ends:\n%s", cmd.Args, p.Stderr.Tail())
		}
		log := p.Kill(t).Stderr
		assert.Empty(t, tokenPattern.FindString(log), "a token was logged")
		if _, race, found := strings.Cut(log, "DATA RACE"); found {
			t.Errorf("%s has a data race: %.4000s", cmd.Args, race)
		}
	})
	return p
}

func (p *Process) Running() bool { return !p.exited.Load() }

func (p *Process) Wait(t *testing.T) Result {
	t.Helper()
	storetest.Eventually(t, p.Cmd.String()+" exits", p.exited.Load)
	return Result{p.Cmd.ProcessState.ExitCode(), p.Stdout.String(), p.Stderr.String()}
}

// Stop sends SIGTERM and waits.
func (p *Process) Stop(t *testing.T) Result {
	t.Helper()
	require.NoError(t, p.Cmd.Process.Signal(syscall.SIGTERM))
	return p.Wait(t)
}

// Kill sends SIGKILL and waits.
func (p *Process) Kill(t *testing.T) Result {
	t.Helper()
	_ = p.Cmd.Process.Kill() // it may have exited
	return p.Wait(t)
}

// A Result is what a finished process left.
type Result struct {
	Status         int // -1 if a signal ended it
	Stdout, Stderr string
}

// Succeeded fails the test unless the status is 0, and returns the standard output.
func (r Result) Succeeded(t *testing.T) string {
	t.Helper()
	require.Zero(t, r.Status, "%s%s", r.Stdout, r.Stderr)
	return r.Stdout
}

// FailedWith requires the status 1, which a usage error does not have.
func (r Result) FailedWith(t *testing.T, text string) {
	t.Helper()
	require.Equal(t, 1, r.Status, r.Stdout)
	require.Contains(t, r.Stderr, text)
}

// A Server is `ants serve`.
type Server struct {
	*Process
	URL string
}

var readyPattern = regexp.MustCompile(`Ants is ready\. Play at (\S+) `)

// Serve starts servers at the same moment, and returns once all are ready.
func Serve(t *testing.T, commands ...*exec.Cmd) (servers []*Server) {
	t.Helper()
	for _, cmd := range commands {
		servers = append(servers, &Server{Process: Start(t, cmd)})
	}
	for _, s := range servers {
		storetest.Eventually(t, "the server is ready", func() bool { return readyPattern.MatchString(s.Stdout.String()) || !s.Running() })
		require.True(t, s.Running(), "the server exited: %s", &s.Stderr)
		s.URL = readyPattern.FindStringSubmatch(s.Stdout.String())[1]
		t.Cleanup(func() { assert.NotRegexp(t, tokenPattern, s.Stdout.String(), "a token was printed") })
	}
	return servers
}

var portsTried atomic.Int32

// FreeAddress returns an address for a program that cannot choose its own port. No port is
// given twice, and all are below those that the kernel might hand to another test meanwhile.
func FreeAddress(t *testing.T) (address string) {
	t.Helper()
	firstPort := 10_000 + 100*(os.Getpid()%200) // apart from another test run's
	storetest.Eventually(t, "a port is free", func() bool {
		address = "127.0.0.1:" + strconv.Itoa(firstPort+int(portsTried.Add(1)))
		listener, err := net.Listen("tcp", address)
		return err == nil && listener.Close() == nil
	})
	return address
}
