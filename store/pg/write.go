package pg

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// beDurable makes a transaction's commit wait for the disk, and leaves a stronger setting
// alone. It is said in each transaction, since behind a pooler a session is not ours.
const beDurable = `select set_config('client_min_messages', 'warning', true),
	case current_setting('synchronous_commit') when 'off' then set_config('synchronous_commit', 'on', true) end`

// TakesWritesSQL is false on a read-only database. Frequent background work asks first, since
// each refused write makes the pool reconnect.
const TakesWritesSQL = `current_setting('transaction_read_only') = 'off'`

var errUnconfirmed = errors.New("the commit's wait for a standby was cancelled")

const unconfirmedKey = "unconfirmed"

// noteUnconfirmedCommit catches the warning with which Postgres reports such a commit as a success.
func noteUnconfirmedCommit(conn *pgconn.PgConn, notice *pgconn.Notice) {
	if notice.Routine == "SyncRepWaitForLSN" {
		conn.CustomData()[unconfirmedKey] = true
	}
}

// commitOn runs work that commits, and fails if a synchronous standby did not confirm it.
func (db *DB) commitOn(ctx context.Context, work func(*pgxpool.Conn) error) error {
	return db.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		notes := conn.Conn().PgConn().CustomData()
		delete(notes, unconfirmedKey)
		if err := work(conn); err != nil || notes[unconfirmedKey] == nil {
			return err
		}
		return errUnconfirmed
	})
}

// InTransaction runs work in a durable transaction. The timeout frees its locks if this
// server is cut off from Postgres halfway.
func (db *DB) InTransaction(ctx context.Context, work func(pgx.Tx) error) error {
	const begin = "begin isolation level read committed; set local idle_in_transaction_session_timeout = '15s'; " + beDurable
	return db.commitOn(ctx, func(conn *pgxpool.Conn) error {
		return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{BeginQuery: begin}, work)
	})
}

// Write sends a batch as one durable transaction, in one round trip.
func (db *DB) Write(ctx context.Context, batch *pgx.Batch) error {
	batch.Queue(beDurable)
	return db.commitOn(ctx, func(conn *pgxpool.Conn) error { return conn.SendBatch(ctx, batch).Close() })
}

// Exec is [DB.Write] for one statement.
func (db *DB) Exec(ctx context.Context, sql string, args ...any) (tag pgconn.CommandTag, err error) {
	var batch pgx.Batch
	batch.Queue(sql, args...).Exec(func(result pgconn.CommandTag) error { tag = result; return nil })
	err = db.Write(ctx, &batch)
	return tag, err
}

// WriteRow is [DB.Write] for one statement that returns a row. It is sent when the row is scanned.
func (db *DB) WriteRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return scanFunc(func(into ...any) error {
		var batch pgx.Batch
		batch.Queue(sql, args...).QueryRow(func(row pgx.Row) error { return row.Scan(into...) })
		return db.Write(ctx, &batch)
	})
}

type scanFunc func(...any) error

func (scan scanFunc) Scan(into ...any) error { return scan(into...) }

// ConfirmDurable commits a change that leaves nothing behind. Success proves that every
// earlier commit has reached the synchronous standbys. Call it before telling a client who
// repeats a request that their first one was made, so that no failover can lose it.
func (db *DB) ConfirmDurable(ctx context.Context) error {
	// A probe sees no row but its own, so probes never wait for each other.
	var batch pgx.Batch
	batch.Queue(`insert into write_probes default values`)
	batch.Queue(`delete from write_probes`)
	if err := db.Write(ctx, &batch); err != nil {
		return fmt.Errorf("writing to the database: %w", err)
	}
	return nil
}
