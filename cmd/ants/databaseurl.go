package main

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
)

// explainDatabaseError names the cure for the errors that a standby or a pooler in transaction mode causes.
func explainDatabaseError(err error) error {
	if errors.Is(err, pgconn.ErrReadOnlyConnection) {
		return fmt.Errorf("%w\nThe database is a standby or is read-only. Name the primary in the URL, or every server: postgres://USER@ONE:5432,TWO:5432/DATABASE", err)
	}
	const duplicateStatement, unknownStatement = "42P05", "26000"
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && (pgErr.Code == duplicateStatement || pgErr.Code == unknownStatement) {
		return fmt.Errorf("%w; behind PgBouncer, add default_query_exec_mode=cache_describe to the database URL", err)
	}
	return err
}
