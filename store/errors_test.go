package store

import (
	"fmt"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyACertainRollbackIsTriedAgain(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		severity, code        string
		unavailable, rejected bool
	}{
		{"ERROR", uniqueViolation, false, true},
		{"ERROR", deadlockDetected, true, true},
		{"ERROR", serializationFailure, true, true},
		{"ERROR", "40003", true, false}, // statement completion unknown
		{"ERROR", "53100", true, false}, // disk full
		{"FATAL", "57P01", true, false}, // shutting down
		{"PANIC", "58030", true, false}, // an I/O error, perhaps while committing
		{"ERROR", "58030", false, false},
		{"ERROR", internalError, false, false},
		{"ERROR", "ZZ999", false, false},
		{"FATAL", uniqueViolation, true, false},
	} {
		err := fmt.Errorf("wrapped: %w", &pgconn.PgError{SeverityUnlocalized: c.severity, Code: c.code})
		assert.Equal(t, c.unavailable, IsUnavailable(err), c.code)
		assert.Equal(t, c.rejected, wasRejected(err), c.code)
	}
	assert.False(t, IsUnavailable(playerDeleted()))
	assert.False(t, wasRejected(nil))
}

func TestAPoolersOwnErrorLeavesAWriteInDoubt(t *testing.T) {
	t.Parallel()
	for _, severity := range []string{"FATAL", "ERROR", "SCHWERWIEGEND", ""} {
		err := &pgconn.PgError{Severity: severity, Code: internalError}
		assert.True(t, IsUnavailable(err), severity)
		assert.False(t, wasRejected(err), severity)
	}
	assert.True(t, wasRejected(&pgconn.PgError{Severity: "ERROR", Code: uniqueViolation}), "passed on by a pooler")
}

func TestABadURLIsNotQuoted(t *testing.T) {
	t.Parallel()
	_, err := Open(Config{DatabaseURL: "postgres://ada:sec ret@[/ants"})
	require.ErrorContains(t, err, "not valid")
	assert.NotContains(t, err.Error(), "sec")
}
