// Package console is what a command reads from and writes to, so that a test can
// run one without a process.
package console

import (
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Console is a command's standard streams. Results go to Out; progress and
// logs go to Err.
type Console struct {
	In  io.Reader
	Out io.Writer
	Err io.Writer
}

// ReadText is [ReadTextFile], with - for standard input.
func (c Console) ReadText(name string) ([]byte, error) {
	if name == "-" {
		return decode(io.ReadAll(c.In))
	}
	return ReadTextFile(name)
}

// ReadTextFile returns a file in UTF-8. A byte order mark says its encoding, as in
// what PowerShell and Notepad save.
func ReadTextFile(path string) ([]byte, error) { return decode(os.ReadFile(path)) }

func decode(data []byte, err error) ([]byte, error) {
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	return data, err
}
