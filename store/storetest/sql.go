package storetest

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pg"
)

// Dump returns every row of some tables as text.
func (s *Server) Dump(tables ...string) (rows []string) {
	s.TB.Helper()
	for _, table := range tables {
		rows = append(rows, s.Texts(`select '`+table+`' || t::text from `+table+` t order by 1`)...)
	}
	return rows
}

// AllowDamage lets a test update events.
func (s *Server) AllowDamage() {
	s.TB.Helper()
	s.Exec(`alter table events disable trigger events_never_change`)
}

func (s *Server) Exec(sql string, args ...any) {
	s.TB.Helper()
	_, err := s.DB.Pool().Exec(s.TB.Context(), sql, args...)
	require.NoError(s.TB, err)
}

func (s *Server) Count(sql string, args ...any) (n int) {
	s.TB.Helper()
	require.NoError(s.TB, s.DB.QueryRow(s.TB.Context(), sql, args...).Scan(&n))
	return n
}

func (s *Server) Texts(sql string, args ...any) []string {
	s.TB.Helper()
	texts, err := pg.Collect(s.TB.Context(), s.DB, pgx.RowTo[string], sql, args...)
	require.NoError(s.TB, err)
	return texts
}

// Hold runs a statement in a transaction that stays open until it is released.
func (s *Server) Hold(sql string, args ...any) (release func()) {
	s.TB.Helper()
	tx, err := s.DB.Pool().Begin(s.TB.Context())
	require.NoError(s.TB, err)
	release = func() { _ = tx.Rollback(context.WithoutCancel(s.TB.Context())) }
	s.TB.Cleanup(release)
	_, err = tx.Exec(s.TB.Context(), sql, args...)
	require.NoError(s.TB, err)
	return release
}

// AwaitBlocked waits until so many sessions are waiting for a lock.
func (s *Server) AwaitBlocked(sessions int) {
	s.TB.Helper()
	s.Await(func() bool {
		return s.Count(`select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`) == sessions
	})
}

// BackUp copies the games and returns a function that restores the copy.
func (s *Server) BackUp() (restore func()) {
	s.TB.Helper()
	s.Exec(`create table old_games as table games; create table old_events as table events`)
	return func() {
		s.Exec(`delete from games; delete from events; insert into games (` + games.Columns + `) select ` + games.Columns + ` from old_games; insert into events table old_events`)
	}
}

const LockGame = `select from games where id = $1 for update`
