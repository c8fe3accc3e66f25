//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall"
	"time"
)

const (
	shared    = syscall.LOCK_SH
	exclusive = syscall.LOCK_EX

	pollInterval = 10 * time.Millisecond
)

var errBusy = errors.New("locked by another process")

func openLock(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
}

// tryLock takes a lock or returns errBusy. The kernel keeps the lock until every process that
// shares the open file has closed it or died, so a lock is never stale.
func tryLock(path string, mode int) (*os.File, error) {
	file, err := openLock(path)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), mode|syscall.LOCK_NB); err != nil {
		file.Close()
		if errors.Is(err, syscall.EWOULDBLOCK) {
			return nil, errBusy
		}
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return file, nil
}

// unlock releases at once, where closing alone would wait for any child that is between fork and exec.
func unlock(file *os.File) {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN) // Closing releases it in any case.
	file.Close()
}

// busy reports whether taking the lock would have to wait.
func busy(path string, mode int) bool {
	file, err := tryLock(path, mode)
	if err == nil {
		unlock(file)
	}
	return errors.Is(err, errBusy)
}

// heldShared reports whether others share the lock, as opposed to one holding it alone or none.
func heldShared(path string) bool {
	file, err := tryLock(path, shared)
	if err != nil {
		return false
	}
	defer unlock(file)
	// An upgrade is not atomic, so the keeper may slip in: then even sharing fails afterwards.
	fd := int(file.Fd())
	return syscall.Flock(fd, exclusive|syscall.LOCK_NB) != nil && syscall.Flock(fd, shared|syscall.LOCK_NB) == nil
}

// pause waits for d, or returns why the context ended.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(d):
		return nil
	}
}
