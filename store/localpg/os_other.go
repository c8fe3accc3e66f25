//go:build unix && !linux

package localpg

import (
	"os"
	"syscall"
)

func executable() (string, error) { return os.Executable() }

func stopWithKeeper(*syscall.SysProcAttr) {}

func dataPath(_ account, path string) string { return path }
