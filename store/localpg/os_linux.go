package localpg

import (
	"fmt"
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
