package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMigrateAppliesEachMigrationOnce(t *testing.T) {
	t.Parallel()
	database := "--database-url=" + pgtest.EmptyURL(t)
	tooSoon := runAnts(t, "verify", database)
	assert.Equal(t, exitFailure, tooSoon.Status)
	assert.Contains(t, tooSoon.Stderr, "run `ants migrate`")

	assert.Contains(t, runAnts(t, "migrate", database).Succeeded(t), "Applied 00001_schema.sql\n")
	assert.Equal(t, "The database is up to date.\n", runAnts(t, "migrate", database).Succeeded(t))
	runAnts(t, "verify", database).Succeeded(t)
}

func TestAServerStaysReadyUntilANewerSchemaSaysItIsTooOld(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	running := startServer(t, "--database-url", databaseURL).Anonymous()
	db := pgtest.Connect(t, databaseURL)
	execSQL(t, db, `insert into goose_db_version (version_id, is_applied) values (9999, true)`)
	running.Get(t, "/readyz")
	running.Get(t, "/v1/ready")
	startServer(t, "--database-url", databaseURL).SignUp(t, "ada")

	execSQL(t, db, `update schema_compatibility set oldest_program = 9999`)
	assert.Equal(t, http.StatusServiceUnavailable, running.StatusOf(t, "/readyz"))
	for _, command := range [][]string{{"serve"}, {"migrate"}, {"verify"}, {"admin", "rebuild"}} {
		done := runAnts(t, append(command, "--database-url", databaseURL)...)
		assert.Equal(t, exitFailure, done.Status, command)
		assert.Contains(t, done.Stderr, "the database is newer than this program: its schema is version 9999")
	}
}
