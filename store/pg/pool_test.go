package pg_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/localpg"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/scenarios"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAReadOnlyPrimaryServesReadsAndWritesResumeWhenItDoes(t *testing.T) {
	t.Parallel()
	operator := storetest.NewServer(t, "pool_max_conns", "1")
	operator.Organize(1, 1)
	ada := operator.Enter("ada")
	game := operator.MustFinish(ada, storetest.Win)
	setReadOnly := func(value string) {
		operator.Exec(`alter database ` + operator.Texts(`select current_database()::text`)[0] + ` set default_transaction_read_only = ` + value)
	}
	setReadOnly("on")

	s := operator.Another()
	_, err := s.DB.Migrate(t.Context())
	require.NoError(t, err, "a server starts")
	s.RequireSameGame(game, s.Read(game))
	_, err = s.Boards.GetPage(t.Context(), boards.Query{Board: boards.Board{ScenarioID: "default"}, Limit: 1})
	require.NoError(t, err)
	_, err = s.Contests.GetStandings(t.Context(), contests.StandingsQuery{ContestID: "class", Limit: 1})
	require.NoError(t, err)
	require.NoError(t, s.AnotherWith(store.Config{DatabaseURL: s.URL, ReadOnly: true}).DB.Ready(t.Context()))

	create := func() error { _, err := s.Games.Create(t.Context(), storetest.Ranked(ada)); return err }
	for _, err := range []error{create(), s.DB.Ready(t.Context())} {
		require.True(t, pg.IsUnavailable(err))
		assert.Contains(t, pg.Explain(err), "read-only")
	}
	setReadOnly("off") // which only new connections see
	s.Await(func() bool { return create() == nil })
}

func TestADatabaseThatPublishesEveryTableIsReady(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.Exec(`create publication everything for all tables`)
	require.NoError(t, s.DB.Ready(t.Context()))
	assert.Empty(t, s.Texts(`select relname::text from pg_class
		where relnamespace = 'public'::regnamespace and relkind = 'r' and relreplident <> 'f'
		  and not exists (select from pg_index where indrelid = pg_class.oid and indisprimary)`), "their rows could not be updated or deleted")
}

func TestNothingIsAcknowledgedWhileTheStandbyIsAway(t *testing.T) {
	t.Parallel()
	cluster, err := localpg.Start(t.Context(), localpg.Config{Dir: pgtest.Dir(t)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, cluster.Close()) })
	s := (&storetest.Server{TB: t, URL: cluster.URL(), Time: new(storetest.Clock)}).Another()
	s.Time.Set(storetest.Start)
	_, err = s.DB.Migrate(t.Context())
	require.NoError(t, err)
	request := storetest.Endless(s.SignUp("ada"))
	request.Key = storetest.KeyFor("key", "create")
	awaitStandby := func(name string) {
		s.Exec(`alter system set synchronous_standby_names = '` + name + `'`)
		s.Exec(`select pg_reload_conf()`)
	}
	// stalled gives up on work once its commit waits for the standby, which cancels the wait.
	stalled := func(work func(context.Context) error) error {
		waiting := func() int { return s.Count(`select count(*) from pg_stat_activity where wait_event = 'SyncRep'`) }
		ctx, giveUp := context.WithCancel(t.Context())
		defer giveUp()
		done := make(chan error, 1)
		go func() { done <- work(ctx) }()
		s.Await(func() bool { return waiting() > 0 || len(done) > 0 })
		giveUp()
		s.Await(func() bool { return waiting() == 0 })
		return <-done
	}
	recall := func(ctx context.Context) error {
		_, found, err := s.Games.LookupIdempotencyKey(ctx, request.PlayerID, *request.Key)
		assert.Equal(t, err == nil, found)
		return err
	}

	awaitStandby("absent")
	s.Await(func() bool { s.Time.Add(pg.ProbeInterval); return pg.IsUnavailable(stalled(s.DB.Ready)) })
	assert.True(t, pg.IsUnavailable(stalled(func(ctx context.Context) error { _, err := s.Games.Create(ctx, request); return err })))
	s.Await(func() bool { return s.Count(`select count(*) from games`) == 1 })
	assert.True(t, pg.IsUnavailable(stalled(recall)), "the game is on the primary alone")

	cancelWaits := func(work func() error) error {
		done := make(chan error, 1)
		go func() { done <- work() }()
		s.Await(func() bool {
			s.Exec(`select pg_cancel_backend(pid) from pg_stat_activity where wait_event = 'SyncRep'`)
			return len(done) > 0
		})
		return <-done
	}
	for name, write := range map[string]func() error{
		"a group commit": func() error { _, err := s.Games.Create(t.Context(), storetest.Endless(request.PlayerID)); return err },
		"a transaction": func() error {
			_, err := s.Accounts.CreateToken(t.Context(), request.PlayerID, "", accounts.FullPowers)
			return err
		},
		"a statement, and then its repeat": func() error {
			pond := scenarios.Scenario{ID: "pond", AuthorID: request.PlayerID, Scenario: request.Scenario}
			_, _, first := s.Scenarios.Publish(t.Context(), pond)
			assert.True(t, pg.IsUnavailable(first))
			_, _, err := s.Scenarios.Publish(t.Context(), pond)
			return err
		},
	} {
		err := cancelWaits(write)
		require.True(t, pg.IsUnavailable(err), name)
		assert.Contains(t, pg.Explain(err), "standby", name)
	}

	awaitStandby("")
	require.NoError(t, recall(t.Context()))
	require.NoError(t, s.DB.Ready(t.Context()))
}

func TestURLsAsHostedServicesPrintThem(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t, "pgbouncer", "true", "keepalives", "1", "keepalives_idle", "30", "gssencmode", "disable",
		"connection_limit", "3", "pool_timeout", "10", "schema", "public", "supa", "base-pooler.x")
	s.MustFinish(s.SignUp("ada"), storetest.Win)
	assert.Equal(t, 3, int(s.DB.Pool().Stat().MaxConns()))

	const url = "postgres://ada@db.example/ants?"
	for query, want := range map[string]pgx.QueryExecMode{
		"pgbouncer=true":  pgx.QueryExecModeCacheDescribe,
		"pgbouncer=false": pgx.QueryExecModeCacheStatement,
		"pgbouncer=true&default_query_exec_mode=exec": pgx.QueryExecModeExec,
	} {
		config, err := pg.ParseURL(url + query)
		require.NoError(t, err)
		assert.Equal(t, want, config.DefaultQueryExecMode, query)
	}
	config, err := pg.ParseURL(url + "schema=Ants&connect_timeout=9")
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
		_, err := pg.ParseURL("postgres://ada:sesame@db.example/ants?" + query)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "sesame")
	}
}

func TestAWriteIsDurableAndAStrongerSettingIsKept(t *testing.T) {
	t.Parallel()
	first := storetest.NewServer(t)
	for given, want := range map[string]string{"off": "on", "local": "local", "remote_apply": "remote_apply"} {
		s := first.Another("synchronous_commit", given, "pool_max_conns", "1")
		const show = `select current_setting('synchronous_commit')`
		var got string
		require.NoError(t, s.DB.InTransaction(t.Context(), func(tx pgx.Tx) error { return tx.QueryRow(t.Context(), show).Scan(&got) }))
		assert.Equal(t, want, got)
		assert.Equal(t, []string{given}, s.Texts(show), "a session that a pooler shares is left as it was")
	}
}

func TestReadinessNeedsRoomOnTheDisk(t *testing.T) {
	t.Parallel()
	s := storetest.NewPlanServer(t)
	require.NoError(t, s.DB.Ready(t.Context()))
	s.Exec(`select pg_stat_force_next_flush()`)
	assert.Greater(t, s.Count(`select temp_bytes from pg_stat_database where datname = current_database()`), 64<<10, "it writes more than fits a page")

	s.Exec(`create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
		create trigger no_room before insert on write_probes execute function no_room()`)
	s.Time.Add(pg.ProbeInterval)
	assert.Contains(t, pg.Explain(s.DB.Ready(t.Context())), "disk is full")
}
