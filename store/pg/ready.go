package pg

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
)

// probeInterval bounds the writes that callers of [DB.Ready] can cause.
const probeInterval = time.Second

// Ready returns nil if the database has a schema that this release can use and, unless it
// was opened ReadOnly, has had room for a write and committed it within the last second.
func (db *DB) Ready(ctx context.Context) error {
	found, err := readSchema(ctx, db.pool)
	if IsUnavailable(err) {
		return fmt.Errorf("reaching the database: %w", err)
	}
	if err != nil {
		return err
	}
	if err := found.check(); err != nil || db.readOnly {
		return err
	}
	now := db.Clock()
	if last := db.lastProbe.Load(); last != nil && now.Sub(*last).Abs() < probeInterval {
		return nil
	}
	if err := cmp.Or(db.ConfirmDurable(ctx), db.probeRoom(ctx)); err != nil {
		return err
	}
	db.lastProbe.Store(&now)
	return nil
}

// probeRoom makes Postgres write a temporary file of about 100 kB beside the tables. A small
// write would fit a page that already exists, and so succeed on a full disk.
func (db *DB) probeRoom(ctx context.Context) error {
	const spillAtOnce = `select set_config('work_mem', '64kB', true), set_config('temp_tablespaces', '', true)`
	if _, err := CollectUnder(ctx, db, spillAtOnce, pgx.RowTo[int], `select count(*) from generate_series(1, 8000)`); SQLState(err) == diskFull {
		return fmt.Errorf("finding room in the database: %w", err)
	}
	return nil
}

// Compatible is done, for good, once [DB.CheckCompatible] has found that a later release's
// migration shuts this program out.
func (db *DB) Compatible() context.Context { return db.compatible }

// CheckCompatible asks whether the schema has become too new for this program.
func (db *DB) CheckCompatible(ctx context.Context) error {
	var oldestProgram int64
	err := db.pool.QueryRow(ctx, `select oldest_program from schema_compatibility`).Scan(&oldestProgram)
	if err == nil && oldestProgram > latestSchema() {
		db.Logger.ErrorContext(ctx, "a newer release has migrated the database, so this server refuses everything; replace it")
		db.shutOut()
	}
	return err
}
