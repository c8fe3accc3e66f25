package pg

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A Querier is a [DB] or a transaction.
type Querier interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
}

// Query reads rows. It must not write, since its commit may not be durable.
func (db *DB) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return db.pool.Query(ctx, sql, args...)
}

// QueryRow is [DB.Query] for one row.
func (db *DB) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return db.pool.QueryRow(ctx, sql, args...)
}

// SendBatch is [DB.Query] for several statements.
func (db *DB) SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults {
	return db.pool.SendBatch(ctx, batch)
}

// preferIndexOrder makes the rest of a transaction read pages from an index, in
// order. Otherwise Postgres fetches and sorts a whole board that it believes to be
// small, or spends time compiling a query whose limit it believes to be huge.
const preferIndexOrder = `select set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true), set_config('jit', 'off', true)`

// AvoidSorting also rules out sorts, which look cheap to a generic plan. That leaves one
// possible plan for every page, so the query is planned only once.
const AvoidSorting = preferIndexOrder + `, set_config('enable_sort', 'off', true), set_config('enable_incremental_sort', 'off', true),
	set_config('plan_cache_mode', 'force_generic_plan', true)`

// SortIncrementally is [AvoidSorting] for an index that holds only the first of the sort keys.
const SortIncrementally = AvoidSorting + `, set_config('enable_incremental_sort', 'on', true)`

// InSnapshot runs queries that must all see the same moment.
func (db *DB) InSnapshot(ctx context.Context, work func(pgx.Tx) error) error {
	const begin = "begin isolation level repeatable read read only; " + preferIndexOrder
	return pgx.BeginTxFunc(ctx, db.pool, pgx.TxOptions{BeginQuery: begin}, work)
}

// Collect runs a query and converts each of its rows.
func Collect[T any](ctx context.Context, q Querier, convert pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := q.Query(ctx, sql, args...) // CollectRows reports the error
	return pgx.CollectRows(rows, convert)
}

// CollectInIndexOrder is [Collect] for a page that an index holds in order.
func CollectInIndexOrder[T any](ctx context.Context, q Querier, convert pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	return CollectUnder(ctx, q, AvoidSorting, convert, sql, args...)
}

// CollectUnder is [Collect] under some planner settings, sent in the same round trip.
func CollectUnder[T any](ctx context.Context, q Querier, settings string, convert pgx.RowToFunc[T], sql string, args ...any) (items []T, err error) {
	var batch pgx.Batch
	batch.Queue(settings)
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) (err error) {
		items, err = pgx.CollectRows(rows, convert)
		return err
	})
	err = q.SendBatch(ctx, &batch).Close()
	return items, err
}

// A Page is part of a list.
type Page[T any] struct {
	Items []T
	More  bool // whether the list goes on
}

// PageOf makes a page from the result of asking for one item more than limit.
func PageOf[T any](items []T, limit int) Page[T] {
	return Page[T]{Items: items[:min(limit, len(items))], More: len(items) > limit}
}
