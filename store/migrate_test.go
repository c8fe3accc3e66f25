package store

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
	assert.Equal(t, []string{"00001_schema.sql"}, slices.Concat(applied...))
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.exec(`insert into goose_db_version (version_id, is_applied) values (99, true)`)
	_, err := s.Migrate(t.Context())
	require.ErrorContains(t, err, "newer than this program")
	require.ErrorContains(t, s.Ready(t.Context()), "newer than this program")
}
