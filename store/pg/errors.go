package pg

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/puddle/v2"
)

// ErrClosed is returned for a write that was still waiting when the store was closed.
var ErrClosed = errors.New("the store is closed")

// Explain tells a client why the database is unavailable, and what to do.
func Explain(err error) string {
	const retry = "; try again shortly, and give a write an Idempotency-Key, since it may have been made"
	switch {
	case SQLState(err) == diskFull:
		return "the database's disk is full, so writes fail until its operator makes room"
	case SQLState(err) == readOnlyTransaction:
		return "the database is read-only, as in a failover or at a host's quota, so writes fail until that ends"
	case errors.Is(err, errUnconfirmed):
		return "the database's standby did not confirm the write" + retry
	}
	return "the database did not answer" + retry
}

// IsUnavailable reports whether err means that Postgres could not be reached or
// could not answer in time. A write that fails so may have been committed.
func IsUnavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Postgres always sends an unlocalized severity, so an error without one is a pooler's.
		poolerFailed := pgErr.SeverityUnlocalized == "" && pgErr.Code == internalError
		return endsSession(pgErr) || poolerFailed || hasState(pgErr, transientStates)
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	for _, cause := range []error{context.Canceled, context.DeadlineExceeded, io.EOF, io.ErrUnexpectedEOF, pgconn.ErrConnClosed, puddle.ErrClosedPool, ErrClosed, errUnconfirmed} {
		if errors.Is(err, cause) {
			return true
		}
	}
	return pgconn.SafeToRetry(err)
}

// WasRejected reports whether Postgres certainly kept nothing of a transaction,
// for a reason that trying again under a lock may cure or explain.
func WasRejected(err error) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && !endsSession(pgErr) && hasState(pgErr, rollbackStates)
}

func endsSession(pgErr *pgconn.PgError) bool {
	return cmp.Or(pgErr.SeverityUnlocalized, pgErr.Severity) != "ERROR"
}

func hasState(pgErr *pgconn.PgError, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(pgErr.Code, prefix) })
}

// transientStates are the SQLSTATE classes and codes that are no fault of the
// statement, so that trying later may work.
var transientStates = []string{
	"08",                // connection exception, which is also how PgBouncer reports
	readOnlyTransaction, // a standby, during a failover
	"25P03",             // idle in a transaction for too long
	"40",                // rolled back by a deadlock or a serialization failure
	"53",                // out of disk, memory or connections
	"55P03",             // lock timeout
	"57",                // cancelled, shutting down or starting up
}

// rollbackStates are the SQLSTATE classes and codes that only a statement which
// failed before its commit can give. After any other, a write may have been made.
var rollbackStates = []string{
	"21", // too many rows
	"22", // bad data
	"23", // a constraint
	"42", // a bad statement, or no privilege
	"54", // too large
	"P0", // raised by a trigger
	serializationFailure,
	deadlockDetected,
	lockNotAvailable,
}

// SQLSTATE codes.
const (
	ForeignKeyViolation  = "23503"
	UniqueViolation      = "23505"
	readOnlyTransaction  = "25006"
	serializationFailure = "40001"
	deadlockDetected     = "40P01"
	lockNotAvailable     = "55P03"
	diskFull             = "53100"
	undefinedTable       = "42P01"
	internalError        = "XX000"
)

// SQLState returns the code of an error from Postgres, or "" for any other.
func SQLState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// Violates reports whether err is Postgres's refusal under a named constraint.
func Violates(err error, constraint string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.ConstraintName == constraint
}
