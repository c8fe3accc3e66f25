package backup

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
)

// command prepares one of the Postgres programs in a folder, with no PG variables.
func command(ctx context.Context, tools, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(tools, name), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "PG") })
	return cmd
}

// run runs a program, and quotes its complaint if it fails.
func run(ctx context.Context, cmd *exec.Cmd) error {
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	if err := cmd.Run(); err != nil {
		return errors.Join(ctx.Err(), fmt.Errorf("%s failed (%w): %s", filepath.Base(cmd.Path), err, bytes.TrimSpace(complaint.Bytes())))
	}
	return nil
}

// runOn runs a program on a connection that pgx has made, which it takes over. So every URL that
// the server takes will do, whatever the program's version. The program reaches the connection
// on loopback, by a user name that only it is told.
func runOn(ctx context.Context, conn *pgx.Conn, cmd *exec.Cmd) error {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := conn.PgConn().SyncConn(ctx); err != nil {
		return err
	}
	database, err := conn.PgConn().Hijack()
	if err != nil {
		return err
	}
	defer database.Conn.Close()

	user := rand.Text()
	go func() {
		for program, err := listener.Accept(); err == nil; program, err = listener.Accept() {
			go relay(program, user, database)
		}
	}()
	cmd.Env = append(cmd.Env, "PGHOST=127.0.0.1", fmt.Sprint("PGPORT=", listener.Addr().(*net.TCPAddr).Port),
		"PGUSER="+user, "PGDATABASE="+database.Config.Database, "PGSSLMODE=disable", "PGGSSENCMODE=disable")
	return run(ctx, cmd)
}

// relay greets a program as Postgres would, if it is the user, and then passes bytes both ways.
func relay(program net.Conn, user string, database *pgconn.HijackedConn) {
	defer program.Close()
	greeter := pgproto3.NewBackend(program, program)
	message, _ := greeter.ReceiveStartupMessage() // nil on failure
	if startup, ok := message.(*pgproto3.StartupMessage); !ok || startup.Parameters["user"] != user {
		return
	}
	greeter.Send(&pgproto3.AuthenticationOk{})
	for name, value := range database.ParameterStatuses {
		greeter.Send(&pgproto3.ParameterStatus{Name: name, Value: value})
	}
	greeter.Send(&pgproto3.ReadyForQuery{TxStatus: database.TxStatus})
	// The program reports any failure of its connection.
	_ = greeter.Flush()
	go io.Copy(database.Conn, program) //nolint:errcheck // likewise
	_, _ = io.Copy(program, database.Conn)
}
