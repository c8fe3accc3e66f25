package api_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func (c client) gameIDs(query string) []string {
	c.tb.Helper()
	return wire.Map(allPages[wire.GameSummary](c, "/v1/games?"+query), func(g wire.GameSummary) string { return g.ID })
}

func TestFilteringGamesByRankEndAndAge(t *testing.T) {
	t.Parallel()
	now := clockAt(t, "2020-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: now}).signUp("ada")
	won := ada.win().ID
	now.advance(time.Hour)
	lost, active := ada.lose().ID, ada.post("/v1/games", "").game().ID
	practice := ada.post("/v1/games", `{"seed": 1}`).game().ID
	for query, want := range map[string][]string{
		"status=finished":                             {lost, won},
		"ranked=false":                                {practice},
		"ranked=TRUE&limit=1":                         {active, lost, won},
		"since=2020-03-01T13:00:00Z&limit=1":          {practice, active, lost},
		"since=2020-03-01T13:00:00.001Z":              {},
		"since=2020-03-01t15:00:00+02:00&ranked=true": {active, lost},
		"since=0001-01-01T00:00:00Z&status=finished":  {lost, won},
		"since=9999-01-01T00:00:00Z":                  {},
	} {
		assert.Equal(t, want, ada.gameIDs(query), query)
	}
	ada.get("/v1/games?ranked=maybe&since=2020-03-01T13:00:00&status=over").invalid("ranked", "since", "status")
}

func TestAPlayerDeletesOnlyTheirOwnUnrankedGames(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	elsewhere, bob := ada.onAnotherServer(), ada.signUp("bob")
	create := func() reply { return ada.with("Idempotency-Key", "create").post("/v1/games", `{"seed": 1}`) }
	created := create().game()
	game := pathOf(created)
	fork := bob.post(game+"/forks", "").game()
	assert.Equal(t, []string{"", created.ID}, []string{created.ForkedFrom, fork.ForkedFrom})
	live := elsewhere.follow(game + "/stream")
	live.update()

	bob.delete(game).refused("forbidden")
	ada.delete(ada.newGame("")).refused("forbidden")
	ada.delete(pathOf(ada.win())).refused("forbidden")
	ada.delete(game).is(http.StatusNoContent)

	live.closes()
	ada.delete(game).refused("not_found")
	elsewhere.post(game+"/turns", "").refused("not_found")
	elsewhere.get(game).refused("not_found")
	create().refused("not_found")
	assert.Equal(t, []string{fork.ID}, ada.gameIDs("ranked=false"))
	assert.Equal(t, fork.GameSummary, elsewhere.get(pathOf(fork)).game().GameSummary)
	assert.Equal(t, fork.GameSummary, read[wire.GameList](ada.get("/v1/games?player=bob")).Items[0])
}
