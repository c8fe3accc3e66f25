package pg_test

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/pg"
)

func TestOnlyACertainRollbackIsTriedAgain(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		severity, code        string
		unavailable, rejected bool
	}{
		{"ERROR", pg.UniqueViolation, false, true},
		{"ERROR", pg.DeadlockDetected, true, true},
		{"ERROR", pg.SerializationFailure, true, true},
		{"ERROR", "40003", true, false}, // statement completion unknown
		{"ERROR", "53100", true, false}, // disk full
		{"FATAL", "57P01", true, false}, // shutting down
		{"PANIC", "58030", true, false}, // an I/O error, perhaps while committing
		{"ERROR", "58030", false, false},
		{"ERROR", pg.InternalError, false, false},
		{"ERROR", "ZZ999", false, false},
		{"FATAL", pg.UniqueViolation, true, false},
	} {
		err := fmt.Errorf("wrapped: %w", &pgconn.PgError{SeverityUnlocalized: c.severity, Code: c.code})
		assert.Equal(t, c.unavailable, pg.IsUnavailable(err), c.code)
		assert.Equal(t, c.rejected, pg.WasRejected(err), c.code)
	}
	assert.False(t, pg.IsUnavailable(accounts.PlayerDeleted()))
	assert.False(t, pg.WasRejected(nil))
}

func TestAPoolersOwnErrorLeavesAWriteInDoubt(t *testing.T) {
	t.Parallel()
	for _, severity := range []string{"FATAL", "ERROR", "SCHWERWIEGEND", ""} {
		err := &pgconn.PgError{Severity: severity, Code: pg.InternalError}
		assert.True(t, pg.IsUnavailable(err), severity)
		assert.False(t, pg.WasRejected(err), severity)
	}
	assert.True(t, pg.WasRejected(&pgconn.PgError{Severity: "ERROR", Code: pg.UniqueViolation}), "passed on by a pooler")
}

func TestABadURLIsNotQuoted(t *testing.T) {
	t.Parallel()
	_, err := store.Open(store.Config{DatabaseURL: "postgres://ada:sec ret@[/ants"})
	require.ErrorContains(t, err, "not valid")
	assert.NotContains(t, err.Error(), "sec")
}

func TestURLsThatWouldBeMisreadAreRefused(t *testing.T) {
	t.Parallel()
	for _, bad := range []string{
		"postgres://ada:p@ss@db.example/ants",
		"postgres://ada:12/ss@db.example/ants",
		"postgres://ada:pass/ants",
		`"postgres://ada:pass@db.example/ants?sslmode=disable"`,
		"jdbc:postgresql://ada:pass@db.example/ants?sslmode=disable",
		"DATABASE_URL=postgres://ada:pass@db.example/ants",
		"host=db.example user= password=pass",
	} {
		_, err := pg.ParseURL(bad)
		require.ErrorContains(t, err, "not valid; it should look like", bad)
	}
	for _, good := range []string{
		"postgres://ada%40corp:p%40ss@db.example/a%40b?pool_max_conns=4&application_name=ants@host",
		"postgresql://ada:pass@one.example:5432,two.example:5432/ants?target_session_attrs=read-write",
		"postgres://ada@/ants?host=/home/ada%40corp/postgres",
		"host=db.example user=ada password='p@ss word' dbname=ants",
	} {
		_, err := pg.ParseURL(good)
		require.NoError(t, err, good)
	}
}
