package store

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/antsvsbees/ants/migrations"
)

// Keys of advisory locks.
const (
	migrationLock = 0x616e7473_01 // "ants"
	recountLock   = 0x616e7473_02
)

// Migrate brings the schema up to date, and returns the names of the migrations
// that it applied. Several servers may call it at once. It refuses a database
// that a newer release has migrated.
func (s *Store) Migrate(ctx context.Context) (applied []string, err error) {
	// goose has its own connections, so that the lock cannot take the pool's last.
	db := stdlib.OpenDB(*s.pool.Config().ConnConfig)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return nil, err
	}

	// A transaction's lock, unlike a session's, works through PgBouncer, and
	// unlike a lease in a table it is free the moment that its holder dies.
	err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if err := awaitMigrationLock(ctx, tx); err != nil {
			return err
		}
		current, latest, err := provider.GetVersions(ctx)
		if err != nil {
			return err
		}
		if current > latest {
			return schemaMismatch(current, latest)
		}
		results, err := provider.Up(ctx)
		for _, result := range results {
			applied = append(applied, result.Source.Path)
		}
		return err
	})
	if err != nil {
		return applied, fmt.Errorf("migrating the database: %w", err)
	}
	return applied, nil
}

// awaitMigrationLock polls, because a blocked statement holds a snapshot, which
// a migration that builds an index concurrently would wait on for ever.
func awaitMigrationLock(ctx context.Context, tx pgx.Tx) error {
	for {
		var locked bool
		if err := tx.QueryRow(ctx, `select pg_try_advisory_xact_lock($1)`, migrationLock).Scan(&locked); err != nil || locked {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

// Ready returns nil if the database can be reached and has exactly the schema
// of this release.
func (s *Store) Ready(ctx context.Context) error {
	var current int64
	err := s.pool.QueryRow(ctx, `select coalesce(max(version_id), 0) from `+goose.DefaultTablename).Scan(&current)
	if err != nil && sqlState(err) != undefinedTable {
		return fmt.Errorf("reaching the database: %w", err)
	}
	files, err := migrations.Files.ReadDir(".")
	if err != nil {
		return err
	}
	if latest := int64(len(files)); current != latest { // they are numbered from 1, without gaps
		return schemaMismatch(current, latest)
	}
	return nil
}

func schemaMismatch(current, latest int64) error {
	if current > latest {
		return fmt.Errorf("the database is newer than this program: its schema is version %d and this program knows up to %d; install a newer release", current, latest)
	}
	return fmt.Errorf("the database's schema is version %d and this program needs %d; run `ants migrate`", current, latest)
}
