package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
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

// withDatabase gives work the database's URL, starting the private Postgres if need be.
func (f databaseFlags) withDatabase(ctx context.Context, progress io.Writer, work func(url string) error) (err error) {
	if url := strings.TrimSpace(f.DatabaseURL); url != "" {
		if f.DataDir != "" {
			fmt.Fprintf(progress, "Using the database URL (--database-url or DATABASE_URL), not the data folder %s\n", f.DataDir)
		}
		return explainDatabaseError(work(url))
	}
	if err := forgetOtherPostgres(); err != nil {
		return err
	}
	cluster, err := localpg.Start(ctx, localpg.Config{Dir: f.DataDir, Progress: progress})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, cluster.Close()) }()
	return work(cluster.URL())
}

// forgetOtherPostgres unsets the PG variables, which are meant for another server
// than the private one. No URL can overrule some of them, such as PGSERVICE.
func forgetOtherPostgres() error {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "PG") {
			if err := os.Unsetenv(name); err != nil {
				return err
			}
		}
	}
	return nil
}

// withStore runs work on the database, starting the private one if need be.
func (f databaseFlags) withStore(ctx context.Context, progress io.Writer, config store.Config, work func(*store.Store) error) error {
	return f.withDatabase(ctx, progress, func(url string) error { return withStoreAt(url, progress, config, work) })
}

func withStoreAt(url string, progress io.Writer, config store.Config, work func(*store.Store) error) error {
	config.DatabaseURL = url
	config.Logger = cmp.Or(config.Logger, slog.New(slog.NewTextHandler(progress, &slog.HandlerOptions{Level: slog.LevelWarn})))
	s, err := store.Open(config)
	if err != nil {
		return err
	}
	defer s.Close()
	return work(s)
}

// withReadyStore is withStore for work on data that is already there. It neither
// creates nor migrates a database.
func (f databaseFlags) withReadyStore(ctx context.Context, progress io.Writer, config store.Config, work func(*store.Store) error) error {
	if err := f.requireExisting(); err != nil {
		return err
	}
	return f.withStore(ctx, progress, config, func(s *store.Store) error {
		if err := s.DB.Ready(ctx); err != nil {
			return err
		}
		return work(s)
	})
}

// requireExisting keeps a mistyped folder from becoming a new, empty database.
func (f databaseFlags) requireExisting() error {
	dir, err := f.privateDir()
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, "postgres")); dir != "" && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database in %s; give the --data-dir or --database-url that the server uses", dir)
	}
	return nil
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
