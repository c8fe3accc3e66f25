package backup

import (
	"bufio"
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

// writeSQL writes the archive as a script that any supported Postgres can run.
func (a *Archive) writeSQL(ctx context.Context, out io.Writer) error {
	script, scriptWriter := io.Pipe()
	restore := command(ctx, a.tools, "pg_restore", "--file=-", "--use-list="+a.listPath(),
		"--no-owner", "--no-privileges", "--no-tablespaces", a.path())
	restore.Stdout = scriptWriter
	done := make(chan struct{})
	go func() {
		defer close(done)
		scriptWriter.CloseWithError(run(ctx, restore))
	}()
	err := mendSettings(out, bufio.NewReader(script))
	script.Close()
	<-done
	return err
}

// mendSettings copies a script, correcting the settings that it begins with.
func mendSettings(out io.Writer, script *bufio.Reader) error {
	for line := ""; !strings.HasPrefix(line, "CREATE "); {
		var err error
		if line, err = script.ReadString('\n'); err != nil {
			return err
		}
		switch {
		case strings.HasPrefix(line, "SET transaction_timeout "): // Postgres 15 and 16 lack it
			line = "SELECT pg_catalog.set_config(name, '0', true) FROM pg_catalog.pg_settings WHERE name = 'transaction_timeout';\n"
		case strings.HasPrefix(line, "SET client_encoding "): // the text is UTF-8, whatever the source database's encoding
			line = "SET client_encoding = 'UTF8';\n"
		}
		if _, err := io.WriteString(out, line); err != nil {
			return err
		}
	}
	_, err := script.WriteTo(out)
	return err
}
