package api_test

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARankedSeedIsHiddenUntilTheGameEnds(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	create := func() reply { return w.with("Idempotency-Key", "create").post("/v1/games", `{"scenario": "full"}`) }
	created := create()
	game, first := pathOf(created.game()), created.game()
	w.game = first.ID
	live := w.follow(game + "/stream?after=0")

	shown := []string{created.body, encode(live.update()), w.post("/v1/simulations", `{"game": "`+first.ID+`"}`).body}
	for _, o := range operations() {
		if o.method == http.MethodGet || strings.HasPrefix(o.path, "/v1/games/") && o.OperationID != "resignGame" {
			r := w.try(o, w.pathFor(o), o.example())
			shown = append(shown, r.body, encode(r.header))
		}
	}
	shown = append(shown, w.post(game+"/turns", `{"count": 3}`).body, w.get(game+"?format=text").body, w.get("/metrics").body)

	last := w.post(game+"/resign", "").game()
	require.Regexp(t, `^[0-9a-f]{32}$`, last.Seed)
	digest := sha256.Sum256([]byte(last.Seed))
	assert.Equal(t, hex.EncodeToString(digest[:]), first.SeedSHA256)
	assert.Equal(t, last.Seed, w.get(game).game().Seed)

	for version := 1; version < last.Version; version++ {
		shown = append(shown, w.get(game+"?version="+strconv.Itoa(version)).is(http.StatusOK).body)
	}
	shown = append(shown, create().body, w.get(game+"?turn=3").body, encode(w.events(game)), encode(live.eventsTo(last.Version)))
	w.server.stop()
	for _, text := range append(shown, w.server.log.String()) {
		assert.NotContains(t, text, last.Seed)
	}
}

func TestWhichGamesAreRanked(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for body, ranked := range map[string]bool{
		`{"scenario": "full"}`: true, `{"turn_seconds": 5}`: true,
		`{"scenario": "full", "seed": "x"}`: false, `{"definition": ` + calm + `}`: false,
	} {
		game := ada.post("/v1/games", body).game()
		assert.Equal(t, ranked, game.Ranked, body)
		assert.Equal(t, ranked, game.Seed == "", body)
	}
}

func TestTokensNeverReachTheLog(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.get("/v1/me").is(http.StatusOK)
	ada.delete("/v1/me/tokens/" + ada.token).refused("not_found")
	ada.get("/v1/me?token=" + ada.token).invalid("token")
	ada.post("/v1/games", `{"scenario": "`+ada.token+`"}`).refused("unknown_scenario")
	ada.with("X-Request-Id", ada.token).get("/" + ada.token).refused("not_found")
	ada.as(ada.token + "X").get("/v1/me").refused("unauthenticated")

	ada.server.stop()
	log := ada.server.log.String()
	assert.Equal(t, 7, strings.Count(log, "msg=request"))
	assert.NotContains(t, strings.ToUpper(log), strings.TrimPrefix(ada.token, "ants_"))
}
