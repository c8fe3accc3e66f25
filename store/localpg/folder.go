//go:build unix

package localpg

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// folder is the absolute path of Config.Dir.
type folder string

// data is Postgres's own folder, which holds the socket too.
func (f folder) data() string { return filepath.Join(string(f), "postgres") }

// staging is where initdb works, so that data is either whole or absent.
func (f folder) staging() string { return filepath.Join(string(f), "postgres.initdb") }

func (f folder) log() string { return filepath.Join(string(f), "postgres.log") }

// usersLock is shared by every user. The keeper holds it alone while it stops Postgres, which
// makes a newcomer wait.
func (f folder) usersLock() string { return filepath.Join(string(f), "users.lock") }

// runLock is taken by the user that launches Postgres and inherited by initdb, the keeper and
// every Postgres process, so it is free only when nothing is working on the data.
func (f folder) runLock() string { return filepath.Join(string(f), "run.lock") }

// version returns the major version of Postgres that wrote the data, or "" if there is none yet.
func (f folder) version() (string, error) {
	entries, err := os.ReadDir(f.data())
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	text, err := os.ReadFile(filepath.Join(f.data(), "PG_VERSION"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	version := strings.TrimSpace(string(text))
	if version == "" {
		return "", fmt.Errorf("%s holds files but no PG_VERSION: move it away or choose another --data-dir", f.data())
	}
	return version, nil
}
