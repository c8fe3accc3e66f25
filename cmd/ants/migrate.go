package main

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/store"
)

type migrateCommand struct {
	databaseFlags
}

func (c *migrateCommand) Run(ctx context.Context, streams console.Console) error {
	return c.withStore(ctx, streams.Err, store.Config{}, func(s *store.Store) error { return migrate(ctx, s, streams) })
}

func migrate(ctx context.Context, s *store.Store, streams console.Console) error {
	applied, err := s.DB.Migrate(ctx)
	for _, name := range applied {
		fmt.Fprintln(streams.Out, "Applied", name)
	}
	if err == nil {
		fmt.Fprintln(streams.Out, "The database is up to date.")
	}
	return err
}
