//go:build unix

package localpg

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	socketName    = ".s.PGSQL.5432"
	maxSocketPath = 103 // On macOS; Linux allows 107.
)

// socket is the way by which clients reach the socket in a data folder.
type socket struct {
	dir     string
	linkDir string // A temporary folder, if dir is a link in one.
}

// openSocket uses the data folder's own path if clients can, and otherwise a short link to it.
// They read a comma as separating hosts.
func openSocket(data string) (socket, error) {
	if len(filepath.Join(data, socketName)) <= maxSocketPath && !strings.Contains(data, ",") {
		return socket{dir: data}, nil
	}
	linkDir, err := os.MkdirTemp("/tmp", "ants-socket-") // Not TMPDIR, which may be why the path is long.
	if err != nil {
		return socket{}, err
	}
	s := socket{dir: filepath.Join(linkDir, "postgres"), linkDir: linkDir}
	return s, os.Symlink(data, s.dir)
}

func (s socket) close() { os.RemoveAll(s.linkDir) }

// url spells out the port and sslmode so that PG variables meant for another server do not apply.
func (s socket) url() string {
	host := strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(s.dir)) // libpq reads + as +.
	return "postgres://postgres@/postgres?host=" + host + "&port=5432&sslmode=disable"
}

// ready reports whether Postgres takes connections. Its pid file is asked first, to spare its log
// a refusal for each try, but still says "ready" after a crash.
func (s socket) ready(ctx context.Context) (bool, error) {
	if status, _ := os.ReadFile(filepath.Join(s.dir, "postmaster.pid")); !strings.Contains(string(status), "\nready") {
		return false, nil
	}
	config, err := pgconn.ParseConfig(s.url())
	if err != nil {
		return false, err
	}
	config.ConnectTimeout = time.Second
	conn, err := pgconn.ConnectConfig(ctx, config)
	return err == nil && conn.Close(ctx) == nil, nil
}
