package backup

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/antsvsbees/ants/store/localpg"
)

// An Archive is a backup that has been found to hold an Ants database.
type Archive struct {
	dir           string // holds a copy of the backup, and the list of Ants's entries in it
	tools, schema string
}

var markerEntry = regexp.MustCompile(`(?m)^\d+; \d+ \d+ FUNCTION (.+) ` + markerFunction + `\(`)

// Open checks a backup, and finds programs that can read it. It keeps a copy in dir, since a pipe
// can be read only once.
func Open(ctx context.Context, in io.Reader, dir string, progress io.Writer) (*Archive, error) {
	source := bufio.NewReader(in)
	major, err := readerFor(source)
	if err != nil {
		return nil, err
	}
	a := &Archive{dir: dir}
	file, err := os.Create(a.path())
	if err != nil {
		return nil, err
	}
	_, err = source.WriteTo(file)
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if a.tools, err = localpg.FindTools(ctx, major, progress); err != nil {
		return nil, err
	}
	if err := readThrough(ctx, a.tools, a.path()); err != nil {
		return nil, err
	}
	var contents strings.Builder
	list := command(ctx, a.tools, "pg_restore", "--list", "--verbose", a.path())
	list.Stdout = &contents
	if err := run(ctx, list); err != nil {
		return nil, err
	}
	entries := strings.ReplaceAll(contents.String(), "\r\n", "\n")
	found := markerEntry.FindAllStringSubmatch(entries, -1)
	if len(found) != 1 {
		return nil, errors.New("it is not a backup of one Ants database")
	}
	a.schema = found[0][1]
	return a, os.WriteFile(a.listPath(), []byte(ownEntries(entries, a.schema)), 0o600)
}

func (a *Archive) path() string     { return filepath.Join(a.dir, "backup") }
func (a *Archive) listPath() string { return filepath.Join(a.dir, "list") }

// readerFor returns the oldest supported Postgres whose pg_restore reads a backup's format.
func readerFor(backup *bufio.Reader) (major int, err error) {
	const magic = "PGDMP\x01" // and then the format's minor version
	header, err := backup.Peek(len(magic) + 1)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return 0, err
	case err != nil || string(header[:len(magic)]) != magic:
		return 0, errors.New("it is not a backup; it must come from `ants admin backup` or `pg_dump --format=custom`")
	case header[len(magic)] <= 14:
		return 15, nil
	case header[len(magic)] == 15:
		return 16, nil
	default:
		return 17, nil
	}
}

// script returns the archive as SQL that any supported Postgres can run. Reading it fails if
// pg_restore does, and cancelling the context ends that.
func (a *Archive) script(ctx context.Context) (io.Reader, error) {
	output, input := io.Pipe()
	context.AfterFunc(ctx, func() { output.Close() })
	restore := command(ctx, a.tools, "pg_restore", "--file=-", "--use-list="+a.listPath(), "--no-owner", "--no-privileges", "--no-tablespaces", a.path())
	restore.Stdout = input
	go func() { input.CloseWithError(run(ctx, restore)) }()

	settings, rest := new(bytes.Buffer), bufio.NewReader(output)
	for line := ""; !strings.HasPrefix(line, "CREATE "); settings.WriteString(line) {
		var err error
		switch line, err = rest.ReadString('\n'); {
		case err != nil:
			return nil, err
		case strings.HasPrefix(line, "SET transaction_timeout "): // Postgres 15 and 16 lack it
			line = "SELECT pg_catalog.set_config(name, '0', true) FROM pg_catalog.pg_settings WHERE name = 'transaction_timeout';\n"
		case strings.HasPrefix(line, "SET client_encoding "): // the text is UTF-8, whatever the source database's encoding
			line = "SET client_encoding = 'UTF8';\n"
		}
	}
	return io.MultiReader(settings, rest), nil
}
