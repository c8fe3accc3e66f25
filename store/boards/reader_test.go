package boards_test

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// newRole makes a role whose name needs quoting. Roles outlive a test's database.
func newRole(s *storetest.Server) (name, quoted string) {
	s.TB.Helper()
	name = `Dash "board"; ` + rand.Text()
	quoted = pgx.Identifier{name}.Sanitize()
	s.Exec(`create role ` + quoted)
	s.TB.Cleanup(func() {
		_, err := s.DB.Pool().Exec(context.WithoutCancel(s.TB.Context()), `drop owned by `+quoted+`; drop role `+quoted)
		require.NoError(s.TB, err)
	})
	return name, quoted
}

func TestAReaderGetsTheReportsAndNothingElse(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.PlayContest()
	s.Exec(`update contest_entrants set key = 'roster-key-' || number, code = 'joining-code-' || number`)
	grace := s.SignUp("grace")
	s.MustFinish(grace, storetest.Win)
	s.Create(storetest.Ranked(grace))
	role, quoted := newRole(s)
	for range 2 {
		require.NoError(t, s.Boards.GrantReader(t.Context(), " "+role))
	}

	reader, err := pgx.Connect(t.Context(), s.URL)
	require.NoError(t, err)
	defer reader.Close(t.Context())
	_, err = reader.Exec(t.Context(), `set session authorization `+quoted)
	require.NoError(t, err)
	read := func(sql string) (string, error) {
		rows, err := pg.Collect(t.Context(), reader, pgx.RowTo[string], sql)
		return strings.Join(rows, "\n"), err
	}

	var seen strings.Builder
	const insufficientPrivilege = "42501"
	for _, table := range s.Texts(`select relname::text from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'm', 'S')`) {
		if !slices.Contains(boards.ReportViews(), table) {
			_, err := read(`select '' from ` + table)
			assert.Equal(t, insufficientPrivilege, pg.SQLState(err), table)
			continue
		}
		rows, err := read(`select t::text from ` + table + ` t`)
		require.NoError(t, err)
		assert.Contains(t, rows, "grace", table)
		seen.WriteString(rows)
		_, err = reader.Exec(t.Context(), `delete from `+table)
		require.Error(t, err, table)
	}
	for _, secret := range s.Texts(`
		select seed from games union select secret from contests union select encode(token_sha256, 'hex') from tokens
		union select unnest(array[id::text, key, code]) from contest_entrants union select id::text from games where contest is not null
		union select id::text from players where name <> 'grace'`) {
		assert.NotContains(t, seen.String(), secret)
	}
	assert.Empty(t, s.Texts(`select proname::text from pg_proc where pronamespace = 'public'::regnamespace and prosecdef`), "no function has its owner's rights")

	// Without the barriers, so cheap a function would be shown the rows that the views leave out.
	_, err = reader.Exec(t.Context(), `create function pg_temp.expect(text, text) returns boolean language plpgsql cost 0.0001 as $$
		begin assert $1 = $2; return true; end $$`)
	require.NoError(t, err)
	for _, sql := range []string{
		`select name from report_players where pg_temp.expect(name, 'grace')`,
		`select player from report_games where pg_temp.expect(ranked::text, 'true')`,
	} {
		_, err = read(sql)
		require.NoError(t, err, sql)
	}
	assert.ElementsMatch(t, boards.ReportViews(), s.Texts(`select relname::text from pg_class where relname like 'report%' and 'security_barrier=true' = any(reloptions)`))
}

func TestARoleThatReachesFurtherIsNoReader(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	_, other := newRole(s)
	s.Exec(`grant select on tokens to ` + other)
	for grant, reason := range map[string]string{
		`grant select (seed) on games to ROLE`:                   "privileges on games",
		`grant update on report_players to ROLE`:                 "privileges on report_players",
		`grant pg_read_all_data to ROLE`:                         "member of pg_read_all_data",
		`alter role ROLE createrole`:                             "may create roles",
		`alter role ROLE noinherit; grant ` + other + ` to ROLE`: "privileges on tokens",
	} {
		role, quoted := newRole(s)
		s.Exec(strings.ReplaceAll(grant, "ROLE", quoted))
		require.ErrorContains(t, s.Boards.GrantReader(t.Context(), role), reason)
		assert.Zero(t, s.Count(`select count(*) from information_schema.role_table_grants where grantee = $1 and table_name = 'report_games'`, role))
	}
	assert.ErrorContains(t, s.Boards.GrantReader(t.Context(), "public"), `there is no role "public"`)
}
