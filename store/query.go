package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// A querier is the pool or a transaction.
type querier interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
}

// inTransaction runs work in a transaction. The timeout frees its locks if this
// server is cut off from Postgres halfway.
func (s *Store) inTransaction(ctx context.Context, work func(pgx.Tx) error) error {
	const begin = "begin isolation level read committed; set local idle_in_transaction_session_timeout = '15s'"
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{BeginQuery: begin}, work)
}

// preferIndexOrder makes the rest of a transaction read pages from an index, in
// order. Otherwise Postgres fetches and sorts a whole board that it believes to be
// small, or spends time compiling a query whose limit it believes to be huge.
const preferIndexOrder = `select set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true), set_config('jit', 'off', true)`

// avoidSorting also rules out sorts, which look cheap to a generic plan. That leaves one
// possible plan for every page, so the query is planned only once.
const avoidSorting = preferIndexOrder + `, set_config('enable_sort', 'off', true), set_config('enable_incremental_sort', 'off', true),
	set_config('plan_cache_mode', 'force_generic_plan', true)`

// inSnapshot runs queries that must all see the same moment.
func (s *Store) inSnapshot(ctx context.Context, work func(pgx.Tx) error) error {
	const begin = "begin isolation level repeatable read read only; " + preferIndexOrder
	return pgx.BeginTxFunc(ctx, s.pool, pgx.TxOptions{BeginQuery: begin}, work)
}

// collect runs a query and converts each of its rows.
func collect[T any](ctx context.Context, q querier, convert pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := q.Query(ctx, sql, args...) // CollectRows reports the error
	return pgx.CollectRows(rows, convert)
}

// collectInIndexOrder is collect for a page that an index holds in order.
func collectInIndexOrder[T any](ctx context.Context, q querier, convert pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	return collectUnder(ctx, q, avoidSorting, convert, sql, args...)
}

// collectUnder is collect under some planner settings, sent in the same round trip.
func collectUnder[T any](ctx context.Context, q querier, settings string, convert pgx.RowToFunc[T], sql string, args ...any) (items []T, err error) {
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

// pageOf makes a page from the result of asking for one item more than limit.
func pageOf[T any](items []T, limit int) Page[T] {
	return Page[T]{Items: items[:min(limit, len(items))], More: len(items) > limit}
}
