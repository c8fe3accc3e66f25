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

	"github.com/antsvsbees/ants/store/localpg"
)

// WriteFile backs a database up. The file appears only once it is whole, has been
// read back and is on disk. It takes the place of another only if replace is set.
func WriteFile(ctx context.Context, databaseURL, path string, replace bool, progress io.Writer) error {
	path, err := destination(path, replace)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".partial-") // with mode 0600
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer discard(draft)
	if err := dump(ctx, databaseURL, draft, progress); err != nil {
		return err
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if _, err := destination(path, replace); err != nil { // one may have appeared meanwhile
		return err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // not every system can sync a folder
		dir.Close()
	}
	return nil
}

// Write sends a backup to a pipe. It sends nothing until the backup is whole and has been read back.
func Write(ctx context.Context, databaseURL string, out, progress io.Writer) error {
	draft, err := os.CreateTemp("", "ants-backup-")
	if err != nil {
		return err
	}
	defer discard(draft)
	if err := dump(ctx, databaseURL, draft, progress); err != nil {
		return err
	}
	if _, err := draft.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err = io.Copy(out, draft)
	return err
}

func dump(ctx context.Context, databaseURL string, file *os.File, progress io.Writer) error {
	source, err := connect(ctx, databaseURL, anyServer)
	if err != nil {
		return err
	}
	defer source.Close(ctx)
	if !source.hasAnts {
		return errors.New("this database holds nothing of Ants; give the --database-url or --data-dir that the server uses")
	}
	if err := source.refuseSharedSessions(ctx); err != nil {
		return err
	}
	if _, err := source.Exec(ctx, refuseNewerSchema); err != nil {
		return err
	}
	tools, err := localpg.FindTools(ctx, source.major, progress)
	if err != nil {
		return err
	}
	foreign, err := source.foreignTables(ctx)
	if err != nil {
		return err
	}
	// The servers send UTF-8 even to a database in another encoding. A dump in their
	// sessions' encoding gives those bytes back unconverted.
	pgDump := command(ctx, tools, "pg_dump", "--format=custom", "--schema="+quoteName(source.schema), "--encoding="+source.clientEncoding)
	for _, table := range foreign {
		pgDump.Args = append(pgDump.Args, "--exclude-table="+quoteName(source.schema, table))
	}
	pgDump.Stdout = file
	if err := runOn(ctx, source.Conn, pgDump); err != nil {
		return err
	}
	return readThrough(ctx, tools, file.Name())
}

// readThrough fails if any part of an archive is damaged.
func readThrough(ctx context.Context, tools, path string) error {
	return run(ctx, command(ctx, tools, "pg_restore", "--file="+os.DevNull, path))
}

// destination returns the file that a path names, if it may be written.
func destination(path string, replace bool) (string, error) {
	switch info, err := os.Stat(path); {
	case path == "":
		return "", errors.New("a backup needs the name of a file, or - for a pipe")
	case errors.Is(err, fs.ErrNotExist):
		return path, nil
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a file", path)
	case !replace:
		return "", fmt.Errorf("%s exists; choose another name, or add --replace", path)
	}
	return filepath.EvalSymlinks(path)
}

func discard(file *os.File) {
	file.Close()
	os.Remove(file.Name())
}
