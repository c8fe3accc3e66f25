//go:build unix

package localpg

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// removeStaleLocks deletes the lock files of a Postgres that died. It would refuse
// to start if their process id had passed to another program, as after a reboot.
// The caller holds the run lock, which rules out any Postgres but one started by hand.
func (f folder) removeStaleLocks() error {
	pidFile := filepath.Join(f.data(), "postmaster.pid")
	text, _ := os.ReadFile(pidFile) // A missing or empty file names no process.
	var pid int
	if _, err := fmt.Sscan(string(text), &pid); err == nil {
		pid = max(pid, -pid) // Single-user mode writes it negated.
		if mayBePostgresIn(f.data(), pid) {
			return fmt.Errorf("process %d is a Postgres that ants did not start, and is using %s: stop it first", pid, f.data())
		}
	}
	for _, path := range []string{pidFile, filepath.Join(f.data(), socketName+".lock")} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
