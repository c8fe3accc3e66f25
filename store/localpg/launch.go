//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

var settings = []string{
	"listen_addresses=",
	"unix_socket_directories=.", // Relative, so that it is short however deep the data folder lies.
	"port=" + port,
	"synchronous_commit=on",
	"max_connections=300",
	"shared_buffers=128MB",
	"max_wal_size=2GB",
	"jit=off",
	"log_checkpoints=off",
	"log_error_verbosity=terse", // An error's detail can quote a row.
}

// launch starts Postgres under a keeper, or returns errBusy if another process is running it.
func (m *member) launch(ctx context.Context) error {
	runLock, err := tryLock(m.dir.runLock(), exclusive)
	if err != nil {
		return err
	}
	defer runLock.Close() // Not unlock: the keeper carries the lock on.

	version, err := m.dir.version()
	if err != nil {
		return err
	}
	if version == "" {
		if m.started {
			return fmt.Errorf("%s has gone", m.dir.data())
		}
		if err := m.initdb(ctx, runLock); err != nil {
			return err
		}
	}
	if err := m.dir.removeStaleLocks(); err != nil {
		return err
	}
	return m.startKeeper(runLock)
}

func (m *member) startKeeper(runLock *os.File) error {
	data, err := os.Open(m.dir.data())
	if err != nil {
		return err
	}
	defer data.Close()
	if owner, err := ownerOf(m.dir.data()); err == nil && owner.uid != m.owner.uid {
		return fmt.Errorf("%s belongs to user %d but Postgres runs as user %d: hand it over with chown -R", m.dir.data(), owner.uid, m.owner.uid)
	}
	usersLock, err := openLock(m.dir.usersLock())
	if err != nil {
		return err
	}
	defer usersLock.Close()
	log, logStart, err := openLog(m.dir.log())
	if err != nil {
		return err
	}
	defer log.Close()

	args := []string{"-D", dataPath(m.owner, m.dir.data()), "-c", fmt.Sprint("fsync=", m.fsync)}
	for _, setting := range settings {
		args = append(args, "-c", setting)
	}
	keeper, err := keeperCommand(m.owner, filepath.Join(m.binDir, "postgres"), args)
	if err != nil {
		return err
	}
	keeper.Stdout, keeper.Stderr = log, log
	keeper.ExtraFiles = []*os.File{runLock, data, usersLock}
	if err := keeper.Start(); err != nil {
		return fmt.Errorf("start its keeper: %w", err)
	}

	m.keeper = &child{process: keeper.Process, logStart: logStart}
	return nil
}

// child is a keeper that this process started and has yet to reap. It is polled, because it may
// outlive Close and a goroutine waiting for it would too.
type child struct {
	process  *os.Process
	logStart int64
}

// reap reports whether the keeper has exited, and if so frees what is left of it.
func (c *child) reap() bool {
	pid, err := syscall.Wait4(c.process.Pid, nil, syscall.WNOHANG, nil)
	if pid == 0 || errors.Is(err, syscall.EINTR) {
		return false
	}
	_ = c.process.Release() // It cannot fail on Unix.
	return true
}
