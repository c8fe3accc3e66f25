package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
)

// playOf returns a game's events without their times.
func playOf(c client, game string) []wire.Event {
	c.tb.Helper()
	return wire.Map(c.events(game), func(e wire.Event) wire.Event {
		e.At = ""
		return e
	})
}

func TestAReplayPlaysTheSameOnAnotherDatabase(t *testing.T) {
	t.Parallel()
	ada, bob := start(t).signUp("ada"), start(t).signUp("bob")
	for _, id := range []string{"same", "different", "missing"} {
		ada.publish(id, calm).is(http.StatusCreated)
	}
	bob.publish("same", calm).is(http.StatusCreated)
	bob.publish("different", swarm).is(http.StatusCreated)

	for scenario, kept := range map[string]string{"full-water": "full-water", "same": "same", "different": "", "missing": ""} {
		game := ada.newGame(`{"scenario": "` + scenario + `"}`)
		ada.post(game+"/turns", `{"moves": [`+thrower+`], "count": 6}`).is(http.StatusOK)
		ada.delete(game + "/ants/0_0").is(http.StatusOK)
		original := ada.post(game+"/resign", "").game()

		imported := bob.post("/v1/replays", ada.get(game+"/replay").body).is(http.StatusCreated).game()
		assert.Equal(t, []any{kept, false, original.Seed, original.Places}, []any{imported.Scenario, imported.Ranked, imported.Seed, imported.Places})
		assert.Equal(t, playOf(ada, game), playOf(bob, pathOf(imported)))
	}
	assert.Zero(t, read[wire.Player](bob.get("/v1/me")).GamesFinished)
}

func TestAnUnfinishedReplayCanBePlayedOn(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGame(`{"seed": 7}`)
	ada.post(game+"/turns", `{"moves": [`+thrower+`], "count": 2}`).is(http.StatusOK)
	imported := ada.post("/v1/replays", ada.get(game+"/replay").body).game()
	assert.Equal(t, 10020, ada.post(pathOf(imported)+"/turns", toTheEnd).game().Score)
}

func TestABadReplayIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	file := ada.get(pathOf(ada.win()) + "/replay").body
	edited := func(old, replacement string) reply {
		return ada.post("/v1/replays", strings.Replace(file, old, replacement, 1))
	}

	edited(`"format":1`, `"format":2`).invalid("format")
	edited(`{"format":1`, "\uFEFF"+`{"format":"one"`).invalid("format")
	edited(`classic-1`, `classic-2`).invalid("ruleset")
	edited(`"score":10020`, `"score":99999`).invalid("result.score")
	edited(`"turns":8`, `"turns":9`).invalid("turns")
	assert.Equal(t, new(0), edited(`"ant_type":"thrower"`, `"ant_type":"ninja"`).refused("not_enough_food").MoveIndex)
	assert.Equal(t, new(0), edited(`"place":"tunnel_0_0"`, `"place":"tunnel_9_9"`).refused("unknown_place").MoveIndex)
	assert.Len(t, read[wire.GameList](ada.get("/v1/games")).Items, 1)
}

func TestForkingAtAnyVersion(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob, won := ada.signUp("bob"), ada.win()
	game, play := pathOf(won), playOf(ada, pathOf(won))
	for version := 1; version <= won.Version; version++ {
		fork := bob.post(game+"/forks", fmt.Sprintf(`{"version": %d}`, version)).is(http.StatusCreated).game()
		assert.Equal(t, []any{"bob", "default", false, won.Seed}, []any{fork.Player, fork.Scenario, fork.Ranked, fork.Seed})
		assert.Equal(t, ada.get(fmt.Sprint(game, "?version=", version)).game().Places, fork.Places)
		assert.Equal(t, play[:version], playOf(bob, pathOf(fork)))
	}
	assert.Equal(t, domain.Won, bob.post(game+"/forks", "").game().Status)
	bob.post(game+"/forks", `{"version": 11}`).refused("not_found")
	bob.post("/v1/games/"+noSuchID+"/forks", "").refused("not_found")

	whatIf := bob.post(game+"/forks", `{"version": 1}`).game()
	assert.Equal(t, domain.Lost, bob.post(pathOf(whatIf)+"/turns", toTheEnd).game().Status)
	assert.Equal(t, won.Game, ada.get(game).game().Game)
	assert.Equal(t, "1:ada", ada.ranks(""))
}
