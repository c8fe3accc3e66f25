//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

var settings = []string{
	"--listen_addresses=",
	"--unix_socket_directories=.", // Relative, so that it is short however deep the data folder lies.
	"--port=5432",
	"--max_connections=300",
	"--max_wal_size=2GB",
	"--jit=off",
	"--log_checkpoints=off",
	"--log_error_verbosity=terse", // An error's detail can quote a row.
}

// keeper runs Postgres in the background, and stops it when the lifeline on standard input ends,
// which it does even if every user is killed. Descriptor 3 is the run lock.
const keeper = `
trap '' HUP INT TERM
exec 5<&0
(
	"$@" 5<&- &
	postgres=$!
	echo $postgres >&3
	(read -r _ <&5; while kill -INT $postgres; do sleep 1; done) 3>&- &
	wait $postgres
	kill -KILL $!
) &`

const maxLogBytes = 10 << 20

// launch starts Postgres, or returns errBusy if it is running.
func (m *member) launch(ctx context.Context) error {
	runLock, err := tryLock(m.dir.runLock(), syscall.LOCK_EX)
	if err != nil {
		return err
	}
	defer runLock.Close() // Not unlock: Postgres carries the lock on.
	if version, err := m.dir.version(); err == nil && version == 0 && !m.started {
		if err := m.initdb(ctx, runLock); err != nil {
			return err
		}
	}
	// Postgres refuses to start if a power cut left its lock files empty, or naming an id that another
	// program now has. Those of a Postgres that was started by hand are left alone.
	if pid := numberIn(m.dir.pidFile()); pid == 0 || pid == numberIn(m.dir.runLock()) {
		os.Remove(m.dir.pidFile())
		os.Remove(filepath.Join(m.dir.data(), socketName+".lock"))
	}
	if info, err := os.Stat(m.dir.log()); err == nil && info.Size() > maxLogBytes {
		_ = os.Rename(m.dir.log(), m.dir.log()+".old") // Otherwise it only grows longer.
	}
	return m.startKeeper(ctx, runLock)
}

func (m *member) startKeeper(ctx context.Context, runLock *os.File) error {
	data, dataErr := os.Open(m.dir.data())
	lifeline, lifelineErr := os.Open(m.dir.lifeline())
	log, logErr := os.OpenFile(m.dir.log(), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	defer func() { _, _, _ = data.Close(), lifeline.Close(), log.Close() }()
	if err := errors.Join(dataErr, lifelineErr, logErr); err != nil {
		return err
	}
	cmd := m.owner.command(ctx, "/bin/sh", "-c", keeper, "ants-keeper", filepath.Join(m.binDir, "postgres"), "-D", m.pathTo(data))
	cmd.Args = append(cmd.Args, settings...)
	if m.Disposable {
		cmd.Args = append(cmd.Args, "--fsync=off", "--full_page_writes=off")
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = lifeline, log, log
	cmd.ExtraFiles = []*os.File{runLock, data}
	return cmd.Run()
}

// pathTo names a folder for a program that inherits it as descriptor 4. Going through the open
// folder lets Postgres's user work below one that only root may enter.
func (m *member) pathTo(dir *os.File) string {
	if m.owner.isCurrent() || runtime.GOOS != "linux" {
		return dir.Name()
	}
	return "/proc/self/fd/4"
}

// initdb creates the data folder. It works beside it and renames, so an interruption leaves only
// a staging folder, which has never held a user's data.
func (m *member) initdb(ctx context.Context, runLock *os.File) error {
	path := m.dir.staging()
	if err := errors.Join(os.RemoveAll(path), os.Mkdir(path, 0o700), os.Chown(path, m.owner.uid, m.owner.gid)); err != nil {
		return err
	}
	defer os.RemoveAll(path)
	staging, err := os.Open(path)
	if err != nil {
		return err
	}
	defer staging.Close()

	cmd := m.owner.command(ctx, filepath.Join(m.binDir, "initdb"), "--pgdata", m.pathTo(staging), "--username=postgres",
		"--encoding=UTF8", "--locale=C", "--data-checksums", "--auth-local=trust", "--auth-host=reject")
	if m.Disposable {
		cmd.Args = append(cmd.Args, "--no-sync")
	}
	cmd.ExtraFiles = []*os.File{runLock, staging}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb, run as user %d: %w\n%s", m.owner.uid, err, lastLines(output))
	}

	// Unlike os.Rename, this replaces an empty folder. Neither replaces one that holds anything.
	if err := syscall.Rename(path, m.dir.data()); err != nil {
		return fmt.Errorf("create %s: %w", m.dir.data(), err)
	}
	// A rename lost to a power cut would turn committed data back into a staging folder.
	parent, err := os.Open(m.Dir)
	if err != nil {
		return err
	}
	return errors.Join(parent.Sync(), parent.Close())
}
