// Package localpg runs a private Postgres, for a machine that has no database set up.
//
// Any number of processes may use one folder at once. Postgres starts with the first, stops after
// the last however that one ends, and is started again if it dies in between. It listens only on a
// socket inside its data folder, which no other user can enter.
package localpg

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
)

// Config says where a cluster lives. The zero value is ready to use.
type Config struct {
	// Dir holds the data, and is created if need be. Empty means [DefaultDir].
	Dir string
	// Progress is told of slow or surprising steps, such as a download or a restart, until Close
	// returns. Nil discards them.
	Progress io.Writer
	// Disposable turns off what guards the data against a crash of the machine, for speed. The
	// data still survives any process being killed.
	Disposable bool
}

// Cluster is one user's hold on a running Postgres.
type Cluster struct {
	// BinDir holds the postgres in use, and beside it programs such as psql and pg_dump.
	BinDir string

	url   string
	leave func() error
}

// DefaultDir returns the current user's data folder.
func DefaultDir() (string, error) {
	if os.Geteuid() == 0 {
		return "/var/lib/ants", nil
	}
	if dataHome := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dataHome) {
		return filepath.Join(dataHome, "ants"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("no default data folder, so name one with --data-dir: %w", err)
	}
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "ants"), nil
	}
	return filepath.Join(home, ".local", "share", "ants"), nil
}

// Start starts the cluster in cfg.Dir, or joins it if it is running, and returns once it takes
// connections. The context bounds only the start.
func Start(ctx context.Context, cfg Config) (*Cluster, error) {
	var err error
	if cfg.Dir == "" {
		if cfg.Dir, err = DefaultDir(); err != nil {
			return nil, err
		}
	}
	if cfg.Dir, err = filepath.Abs(cfg.Dir); err != nil {
		return nil, fmt.Errorf("find the data folder: %w", err)
	}
	if cfg.Progress == nil {
		cfg.Progress = io.Discard
	}
	cluster, err := join(ctx, cfg)
	if err != nil {
		return nil, fmt.Errorf("private Postgres in %s: %w", cfg.Dir, err)
	}
	return cluster, nil
}

// URL returns a superuser's connection URL, for pgx and for Postgres's own programs. It holds
// until Close, across restarts. A client still obeys PG variables such as PGSERVICE and PGOPTIONS,
// so unset any that are meant for another server.
func (c *Cluster) URL() string { return c.url }

// Close lets go of the cluster and, if nobody else is using it, waits for it to stop.
// It may be called more than once.
func (c *Cluster) Close() error { return c.leave() }
