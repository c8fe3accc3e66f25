package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/puddle/v2"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
)

// The refusals that this package adds to the engine's.
const (
	CodeNotFound        domain.Code = "not_found"
	CodeUnauthenticated domain.Code = "unauthenticated"
	CodeForbidden       domain.Code = "forbidden"
	CodeNameTaken       domain.Code = "name_taken"
	CodeLastToken       domain.Code = "last_token"
	CodeSeedHidden      domain.Code = "seed_hidden"
	CodeVersionMismatch domain.Code = "version_mismatch"
	CodeKeyReused       domain.Code = "idempotency_key_reused"
)

// ErrDamaged marks a game whose log does not replay to what was stored with it.
var ErrDamaged = errors.New("damaged")

func damaged(id uuid.UUID, format string, args ...any) error {
	return fmt.Errorf("game %s is %w: %s", id, ErrDamaged, fmt.Sprintf(format, args...))
}

// invalid refuses one field.
func invalid(field, format string, args ...any) error {
	var f domain.Faults
	f.Add(field, format, args...)
	return f.Err()
}

func noSuchGame(id uuid.UUID) error {
	return domain.Errorf(CodeNotFound, "there is no game %s", id)
}

func noSuchPlayer(nameOrID string) error {
	if isPlayerID(nameOrID) {
		return domain.Errorf(CodeNotFound, "there is no player with the id %s", playerKey(nameOrID))
	}
	return domain.Errorf(CodeNotFound, "there is no player named %s", domain.Quote(nameOrID))
}

func playerDeleted() error {
	return domain.Errorf(CodeUnauthenticated, "this token's player has been deleted; sign up again")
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
	for _, cause := range []error{context.Canceled, context.DeadlineExceeded, io.EOF, io.ErrUnexpectedEOF, pgconn.ErrConnClosed, puddle.ErrClosedPool, gamelog.ErrClosed} {
		if errors.Is(err, cause) {
			return true
		}
	}
	return pgconn.SafeToRetry(err)
}

// wasRejected reports whether Postgres certainly kept nothing of a transaction,
// for a reason that trying again under a lock may cure or explain.
func wasRejected(err error) bool {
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

const (
	foreignKeyViolation  = "23503"
	uniqueViolation      = "23505"
	readOnlyTransaction  = "25006"
	serializationFailure = "40001"
	deadlockDetected     = "40P01"
	lockNotAvailable     = "55P03"
	undefinedTable       = "42P01"
	internalError        = "XX000"
)

func sqlState(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// violates reports whether err is Postgres's refusal under a named constraint.
func violates(err error, constraint string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.ConstraintName == constraint
}
