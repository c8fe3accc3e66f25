// Package pg is the store's way to Postgres: the pool, transactions, paging and the schema.
package pg

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/time/rate"
)

// Config configures a [DB]. Only URL is required.
type Config struct {
	// URL is a connection string for pgx. The pool has 16 connections unless it sets pool_max_conns.
	URL string
	// ReadOnly accepts a standby, for a caller that will only read.
	ReadOnly bool
	Clock    func() time.Time // [time.Now] if nil
	Logger   *slog.Logger     // nothing is logged if nil
}

// A DB is a pool of connections, with the clock and the log that its users share.
type DB struct {
	Clock  func() time.Time
	Logger *slog.Logger

	pool      *pgxpool.Pool
	readOnly  bool
	lastProbe atomic.Pointer[time.Time] // when the last write probe that committed was sent

	compatible context.Context
	shutOut    context.CancelFunc
}

// Open returns a database, which connects when it is first used.
func Open(config Config) (*DB, error) {
	poolConfig, err := parsePoolURL(config.URL)
	if err != nil {
		return nil, err
	}
	db := &DB{Clock: time.Now, Logger: cmp.Or(config.Logger, slog.New(slog.DiscardHandler)), readOnly: config.ReadOnly}
	db.compatible, db.shutOut = context.WithCancel(context.Background())
	if config.Clock != nil {
		db.Clock = config.Clock
	}
	if config.ReadOnly && !choosesServer(config.URL) {
		poolConfig.ConnConfig.ValidateConnect = nil
	}
	reconnect := rate.Sometimes{Interval: time.Second}
	poolConfig.ConnConfig.OnPgError = func(_ *pgconn.PgConn, pgErr *pgconn.PgError) (keepConnection bool) {
		if pgErr.Code == readOnlyTransaction {
			reconnect.Do(db.pool.Reset) // new connections will look for a server that takes writes
		}
		return !endsSession(pgErr)
	}
	poolConfig.ConnConfig.OnNotice = noteUnconfirmedCommit
	poolConfig.AfterConnect = registerTypes
	db.pool, err = pgxpool.NewWithConfig(context.Background(), poolConfig)
	return db, err
}

// registerTypes is for the query modes exec and simple_protocol, in which pgx knows
// a parameter's type only from its Go type.
func registerTypes(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterDefaultPgType([]uuid.UUID(nil), "_uuid")
	return nil
}

// Pool returns the connections. A write made directly on one may not be durable.
func (db *DB) Pool() *pgxpool.Pool { return db.pool }

// Now is the time at the precision that is stored and served.
func (db *DB) Now() time.Time { return db.Clock().UTC().Truncate(time.Millisecond) }

// Timestamp writes a time as users see it everywhere, or "" for the zero time.
func Timestamp(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}

// NewID returns an id that begins with the time, so that new rows share the end of an index.
func NewID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

// Sanitize replaces what Postgres refuses in text with a character that no name
// or id has, so that searching for it finds nothing instead of failing.
func Sanitize(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\x00", "?")
}
