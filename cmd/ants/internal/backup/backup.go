// Package backup copies an Ants database to a file and back, with Postgres's own
// programs. The file is an ordinary archive of `pg_dump --format=custom`.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/pg"
)

// Write backs a database up. The file appears only once it is whole, has been
// read back and is on disk. It takes the place of another only if replace is set.
func Write(ctx context.Context, databaseURL, path string, replace bool, progress io.Writer) error {
	path, err := destination(path, replace)
	if err != nil {
		return err
	}
	config, err := pg.ParseURL(databaseURL)
	if err != nil {
		return err
	}
	config.ValidateConnect = nil // a standby will do
	source, err := inspect(ctx, config)
	if err != nil {
		return err
	}
	if !source.hasAnts {
		return errors.New("this database holds nothing of Ants; give the --database-url or --data-dir that the server uses")
	}
	if err := refuseSharedSessions(ctx, config); err != nil {
		return err
	}
	tools, err := findTools(ctx, source.major, progress)
	if err != nil {
		return err
	}

	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-") // with mode 0600
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	// The servers send UTF-8 even to a database in another encoding. A dump in their
	// sessions' encoding gives those bytes back unconverted.
	dump := tools.connected(ctx, "pg_dump", databaseURL, config,
		"--format=custom", "--schema="+quoteName(source.schema), "--encoding="+source.clientEncoding)
	dump.Stdout = draft
	if err := run(ctx, dump); err != nil {
		return err
	}
	if err := run(ctx, tools.command(ctx, "pg_restore", "--file="+os.DevNull, draft.Name())); err != nil {
		return fmt.Errorf("reading the backup back: %w", err)
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if _, err := destination(path, replace); err != nil { // one may have appeared meanwhile
		return err
	}
	return rename(draft.Name(), path)
}

// destination returns the file that a path names, if it may be written.
func destination(path string, replace bool) (string, error) {
	switch info, err := os.Stat(path); {
	case path == "" || path == "-":
		return "", errors.New("a backup needs the name of a file")
	case errors.Is(err, fs.ErrNotExist):
		return filepath.Abs(path)
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a file", path)
	case !replace:
		return "", fmt.Errorf("%s exists; choose another name, or add --replace", path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // not every system can sync a folder
		dir.Close()
	}
	return nil
}

func quoteName(name string) string { return pgx.Identifier{name}.Sanitize() }
