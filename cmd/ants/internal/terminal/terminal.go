// Package terminal prints text that came from a server, which may be anyone's,
// without letting it command the terminal.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// A Style is the parameters of an ANSI colour sequence.
type Style string

// The styles, which are legible on light and dark backgrounds.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Dim    Style = "2"
	Red    Style = "31"
	Green  Style = "32"
	Yellow Style = "33"
	Blue   Style = "34"
)

// A Printer writes clean text to Out, in colour if Colour is set.
type Printer struct {
	Out    io.Writer
	Colour bool
}

// NewPrinter returns a printer that uses colour only on a terminal that wants it.
func NewPrinter(out io.Writer) Printer {
	return Printer{Out: out, Colour: Is(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// Is reports whether a stream is a terminal.
func Is(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Print writes text in a style.
func (p Printer) Print(style Style, text string) {
	text = clean(text)
	if p.Colour && style != Plain {
		text = "\x1b[" + string(style) + "m" + text + "\x1b[0m"
	}
	fmt.Fprint(p.Out, text)
}

// Linef writes a line in a style.
func (p Printer) Linef(style Style, format string, args ...any) {
	p.Print(style, fmt.Sprintf(format, args...))
	fmt.Fprintln(p.Out)
}

// clean replaces what could move the cursor, begin an escape or reverse a line.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r == '\r':
			return -1
		case r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
