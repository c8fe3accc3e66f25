package pgtest

import (
	"context"
	"database/sql"
	"sync"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver that goose uses
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/migrations"
)

// emptyTemplate, unlike template1, can have no session that would block a copy.
const emptyTemplate = "template0"

var migrated lazyTemplate

// A lazyTemplate is a database that is migrated once, on first use, and then only copied.
type lazyTemplate struct {
	once         sync.Once
	server, name string
	err          error
}

func (l *lazyTemplate) get(tb testing.TB) string {
	tb.Helper()
	server := server(tb)
	l.once.Do(func() {
		l.server, l.name = server, newName()
		if l.err = createDatabase(l.server, l.name, emptyTemplate); l.err == nil {
			l.err = migrate(l.server, l.name)
		}
	})
	require.NoError(tb, l.err)
	return l.name
}

func (l *lazyTemplate) remove() error {
	if l.name == "" {
		return nil
	}
	return dropDatabase(l.server, l.name)
}

// migrate calls goose itself, because the store's own tests import this package.
func migrate(server, name string) error {
	databaseURL, err := withDatabase(server, name)
	if err != nil {
		return err
	}
	db, err := sql.Open("pgx", databaseURL)
	if err != nil {
		return err
	}
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}
