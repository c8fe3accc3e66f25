// Package console is what a command reads from and writes to, so that a test can
// run one without a process.
package console

import "io"

// A Console is a command's standard streams. Results go to Out; progress and
// logs go to Err.
type Console struct {
	In  io.Reader
	Out io.Writer
	Err io.Writer
}
