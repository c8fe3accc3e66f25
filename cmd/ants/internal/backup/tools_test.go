package backup

import (
	"io"
	"net"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheRelayAnswersOnlyItsOwnProgram(t *testing.T) {
	t.Parallel()
	for user, isAnswered := range map[string]bool{"secret": true, "postgres": false, "": false} {
		program, listening := net.Pipe()
		database, postgres := net.Pipe()
		postgres.Close()
		go relay(listening, "secret", &pgconn.HijackedConn{Conn: database})

		client := pgproto3.NewFrontend(program, program)
		client.Send(&pgproto3.StartupMessage{ProtocolVersion: pgproto3.ProtocolVersion30, Parameters: map[string]string{"user": user}})
		require.NoError(t, client.Flush())
		answer, err := io.ReadAll(program)
		require.NoError(t, err)
		assert.Equal(t, isAnswered, len(answer) > 0, user)
	}
}
