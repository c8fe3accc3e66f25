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

// Open opens a file, where - is standard input.
func (c Console) Open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(c.In), nil
	}
	return os.Open(name)
}

// ReadText returns what [Console.Open] opens, in UTF-8. A byte order mark says its encoding,
// as in what PowerShell and Notepad save.
func (c Console) ReadText(name string) ([]byte, error) {
	file, err := c.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
}
