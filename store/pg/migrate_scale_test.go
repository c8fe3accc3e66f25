package pg_test

import (
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/migrations"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// aYearOfPlay fills the first schema with a million games of 100,000 players. It is for
// migrating only: the games have no events, and the scenarios cannot be played.
const aYearOfPlay = `
	insert into players (id, name, name_key, created_at)
	select md5('p' || i)::uuid, 'p' || i, 'p' || i, now() from generate_series(1, 100000) i;

	insert into tokens select id, id, sha256(name::bytea), '', created_at from players;

	insert into scenarios
	select 's' || i, 'classic-1', 'Scenario ' || i, repeat(md5(i::text) || ' ', 10), md5('p' || i)::uuid,
	       '{"tunnels": ["........"], "waves": [{"turn": 2, "count": 1}]}', now()
	from generate_series(1, 10000) i;

	insert into games (id, player_id, scenario, status, ruleset, seed, ranked, max_turns, created_at, updated_at, finished_at,
	                   version, checksum, turn, food, food_spent, bees_vanquished, score)
	select (lpad(to_hex(i), 12, '0') || left(md5(i::text), 20))::uuid, md5('p' || 1 + h % 100000)::uuid,
	       (array['default', 'full', 'water', 'insane'])[1 + h / 100000 % 4],
	       case when i % 10 = 0 then 'active' when i % 3 = 0 then 'won' else 'lost' end,
	       'classic-1', md5(i::text), i % 7 <> 0, 200, at, at, case when i % 10 <> 0 then at end, 30, h, 20, 0, 0, 0, h % 10000
	from generate_series(1, 1000000) i, abs(hashint4(i)::bigint) h, to_timestamp(1767225600 + 30 * i) at;

	insert into entries
	select * from (
		select distinct on (player_id, scenario, period) * from candidate_entries order by player_id, scenario, period, score desc
	) best order by finished_at`

// BenchmarkUpgrade times each migration after the first on a large database, and logs
// the tables that it keeps from servers meanwhile. Run it with -benchtime 1x.
func BenchmarkUpgrade(b *testing.B) {
	names, err := fs.Glob(migrations.Files, "*.sql")
	require.NoError(b, err)
	for b.Loop() {
		s := storetest.UnmigratedServer(b)
		migrateTo(s, 1)
		s.Exec(aYearOfPlay)
		s.Exec(`vacuum analyze`)
		s.Exec(`checkpoint`)
		b.Logf("%d games, %d entries", s.Count(`select count(*) from games`), s.Count(`select count(*) from entries`))
		for _, name := range names[1:] {
			began := time.Now()
			locks := applyAndListLocks(s, name)
			b.Logf("%s took %v, and locked: %s", name, time.Since(began).Round(time.Millisecond), strings.Join(locks, ", "))
		}
	}
	b.ReportMetric(0, "ns/op") // it would count the loading
}

// applyAndListLocks runs a migration, and returns its strongest lock on each table that
// was there before, if that lock stops writes.
func applyAndListLocks(s *storetest.Server, name string) (locks []string) {
	s.TB.Helper()
	ctx := s.TB.Context()
	sql, err := migrations.Files.ReadFile(name)
	require.NoError(s.TB, err)
	tables := s.Texts(`select tablename::text from pg_tables where schemaname = current_schema()`)
	require.NoError(s.TB, s.DB.InTransaction(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, string(sql)); err != nil {
			return err
		}
		locks, err = pg.Collect(ctx, tx, pgx.RowTo[string], `
			select relation::regclass || case when bool_or(mode = 'AccessExclusiveLock') then ' (reads and writes)' else ' (writes)' end
			from pg_locks
			where pid = pg_backend_pid() and relation::regclass::text = any($1)
			  and mode in ('ShareLock', 'ShareRowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')
			group by relation order by 1`, tables)
		return err
	}))
	return locks
}
