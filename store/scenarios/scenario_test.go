package scenarios_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/scenarios"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAPublishedScenarioNeverChanges(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, bob := s.SignUp("ada"), s.SignUp("bob")
	published := s.PublishAs(ada, " Pond ")
	assert.Equal(t, []string{"pond", "ada"}, []string{published.ID, published.Author})
	assert.Equal(t, storetest.Endless(ada).Scenario.Definition(), published.Scenario.Definition())

	_, created, err := s.Scenarios.Publish(t.Context(), published)
	require.NoError(t, err)
	assert.False(t, created)
	for _, alter := range []func(*scenarios.Scenario){
		func(s *scenarios.Scenario) { s.Title = "Another" },
		func(s *scenarios.Scenario) { s.AuthorID = bob },
		func(s *scenarios.Scenario) { s.Scenario = storetest.Ranked(ada).Scenario },
		func(s *scenarios.Scenario) { s.ID = "full" },
	} {
		altered := published
		alter(&altered)
		_, _, err := s.Scenarios.Publish(t.Context(), altered)
		storetest.RequireCode(t, codes.NameTaken, err)
	}
	for _, id := range []string{"lake", "\x00"} {
		_, err = s.Scenarios.Get(t.Context(), id)
		storetest.RequireCode(t, domain.CodeUnknownScenario, err)
	}
}

func TestScenariosAndTheirBoardsAreListedBuiltInsFirst(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, bob := s.SignUp("ada"), s.SignUp("bob")
	pond := s.PublishAs(ada, "pond")
	s.PublishAs(bob, "bog")
	s.Play(s.Create(games.NewGame{PlayerID: bob, Scenario: pond.Scenario, ScenarioID: pond.ID}), storetest.Resign)
	s.MustFinish(bob, storetest.KillOne)
	s.MustFinish(ada, storetest.Win)

	var ids []string
	leaders, counts := map[string]string{}, map[string]int{}
	for after, more := "", true; more; after = ids[len(ids)-1] {
		scenarios, err := s.Scenarios.List(t.Context(), scenarios.Query{After: after, Limit: 2})
		require.NoError(t, err)
		overviews, err := s.Boards.ListOverviews(t.Context(), boards.PeriodQuery{After: after, Limit: 2})
		require.NoError(t, err)
		require.Len(t, overviews.Items, len(scenarios.Items))
		for i, overview := range overviews.Items {
			assert.Equal(t, scenarios.Items[i].ID, overview.ScenarioID)
			if ids = append(ids, overview.ScenarioID); overview.Leader != nil {
				leaders[overview.ScenarioID], counts[overview.ScenarioID] = overview.Leader.Player, overview.PlayerCount
			}
		}
		more = scenarios.More
		assert.Equal(t, more, overviews.More)
	}
	assert.Equal(t, append(scenarios.BuiltinIDs(domain.Builtins()), "bog", "pond"), ids)
	assert.Equal(t, map[string]string{"default": "ada", "pond": "bob"}, leaders)
	assert.Equal(t, map[string]int{"default": 2, "pond": 1}, counts)

	bobs, err := s.Scenarios.List(t.Context(), scenarios.Query{Author: "BOB", Limit: 5})
	require.NoError(t, err)
	assert.Equal(t, []string{"bog"}, lists.Map(bobs.Items, func(s scenarios.Scenario) string { return s.ID }))
}

func TestOnlyAScenariosDefinitionIsCached(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, other := s.SignUp("ada"), s.Another()
	read := func() scenarios.Scenario {
		scenario, err := other.Scenarios.Get(t.Context(), "pond")
		require.NoError(t, err)
		return scenario
	}
	s.PublishAs(ada, "pond")
	first := read()
	_, err := s.Scenarios.Change(t.Context(), "pond", ada, scenarios.Change{Title: new("New")})
	require.NoError(t, err)
	assert.Equal(t, "New", read().Title)
	assert.Same(t, first.Scenario, read().Scenario)

	// As after a backup from before it was published has been restored.
	s.Exec(`delete from scenarios`)
	s.Time.Add(time.Hour)
	_, _, err = s.Scenarios.Publish(t.Context(), scenarios.Scenario{ID: "pond", AuthorID: ada, Scenario: storetest.Ranked(ada).Scenario})
	require.NoError(t, err)
	assert.True(t, read().Scenario.PlaysLike(storetest.Ranked(ada).Scenario))
}
