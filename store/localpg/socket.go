//go:build unix

package localpg

import (
	"context"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	superuser  = "postgres"
	database   = "postgres"
	port       = "5432" // Only part of the socket's name.
	socketName = ".s.PGSQL." + port

	maxSocketPath = 103 // On macOS; Linux allows 107.
)

// socket is the way by which clients reach the socket in a data folder.
type socket struct {
	dir     string
	linkDir string // A temporary folder, if dir is a link in one.
}

// openSocket uses the data folder's own path if clients can, and otherwise a short link to it.
func openSocket(data string) (socket, error) {
	if usableAsHost(data) {
		return socket{dir: data}, nil
	}
	// Not TMPDIR, which may be the very reason that the path is long.
	linkDir, err := os.MkdirTemp("/tmp", "ants-socket-")
	if err != nil {
		return socket{}, fmt.Errorf("make a short path to its socket: %w", err)
	}
	s := socket{dir: filepath.Join(linkDir, "postgres"), linkDir: linkDir}
	if err := os.Symlink(data, s.dir); err != nil {
		s.close()
		return socket{}, err
	}
	return s, nil
}

// usableAsHost refuses commas because clients read them as separating hosts.
func usableAsHost(dir string) bool {
	return len(filepath.Join(dir, socketName)) <= maxSocketPath && !strings.Contains(dir, ",")
}

func (s socket) close() {
	if s.linkDir != "" {
		os.Remove(s.dir)
		os.Remove(s.linkDir)
	}
}

// url spells out the port and sslmode so that PG variables meant for another server do not apply.
func (s socket) url() string {
	host := strings.NewReplacer("+", "%20", "%2F", "/").Replace(url.QueryEscape(s.dir)) // libpq reads + as +.
	return fmt.Sprintf("postgres://%s@/%s?host=%s&port=%s&sslmode=disable", superuser, database, host, port)
}

// ready reports whether Postgres takes connections. Like pg_ctl, it reads the status in the pid
// file, but dials first, because a crash leaves a stale "ready" there.
func (s socket) ready(ctx context.Context) bool {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", filepath.Join(s.dir, socketName))
	if err != nil {
		return false
	}
	conn.Close()
	pidFile, err := os.ReadFile(filepath.Join(s.dir, "postmaster.pid"))
	return err == nil && strings.HasSuffix(strings.TrimSpace(string(pidFile)), "\nready")
}
