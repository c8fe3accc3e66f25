package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

// race sends n requests at once, to each of the servers in turn.
func race(n int, servers []client, send func(c client, i int) reply) []reply {
	return storetest.AtOnce(n, func(i int) reply { return send(servers[i%len(servers)], i) })
}

// tally counts replies by their error code, which is "" for a success.
func tally(replies []reply) map[string]int {
	counts := map[string]int{}
	for _, r := range replies {
		counts[r.problem().Code]++
	}
	return counts
}

func TestIfMatch(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, other := ada.newGameOn(calm), ada.onAnotherServer()
	for i, form := range []string{`%d`, `"%d"`, `W/"%d"`, `"%d-text"`, `"99", "%d"`} {
		stale := fmt.Sprintf(form, i+1)
		ada.with("If-Match", stale).post(game+"/turns", "").is(http.StatusOK)
		assert.Equal(t, new(i+2), other.with("If-Match", stale).post(game+"/turns", "").refused("version_mismatch").Version)
	}
	stale := ada.with("If-Match", "1")
	stale.post(game+"/ants", thrower).refused("version_mismatch")
	stale.delete(game + "/ants/0_0").refused("version_mismatch")
	stale.post(game+"/resign", "").refused("version_mismatch")

	ada.with("If-Match", "*").post(game+"/turns", "").is(http.StatusOK)
	assert.Equal(t, 8, other.with("If-Match", "7").post(game+"/turns", "").game().Version, "a server that is behind does not refuse")
}

func TestRacingMovesAreAppliedOneAfterAnother(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, servers := ada.newGameOn(calm), []client{ada, ada.onAnotherServer()}

	advances := race(24, servers, func(c client, _ int) reply { return c.post(game+"/turns", "") })
	versions := wire.Map(advances, func(r reply) int { return r.game().Version })
	assert.Equal(t, span(2, 25), slices.Sorted(slices.Values(versions)))

	assert.Equal(t, map[string]int{"": 1, "version_mismatch": 7},
		tally(race(8, servers, func(c client, _ int) reply { return c.with("If-Match", "25").post(game+"/turns", "") })))
	assert.Equal(t, map[string]int{"": 1, "place_occupied": 7},
		tally(race(8, servers, func(c client, _ int) reply { return c.post(game+"/ants", thrower) })))
	assert.Equal(t, span(1, 27), versionsOf(ada.events(game)))
}

func TestEveryKeyedWriteCanBeRepeated(t *testing.T) {
	t.Parallel()
	c := start(t)
	other, repeated := c.onAnotherServer(), 0
	for _, o := range operations() {
		if o.Parameters.GetByInAndName("header", "Idempotency-Key") == nil {
			continue
		}
		repeated++
		w := c.newWorld(o.OperationID)
		first := w.with("Idempotency-Key", "k").do(o.method, w.pathFor(o), o.example())
		w.post(pathOf(first.game())+"/turns", "") // the game moves on, unless it is over
		games := w.get("/v1/games").body

		again := other.as(w.token).with("Idempotency-Key", "k").do(o.method, w.pathFor(o), o.example()).is(first.status)
		assert.Equal(t, first.body, again.body, o.OperationID)
		for _, name := range []string{"ETag", "Location"} {
			assert.Equal(t, first.header.Get(name), again.header.Get(name))
		}
		assert.Empty(t, first.header.Get("Idempotent-Replayed"))
		assert.Equal(t, "true", again.header.Get("Idempotent-Replayed"))
		assert.Equal(t, games, w.get("/v1/games").body, "%s was done twice", o.OperationID)
	}
	assert.Equal(t, 8, repeated)
}

func TestAKeyOutranksRefusals(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGame("")
	keyed := ada.with("Idempotency-Key", "k").with("If-Match", "1")
	first := keyed.post(game+"/ants", `{"ant_type": "thrower", "place": "0_0", "turn": 0}`).is(http.StatusOK)
	ada.post(game+"/turns", toTheEnd).is(http.StatusOK)

	reencoded := "\uFEFF{\"turn\":0,\r\n\"place\":\"0_0\",\"ant_type\":\"thrower\"}"
	assert.Equal(t, first.body, keyed.post(game+"/ants", reencoded).body)
	assert.Equal(t, first.body, keyed.with("If-Match", "").post(game+"/ants", reencoded).body)
}

func TestARefusalDoesNotUseAKeyUp(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, keyed := ada.newGameOn(calm), ada.with("Idempotency-Key", "k")
	keyed.post("/v1/games", `{"scenario": "none"}`).refused("unknown_scenario")
	keyed.delete(game + "/ants/0_0").refused("no_ant")
	ada.post(game+"/ants", thrower).is(http.StatusOK)
	assert.Equal(t, 3, keyed.delete(game+"/ants/0_0").game().Version)
}

func TestAKeyIsForOneRequestOfOnePlayer(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, second, keyed := ada.newGameOn(calm), ada.newGameOn(calm), ada.with("Idempotency-Key", "k")
	keyed.post(game+"/turns", "").is(http.StatusOK)
	keyed.post(game+"/turns", "{}").is(http.StatusOK)

	keyed.post(game+"/turns", `{"count": 2}`).refused("idempotency_key_reused")
	keyed.post(game+"/resign", "").refused("idempotency_key_reused")
	keyed.post(second+"/turns", "").refused("idempotency_key_reused")
	keyed.post("/v1/games", "").refused("idempotency_key_reused")
	keyed.delete(game + "/ants/0_0").refused("idempotency_key_reused")
	assert.Equal(t, []int{2, 1}, []int{ada.version(game), ada.version(second)})

	bob := keyed.signUp("bob")
	bob.post(game+"/turns", "").refused("forbidden")
	bob.post("/v1/games", "").is(http.StatusCreated)
}

func TestCopiesOfARequestRaceOnTwoServers(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game, servers := ada.newGameOn(calm), []client{ada, ada.onAnotherServer()}
	const rounds = 5
	for round := range rounds {
		for _, path := range []string{"/v1/games", game + "/turns"} {
			copies := race(4, servers, func(c client, _ int) reply { return c.with("Idempotency-Key", fmt.Sprint(round, path)).post(path, "") })
			for _, r := range copies {
				assert.Equal(t, copies[0].game(), r.game())
			}
		}
	}
	assert.Equal(t, 1+rounds, ada.version(game))
	assert.Len(t, read[wire.GameList](ada.get("/v1/games")).Items, 1+rounds)
}

func TestNothingIsErasedOrOverwrittenUnderAStaleIfMatch(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	for _, o := range operations() {
		if o.method != http.MethodGet && o.method != http.MethodPost {
			path := w.pathFor(o)
			assert.Contains(t, []string{"version_mismatch", "invalid_request"}, w.with("If-Match", "1").do(o.method, path, o.example()).problem().Code, o.OperationID)
		}
	}
	game := "/v1/games/" + w.game
	assert.Equal(t, new(2), w.with("If-Match", "1").delete(game).refused("version_mismatch").Version)
	w.with("If-Match", `"2"`).delete(game).is(http.StatusNoContent)
}
