//go:build unix

package localpg

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"syscall"
	"time"
)

const (
	pollInterval  = 20 * time.Millisecond
	watchInterval = 200 * time.Millisecond
	restartDelay  = 5 * time.Second // After a restart that failed.
	slowStart     = 2 * time.Second
	stopLimit     = time.Minute
)

// member is one user of a folder. All members are equal: whichever finds Postgres down launches it.
type member struct {
	Config
	dir    folder
	owner  account
	binDir string
	socket socket

	usersLock, lifeline *os.File
	started             bool // Once it is set, missing data is a fault rather than a first run.
}

func join(ctx context.Context, cfg Config) (*Cluster, error) {
	m := &member{Config: cfg, dir: folder(cfg.Dir)}
	if err := m.start(ctx); err != nil {
		return nil, errors.Join(cmp.Or(context.Cause(ctx), err), m.leave())
	}
	m.started = true

	watchCtx, stopWatching := context.WithCancel(context.WithoutCancel(ctx))
	var watcher sync.WaitGroup
	watcher.Go(func() { m.watch(watchCtx) })
	leave := sync.OnceValue(func() error {
		stopWatching()
		watcher.Wait()
		return m.leave()
	})
	return &Cluster{url: m.socket.url(), BinDir: m.binDir, leave: leave}, nil
}

func (m *member) start(ctx context.Context) error {
	// Others may pass through, as Postgres's user may have to, but can read nothing inside.
	if err := os.MkdirAll(m.Dir, 0o711); err != nil {
		return err
	}
	version, err := m.dir.version()
	if err != nil {
		return err
	}
	if m.owner, err = chooseAccount(m.dir); err != nil {
		return err
	}
	if m.binDir, err = newFinder(m.owner.command, m.Progress).server(ctx, version); err != nil {
		return err
	}
	if m.socket, err = openSocket(m.dir.data()); err != nil {
		return err
	}
	m.usersLock, err = tryLock(m.dir.usersLock(), syscall.LOCK_SH)
	for errors.Is(err, errBusy) && pause(ctx, pollInterval) {
		m.usersLock, err = tryLock(m.dir.usersLock(), syscall.LOCK_SH)
	}
	if err != nil {
		return err
	}
	if err := syscall.Mkfifo(m.dir.lifeline(), 0o600); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("create %s: %w", m.dir.lifeline(), err)
	}
	if m.lifeline, err = os.OpenFile(m.dir.lifeline(), os.O_RDWR, 0); err != nil {
		return err
	}
	_ = os.Lchown(m.dir.lifeline(), m.owner.uid, m.owner.gid) // Root may be visiting another user's folder.
	return m.awaitReady(ctx)
}

// awaitReady returns once Postgres takes connections, whoever had to launch it.
func (m *member) awaitReady(ctx context.Context) error {
	slow, launched := time.After(slowStart), false
	for pause(ctx, pollInterval) {
		select {
		case <-slow:
			fmt.Fprintf(m.Progress, "Waiting for Postgres; its log is %s\n", m.dir.log())
		default:
		}
		if m.dir.inUse() {
			if ready, err := m.socket.ready(ctx); ready || err != nil {
				return err
			}
			continue
		}
		if launched {
			log, _ := os.ReadFile(m.dir.log()) // It is only quoted.
			return fmt.Errorf("it stopped, and %s ends:\n%s", m.dir.log(), lastLines(log))
		}
		err := m.launch(ctx)
		if launched = err == nil; !launched && !errors.Is(err, errBusy) {
			return err
		}
	}
	return context.Cause(ctx)
}

// watch brings Postgres back whenever it dies.
func (m *member) watch(ctx context.Context) {
	for pause(ctx, watchInterval) {
		if m.dir.inUse() {
			continue
		}
		fmt.Fprintf(m.Progress, "Postgres stopped and is being started again; its log is %s\n", m.dir.log())
		if err := m.awaitReady(ctx); err != nil && ctx.Err() == nil {
			fmt.Fprintf(m.Progress, "Postgres did not start: %v\n", err)
			pause(ctx, restartDelay)
		}
	}
}

// leave lets go and, if it was the last user, stops Postgres while newcomers wait.
func (m *member) leave() error {
	defer m.socket.close()
	defer m.lifeline.Close()
	if m.usersLock == nil {
		return nil
	}
	unlock(m.usersLock)
	alone, err := tryLock(m.dir.usersLock(), syscall.LOCK_EX)
	if err != nil {
		return nil // Another user will stop it, or else the keeper.
	}
	defer unlock(alone)
	for deadline := time.Now().Add(stopLimit); m.dir.inUse(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			return fmt.Errorf("the private Postgres has not stopped after %v; see %s", stopLimit, m.dir.log())
		}
		if pid := numberIn(m.dir.pidFile()); pid > 0 && pid == numberIn(m.dir.runLock()) {
			_ = syscall.Kill(pid, syscall.SIGINT) // A fast shutdown. It may have just exited.
		}
	}
	return nil
}

// pause waits for d, and reports whether the context is still live.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

func lastLines(text []byte) []byte {
	lines := bytes.Split(bytes.TrimSpace(text), []byte("\n"))
	return bytes.Join(lines[max(0, len(lines)-10):], []byte("\n"))
}
