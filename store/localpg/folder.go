//go:build unix

package localpg

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// folder is the absolute path of Config.Dir.
type folder string

// data is Postgres's own folder, which holds the socket too.
func (f folder) data() string { return filepath.Join(string(f), "postgres") }

func (f folder) pidFile() string { return filepath.Join(f.data(), "postmaster.pid") }

// staging is where initdb works, so that data is either whole or absent.
func (f folder) staging() string { return f.data() + ".initdb" }

func (f folder) log() string { return f.data() + ".log" }

// usersLock is shared by every user. The last to leave holds it alone while it stops Postgres.
func (f folder) usersLock() string { return filepath.Join(string(f), "users.lock") }

// lifeline is a named pipe that every user holds open, so it ends when the last has died.
func (f folder) lifeline() string { return filepath.Join(string(f), "users.pipe") }

// runLock is inherited by initdb and by every Postgres process, so it is free only when nothing
// is working on the data. It holds the id of the last Postgres that was launched.
func (f folder) runLock() string { return filepath.Join(string(f), "run.lock") }

// version returns the major version of Postgres that wrote the data, or 0 if there is none yet.
func (f folder) version() (int, error) {
	entries, err := os.ReadDir(f.data())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	major := numberIn(filepath.Join(f.data(), "PG_VERSION"))
	if major == 0 && len(entries) > 0 {
		return 0, fmt.Errorf("%s holds files but no PG_VERSION: move it away or choose another --data-dir", f.data())
	}
	return major, nil
}

// numberIn returns the number that a file begins with, or else 0.
func numberIn(path string) (number int) {
	text, _ := os.ReadFile(path)
	_, _ = fmt.Sscan(string(text), &number)
	return number
}

const errBusy = syscall.EWOULDBLOCK

// tryLock takes a lock or returns errBusy. The kernel keeps the lock until every process that
// shares the open file has closed it or died, so a lock is never stale.
func tryLock(path string, mode int) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), mode|syscall.LOCK_NB); err != nil {
		file.Close()
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return file, nil
}

// unlock releases at once, where closing alone would wait for any child that is between fork and exec.
func unlock(file *os.File) {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN) // Closing releases it in any case.
	file.Close()
}

// inUse reports whether initdb or Postgres is at work.
func (f folder) inUse() bool {
	lock, err := tryLock(f.runLock(), syscall.LOCK_SH)
	if err == nil {
		unlock(lock)
	}
	return errors.Is(err, errBusy)
}
