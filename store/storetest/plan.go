package storetest

import "testing"

// These tests count the pages that Postgres reads, which unlike time does not
// depend on the machine. Each uses one connection, so that it meets its own plans.

func NewPlanServer(t *testing.T) *Server {
	t.Helper()
	s := NewServer(t, "pool_max_conns", "1")
	for _, table := range []string{"players", "games", "events", "entries", "score_counts"} {
		s.Exec(`alter table ` + table + ` set (autovacuum_enabled = off)`)
	}
	return s
}

// PagesRead counts the pages of a table's indexes, and of the table too unless
// indexesOnly, that work reads.
func (s *Server) PagesRead(table string, indexesOnly bool, work func()) int {
	s.TB.Helper()
	total := func() int {
		s.Exec(`select pg_stat_force_next_flush()`)
		return s.Count(`select idx_blks_read + idx_blks_hit + (heap_blks_read + heap_blks_hit) * (not $2)::int
			from pg_statio_user_tables where relname = $1`, table, indexesOnly)
	}
	before := total()
	work()
	return total() - before
}
