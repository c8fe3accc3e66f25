package store

import (
	"errors"
	"io/fs"
	"slices"
	"testing"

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
	migrated := inBackground(func() error { _, err := s.Migrate(t.Context()); return err })
	direct.await(func() bool {
		return direct.count(`select count(*) from pg_stat_activity
			where datname = current_database() and wait_event_type = 'Lock' and query_start < now() - interval '1.5s'`) == 1
	})
	release()
	require.NoError(t, migrated())
}
