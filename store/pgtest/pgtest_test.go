package pgtest

import (
	"context"
	"os"
	"os/exec"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

type suite struct{ *testing.M }

func (s suite) Run() int { return Main(s.M) }

func TestMain(m *testing.M) { goleak.VerifyTestMain(suite{m}) }

func TestEachDatabaseIsEmpty(t *testing.T) {
	t.Parallel()
	first, second := EmptyURL(t), EmptyURL(t)
	require.NoError(t, execute(first, "CREATE TABLE ants ()"))
	require.NoError(t, execute(second, "CREATE TABLE ants ()"))
	require.ErrorContains(t, execute(first, "CREATE TABLE ants ()"), "already exists")
}

func TestEachCopyOfTheSchemaIsItsOwn(t *testing.T) {
	t.Parallel()
	require.NoError(t, execute(URL(t), "DROP TABLE players CASCADE"))
	require.NoError(t, execute(URL(t), "SELECT FROM players"))
	require.ErrorContains(t, execute(EmptyURL(t), "SELECT FROM players"), "does not exist")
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
	require.ErrorContains(t, execute(url, "SELECT"), "does not exist")
	assert.NoDirExists(t, dir)
}

func TestProgramsAcceptTheURL(t *testing.T) {
	t.Parallel()
	output, err := exec.Command(Program(t, "psql"), "-XAtc", "SELECT current_database()", EmptyURL(t)).CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Contains(t, string(output), "ants_test_")
}

func TestServerFromTheEnvironment(t *testing.T) {
	t.Setenv(serverVariable, EmptyURL(t))
	outer := os.Getenv(serverVariable)
	require.NoError(t, execute(EmptyURL(t), "SELECT"))

	gone, err := withDatabase(outer, "no_such_database")
	require.NoError(t, err)
	t.Setenv(serverVariable, gone)
	require.ErrorContains(t, execute(server(t), "SELECT"), "no_such_database")
}

func TestServerMustBeAURL(t *testing.T) {
	t.Parallel()
	for _, server := range []string{"host=localhost user=ants", "postgres:///?dbname=precious"} {
		_, err := withDatabase(server, "ants_test")
		require.ErrorContains(t, err, serverVariable)
	}
}
