package pg

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/antsvsbees/ants/migrations"
	"github.com/antsvsbees/ants/store/internal/background"
)

// migrationLock is the key of an advisory lock.
const migrationLock = 0x616e7473_01 // "ants"

// migrationTimeouts selects the settings that would end a long migration, or the idle
// transaction that holds its lock. lock_timeout is not among them: requests queue behind a
// migration that waits for a table, so an operator's bound on that wait is kept.
const migrationTimeouts = `pg_settings where name in
	('statement_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout', 'idle_session_timeout')`

// Migrate brings the schema up to date, and returns the names of the migrations
// that it applied, even if a later one failed. Several servers may call it at once.
// It leaves a newer schema alone, and refuses one that says this program is too old.
// It also refuses a new database whose encoding is not UTF-8.
func (db *DB) Migrate(ctx context.Context) (applied []string, err error) {
	err = db.withMigrationLock(ctx, func() error {
		applied, err = db.migrateLocked(ctx)
		return err
	})
	if err != nil {
		return applied, fmt.Errorf("migrating the database: %w", err)
	}
	return applied, nil
}

// withMigrationLock runs work while no other server is migrating. A transaction's lock,
// unlike a session's, works through PgBouncer, and unlike a lease in a table it is free
// the moment that its holder dies.
//
// A migration that builds an index concurrently waits for every transaction that has a
// snapshot. So each try for the lock is a transaction of its own, and uses the simple
// protocol, which keeps no snapshot after a statement.
func (db *DB) withMigrationLock(ctx context.Context, work func() error) error {
	const begin = `begin isolation level read committed; select set_config(name, '0', true) from ` + migrationTimeouts
	for {
		var locked bool
		err := pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{BeginQuery: begin}, func(tx pgx.Tx) error {
			// Without arguments, Exec uses the simple protocol.
			tag, err := tx.Exec(ctx, fmt.Sprintf(`select where pg_try_advisory_xact_lock(%d)`, int64(migrationLock)))
			if locked = tag.RowsAffected() == 1; err != nil || !locked {
				return err
			}
			return work()
		})
		if err != nil || locked {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(background.PollInterval):
		}
	}
}

// migrateLocked opens connections of its own, because the lock may hold the pool's last.
func (db *DB) migrateLocked(ctx context.Context) (applied []string, err error) {
	config := db.pool.Config().ConnConfig
	found, err := db.inspectDatabase(ctx, config)
	if err != nil {
		return nil, err
	}
	if found.version >= latestSchema() {
		return nil, found.check()
	}
	if found.version > 0 {
		db.Logger.InfoContext(ctx, "migrating the database, which takes a while if it is large", "from", found.version, "to", latestSchema())
	}

	sqlDB := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(liftTimeouts))
	defer sqlDB.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, sqlDB, migrations.Files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return nil, err
	}
	results, err := provider.Up(ctx)
	if partial, ok := errors.AsType[*goose.PartialError](err); ok {
		results = partial.Applied
	}
	for _, result := range results {
		applied = append(applied, result.Source.Path)
	}
	return applied, err
}

// inspectDatabase reads the schema and checks the encoding of a database that is about to be migrated.
func (db *DB) inspectDatabase(ctx context.Context, config *pgx.ConnConfig) (schema, error) {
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
			db.Logger.WarnContext(ctx, "the database does not use UTF8, so a plain dump and restore would damage names and games; "+
				"move to a UTF8 database with `ants admin backup` and `ants admin restore`", "setting", setting, "encoding", encoding)
			return found, nil
		}
	}
	return found, nil
}

// liftTimeouts turns off a session's timeouts. It does nothing behind a pooler, where other
// clients share the session. A pooler shows itself by making up the process id.
func liftTimeouts(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `select set_config(name, '0', false) from `+migrationTimeouts+` and pg_backend_pid() = $1::bigint`, int64(conn.PgConn().PID()))
	return err
}
