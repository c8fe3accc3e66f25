package store

import (
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

func (s *server) publishAs(author uuid.UUID, id string) Scenario {
	s.tb.Helper()
	published, created, err := s.PublishScenario(s.tb.Context(), Scenario{ID: id, Title: "A title", AuthorID: author, Scenario: endless(author).Scenario})
	require.NoError(s.tb, err)
	require.True(s.tb, created)
	return published
}

func TestAPublishedScenarioNeverChanges(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, bob := s.signUp("ada"), s.signUp("bob")
	published := s.publishAs(ada, " Pond ")
	assert.Equal(t, []string{"pond", "ada"}, []string{published.ID, published.Author})
	assert.Equal(t, endless(ada).Scenario.Definition(), published.Scenario.Definition())

	_, created, err := s.PublishScenario(t.Context(), published)
	require.NoError(t, err)
	assert.False(t, created)
	for _, alter := range []func(*Scenario){
		func(s *Scenario) { s.Title = "Another" },
		func(s *Scenario) { s.AuthorID = bob },
		func(s *Scenario) { s.Scenario = ranked(ada).Scenario },
		func(s *Scenario) { s.ID = "full" },
	} {
		altered := published
		alter(&altered)
		_, _, err := s.PublishScenario(t.Context(), altered)
		requireCode(t, CodeNameTaken, err)
	}
	for _, id := range []string{"lake", "\x00"} {
		_, err = s.Scenario(t.Context(), id)
		requireCode(t, domain.CodeUnknownScenario, err)
	}
}

func TestScenariosAndTheirBoardsAreListedBuiltInsFirst(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, bob := s.signUp("ada"), s.signUp("bob")
	pond := s.publishAs(ada, "pond")
	s.publishAs(bob, "bog")
	s.play(s.create(NewGame{PlayerID: bob, Scenario: pond.Scenario, ScenarioID: pond.ID}), resign)
	s.mustFinish(bob, killOne)
	s.mustFinish(ada, win)

	var ids []string
	leaders, counts := map[string]string{}, map[string]int{}
	for after, more := "", true; more; after = ids[len(ids)-1] {
		scenarios, err := s.Scenarios(t.Context(), ScenarioQuery{After: after, Limit: 2})
		require.NoError(t, err)
		overviews, err := s.Overviews(t.Context(), OverviewQuery{After: after, Limit: 2})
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
	assert.Equal(t, append(builtinIDs(domain.Builtins()), "bog", "pond"), ids)
	assert.Equal(t, map[string]string{"default": "ada", "pond": "bob"}, leaders)
	assert.Equal(t, map[string]int{"default": 2, "pond": 1}, counts)

	bobs, err := s.Scenarios(t.Context(), ScenarioQuery{Author: "BOB", Limit: 5})
	require.NoError(t, err)
	assert.Equal(t, []string{"bog"}, lists.Map(bobs.Items, func(s Scenario) string { return s.ID }))
}

func TestOnlyAScenariosDefinitionIsCached(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, other := s.signUp("ada"), s.another()
	read := func() Scenario {
		scenario, err := other.Scenario(t.Context(), "pond")
		require.NoError(t, err)
		return scenario
	}
	s.publishAs(ada, "pond")
	first := read()
	_, err := s.ChangeScenario(t.Context(), "pond", ada, ScenarioChange{Title: new("New")})
	require.NoError(t, err)
	assert.Equal(t, "New", read().Title)
	assert.Same(t, first.Scenario, read().Scenario)

	// As after a backup from before it was published has been restored.
	s.exec(`delete from scenarios`)
	s.time.add(time.Hour)
	_, _, err = s.PublishScenario(t.Context(), Scenario{ID: "pond", AuthorID: ada, Scenario: ranked(ada).Scenario})
	require.NoError(t, err)
	assert.True(t, read().Scenario.PlaysLike(ranked(ada).Scenario))
}
