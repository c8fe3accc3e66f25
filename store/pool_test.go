package store

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/localpg"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestConnectionsThatTurnOutReadOnlyAreDropped(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(endless(s.signUp("ada")))
	makeReadOnly := func() {
		for _, conn := range s.pool.AcquireAllIdle(t.Context()) {
			_, err := conn.Exec(t.Context(), `set default_transaction_read_only = on`)
			require.NoError(t, err)
			conn.Release()
		}
	}

	s.await(func() bool { makeReadOnly(); s.time.add(probeInterval); return s.Ready(t.Context()) != nil })
	require.NoError(t, s.Ready(t.Context()))

	s.await(func() bool { makeReadOnly(); return IsUnavailable(s.try(game, advance)) })
	require.NoError(t, s.try(game, advance))
}

func TestADatabaseThatPublishesEveryTableIsReady(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.exec(`create publication everything for all tables`)
	require.NoError(t, s.Ready(t.Context()))
	assert.Empty(t, s.texts(`select relname::text from pg_class
		where relnamespace = 'public'::regnamespace and relkind = 'r' and relreplident <> 'f'
		  and not exists (select from pg_index where indrelid = pg_class.oid and indisprimary)`), "their rows could not be updated or deleted")
}

func TestOnlyAReadOnlyStoreAcceptsAReadOnlyDatabase(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.mustFinish(s.signUp("ada"), win)
	url := withSettings(t, s.url, "default_transaction_read_only", "on")

	writer := s.anotherWith(Config{DatabaseURL: url})
	_, err := writer.Migrate(t.Context())
	require.ErrorContains(t, err, "read only")
	assert.True(t, IsUnavailable(writer.Ready(t.Context())))
	insistent := s.anotherWith(Config{DatabaseURL: withSettings(t, url, "target_session_attrs", "any")})
	require.ErrorContains(t, insistent.Ready(t.Context()), "read-only")

	reader := s.anotherWith(Config{DatabaseURL: url, ReadOnly: true})
	require.NoError(t, reader.Ready(t.Context()))
	reader.requireNoDrift()
}

func TestNothingIsAcknowledgedWhileTheStandbyIsAway(t *testing.T) {
	t.Parallel()
	cluster, err := localpg.Start(t.Context(), localpg.Config{Dir: pgtest.Dir(t)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, cluster.Close()) })
	s := (&server{tb: t, url: cluster.URL(), time: new(fakeClock)}).another()
	s.time.set(start)
	_, err = s.Migrate(t.Context())
	require.NoError(t, err)
	request := endless(s.signUp("ada"))
	request.Key = keyFor("key", "create")
	awaitStandby := func(name string) {
		s.exec(`alter system set synchronous_standby_names = '` + name + `'`)
		s.exec(`select pg_reload_conf()`)
	}
	// stalled gives up on work once its commit waits for the standby, which cancels the wait.
	stalled := func(work func(context.Context) error) error {
		waiting := func() int { return s.count(`select count(*) from pg_stat_activity where wait_event = 'SyncRep'`) }
		ctx, giveUp := context.WithCancel(t.Context())
		defer giveUp()
		done := make(chan error, 1)
		go func() { done <- work(ctx) }()
		s.await(func() bool { return waiting() > 0 || len(done) > 0 })
		giveUp()
		s.await(func() bool { return waiting() == 0 })
		return <-done
	}
	recall := func(ctx context.Context) error {
		_, found, err := s.Recall(ctx, request.PlayerID, *request.Key)
		assert.Equal(t, err == nil, found)
		return err
	}

	awaitStandby("absent")
	s.await(func() bool { s.time.add(probeInterval); return IsUnavailable(stalled(s.Ready)) })
	assert.True(t, IsUnavailable(stalled(func(ctx context.Context) error { _, err := s.CreateGame(ctx, request); return err })))
	s.await(func() bool { return s.count(`select count(*) from games`) == 1 })
	assert.True(t, IsUnavailable(stalled(recall)), "the game is on the primary alone")

	awaitStandby("")
	require.NoError(t, recall(t.Context()))
	require.NoError(t, s.Ready(t.Context()))
}

func TestURLsAsHostedServicesPrintThem(t *testing.T) {
	t.Parallel()
	s := newServer(t, "pgbouncer", "true", "keepalives", "1", "keepalives_idle", "30", "gssencmode", "disable",
		"connection_limit", "3", "pool_timeout", "10", "schema", "public", "supa", "base-pooler.x")
	s.mustFinish(s.signUp("ada"), win)
	assert.Equal(t, 3, s.Stats().MaxConnections)

	const url = "postgres://ada@db.example/ants?"
	for query, want := range map[string]pgx.QueryExecMode{
		"pgbouncer=true":  pgx.QueryExecModeCacheDescribe,
		"pgbouncer=false": pgx.QueryExecModeCacheStatement,
		"pgbouncer=true&default_query_exec_mode=exec": pgx.QueryExecModeExec,
	} {
		config, err := ParseURL(url + query)
		require.NoError(t, err)
		assert.Equal(t, want, config.DefaultQueryExecMode, query)
	}
	config, err := ParseURL(url + "schema=Ants&connect_timeout=9")
	require.NoError(t, err)
	assert.Equal(t, `"Ants"`, config.RuntimeParams["search_path"])
	assert.Equal(t, 9*time.Second, config.ConnectTimeout)
}

func TestABadSettingIsNamedAndThePasswordIsNot(t *testing.T) {
	t.Parallel()
	missing := filepath.Join(t.TempDir(), "root.crt")
	for query, want := range map[string]string{
		"sslmode=verify-full&sslrootcert=" + missing: missing + ": no such file",
		"sslmode=no-verify":                          "sslmode is invalid",
		"service=absent":                             "failed to read service",
		"pool_max_conns=many":                        "pool_max_conns",
		"default_query_exec_mode=fast":               "default_query_exec_mode",
		"connection_limit=0":                         "connection_limit",
		"gssencmode=require":                         "gssencmode is not supported",
		"sslcrl=revoked.crl":                         "sslcrl is not supported",
	} {
		_, err := ParseURL("postgres://ada:sesame@db.example/ants?" + query)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "sesame")
	}
}
