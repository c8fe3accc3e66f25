package pg

import (
	"context"
	"errors"
	"fmt"

	"github.com/antsvsbees/ants/migrations"
)

// A schema is what a database says of the migrations applied to it.
type schema struct {
	version       int64 // of the last migration; 0 for a new database
	oldestProgram int64 // the lowest latestSchema that may use it
}

// latestSchema is the version that this program migrates to.
func latestSchema() int64 {
	files, _ := migrations.Files.ReadDir(".") // an embedded root always reads
	return int64(len(files))                  // they are numbered from 1, without gaps
}

var errForeignSchema = errors.New("the table goose_db_version belongs to another program; give Ants a database of its own, " +
	"or a schema: run `create schema ants`, and add search_path=ants to the database URL")

func readSchema(ctx context.Context, q Querier) (found schema, err error) {
	var isOurs bool // the first migration creates period_of
	err = q.QueryRow(ctx, `select coalesce(max(version_id), 0), to_regprocedure('period_of(text, timestamptz)') is not null from goose_db_version`).
		Scan(&found.version, &isOurs)
	switch {
	case SQLState(err) == undefinedTable:
		return schema{}, nil
	case err != nil:
		return schema{}, err
	case found.version > 0 && !isOurs:
		return schema{}, errForeignSchema
	case found.version > latestSchema():
		err = q.QueryRow(ctx, `select oldest_program from schema_compatibility`).Scan(&found.oldestProgram)
	}
	return found, err
}

// check returns nil if this program can use the schema as it is.
func (s schema) check() error {
	switch latest := latestSchema(); {
	case s.version < latest:
		return fmt.Errorf("the database's schema is version %d and this program needs %d; run `ants migrate`", s.version, latest)
	case s.oldestProgram > latest:
		return fmt.Errorf("the database is newer than this program: its schema is version %d and needs a program that knows %d, but this one knows up to %d; install a newer release",
			s.version, s.oldestProgram, latest)
	}
	return nil
}
