package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/antsvsbees/ants/cmd/ants/internal/backup"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/store"
)

// errURLAsFile does not echo the URL as a file's name would be, since it may hold a password.
var errURLAsFile = errors.New("a URL is not a file; name a database with --database-url")

type backupCommand struct {
	File    string `arg:"" help:"The file to write; - is standard output."`
	Replace bool   `help:"Replace the file if it exists, once the new backup is whole."`
}

func (c *backupCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	if strings.Contains(c.File, "://") {
		return errURLAsFile
	}
	if err := admin.requireExisting(); err != nil {
		return err
	}
	return admin.withDatabase(ctx, streams.Err, func(url string) error {
		if c.File == "-" {
			if terminal.Is(streams.Out) {
				return errors.New("a backup is not text; send it to a file or a pipe")
			}
			return backup.Write(ctx, url, streams.Out, streams.Err)
		}
		if info, err := os.Stat(c.File); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
			pipe, err := os.OpenFile(c.File, os.O_WRONLY, 0)
			if err != nil {
				return err
			}
			return errors.Join(backup.Write(ctx, url, pipe, streams.Err), pipe.Close())
		}
		if err := backup.WriteFile(ctx, url, c.File, c.Replace, streams.Err); err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "Backed up to %s. Keep it private: it holds the hidden seeds of games in play.\n", c.File)
		return nil
	})
}

type restoreCommand struct {
	File      string `arg:"" help:"The backup to read; - is standard input."`
	NoMigrate bool   `help:"Leave the data as it was backed up, unverified, for the release that stored it."`
}

func (c *restoreCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	if strings.Contains(c.File, "://") {
		return errURLAsFile
	}
	source, err := streams.Open(c.File)
	if err != nil {
		return err
	}
	defer source.Close()
	scratch, err := os.MkdirTemp("", "ants-restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	archive, err := backup.Open(ctx, source, scratch, streams.Err)
	if err != nil {
		return fmt.Errorf("reading %s: %w", c.File, err)
	}
	return admin.withDatabase(ctx, streams.Err, func(url string) error {
		if err := archive.Restore(ctx, url); err != nil {
			return fmt.Errorf("restoring %s: %w", c.File, err)
		}
		fmt.Fprintf(streams.Out, "Restored %s.\n", c.File)
		if c.NoMigrate {
			return nil
		}
		return withStoreAt(url, streams.Err, store.Config{}, func(s *store.Store) error {
			if err := migrate(ctx, s, streams); err != nil {
				return err
			}
			return auditDatabase(ctx, s, streams, false)
		})
	})
}
