package contests_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// onEachDraft runs some PL/pgSQL whenever a server tries to store a scenario.
func onEachDraft(s *storetest.Server, statement string) {
	s.Exec(`create sequence drafts`)
	s.Exec(`create function on_draft() returns trigger language plpgsql as $$ begin perform nextval('drafts'); ` + statement + `; return new; end $$`)
	s.Exec(`create trigger on_draft before insert on scenarios for each row execute function on_draft()`)
}

func draftsTried(s *storetest.Server) (count int) {
	require.NoError(s.TB, s.DB.QueryRow(s.TB.Context(), `select case when is_called then last_value else 0 end from drafts`).Scan(&count))
	return count
}

func TestCrowdsOnTwoServersMakeOneDaily(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	servers := []*storetest.Server{s, s.Another()}
	// Neither server's write goes on until both have been sent.
	onEachDraft(s, `while (select last_value from drafts) < 2 loop perform pg_sleep(0.005); end loop`)
	seen := make([][2]any, 40)
	for _, err := range storetest.AtOnce(len(seen), func(i int) error {
		server := servers[i%2]
		contest, err := server.Contests.GetDaily(t.Context(), nil, uuid.Nil)
		if err != nil {
			return err
		}
		scenario, err := server.Scenarios.Get(t.Context(), contest.ScenarioID)
		if err == nil {
			seen[i] = [2]any{contest.SecretSHA256(), scenario.Scenario.Definition()}
		}
		return err
	}) {
		require.NoError(t, err)
	}
	for _, each := range seen {
		assert.Equal(t, seen[0], each)
	}

	daily, err := s.Contests.GetDaily(t.Context(), nil, uuid.Nil)
	require.NoError(t, err)
	storetest.RequireCode(t, codes.Forbidden, s.Contests.SetOrganizer(t.Context(), daily.ID, s.SignUp("ada")))
	assert.Empty(t, s.Repair())
	_, err = s.Contests.SetHidden(t.Context(), daily.ID, true)
	require.NoError(t, err)
	_, err = s.Contests.GetDaily(t.Context(), nil, uuid.Nil)
	storetest.RequireCode(t, codes.NotFound, err)
	assert.Equal(t, 2, draftsTried(s), "one for each server, and none for a hidden one")
}

func TestAReadOnlyDatabaseCostsOneDraw(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	onEachDraft(s, `raise read_only_sql_transaction using message = md5(new.definition::text)`)
	_, first := s.Contests.GetDaily(t.Context(), nil, uuid.Nil)
	require.True(t, pg.IsUnavailable(first), first)
	_, second := s.Contests.GetDaily(t.Context(), nil, uuid.Nil)
	require.EqualError(t, second, first.Error(), "it is the same scenario")

	s.Exec(`drop trigger on_draft on scenarios`)
	_, err := s.Contests.GetDaily(t.Context(), nil, uuid.Nil)
	require.NoError(t, err)
}
