package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/localpg"
)

// databaseFlags say which Postgres a command works on.
type databaseFlags struct {
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"The Postgres to use. Without it, ants runs a private one."`
	DataDir     string `env:"ANTS_DATA_DIR" placeholder:"DIR" help:"Where the private Postgres keeps its data. The default is ants in your data folder, or /var/lib/ants for root."`
}

// withStore runs work on the database, starting the private one if need be.
func (f databaseFlags) withStore(ctx context.Context, progress io.Writer, config store.Config, work func(*store.Store) error) (err error) {
	if config.DatabaseURL = strings.TrimSpace(f.DatabaseURL); config.DatabaseURL == "" {
		cluster, startErr := localpg.Start(ctx, localpg.Config{Dir: f.DataDir, Progress: progress})
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, cluster.Close()) }()
		config.DatabaseURL = cluster.URL()
	} else if err := checkDatabaseURL(config.DatabaseURL); err != nil {
		return err
	} else if f.DataDir != "" {
		fmt.Fprintf(progress, "Using the database URL (--database-url or DATABASE_URL), not the data folder %s\n", f.DataDir)
	}
	s, err := store.Open(config)
	if err != nil {
		return err
	}
	defer s.Close()
	return explainPooler(work(s))
}

// withReadyStore is withStore for work on data that is already there. It neither
// creates nor migrates a database.
func (f databaseFlags) withReadyStore(ctx context.Context, progress io.Writer, work func(*store.Store) error) error {
	dir, err := f.privateDir()
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, "postgres")); dir != "" && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database in %s; give the --data-dir or --database-url that the server uses", dir)
	}
	return f.withStore(ctx, progress, store.Config{}, func(s *store.Store) error {
		if err := s.Ready(ctx); err != nil {
			return err
		}
		return work(s)
	})
}

// privateDir returns the private Postgres's folder, or "" if another is used.
func (f databaseFlags) privateDir() (string, error) {
	switch {
	case strings.TrimSpace(f.DatabaseURL) != "":
		return "", nil
	case f.DataDir != "":
		return f.DataDir, nil
	default:
		return localpg.DefaultDir()
	}
}
