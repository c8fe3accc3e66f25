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

// migrationTimeouts are the settings that would end a long migration, or the idle
// transaction that holds its lock. lock_timeout stays, since it protects players.
const migrationTimeouts = `pg_settings where name in
	('statement_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout', 'idle_session_timeout')`

// Migrate brings the schema up to date, and returns the names of the migrations
// that it applied. Several servers may call it at once. It leaves a newer schema
// alone, and refuses one that says this program is too old. It also refuses a new
// database whose encoding is not UTF-8.
func (s *Store) Migrate(ctx context.Context) (applied []string, err error) {
	// A transaction's lock, unlike a session's, works through PgBouncer, and
	// unlike a lease in a table it is free the moment that its holder dies.
	const begin = `begin isolation level read committed; select set_config(name, '0', true) from ` + migrationTimeouts
	err = pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{BeginQuery: begin}, func(tx pgx.Tx) error {
		if err := awaitMigrationLock(ctx, tx); err != nil {
			return err
		}
		applied, err = s.migrateLocked(ctx)
		return err
	})
	if err != nil {
		return applied, fmt.Errorf("migrating the database: %w", err)
	}
	return applied, nil
}

// migrateLocked has connections of its own, because the lock may hold the pool's last.
func (s *Store) migrateLocked(ctx context.Context) (applied []string, err error) {
	config := s.pool.Config().ConnConfig
	found, err := s.inspect(ctx, config)
	if err != nil {
		return nil, err
	}
	if found.version >= latestSchema() {
		return nil, found.check()
	}

	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(liftTimeouts))
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return nil, err
	}
	results, err := provider.Up(ctx)
	for _, result := range results {
		applied = append(applied, result.Source.Path)
	}
	return applied, err
}

// inspect reads the schema and checks the encoding of a database that is about to be migrated.
func (s *Store) inspect(ctx context.Context, config *pgx.ConnConfig) (schema, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return schema{}, err
	}
	defer conn.Close(ctx)
	found, err := readSchema(ctx, conn)
	if err != nil {
		return schema{}, err
	}
	for _, setting := range []string{"server_encoding", "client_encoding"} {
		switch encoding := conn.PgConn().ParameterStatus(setting); {
		case encoding == "UTF8":
		case found.version == 0:
			return schema{}, fmt.Errorf("its %s is %s, and Ants needs UTF8; use a database made by `create database NAME encoding 'UTF8' template template0`, and set no other client_encoding", setting, encoding)
		default:
			s.logger.WarnContext(ctx, "the database does not use UTF8, so a plain dump and restore would damage names and games; "+
				"move to a UTF8 database with `ants admin backup` and `ants admin restore`", "setting", setting, "encoding", encoding)
			return found, nil
		}
	}
	return found, nil
}

// liftTimeouts does nothing behind a pooler, where the session is shared with
// other clients. A pooler shows itself by making up the process id.
func liftTimeouts(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `select set_config(name, '0', false) from `+migrationTimeouts+` and pg_backend_pid() = $1::bigint`, int64(conn.PgConn().PID()))
	return err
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
