package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/antsvsbees/ants/store/pg"
)

var errMisreadURL = errors.New("the database URL is not valid; it should look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with no quotes around it and with special characters percent-encoded")

// checkDatabaseURL refuses a URL that pgx would accept but misread. A stray quote
// or an unescaped @ turns the password into part of a setting's name or of the
// host, which a failure to connect would then quote.
func checkDatabaseURL(url string) error {
	config, err := pg.ParseURL(url)
	if err != nil {
		return err
	}
	misread := strings.Contains(config.User, "password=") ||
		strings.Contains(config.Host, "@") && !strings.HasPrefix(config.Host, "/") ||
		strings.Contains(config.Database, "@") && strings.Contains(url, config.Database)
	for name, value := range config.RuntimeParams {
		misread = misread || strings.ContainsAny(name, `:@"'`) || strings.Contains(value, "://")
	}
	if misread {
		return errMisreadURL
	}
	return nil
}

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
