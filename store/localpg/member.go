//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

const (
	watchInterval = 200 * time.Millisecond
	restartDelay  = 5 * time.Second // After a restart that failed.
	slowStart     = 2 * time.Second
	stopLimit     = fastShutdownLimit + 10*time.Second
)

// member is one user of a folder. All members are equal: whichever finds Postgres down launches it.
type member struct {
	dir      folder
	progress io.Writer
	owner    account
	binDir   string
	socket   socket
	fsync    bool

	usersLock *os.File
	keeper    *child // Nil unless this member launched the current one.
	started   bool   // Once it is set, missing data is a fault rather than a first run.
}

func join(ctx context.Context, cfg Config) (*Cluster, error) {
	m, err := newMember(ctx, cfg)
	if err != nil {
		return nil, err
	}
	if err := m.awaitReady(ctx); err != nil {
		return nil, errors.Join(err, m.leave())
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
	return &Cluster{url: m.socket.url(), binDir: m.binDir, leave: leave}, nil
}

func newMember(ctx context.Context, cfg Config) (*member, error) {
	m := &member{dir: folder(cfg.Dir), progress: cfg.Progress, fsync: !cfg.Disposable}
	// Others may pass through, as Postgres's user may have to, but can read nothing inside.
	if err := os.MkdirAll(cfg.Dir, 0o711); err != nil {
		return nil, err
	}
	version, err := m.dir.version()
	if err != nil {
		return nil, err
	}
	if m.owner, err = chooseAccount(m.dir); err != nil {
		return nil, err
	}
	if m.binDir, err = newFinder(m.owner, m.progress).find(ctx, version); err != nil {
		return nil, err
	}
	m.socket, err = openSocket(m.dir.data())
	return m, err
}

// awaitReady returns once Postgres takes connections, whoever had to launch it.
func (m *member) awaitReady(ctx context.Context) error {
	slow := time.After(slowStart)
	for {
		switch err := m.ensureLaunched(ctx); {
		case err != nil && !errors.Is(err, errBusy):
			return err
		case m.usersLock != nil && m.socket.ready(ctx):
			return nil
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-slow:
			fmt.Fprintf(m.progress, "Waiting for Postgres; its log is %s\n", m.dir.log())
		case <-time.After(pollInterval):
		}
	}
}

// ensureLaunched takes the next step towards a running Postgres, or returns errBusy if the next
// step is another process's.
func (m *member) ensureLaunched(ctx context.Context) (err error) {
	if m.usersLock == nil {
		if m.usersLock, err = tryLock(m.dir.usersLock(), shared); err != nil {
			return err
		}
	}
	if m.keeper == nil {
		return m.launch(ctx)
	}
	logStart := m.keeper.logStart
	if m.keeperGone() {
		return fmt.Errorf("it stopped, and %s ends:\n%s", m.dir.log(), logTail(m.dir.log(), logStart))
	}
	return nil
}

// keeperGone reports whether no keeper launched by this member is left.
func (m *member) keeperGone() bool {
	if m.keeper != nil && m.keeper.reap() {
		m.keeper = nil
	}
	return m.keeper == nil
}

// watch brings Postgres back whenever it dies.
func (m *member) watch(ctx context.Context) {
	for delay := watchInterval; pause(ctx, delay) == nil; {
		delay = watchInterval
		if !m.keeperGone() || busy(m.dir.runLock(), exclusive) {
			continue
		}
		fmt.Fprintf(m.progress, "Postgres stopped and is being started again; its log is %s\n", m.dir.log())
		if err := m.awaitReady(ctx); err != nil && ctx.Err() == nil {
			fmt.Fprintf(m.progress, "Postgres did not start: %v\n", err)
			delay = restartDelay
		}
	}
}

// leave lets go, and waits until Postgres has either stopped or been seen to have other users.
func (m *member) leave() error {
	defer m.socket.close()
	if m.usersLock == nil {
		return nil
	}
	unlock(m.usersLock)
	for deadline := time.Now().Add(stopLimit); time.Now().Before(deadline); time.Sleep(pollInterval) {
		if heldShared(m.dir.usersLock()) || m.keeperGone() && !busy(m.dir.runLock(), exclusive) {
			return nil
		}
	}
	return fmt.Errorf("the private Postgres has not stopped after %v; see %s", stopLimit, m.dir.log())
}
