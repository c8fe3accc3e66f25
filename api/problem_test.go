package api_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

// The codes too_much_work, rate_limited and internal are tested with their own topics.
func TestRefusals(t *testing.T) {
	t.Parallel()
	nobody := start(t)
	ada, bob := nobody.signUp("ada"), nobody.signUp("bob")
	ranked, game, over := ada.newGame(`{"scenario": "water"}`), ada.newGameOn(calm), pathOf(ada.win())
	narrow := ada.newGameOn(`{"tunnels": ["."], "waves": [{"turn": 1, "count": 1}], "allowed_ants": ["wall"]}`)
	ada.with("Idempotency-Key", "used").post(game+"/ants", thrower).is(http.StatusOK)
	onlyToken := read[wire.TokenList](ada.get("/v1/me/tokens")).Items[0].ID

	for _, test := range []struct {
		reply  reply
		status int
		code   string
		extra  wire.Problem
		says   string
	}{
		{ada.post("/v1/games", "{\n \"seed\": }"), 400, "malformed_request", wire.Problem{}, "line 2, column 10"},
		{ada.post("/v1/games", "{} {}"), 400, "malformed_request", wire.Problem{}, "column 4"},
		{nobody.get("/v1/me"), 401, "unauthenticated", wire.Problem{}, "Authorization"},
		{bob.post(game+"/turns", ""), 403, "forbidden", wire.Problem{}, "ada"},
		{nobody.get("/v1/nothing"), 404, "not_found", wire.Problem{}, "/docs"},
		{nobody.get("/v1/scenarios/default/more"), 404, "not_found", wire.Problem{}, "no route"},
		{nobody.get(ranked + "/legal_moves"), 404, "not_found", wire.Problem{}, ranked + "/legal_moves"},
		{nobody.get("/v1/games/17"), 404, "not_found", wire.Problem{}, "UUID"},
		{nobody.get("/v1/games/" + noSuchID), 404, "not_found", wire.Problem{}, noSuchID},
		{nobody.get(game + "?version=3"), 404, "not_found", wire.Problem{}, "1 to 2"},
		{nobody.get(game + "?turn=1"), 404, "not_found", wire.Problem{}, "0 to 0"},
		{nobody.get("/v1/scenarios/watr"), 404, "not_found", wire.Problem{Suggestion: "water"}, "watr"},
		{nobody.get("/v1/leaderboards/watr"), 404, "not_found", wire.Problem{Suggestion: "water"}, "watr"},
		{ada.do(http.MethodPut, game, ""), 405, "method_not_allowed", wire.Problem{}, "GET"},
		{ada.post(ranked+"/ants", `{"ant_type": "scuba", "place": "0_0"}`), 409, "not_enough_food", wire.Problem{Food: new(4), FoodCost: new(5)}, "scuba"},
		{ada.post(ranked+"/turns", `{"moves": [`+thrower+`, {"ant_type": "wall", "place": "0_1"}]}`), 409, "not_enough_food",
			wire.Problem{Food: new(0), FoodCost: new(4), MoveIndex: new(1)}, "moves[1]"},
		{ada.post(game+"/turns", `{"turn": 3}`), 409, "wrong_turn", wire.Problem{Turn: new(0)}, "turn 0"},
		{ada.post(game+"/ants", `{"ant_type": "wall", "place": "0_1", "turn": 3}`), 409, "wrong_turn", wire.Problem{Turn: new(0)}, "turn 0"},
		{ada.delete(game + "/ants/0_0?turn=3"), 409, "wrong_turn", wire.Problem{Turn: new(0)}, "turn 0"},
		{ada.post(game+"/turns", `{"moves": [{"action": "remove", "place": "0_0", "turn": 3}]}`), 409, "wrong_turn", wire.Problem{Turn: new(0), MoveIndex: new(0)}, "turn 0"},
		{ada.post(game+"/ants", thrower), 409, "place_occupied", wire.Problem{}, "tunnel_0_0"},
		{ada.delete(game + "/ants/0_1"), 409, "no_ant", wire.Problem{}, "tunnel_0_1"},
		{ada.post(over+"/turns", ""), 409, "game_over", wire.Problem{}, "won"},
		{ada.post(over+"/resign", ""), 409, "game_over", wire.Problem{}, "won"},
		{ada.get(ranked + "/replay"), 409, "seed_hidden", wire.Problem{}, "resign"},
		{ada.post(ranked+"/forks", ""), 409, "seed_hidden", wire.Problem{}, "resign"},
		{ada.delete("/v1/me/tokens/" + onlyToken), 409, "last_token", wire.Problem{}, "another"},
		{nobody.post("/v1/players", `{"name": "ADA"}`), 409, "name_taken", wire.Problem{}, "ADA"},
		{ada.publish("default", calm), 409, "name_taken", wire.Problem{}, "default"},
		{ada.with("If-Match", "1").post(game+"/turns", ""), 412, "version_mismatch", wire.Problem{Version: new(2)}, "version 2"},
		{ada.post(game+"/ants", `{"ant_type": "throwr", "place": "0_1"}`), 422, "unknown_ant_type", wire.Problem{Suggestion: "thrower"}, "thrower"},
		{ada.post(narrow+"/ants", thrower), 422, "unknown_ant_type", wire.Problem{}, "wall"},
		{ada.post(ranked+"/ants", `{"ant_type": "wall", "place": "tunnel_0_2"}`), 422, "unknown_place", wire.Problem{Suggestion: "water_0_2"}, "water_0_2"},
		{ada.post("/v1/games", `{"scenario": "insan"}`), 422, "unknown_scenario", wire.Problem{Suggestion: "insane"}, "insane"},
		{ada.with("Idempotency-Key", "used").post(game+"/turns", ""), 422, "idempotency_key_reused", wire.Problem{}, "used"},
	} {
		want, got := test.extra, test.reply.problem()
		want.Title, want.Status, want.Code, want.Detail = http.StatusText(test.status), test.status, test.code, got.Detail
		assert.Equal(t, want, got, "%s", test.reply)
		assert.Contains(t, got.Detail, test.says, "%s", test.reply)
	}
	assert.Equal(t, 1, ada.version(ranked), "a refusal changes nothing")
	assert.Equal(t, 2, ada.version(game), "a refusal changes nothing")
	assert.Equal(t, "OPTIONS, DELETE, GET, HEAD", ada.do(http.MethodPut, game, "").header.Get("Allow"))
}

func TestInvalidRequestsNameEveryField(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGame("")

	ada.post("/v1/games", `{"scenaro": "full", "seed": true, "turn_seconds": "3"}`).invalid("scenaro", "seed", "turn_seconds")
	ada.post("/v1/games", `{"seed": "a", "seed": "b"}`).invalid("seed")
	ada.post("/v1/games", `{"scenario": "full", "definition": `+calm+`}`).invalid("scenario")
	ada.post("/v1/games", `[]`).invalid("")
	ada.post(game+"/ants", "").invalid("ant_type", "place")
	ada.post(game+"/ants", `{"action": "remove", "ant_type": "wall", "place": "0_0"}`).invalid("action")
	ada.post(game+"/turns", `{"count": 0}`).invalid("count")
	ada.post(game+"/turns", `{"count": 1.5, "moves": [{"place": "0_0"}]}`).invalid("count", "moves[0].ant_type")
	ada.post(game+"/resign", `{"really": true}`).invalid("really")
	ada.with("If-Match", "latest").post(game+"/turns", "").invalid("If-Match")
	ada.get("/v1/games?limt=3").invalid("limt")
	ada.get("/v1/games?limit=1&LIMIT=2").invalid("limit")
	ada.get("/v1/games?limit=many&status=over&cursor=x").invalid("limit", "status", "cursor")
	ada.get("/v1/games?limit=%zz").invalid("query")
	ada.get(game + "?version=1&turn=0").invalid("turn")
	assert.Equal(t, 1, ada.version(game))
}

func TestTheLimitOnBodies(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	largest := "{}" + strings.Repeat(" ", 1<<20-2)
	ada.post("/v1/games", largest).is(http.StatusCreated)
	ada.post("/v1/games", largest+" ").is(http.StatusRequestEntityTooLarge).refused("too_large")
	chunked := io.MultiReader(strings.NewReader(largest + " "))
	ada.send(ada.request(http.MethodPost, "/v1/games", chunked)).refused("too_large")
}

func TestTurnsStillAdvanceAfterTheLastMove(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(`{"tunnels": [".."], "waves": [{"turn": 9, "count": 1}], "food": 100000}`)
	pair := thrower + `, {"action": "remove", "place": "0_0"}`
	ada.post(game+"/turns?format=text", `{"count": 0, "moves": [`+strings.Repeat(pair+",", 2499)+pair+`]}`).is(http.StatusOK)

	ada.post(game+"/ants", thrower).is(http.StatusConflict).refused("too_many_moves")
	assert.Empty(t, read[wire.LegalMoves](ada.get(game+"/legal-moves")).Items)
	assert.Equal(t, 1, ada.post(game+"/turns", "").game().Turn)
}

func TestADamagedGameFailsAlone(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	damaged, sound := ada.win(), ada.win()
	ada.exec(`delete from events where game_id = $1 and version = 3`, damaged.ID)

	cold := ada.onAnotherServer()
	problem := cold.with("X-Request-Id", "mine").get(pathOf(damaged)).is(http.StatusInternalServerError).refused("internal")
	assert.Equal(t, "mine", problem.RequestID)
	assert.Contains(t, problem.Detail, "damaged")
	cold.get(pathOf(sound)).is(http.StatusOK)
	replays := read[wire.ReplayList](cold.get("/v1/replays").is(http.StatusOK)).Items
	require.Len(t, replays, 1)
	assert.Equal(t, sound.ID, replays[0].Game.ID)
}

func TestWhileTheDatabaseIsAway(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(calm)
	address, err := url.Parse(ada.server.database)
	require.NoError(t, err)
	name, elsewhere := address.Path[1:], start(t)
	elsewhere.exec(`alter database ` + name + ` allow_connections false`)
	elsewhere.exec(`select pg_terminate_backend(pid, 60000) from pg_stat_activity where datname = $1`, name)

	for _, r := range []reply{ada.get(game), ada.post(game+"/turns", ""), ada.post("/v1/games", ""), ada.get("/v1/leaderboards"), ada.get("/readyz")} {
		r.is(http.StatusServiceUnavailable).refused("unavailable")
		assert.Equal(t, "1", r.header.Get("Retry-After"))
		assert.NotContains(t, r.body, name)
	}
	assert.Contains(t, ada.get(game+"/stream").is(http.StatusOK).body, "\nretry: 2000\n\n")
	ada.get("/healthz").is(http.StatusOK)

	elsewhere.exec(`alter database ` + name + ` allow_connections true`)
	storetest.Eventually(t, "the server is ready", func() bool { return ada.get("/readyz").status == http.StatusOK })
	assert.Equal(t, 1, ada.post(game+"/turns", "").game().Turn)
}
