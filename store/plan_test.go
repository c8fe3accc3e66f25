package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests count the pages that Postgres reads, which unlike time does not
// depend on the machine. Each uses one connection, so that it meets its own plans.

func newPlanServer(t *testing.T) *server {
	t.Helper()
	s := newServer(t, "pool_max_conns", "1")
	for _, table := range []string{"players", "games", "events", "entries", "score_counts"} {
		s.exec(`alter table ` + table + ` set (autovacuum_enabled = off)`)
	}
	return s
}

// pagesRead counts the pages of a table's indexes, and of the table too unless
// indexesOnly, that work reads.
func (s *server) pagesRead(table string, indexesOnly bool, work func()) int {
	s.tb.Helper()
	total := func() int {
		s.exec(`select pg_stat_force_next_flush()`)
		return s.count(`select idx_blks_read + idx_blks_hit + (heap_blks_read + heap_blks_hit) * (not $2)::int
			from pg_statio_user_tables where relname = $1`, table, indexesOnly)
	}
	before := total()
	work()
	return total() - before
}

func TestPlansMadeWhileTablesWereTinyServeAMove(t *testing.T) {
	t.Parallel()
	for name, analyzedAt := range map[string]int{"never analyzed": 0, "analyzed at 1 game": 1, "analyzed at 2 games": 2, "analyzed at 60 games": 60} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newPlanServer(t)
			ada := s.signUp("ada")
			game := s.create(endless(ada))
			if analyzedAt != 1 {
				s.mustFinish(ada, giveUp)
			}
			for range analyzedAt - 2 {
				s.create(ranked(ada))
			}
			if analyzedAt > 0 {
				s.exec(`analyze`)
			}
			for range 8 {
				s.play(game, advance)
				s.mustFinish(ada, giveUp)
			}
			last := s.create(ranked(ada))
			s.loadPlayers(5000)
			s.loadGames(10_000)
			s.exec(`insert into entries select id, 'default', 'all', 0, created_at, id, 'lost', 0, 0, 0 from players on conflict do nothing`)
			if analyzedAt == 1 {
				// With one row, scanning a list's index looks as cheap as the primary key. Such
				// a plan lasts only until autovacuum next analyzes the table.
				s.exec(`analyze games`)
			}

			assert.Less(t, s.pagesRead("games", false, func() { s.play(game, advance) }), 25)
			assert.Less(t, s.pagesRead("players", false, func() { s.play(game, advance) }), 10)
			assert.Less(t, s.pagesRead("games", false, func() { s.play(last, resign) }), 50)
			last = s.create(ranked(ada))
			assert.Less(t, s.pagesRead("entries", false, func() { s.play(last, resign) }), 40)
		})
	}
}

// Statistics always lag behind today's board, so Postgres takes it to be empty.
func TestABoardThatStatisticsMissIsStillReadByIndex(t *testing.T) {
	t.Parallel()
	const players = 9000
	s := newPlanServer(t)
	s.loadPlayers(players)
	s.loadBoard(players, AllTime)
	s.exec(`analyze`)
	s.loadBoard(players, Day)
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		s.exec(`set plan_cache_mode = ` + mode)
		for _, p := range boardProbes(s, players, Day) {
			read := func() { require.NoError(t, p.run(s)) }
			assert.Less(t, s.pagesRead("entries", true, read), 20, "%s with %s", p.name, mode)
			assert.Less(t, s.pagesRead("entries", false, read), 3*pageSize, "%s with %s", p.name, mode)
		}
	}
}

func TestAProfileReadsOnlyItsOwnEntries(t *testing.T) {
	t.Parallel()
	const players = 5000
	s := newPlanServer(t)
	s.loadPlayers(players)
	s.loadBoard(players, AllTime)
	s.loadHistory(20_000)
	s.exec(`analyze`)
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		s.exec(`set plan_cache_mode = ` + mode)
		for i, p := range friendProbes(players) {
			pages := s.pagesRead("entries", true, func() { require.NoError(t, p.run(s)) })
			assert.Less(t, pages, []int{4 * pageSize, 20}[i], "%s with %s", p.name, mode)
		}
	}
}

func TestListingsReadOnlyWhatTheyReturn(t *testing.T) {
	t.Parallel()
	const games = 20_000
	s := newPlanServer(t)
	s.loadPlayers(1000)
	s.loadGames(games)
	s.exec(`analyze`)
	s.requireIntendedIndexes(games)
	const scans = 6 // one for each status and each value of ranked
	for _, p := range listProbes(games) {
		read := func() { require.NoError(t, p.run(s)) }
		read() // planning reads the ends of indexes too
		assert.Less(t, s.pagesRead("games", true, read), scans*6, p.name)
		assert.Less(t, s.pagesRead("games", false, read), scans*pageSize, p.name)
	}
}
