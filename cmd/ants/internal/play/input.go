package play

import (
	"bufio"
	"context"
	"io"
	"strings"
)

// An input reads lines in a goroutine, because nothing interrupts a read of a
// terminal and Ctrl-C must not wait for Enter.
type input struct {
	lines chan string
	err   error // set before lines is closed
}

func newInput(ctx context.Context, reader io.Reader) *input {
	in := &input{lines: make(chan string)}
	go func() {
		defer close(in.lines)
		for buffered := bufio.NewReader(reader); in.err == nil; {
			var line string
			line, in.err = buffered.ReadString('\n')
			if line = strings.TrimPrefix(line, "\ufeff"); line == "" {
				continue
			}
			select {
			case in.lines <- strings.TrimSpace(line):
			case <-ctx.Done():
				in.err = ctx.Err()
			}
		}
	}()
	return in
}

// next returns the next line, or io.EOF after the last.
func (in *input) next(ctx context.Context) (string, error) {
	select {
	case line, ok := <-in.lines:
		if !ok {
			return "", in.err
		}
		return line, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
