package pg_test

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/migrations"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestServersMigrateAtOnce(t *testing.T) {
	t.Parallel()
	s := storetest.UnmigratedServer(t, "pool_max_conns", "1")
	require.ErrorContains(t, s.DB.Ready(t.Context()), "ants migrate")

	servers := []*storetest.Server{s, s.Another(), s.Another(), s.Another()}
	applied := make([][]string, len(servers))
	require.NoError(t, errors.Join(storetest.AtOnce(len(servers), func(i int) (err error) {
		if applied[i], err = servers[i].DB.Migrate(t.Context()); err != nil {
			return err
		}
		return servers[i].DB.Ready(t.Context())
	})...))
	all, err := fs.Glob(migrations.Files, "*.sql")
	require.NoError(t, err)
	assert.Equal(t, all, slices.Concat(applied...))
}

func TestTheMigrationLockLetsAnIndexBeBuiltConcurrently(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ctx, cancel := context.WithTimeout(t.Context(), storetest.Patience)
	defer cancel()
	waiter := s.Another("application_name", "waiter")
	var waited func() error
	require.NoError(t, s.DB.WithMigrationLock(ctx, func() error {
		waited = storetest.InBackground(func() error { _, err := waiter.DB.Migrate(ctx); return err })
		s.Await(func() bool {
			return s.Count(`select count(*) from pg_stat_activity where application_name = 'waiter'`) > 0
		})
		_, err := s.DB.Pool().Exec(ctx, `create index concurrently on players (name)`)
		return err
	}))
	require.NoError(t, waited())
}

// migrateTo gives a new database the schema of an earlier release.
func migrateTo(s *storetest.Server, version int64) {
	s.TB.Helper()
	db := stdlib.OpenDB(*s.DB.Pool().Config().ConnConfig)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithDisableGlobalRegistry(true))
	require.NoError(s.TB, err)
	_, err = provider.UpTo(s.TB.Context(), version)
	require.NoError(s.TB, err)
}

// A server that is still running must not deadlock with a migration.
func TestMigrationsLockTablesInTheOrderThatServersDo(t *testing.T) {
	t.Parallel()
	order := []string{"games", "players", "tokens", "scenarios", "entries"}
	for from := int64(1); from <= 4; from++ { // the fifth stops every earlier server
		for i, held := range order[:len(order)-1] {
			s := storetest.UnmigratedServer(t)
			migrateTo(s, from)
			var migrated func() error
			require.NoError(t, s.DB.InTransaction(t.Context(), func(tx pgx.Tx) error {
				if _, err := tx.Exec(t.Context(), `set local idle_in_transaction_session_timeout = 0; delete from `+held); err != nil {
					return err
				}
				var ended atomic.Bool
				migrated = storetest.InBackground(func() error {
					defer ended.Store(true)
					_, err := s.DB.Migrate(t.Context())
					return err
				})
				s.Await(func() bool {
					return ended.Load() || s.Count(`select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) > 0
				})
				_, err := tx.Exec(t.Context(), `lock table `+strings.Join(order[i+1:], ", ")+` in row exclusive mode`)
				return err
			}), "from version %d, holding %s", from, held)
			require.NoError(t, migrated(), "from version %d, holding %s", from, held)
		}
	}
}

func TestAFailedMigrationReportsThoseBeforeIt(t *testing.T) {
	t.Parallel()
	s := storetest.UnmigratedServer(t)
	s.Exec(`create table write_probes ()`)
	applied, err := s.DB.Migrate(t.Context())
	require.ErrorContains(t, err, "already exists")
	assert.Equal(t, []string{"00001_schema.sql"}, applied)
}

func TestMigrationsAreNumberedWithoutGaps(t *testing.T) {
	t.Parallel()
	assert.EqualValues(t, pg.LatestSchema(), storetest.NewServer(t).Count(`select max(version_id) from goose_db_version`))
}

func TestANewerSchemaIsUsedUnlessItSaysOtherwise(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.Exec(`insert into goose_db_version (version_id, is_applied) values (99, true)`)
	s.Exec(`update schema_compatibility set oldest_program = $1`, pg.LatestSchema())
	applied, err := s.DB.Migrate(t.Context())
	require.NoError(t, err)
	assert.Empty(t, applied)
	require.NoError(t, s.DB.Ready(t.Context()))

	s.Exec(`update schema_compatibility set oldest_program = oldest_program + 1`)
	_, err = s.DB.Migrate(t.Context())
	require.ErrorContains(t, err, "newer than this program")
	require.ErrorContains(t, s.DB.Ready(t.Context()), "newer than this program")
}

func TestAnotherProgramsMigrationsAreNotTakenForOurs(t *testing.T) {
	t.Parallel()
	for _, version := range []int64{1, pg.LatestSchema(), 20260101120000} {
		s := storetest.UnmigratedServer(t)
		s.Exec(`create table goose_db_version (id serial, version_id bigint, is_applied boolean, tstamp timestamp)`)
		s.Exec(`insert into goose_db_version (version_id, is_applied) values (0, true), ($1, true)`, version)
		_, err := s.DB.Migrate(t.Context())
		require.ErrorIs(t, err, pg.ErrForeignSchema)
		require.ErrorIs(t, s.DB.Ready(t.Context()), pg.ErrForeignSchema)

		s.Exec(`create schema ants`)
		apart := s.Another("search_path", "ants")
		_, err = apart.DB.Migrate(t.Context())
		require.NoError(t, err, "the advice works")
		apart.MustFinish(apart.SignUp("ada"), storetest.Win)
		assert.Equal(t, 2, s.Count(`select count(*) from public.goose_db_version`))
	}
}

func TestTheDatabasesTimeoutsDoNotEndAMigration(t *testing.T) {
	t.Parallel()
	direct := storetest.UnmigratedServer(t)
	// The first migration waits to learn whether this table will exist.
	release := direct.Hold(`create table players ()`)
	s := direct.Another("idle_in_transaction_session_timeout", "1s", "statement_timeout", "1s")
	var waitedTooLong atomic.Bool
	migrated := storetest.InBackground(func() error {
		for { // on a busy machine a timeout may strike before the migration has begun
			if _, err := s.DB.Migrate(t.Context()); err == nil || waitedTooLong.Load() || t.Context().Err() != nil {
				return err
			}
		}
	})
	direct.Await(func() bool {
		return direct.Count(`select count(*) from pg_stat_activity
			where datname = current_database() and wait_event_type = 'Lock' and query_start < now() - interval '1.5s'`) == 1
	})
	waitedTooLong.Store(true)
	release()
	require.NoError(t, migrated())
}
