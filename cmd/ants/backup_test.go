package main

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

// A keepsake is data that a backup must carry whole, with text that a wrong encoding would damage.
type keepsake struct {
	token   string
	answers map[string]string // by path
}

func storeKeepsake(t *testing.T, s *antstest.Server) keepsake {
	t.Helper()
	zoe := s.SignUp(t, "Zoë")
	seeded := "/v1/games/" + zoe.Post(t, "/v1/games", `{"seed": "café\\ 蜂"}`).ID
	zoe.Post(t, seeded+"/turns", `{"count": 3}`)
	scenario, err := os.ReadFile("../../docs/examples/scenarios/rationing.json")
	require.NoError(t, err)
	zoe.Post(t, "/v1/scenarios", `{"id": "rationing", "title": "Café rationing", "definition": `+string(scenario)+`}`)
	k := keepsake{zoe.Token, map[string]string{}}
	for _, path := range []string{"/v1/me", seeded, wonGame(t, zoe), "/v1/leaderboards/default", "/v1/scenarios?q=rationing"} {
		k.answers[path] = strings.ReplaceAll(zoe.Get(t, path).Text, s.URL, "")
	}
	return k
}

func (k keepsake) requireOn(t *testing.T, s *antstest.Server) {
	t.Helper()
	zoe := s.As(k.token)
	for path, answer := range k.answers {
		require.Equal(t, answer, strings.ReplaceAll(zoe.Get(t, path).Text, s.URL, ""), path)
	}
	wonGame(t, zoe)
}

func backUp(t *testing.T, database string) (file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "ants's.dump")
	runAnts(t, "admin", "backup", file, database).Succeeded(t)
	return file
}

func restore(t *testing.T, file, database string) {
	t.Helper()
	require.Contains(t, runAnts(t, "admin", "restore", file, database).Succeeded(t), allWell)
}

func TestABackupGoesFromThePrivatePostgresToAnotherAndBack(t *testing.T) {
	t.Parallel()
	private := "--data-dir=" + pgtest.Dir(t)
	kept := storeKeepsake(t, startServer(t, private))

	// This one is in a schema of its own, beside another program's tables, and has been started once.
	externalURL := pgtest.EmptyURL(t)
	db := pgtest.Connect(t, externalURL)
	execSQL(t, db, `create table players as select 1; create schema "My ants"`)
	external := "--database-url=" + withQuery(t, externalURL, "pool_max_conns=4&default_query_exec_mode=cache_describe&schema=My%20ants")
	runAnts(t, "migrate", external).Succeeded(t)
	restore(t, backUp(t, private), external)
	assert.NotZero(t, pgtest.QueryInt(t, db, `select count(*) from pg_stats where (schemaname, tablename) = ('My ants', 'games')`), "the planner has statistics")
	file := backUp(t, external)
	kept.requireOn(t, startServer(t, external))
	assert.Equal(t, 1, pgtest.QueryInt(t, db, `select count(*) from public.players`))

	again := "--data-dir=" + pgtest.Dir(t)
	restore(t, file, again)
	kept.requireOn(t, startServer(t, again))
}

func TestAfterARestoreTheFeedRefusesTheIDsThatWereLost(t *testing.T) {
	t.Parallel()
	original, restored := "--database-url="+pgtest.URL(t), "--database-url="+pgtest.URL(t)
	ada := startServer(t, original).SignUp(t, "ada")
	winAfter := func(id string) (page antstest.Reply) {
		wonGame(t, ada)
		storetest.Eventually(t, "the game is in the feed", func() bool {
			page = ada.Get(t, "/v1/feed?after="+id)
			return len(page.Items) > 0
		})
		return page
	}
	kept := winAfter("").LastID
	file := backUp(t, original)
	lost := winAfter(kept).LastID

	restore(t, file, restored)
	ada = startServer(t, restored).As(ada.Token)
	assert.Equal(t, http.StatusGone, ada.StatusOf(t, "/v1/feed?after="+lost))
	assert.Len(t, winAfter(kept).Items, 1, "a reader who had nothing that is lost goes on")
	assert.Equal(t, http.StatusGone, ada.StatusOf(t, "/v1/feed?after="+lost), "once another game has taken its place")
}

func TestABackupReadsTheServiceFileThatItsURLNames(t *testing.T) {
	t.Parallel()
	services := filepath.Join(t.TempDir(), "services.conf")
	require.NoError(t, os.WriteFile(services, []byte("[ants]\nconnect_timeout=10\n"), 0o600))
	database := "--database-url=" + withQuery(t, pgtest.EmptyURL(t), "service=ants&servicefile="+url.PathEscape(services))
	runAnts(t, "migrate", database).Succeeded(t)
	assert.FileExists(t, backUp(t, database))
}

func TestABackupNeverDestroysAFile(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	database := "--database-url=" + databaseURL
	dir := t.TempDir()
	file := filepath.Join(dir, "ants.dump")
	require.NoError(t, os.WriteFile(file, []byte("yesterday"), 0o644))
	requireUntouched := func() {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		require.Equal(t, "yesterday", string(content))
		files, err := os.ReadDir(dir)
		require.NoError(t, err)
		require.Len(t, files, 1)
	}

	runAnts(t, "admin", "backup", file, "--replace", database).FailedWith(t, "holds nothing of Ants")
	runAnts(t, "admin", "backup", file, "--replace", "--data-dir", t.TempDir()).FailedWith(t, "there is no database")
	runAnts(t, "migrate", database).Succeeded(t)
	runAnts(t, "admin", "backup", file, database).FailedWith(t, "add --replace")
	runAnts(t, "admin", "backup", dir, "--replace", database).FailedWith(t, "is not a file")
	runAnts(t, "admin", "backup", filepath.Join(dir, "absent", "x"), database).FailedWith(t, "no such file")
	requireUntouched()

	// A table that stays locked makes pg_dump itself fail.
	db := pgtest.Connect(t, databaseURL)
	execSQL(t, db, `begin; lock table events`)
	dumping := antstest.Start(t, antsCommand(t, "admin", "backup", file, "--replace", database))
	storetest.Eventually(t, "pg_dump is cut off", func() bool {
		return pgtest.QueryInt(t, db, `select count(pg_terminate_backend(pid)) from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`) > 0
	})
	dumping.Wait(t).FailedWith(t, "pg_dump failed")
	execSQL(t, db, `rollback`)
	requireUntouched()

	runAnts(t, "admin", "backup", file, "--replace", database).Succeeded(t)
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode())
	restore(t, file, "--database-url="+pgtest.EmptyURL(t))
}

func TestARestoreIsAllOrNothing(t *testing.T) {
	t.Parallel()
	sourceURL := pgtest.EmptyURL(t)
	source := "--database-url=" + sourceURL
	running := startServer(t, source)
	kept := storeKeepsake(t, running)
	file := backUp(t, source)
	running.SignUp(t, "newcomer")

	runAnts(t, "admin", "restore", file, source).FailedWith(t, "already has data")
	running.Anonymous().Get(t, "/v1/players/newcomer")
	kept.requireOn(t, running)

	whole, err := os.ReadFile(file)
	require.NoError(t, err)
	targetURL := pgtest.EmptyURL(t)
	target, db := "--database-url="+targetURL, pgtest.Connect(t, targetURL)
	for content, want := range map[string]string{
		"":                            "is not a backup",
		"-- a plain SQL dump\n":       "is not a backup",
		string(whole[:200]):           "pg_restore failed",
		string(whole[:len(whole)-60]): "pg_restore failed",
	} {
		damaged := filepath.Join(t.TempDir(), "damaged")
		require.NoError(t, os.WriteFile(damaged, []byte(content), 0o600))
		runAnts(t, "admin", "restore", damaged, target).FailedWith(t, want)
		assert.Zero(t, pgtest.QueryInt(t, db, `select count(*) from pg_class where relnamespace = 'public'::regnamespace`))
	}

	execSQL(t, db, `create table players as select 1`)
	runAnts(t, "admin", "restore", file, target).FailedWith(t, `"players" already exists`)
	execSQL(t, db, `drop table players`)

	execSQL(t, pgtest.Connect(t, sourceURL), `delete from events where version = 2`)
	runAnts(t, "admin", "restore", backUp(t, source), target).FailedWith(t, "faults found")
}

func TestADumpMadeByHandOfAReleaseIsRestored(t *testing.T) {
	t.Parallel()
	for _, r := range releases(t) {
		databaseURL, targetURL := pgtest.EmptyURL(t), pgtest.EmptyURL(t)
		execSQL(t, pgtest.Connect(t, databaseURL), r.read(t, "dump.sql"))
		file := dumpByHand(t, databaseURL)
		restore(t, file, "--database-url="+pgtest.EmptyURL(t))

		runAnts(t, "admin", "restore", file, "--no-migrate", "--database-url", targetURL).Succeeded(t)
		assert.Equal(t, len(r.Migrations), pgtest.QueryInt(t, pgtest.Connect(t, targetURL), `select max(version_id) from public.goose_db_version`))
	}
}

func dumpByHand(t *testing.T, databaseURL string) (file string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "ants.dump")
	output, err := exec.Command(pgtest.Program(t, "pg_dump"), "-Fc", "-f", file, forLibpq(databaseURL)).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return file
}

// forLibpq removes the query mode that pgtest may have added, which only pgx knows.
func forLibpq(databaseURL string) string {
	return regexp.MustCompile(`[?&]default_query_exec_mode=\w+$`).ReplaceAllString(databaseURL, "")
}

// databaseIn returns the URL of an empty database with an encoding.
func databaseIn(t *testing.T, encoding string) string {
	t.Helper()
	parsed, err := url.Parse(pgtest.EmptyURL(t))
	require.NoError(t, err)
	name := parsed.Path[1:]
	databaseURL := parsed.String()
	parsed.Path = "/postgres"
	db := pgtest.Connect(t, parsed.String())
	execSQL(t, db, `drop database `+name)
	execSQL(t, db, `create database `+name+` template template0 locale 'C' encoding `+encoding)
	return databaseURL
}

func TestANewDatabaseMustUseUTF8(t *testing.T) {
	t.Parallel()
	for _, encoding := range []string{"LATIN1", "SQL_ASCII"} {
		runAnts(t, "serve", "--database-url", databaseIn(t, encoding)).FailedWith(t, "server_encoding is "+encoding)
	}
	runAnts(t, "migrate", "--database-url", withQuery(t, pgtest.EmptyURL(t), "client_encoding=LATIN1")).FailedWith(t, "client_encoding is LATIN1")
}

func TestALatin1DatabaseWithGamesOpensAndCanBeLeft(t *testing.T) {
	t.Parallel()
	latin1URL := databaseIn(t, "LATIN1")
	latin1 := "--database-url=" + latin1URL
	db := pgtest.Connect(t, latin1URL)
	execSQL(t, db, `create table goose_db_version (id serial, version_id bigint, is_applied boolean, tstamp timestamp default now());
		insert into goose_db_version (version_id, is_applied) values (0, true), (1, true)`)
	firstSchema, err := os.ReadFile("../../migrations/00001_schema.sql")
	require.NoError(t, err)
	execSQL(t, db, string(firstSchema))

	old := startServer(t, latin1)
	awaitLog(t, old, "ants admin backup")
	kept := storeKeepsake(t, old)
	file := backUp(t, latin1)

	runAnts(t, "admin", "restore", file, "--database-url", databaseIn(t, "LATIN1")).FailedWith(t, "does not use UTF8")
	utf8URL := pgtest.EmptyURL(t)
	restore(t, file, "--database-url="+utf8URL)
	assert.Equal(t, 3, pgtest.QueryInt(t, pgtest.Connect(t, utf8URL), `select length(name) from players`))
	moved := startServer(t, "--database-url", utf8URL)
	kept.requireOn(t, moved)
	assert.NotContains(t, moved.Stderr.String(), "UTF8")
}

func TestABackupInASharedSchemaHoldsOnlyAntsTables(t *testing.T) {
	t.Parallel()
	adminURL := pgtest.EmptyURL(t)
	db, role := pgtest.Connect(t, adminURL), "ants_"+strings.ToLower(rand.Text())
	execSQL(t, db, `create role `+role+`; grant create on schema public to `+role)
	t.Cleanup(func() {
		_, err := db.Exec(context.Background(), `drop owned by `+role+` cascade; drop role `+role)
		assert.NoError(t, err)
	})
	source := "--database-url=" + withQuery(t, adminURL, "role="+role)
	kept := storeKeepsake(t, startServer(t, source))
	own := objectsIn(t, db)
	execSQL(t, db, `
		create extension citext;
		create type mood as enum ('calm');
		create table "Their users" (id serial primary key, email citext unique, mood mood, ant uuid references players);
		insert into "Their users" (email) values ('neighbour@example.org');
		create sequence tickets;
		create view their_view as select name::citext from players;
		create function greet(citext) returns text language sql as 'select 1';
		create function audit() returns trigger language plpgsql as 'begin return null; end';
		create trigger audited after delete on players for each row execute function audit()`)

	ours, whole := backUp(t, source), dumpByHand(t, adminURL)
	script, err := exec.Command(pgtest.Program(t, "pg_restore"), "--file=-", ours).Output()
	require.NoError(t, err)
	assert.NotContains(t, string(script), "neighbour@example.org")
	for _, file := range []string{ours, whole} {
		targetURL := pgtest.EmptyURL(t)
		restore(t, file, "--database-url="+targetURL)
		assert.Equal(t, own, objectsIn(t, pgtest.Connect(t, targetURL)))
		kept.requireOn(t, startServer(t, "--database-url", targetURL))
	}
}

// objectsIn names all that is in the schema public. If a restore loses one, package backup
// does not recognize the statement by which a migration makes it.
func objectsIn(t *testing.T, db *pgx.Conn) []string {
	t.Helper()
	rows, _ := db.Query(t.Context(), `
		select relname from pg_class where relnamespace = 'public'::regnamespace
		union all select proname from pg_proc where pronamespace = 'public'::regnamespace
		union all select typname from pg_type where typnamespace = 'public'::regnamespace
		union all select conname from pg_constraint where connamespace = 'public'::regnamespace
		union all select stxname from pg_statistic_ext
		union all select polname from pg_policy
		union all select tgname from pg_trigger where not tgisinternal
		order by 1`)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)
	return names
}

func TestDataFromALaterReleaseIsRefusedRatherThanCutDown(t *testing.T) {
	t.Parallel()
	sourceURL := pgtest.URL(t)
	execSQL(t, pgtest.Connect(t, sourceURL), `create table later (); insert into goose_db_version (version_id, is_applied) values (9999, true)`)
	runAnts(t, "admin", "backup", "-", "--database-url", sourceURL).FailedWith(t, "a later release")
	runAnts(t, "admin", "restore", dumpByHand(t, sourceURL), "--database-url", pgtest.EmptyURL(t)).FailedWith(t, "a later release")
}

// The programs of Postgres 15 know neither setting, and those of 16 only the second.
func TestABackupGoesThroughPipesWithAnyURLThatTheServerTakes(t *testing.T) {
	t.Parallel()
	const newSettings = "sslnegotiation=postgres&require_auth=!password"
	source := "--database-url=" + withQuery(t, pgtest.URL(t), newSettings)
	kept := storeKeepsake(t, startServer(t, source))

	for _, names := range [][2]string{{"-", "-"}, {"/dev/stdout", "/dev/stdin"}} {
		target := "--database-url=" + withQuery(t, pgtest.EmptyURL(t), newSettings)
		restoring := antsCommand(t, "admin", "restore", names[1], target)
		restoring.Stdin = strings.NewReader(runAnts(t, "admin", "backup", names[0], source).Succeeded(t))
		require.Contains(t, antstest.Start(t, restoring).Wait(t).Succeeded(t), allWell)
		kept.requireOn(t, startServer(t, target))
	}
}
