package terminal

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTextCannotCommandTheTerminal(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	NewPrinter(&out).Linef(Red, "%s", "josé\x1b[2J\u009b\x9b\a\b\u202e\tok\r\nnext")
	assert.Equal(t, "josé�[2J����� ok\nnext\n", out.String())
}

func TestColourWrapsCleanText(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	Printer{Out: &out, Colour: true}.Linef(Red, "a\x1bb")
	assert.Equal(t, "\x1b[31ma�b\x1b[0m\n", out.String())
}
