package api_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func TestSigningUp(t *testing.T) {
	t.Parallel()
	c := start(t)
	r := c.post("/v1/players", "").is(http.StatusCreated)
	assert.Equal(t, "no-store", r.header.Get("Cache-Control"))
	guest := read[wire.Account](r)
	want := wire.Player{ID: guest.ID, Name: guest.Name, CreatedAt: guest.CreatedAt, Bests: []wire.Entry{}}
	assert.Equal(t, want, read[wire.Player](c.get(r.header.Get("Location"))))
	want.Scopes = &allScopes
	for _, prefix := range []string{"Bearer ", "bearer   ", ""} {
		assert.Equal(t, want, read[wire.Player](c.with("Authorization", prefix+guest.Token).get("/v1/me")))
	}
	c.as("wrong").get("/v1/games").is(http.StatusOK)
}

func TestPlayersNames(t *testing.T) {
	t.Parallel()
	c := start(t)
	named := func(name string) reply { return c.post("/v1/players", encode(map[string]string{"name": name})) }
	for _, name := range []string{"Ada.L-1_", "7", "josé", "蟻", "муравей", "चींटी", strings.Repeat("é", 32)} {
		assert.Equal(t, name, read[wire.Account](named(" "+name+" ")).Name)
	}
	for _, name := range []string{"ada.l-1_", "JOSÉ", "jose\u0301", "МУРАВЕЙ"} {
		named(name).refused("name_taken")
	}
	for _, name := range []string{"", " ", "_ada", "a b", "a/b", "<b>", "=1", "\u0430da", "a\u200bb", "🐜", strings.Repeat("é", 33)} {
		named(name).invalid("name")
	}
}

func TestAProfileCountsRankedGames(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.lose()
	won := ada.win()
	ada.newGame("")
	ada.post(ada.newGame(`{"seed": 1}`)+"/resign", "").is(http.StatusOK)
	ada.publish("mine", calm).is(http.StatusCreated)
	ada.post(ada.newGame(`{"scenario": "mine"}`)+"/resign", "").is(http.StatusOK)

	profile := read[wire.Player](ada.as("").get("/v1/players/ADA"))
	assert.Equal(t, 3, profile.GamesFinished)
	assert.Equal(t, 1, profile.GamesWon)
	assert.Equal(t, []wire.Entry{{
		Rank: 1, Player: "ada", PlayerID: profile.ID, Scenario: "default", Score: 10020, Status: "won",
		Turn: 8, FoodSpent: 4, BeesVanquished: 2, Game: won.ID, FinishedAt: won.FinishedAt, Period: "all", PlayerCount: 1,
	}}, profile.Bests)
}

func TestRenamingShowsEverywhere(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	ada.signUp("bob")
	won, active, other := pathOf(ada.win()), ada.newGame(""), ada.onAnotherServer()
	ada.publish("mine", calm).is(http.StatusCreated)
	other.get(won).is(http.StatusOK)

	ada.do(http.MethodPatch, "/v1/me", `{"name": "BOB"}`).refused("name_taken")
	assert.Equal(t, "Ada", read[wire.Player](ada.do(http.MethodPatch, "/v1/me", `{"name": "Ada"}`)).Name)
	ada.do(http.MethodPatch, "/v1/me", `{"name": "grace"}`).is(http.StatusOK)
	for _, path := range []string{won, won + "?version=1", "/v1/games?player=grace", "/v1/leaderboards/default", "/v1/leaderboards", "/v1/scenarios/mine", "/v1/me"} {
		assert.Contains(t, other.get(path).body, `"grace"`, path)
	}
	assert.Equal(t, "grace", ada.post(active+"/turns", "").game().Player)
	ada.get("/v1/players/ada").refused("not_found")
	ada.signUp("ada")
}

func TestTokens(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: clock}).signUp("ada")
	issued := read[wire.IssuedToken](ada.post("/v1/me/tokens", `{"label": "laptop"}`).is(http.StatusCreated))
	laptop := ada.as(issued.Secret)
	elsewhere := laptop.onAnotherServer()

	listed := elsewhere.get("/v1/me/tokens")
	assert.NotContains(t, listed.body, "ants_")
	tokens := read[wire.TokenList](listed).Items
	require.Len(t, tokens, 2)
	assert.False(t, tokens[0].Current)
	tokens[1].LastUsedAt = "" // it is written in the background
	assert.Equal(t, wire.Token{ID: issued.ID, Label: "laptop", Scopes: &allScopes, CreatedAt: "2026-03-01T12:00:00.000Z", Current: true}, tokens[1])

	laptop.delete("/v1/me/tokens/" + issued.ID).is(http.StatusNoContent)
	laptop.get("/v1/me").refused("unauthenticated")
	clock.Add(5 * time.Second)
	elsewhere.get("/v1/me").refused("unauthenticated")
	ada.delete("/v1/me/tokens/" + issued.ID).refused("not_found")
}

func TestDeletingAnAccountKeepsWhatOthersUse(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob := ada.signUp("bob")
	won := pathOf(ada.win())
	ada.publish("hers", calm).is(http.StatusCreated)
	fork := bob.post(won+"/forks", `{"version": 2}`).game()

	ada.delete("/v1/me").is(http.StatusNoContent)
	ada.get("/v1/me").refused("unauthenticated")
	bob.get("/v1/players/ada").refused("not_found")
	bob.get(won).refused("not_found")
	assert.Zero(t, read[wire.Leaderboard](bob.get("/v1/leaderboards/default")).PlayerCount)
	assert.Empty(t, read[wire.Scenario](bob.get("/v1/scenarios/hers")).Author)
	assert.Equal(t, 10020, bob.onAnotherServer().post(pathOf(fork)+"/turns", toTheEnd).game().Score)
	bob.signUp("ada").publish("hers", calm).refused("name_taken")
}
