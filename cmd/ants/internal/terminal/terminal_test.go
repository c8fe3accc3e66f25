package terminal

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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

func TestCleanErrorKeepsItsCause(t *testing.T) {
	t.Parallel()
	err := CleanError(fmt.Errorf("\x1b]0;title: %w", io.EOF))
	require.EqualError(t, err, "�]0;title: EOF")
	require.ErrorIs(t, err, io.EOF)
	require.NoError(t, CleanError(errors.Join()))
}
