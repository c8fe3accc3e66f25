package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/cmd/ants/internal/backup"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/store"
)

// errURLAsFile does not echo the URL as a file's name would be, since it may hold a password.
var errURLAsFile = errors.New("a URL is not a file; name a database with --database-url")

type backupCommand struct {
	File    string `arg:"" help:"The file to write."`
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
		if err := backup.Write(ctx, url, c.File, c.Replace, streams.Err); err != nil {
			return err
		}
		fmt.Fprintf(streams.Out, "Backed up to %s. Keep it private: it holds the hidden seeds of games in play.\n", c.File)
		return nil
	})
}

type restoreCommand struct {
	File string `arg:"" help:"The backup to read."`
}

func (c *restoreCommand) Run(ctx context.Context, streams console.Console, admin *adminCommand) error {
	if strings.Contains(c.File, "://") {
		return errURLAsFile
	}
	archive, err := backup.Open(ctx, c.File, streams.Err)
	if err != nil {
		return err
	}
	return admin.withDatabase(ctx, streams.Err, func(url string) error {
		if err := archive.Restore(ctx, url); err != nil {
			return fmt.Errorf("restoring %s: %w", c.File, err)
		}
		fmt.Fprintf(streams.Out, "Restored %s.\n", c.File)
		return withStoreAt(url, streams.Err, store.Config{}, func(s *store.Store) error {
			if err := migrate(ctx, s, streams); err != nil {
				return err
			}
			return auditDatabase(ctx, s, streams, false)
		})
	})
}
