package api_test

import (
	"encoding/binary"
	"net/http"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestABodyIsReadHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	const body = `{"scenario": "full", "seed": "né+1%20&b=2"}`
	for name, r := range map[string]reply{
		"with no type":  ada.post("/v1/games", body),
		"by curl -d":    ada.with("Content-Type", "application/x-www-form-urlencoded").post("/v1/games", body),
		"as text":       ada.with("Content-Type", "text/plain").post("/v1/games", body),
		"by Notepad":    ada.post("/v1/games", "\uFEFF"+strings.ReplaceAll(body, " ", "\r\n")+"\r\n"),
		"by PowerShell": ada.post("/v1/games", inUTF16(binary.LittleEndian, body)),
		"big-endian":    ada.post("/v1/games", inUTF16(binary.BigEndian, body)),
		"in capitals":   ada.post("/v1/games", `{"Scenario": " FULL ", "SEED": "né+1%20&b=2"}`),
	} {
		game := r.game()
		assert.Equal(t, "full né+1%20&b=2", game.Scenario+" "+game.Seed, name)
	}
	assert.Contains(t, ada.post("/v1/games", "{\"seed\": \"n\xe9\"}").refused("malformed_request").Detail, "UTF-8")
}

func TestEmptyAndNullMeanAbsent(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for _, body := range []string{"", " \r\n", "\uFEFF", "{}", `{"scenario": null, "definition": null, "seed": null, "turn_seconds": null}`} {
		game := ada.post("/v1/games", body).game()
		assert.Equal(t, "default", game.Scenario, "%q", body)
		assert.True(t, game.Ranked, "%q", body)
	}
	assert.Len(t, read[wire.GameList](ada.get("/v1/games?player=&scenario=&status=&limit=&cursor=")).Items, 5)
}

func TestNamesMatchInAnySpelling(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(calm)
	for _, spelling := range [][2]string{{"scuba", "water_1_2"}, {" SCUBA ", " Water_1_2 "}, {"ScubaThrower", "1_2"}, {"scubaant", "1_2"}} {
		event := ada.post(game+"/ants", encode(wire.PlaceRequest{AntType: spelling[0], Place: spelling[1]})).game().Events[0]
		assert.Equal(t, "scuba water_1_2", event.AntType+" "+event.Place)
		assert.Equal(t, "water_1_2", ada.delete(game + "/ants/" + spelling[1]).game().Events[0].Place)
	}
	assert.Equal(t, game, pathOf(ada.get("/v1/games/"+strings.ToUpper(strings.TrimPrefix(game, "/v1/games/"))+"/").game()))
	assert.Equal(t, "full-water", read[wire.Scenario](ada.get("/v1/scenarios/Full-Water%20")).ID)
	assert.Len(t, read[wire.GameList](ada.get("/v1/games?Player=ADA&status=%20Active")).Items, 1)
}

func TestANameInAPathMayBeEscapedInAnyWay(t *testing.T) {
	t.Parallel()
	c := start(t)
	assert.Equal(t, "/v1/players/jos%C3%A9", c.post("/v1/players", `{"name": "josé"}`).header.Get("Location"))
	for _, name := range []string{"jos%C3%A9", "jos%c3%a9", "jos%c3%a9/", "JOS%C3%89", "jose%cc%81", "%6aos%c3%a9"} {
		assert.Equal(t, "josé", read[wire.Player](c.get("/v1/players/"+name)).Name)
	}
	for _, name := range []string{"jos%25c3%25a9", "jos%c3", "%00", "a%2Fb"} {
		c.get("/v1/players/" + name).refused("not_found")
	}
}

func TestASeedMayBeAnIntegerOfAnySize(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for _, digits := range []string{"0", "-7", "9007199254740993", strings.Repeat("9", 128)} {
		game := ada.post("/v1/games", `{"seed": `+digits+`}`).game()
		assert.Equal(t, digits, game.Seed)
		assert.False(t, game.Ranked)
	}
	ada.post("/v1/games", `{"seed": 1.5}`).invalid("seed")
}

func TestZeroIsAValue(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(`{"tunnels": ["...."], "waves": [{"turn": 0, "count": 1}], "food": 0}`)
	assert.Zero(t, ada.get(game).game().Food)
	assert.Equal(t, new(0), read[wire.Scenario](ada.get(game+"/scenario")).Definition.Food)
	ada.post(game+"/turns", `{"turn": 0}`).is(http.StatusOK)
	ada.post(game+"/turns", `{"turn": 0}`).refused("wrong_turn")
	assert.Zero(t, ada.get(game+"?turn=0").game().Turn)
	ada.post("/v1/games", `{"turn_seconds": 0}`).invalid("turn_seconds")
}

func TestControlCharactersAreRefused(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for _, control := range []string{`\u0000`, `\u001b`, `\u007f`, `\u0085`, `\u202e`} {
		text := `"a` + control + `b"`
		ada.post("/v1/players", `{"name": `+text+`}`).invalid("name")
		ada.do(http.MethodPatch, "/v1/me", `{"name": `+text+`}`).invalid("name")
		ada.post("/v1/me/tokens", `{"label": `+text+`}`).invalid("label")
		ada.post("/v1/games", `{"seed": `+text+`}`).invalid("seed")
		ada.post("/v1/scenarios", `{"id": `+text+`, "title": `+text+`, "description": `+text+`, "definition": `+calm+`}`).invalid("id", "title", "description")
		assert.Regexp(t, `^[ -~]+$`, ada.post("/v1/games", `{"scenario": `+text+`}`).refused("unknown_scenario").Detail)
	}
	ada.get("/v1/games?player=a%00&scenario=%ff").invalid("player", "scenario")
	ada.with("Idempotency-Key", "a\xffb").post("/v1/games", "").invalid("Idempotency-Key")
}

func TestRequestIDs(t *testing.T) {
	t.Parallel()
	c := start(t)
	idFor := func(given string) string {
		return c.with("X-Request-Id", given).get("/healthz").header.Get("X-Request-Id")
	}
	assert.Equal(t, "trace 17", idFor("trace 17"))
	first, second := idFor(""), idFor("")
	assert.NotEqual(t, first, second)
	assert.Len(t, idFor(strings.Repeat("a", 129)), 16)
	assert.Len(t, idFor("a\tb"), 16)
	c.server.stop()
	assert.Contains(t, c.server.log.String(), `id="trace 17" method=GET path=/healthz status=200`)
}

func TestADeleteWithABodyDeletesNothing(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.do(http.MethodDelete, "/v1/me", `{"dry_run": true}`).invalid("dry_run")
	ada.do(http.MethodDelete, "/v1/me", `{}`).is(http.StatusNoContent)
}
