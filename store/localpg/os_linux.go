package localpg

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"syscall"
)

// executable names this program even after an upgrade has replaced its file.
func executable() (string, error) { return "/proc/self/exe", nil }

// stopWithKeeper has the kernel stop Postgres if the keeper itself is killed.
func stopWithKeeper(attr *syscall.SysProcAttr) { attr.Pdeathsig = fastShutdown }

// dataPath names a data folder for a program that inherits it as dataFD. Going through the open
// folder lets an unprivileged user work below one that only root may enter.
func dataPath(owner account, path string) string {
	if owner.isCurrent() {
		return path
	}
	return fmt.Sprintf("/proc/self/fd/%d", dataFD)
}

// mayBePostgresIn reports whether a process is a live Postgres that is not known to work elsewhere.
func mayBePostgresIn(data string, pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)) // Empty if there is no such process.
	if !livePostgres.Match(stat) {
		return false
	}
	workingDir, err := os.Stat(fmt.Sprintf("/proc/%d/cwd", pid))
	if errors.Is(err, fs.ErrPermission) {
		// Postgres runs only on data that its user owns, which rules out the system's own.
		runsAs, _ := ownerOf(fmt.Sprintf("/proc/%d", pid))
		owner, _ := ownerOf(data)
		return runsAs.uid == owner.uid
	}
	dataDir, _ := os.Stat(data)
	return err == nil && os.SameFile(dataDir, workingDir)
}

var livePostgres = regexp.MustCompile(`^\d+ \((postgres|postmaster)\) [^Z]`)
