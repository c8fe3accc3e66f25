package pgtest

import (
	"context"
	"os/exec"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

type suite struct{ *testing.M }

func (s suite) Run() int { return Main(s.M) }

func TestMain(m *testing.M) { goleak.VerifyTestMain(suite{m}) }

func run(t *testing.T, url, sql string) error {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return err
	}
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), sql)
	return err
}

func TestEachDatabaseIsEmpty(t *testing.T) {
	t.Parallel()
	first, second := EmptyURL(t), EmptyURL(t)
	require.NoError(t, run(t, first, "CREATE TABLE ants ()"))
	require.NoError(t, run(t, second, "CREATE TABLE ants ()"))
	require.ErrorContains(t, run(t, first, "CREATE TABLE ants ()"), "already exists")
}

func TestEachCopyOfTheSchemaIsItsOwn(t *testing.T) {
	t.Parallel()
	require.NoError(t, run(t, URL(t), "DROP TABLE players CASCADE"))
	require.NoError(t, run(t, URL(t), "SELECT FROM players"))
	require.ErrorContains(t, run(t, EmptyURL(t), "SELECT FROM players"), "does not exist")
}

func TestCleanupDropsADatabaseStillInUse(t *testing.T) {
	t.Parallel()
	var url, dir string
	var conn *pgx.Conn
	t.Run("forgetful test", func(t *testing.T) {
		url, dir = EmptyURL(t), Dir(t)
		var err error
		conn, err = pgx.Connect(t.Context(), url)
		require.NoError(t, err)
	})
	defer conn.Close(context.Background())
	require.ErrorContains(t, run(t, url, "SELECT"), "does not exist")
	assert.NoDirExists(t, dir)
}

func TestProgramsAcceptTheURL(t *testing.T) {
	t.Parallel()
	url, _, _ := strings.Cut(EmptyURL(t), "&default_query_exec_mode") // which only pgx knows
	output, err := exec.Command(Program(t, "psql"), "-XAtc", "SELECT current_database()", url).CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "ants_test_")
}
