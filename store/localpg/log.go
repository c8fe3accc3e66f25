//go:build unix

package localpg

import (
	"os"
	"strings"
)

const (
	maxLogBytes  = 10 << 20
	logTailLines = 10
)

// openLog opens the log for appending, setting a long one aside, and says where new lines begin.
func openLog(path string) (file *os.File, start int64, err error) {
	if info, err := os.Stat(path); err == nil {
		start = info.Size()
	}
	if start > maxLogBytes && os.Rename(path, path+".old") == nil {
		start = 0
	}
	file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	return file, start, err
}

// logTail returns the last lines written since start.
func logTail(path string, start int64) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return err.Error()
	}
	recent := text[min(start, int64(len(text))):]
	lines := strings.Split(strings.TrimSpace(string(recent)), "\n")
	return strings.Join(lines[max(0, len(lines)-logTailLines):], "\n")
}
