//go:build unix && !linux

package localpg

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func executable() (string, error) { return os.Executable() }

func stopWithKeeper(*syscall.SysProcAttr) {}

func dataPath(_ account, path string) string { return path }

func mayBePostgresIn(_ string, pid int) bool {
	name, _ := exec.Command("ps", "-o", "comm=", "-p", strconv.Itoa(pid)).Output() // Empty if there is no such process.
	return bytes.Contains(name, []byte("postgres"))
}
