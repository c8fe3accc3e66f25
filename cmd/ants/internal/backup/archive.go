package backup

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// An Archive is a backup file that has been found to hold an Ants database.
type Archive struct {
	path   string
	tools  tools
	schema string
}

var markerEntry = regexp.MustCompile(`(?m)^\d+; \d+ \d+ FUNCTION (.+) ` + markerFunction + `\(`)

// Open checks a file, and finds programs that can read it.
func Open(ctx context.Context, path string, progress io.Writer) (*Archive, error) {
	major, err := readerFor(path)
	if err != nil {
		return nil, err
	}
	a := new(Archive)
	if a.path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	if a.tools, err = findTools(ctx, major, progress); err != nil {
		return nil, err
	}
	var contents bytes.Buffer
	list := a.tools.command(ctx, "pg_restore", "--list", a.path)
	list.Stdout = &contents
	if err := run(ctx, list); err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	found := markerEntry.FindAllSubmatch(contents.Bytes(), -1)
	if len(found) != 1 {
		return nil, fmt.Errorf("%s is not a backup of one Ants database", path)
	}
	a.schema = string(found[0][1])
	return a, nil
}

// readerFor returns the oldest supported Postgres whose pg_restore reads a file's format.
func readerFor(path string) (major int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	const magic = "PGDMP\x01" // and then the format's minor version
	var header [len(magic) + 1]byte
	if _, err := io.ReadFull(file, header[:]); err != nil || string(header[:len(magic)]) != magic {
		return 0, fmt.Errorf("%s is not a backup; it must come from `ants admin backup` or `pg_dump --format=custom`", path)
	}
	switch minor := header[len(magic)]; {
	case minor <= 14:
		return 15, nil
	case minor == 15:
		return 16, nil
	default:
		return 17, nil
	}
}

// writeSQL writes the archive as a script that any supported Postgres can run.
func (a *Archive) writeSQL(ctx context.Context, out io.Writer) error {
	script, scriptWriter := io.Pipe()
	restore := a.tools.command(ctx, "pg_restore", "--file=-", "--schema="+a.schema,
		"--no-owner", "--no-privileges", "--no-tablespaces", a.path)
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
