// Package lab runs what the benchmarks measure: a throwaway Postgres with its durable
// settings, servers on it, and clients of those.
package lab

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/localpg"
)

// A Lab is a Postgres and the program to run on it. It lasts until [CleanUp].
type Lab struct {
	Program string
	Cluster *localpg.Cluster

	dir       string
	databases int
}

// Open starts a lab for a build of ants, or if that is empty for this checkout's.
func Open(program string) *Lab {
	// Not the temporary folder, which may be in memory, where fsync costs nothing.
	cache := Must(os.UserCacheDir())
	Check(os.MkdirAll(cache, 0o700))
	l := &Lab{Program: program, dir: Must(os.MkdirTemp(cache, "antsbench-"))}
	onCleanUp(func() { _ = os.RemoveAll(l.dir) })

	if program == "" {
		l.Program = filepath.Join(l.dir, "ants")
		Output(exec.Command("go", "build", "-o", l.Program, "github.com/antsvsbees/ants/cmd/ants"))
	}
	l.Cluster = Must(localpg.Start(context.Background(), localpg.Config{Dir: filepath.Join(l.dir, "data"), Progress: os.Stderr}))
	onCleanUp(func() { _ = l.Cluster.Close() })
	return l
}

// Output runs a command, and returns what it printed.
func Output(command *exec.Cmd) []byte {
	output, err := command.CombinedOutput()
	if err != nil {
		Check(fmt.Errorf("%s: %w\n%s", command, err, output))
	}
	return output
}

// A Database is the URL of one.
type Database string

// NewDatabase creates an empty database. The first server on it gives it its schema.
func (l *Lab) NewDatabase() Database {
	l.databases++
	address := Must(url.Parse(l.Cluster.URL()))
	address.Path = fmt.Sprint("/bench", l.databases)
	Database(l.Cluster.URL()).Exec("create database " + address.Path[1:])
	return Database(address.String())
}

// Exec runs statements, each in a transaction of its own.
func (d Database) Exec(statements ...string) {
	ctx := context.Background()
	conn := Must(pgx.Connect(ctx, string(d)))
	defer conn.Close(ctx)
	for _, statement := range statements {
		Must(conn.Exec(ctx, statement))
	}
}

// Megabytes returns the database's size on disk.
func (d Database) Megabytes() (size float64) {
	ctx := context.Background()
	conn := Must(pgx.Connect(ctx, string(d)))
	defer conn.Close(ctx)
	Check(conn.QueryRow(ctx, `select pg_database_size(current_database()) / 1e6`).Scan(&size))
	return size
}
