package store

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
)

func TestServersMigrateAtOnce(t *testing.T) {
	t.Parallel()
	s := unmigratedServer(t, "pool_max_conns", "1")
	require.ErrorContains(t, s.Ready(t.Context()), "ants migrate")

	servers := []*server{s, s.another(), s.another(), s.another()}
	applied := make([][]string, len(servers))
	require.NoError(t, errors.Join(atOnce(len(servers), func(i int) (err error) {
		if applied[i], err = servers[i].Migrate(t.Context()); err != nil {
			return err
		}
		return servers[i].Ready(t.Context())
	})...))
	all, err := fs.Glob(migrations.Files, "*.sql")
	require.NoError(t, err)
	assert.Equal(t, all, slices.Concat(applied...))
}

func TestTheMigrationLockLetsAnIndexBeBuiltConcurrently(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	waiter := s.another("application_name", "waiter")
	var waited func() error
	require.NoError(t, s.withMigrationLock(ctx, func() error {
		waited = inBackground(func() error { _, err := waiter.Migrate(ctx); return err })
		s.await(func() bool {
			return s.count(`select count(*) from pg_stat_activity where application_name = 'waiter'`) > 0
		})
		_, err := s.pool.Exec(ctx, `create index concurrently on players (name)`)
		return err
	}))
	require.NoError(t, waited())
}

// migrateTo gives a new database the schema of an earlier release.
func (s *server) migrateTo(version int64) {
	s.tb.Helper()
	db := stdlib.OpenDB(*s.pool.Config().ConnConfig)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.Files, goose.WithDisableGlobalRegistry(true))
	require.NoError(s.tb, err)
	_, err = provider.UpTo(s.tb.Context(), version)
	require.NoError(s.tb, err)
}

// A server that is still running must not deadlock with a migration.
func TestMigrationsLockTablesInTheOrderThatServersDo(t *testing.T) {
	t.Parallel()
	order := []string{"games", "players", "tokens", "scenarios", "entries"}
	for from := int64(1); from < latestSchema(); from++ {
		for i, held := range order[:len(order)-1] {
			s := unmigratedServer(t)
			s.migrateTo(from)
			var migrated func() error
			require.NoError(t, s.inTransaction(t.Context(), func(tx pgx.Tx) error {
				if _, err := tx.Exec(t.Context(), `set local idle_in_transaction_session_timeout = 0; delete from `+held); err != nil {
					return err
				}
				var ended atomic.Bool
				migrated = inBackground(func() error {
					defer ended.Store(true)
					_, err := s.Migrate(t.Context())
					return err
				})
				s.await(func() bool {
					return ended.Load() || s.count(`select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) > 0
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
	s := unmigratedServer(t)
	s.exec(`create table write_probes ()`)
	applied, err := s.Migrate(t.Context())
	require.ErrorContains(t, err, "already exists")
	assert.Equal(t, []string{"00001_schema.sql"}, applied)
}

func TestMigrationsAreNumberedWithoutGaps(t *testing.T) {
	t.Parallel()
	assert.EqualValues(t, latestSchema(), newServer(t).count(`select max(version_id) from goose_db_version`))
}

func TestANewerSchemaIsUsedUnlessItSaysOtherwise(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.exec(`insert into goose_db_version (version_id, is_applied) values (99, true)`)
	s.exec(`update schema_compatibility set oldest_program = $1`, latestSchema())
	applied, err := s.Migrate(t.Context())
	require.NoError(t, err)
	assert.Empty(t, applied)
	require.NoError(t, s.Ready(t.Context()))

	s.exec(`update schema_compatibility set oldest_program = oldest_program + 1`)
	_, err = s.Migrate(t.Context())
	require.ErrorContains(t, err, "newer than this program")
	require.ErrorContains(t, s.Ready(t.Context()), "newer than this program")
}

func TestAnotherProgramsMigrationsAreNotTakenForOurs(t *testing.T) {
	t.Parallel()
	for _, version := range []int64{1, latestSchema(), 20260101120000} {
		s := unmigratedServer(t)
		s.exec(`create table goose_db_version (id serial, version_id bigint, is_applied boolean, tstamp timestamp)`)
		s.exec(`insert into goose_db_version (version_id, is_applied) values (0, true), ($1, true)`, version)
		_, err := s.Migrate(t.Context())
		require.ErrorIs(t, err, errForeignSchema)
		require.ErrorIs(t, s.Ready(t.Context()), errForeignSchema)

		s.exec(`create schema ants`)
		apart := s.another("search_path", "ants")
		_, err = apart.Migrate(t.Context())
		require.NoError(t, err, "the advice works")
		apart.mustFinish(apart.signUp("ada"), win)
		assert.Equal(t, 2, s.count(`select count(*) from public.goose_db_version`))
	}
}

func TestTheDatabasesTimeoutsDoNotEndAMigration(t *testing.T) {
	t.Parallel()
	direct := unmigratedServer(t)
	// The first migration waits to learn whether this table will exist.
	release := direct.hold(`create table players ()`)
	s := direct.another("idle_in_transaction_session_timeout", "1s", "statement_timeout", "1s")
	var waitedTooLong atomic.Bool
	migrated := inBackground(func() error {
		for { // on a busy machine a timeout may strike before the migration has begun
			if _, err := s.Migrate(t.Context()); err == nil || waitedTooLong.Load() || t.Context().Err() != nil {
				return err
			}
		}
	})
	direct.await(func() bool {
		return direct.count(`select count(*) from pg_stat_activity
			where datname = current_database() and wait_event_type = 'Lock' and query_start < now() - interval '1.5s'`) == 1
	})
	waitedTooLong.Store(true)
	release()
	require.NoError(t, migrated())
}
