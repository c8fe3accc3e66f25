package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

func TestTheShapeOfAnUpdate(t *testing.T) {
	t.Parallel()
	ada := startWith(t, setup{clock: clockAt(t, "2026-03-01T13:00:00+01:00")}).signUp("ada")
	game := ada.newGameOn(`{"tunnels": [".~"], "waves": [{"turn": 0, "count": 1}, {"turn": 3, "count": 2, "armor": 5}]}`)
	r := ada.post(game+"/ants", thrower)
	assert.JSONEq(t, fmt.Sprintf(`{
		"id": %q, "player": "ada", "player_id": %q, "ruleset": "classic-1", "status": "active", "version": 2,
		"turn": 0, "max_turns": 200, "food": 0, "food_spent": 4, "bees_vanquished": 0, "score": 0,
		"ranked": false, "seed": "42", "seed_sha256": "73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049",
		"created_at": "2026-03-01T12:00:00.000Z", "updated_at": "2026-03-01T12:00:00.000Z",
		"hive": {"bee_count": 2, "waves": [{"turn": 3, "count": 2, "armor": 5}]},
		"queen": {"bees": []},
		"places": [
			{"name": "tunnel_0_0", "tunnel": 0, "step": 0, "water": false, "ants": [{"id": 1, "type": "thrower", "armor": 1}], "bees": []},
			{"name": "water_0_1", "tunnel": 0, "step": 1, "water": true, "ants": [], "bees": [{"id": 1, "armor": 3, "effects": []}]}
		],
		"events": [{
			"version": 2, "type": "ant_placed", "turn": 0, "at": "2026-03-01T12:00:00.000Z", "ant_type": "thrower", "place": "tunnel_0_0",
			"outcomes": [
				{"type": "ant_appeared", "ant": 1, "ant_type": "thrower", "place": "tunnel_0_0", "armor": 1, "outer": true},
				{"type": "food_changed", "ant": 1, "place": "tunnel_0_0", "amount": -4, "food": 0, "cause": "placed"}
			]
		}]
	}`, r.game().ID, r.game().PlayerID), r.body)
}

func TestGamesEnd(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	gist := func(g wire.Update) string {
		assert.Equal(t, g.UpdatedAt, g.FinishedAt)
		return fmt.Sprint(g.Status, " ", g.EndReason, " turn ", g.Turn, " score ", g.Score, " events ", len(g.Events), " at the queen ", len(g.Queen.Bees))
	}
	assert.Equal(t, "won bees_vanquished turn 8 score 10020 events 9 at the queen 0", gist(ada.win()))
	assert.Equal(t, "lost resigned turn 0 score 0 events 1 at the queen 0", gist(ada.lose()))
	assert.Equal(t, "lost queen_reached turn 10 score 0 events 10 at the queen 1", gist(ada.post(ada.newGame("")+"/turns", toTheEnd).game()))
	short := ada.newGameOn(`{"tunnels": ["...."], "waves": [{"turn": 1, "count": 1}], "max_turns": 2}`)
	assert.Equal(t, "lost out_of_turns turn 2 score 0 events 2 at the queen 0", gist(ada.post(short+"/turns", toTheEnd).game()))
}

func TestPastPositionsAreWhatWasServed(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	byVersion := []wire.Game{ada.post("/v1/games", `{"scenario": "full"}`).game().Game}
	byTurn, game := []wire.Game{byVersion[0]}, "/v1/games/"+byVersion[0].ID
	byVersion = append(byVersion, ada.post(game+"/ants", `{"ant_type": "harvester", "place": "0_0"}`).game().Game)
	for byTurn[len(byTurn)-1].Status == "active" {
		next := ada.post(game+"/turns", "").game().Game
		byVersion, byTurn = append(byVersion, next), append(byTurn, next)
	}
	for i, want := range byVersion {
		assert.Equal(t, want, ada.get(fmt.Sprint(game, "?version=", i+1)).game().Game)
	}
	for turn, want := range byTurn {
		assert.Equal(t, want, ada.get(fmt.Sprint(game, "?turn=", turn)).game().Game)
	}
}

func TestALegalMoveCanBeSentBack(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	game := ada.newGameOn(`{"tunnels": [".~"], "waves": [{"turn": 5, "count": 1}], "food": 9, "allowed_ants": ["thrower", "scuba", "ninja", "bush"]}`)
	ada.post(game+"/ants", thrower).is(http.StatusOK)
	r := ada.get(game + "/legal-moves")
	assert.JSONEq(t, `{"version": 2, "items": [
		{"action": "place", "ant_type": "bush", "place": "tunnel_0_0"},
		{"action": "remove", "place": "tunnel_0_0"},
		{"action": "place", "ant_type": "thrower", "place": "water_0_1", "drowns": true},
		{"action": "place", "ant_type": "scuba", "place": "water_0_1"},
		{"action": "place", "ant_type": "bush", "place": "water_0_1", "drowns": true}
	]}`, r.body)

	for _, move := range read[wire.LegalMoves](r).Items {
		made := ada.post(pathOf(ada.post(game+"/forks", "").game())+"/turns", `{"count": 0, "moves": [`+encode(move)+`]}`)
		assert.Equal(t, 3, made.game().Version)
		assert.Equal(t, move.Drowns, strings.Contains(made.body, "drowned"))
		if move.Action == "place" {
			assert.Equal(t, made.game().Places, ada.post(pathOf(ada.post(game+"/forks", "").game())+"/ants", encode(move)).game().Places)
		}
	}
	ada.post(game+"/resign", "").is(http.StatusOK)
	assert.JSONEq(t, `{"version": 3, "items": []}`, ada.get(game+"/legal-moves").body)
}

func TestListingGames(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	bob := ada.signUp("bob")
	won, lost, full := pathOf(ada.win()), pathOf(bob.lose()), ada.newGame(`{"scenario": "full"}`)
	inline := bob.newGameOn(calm)
	for query, want := range map[string][]string{
		"":                            {inline, full, lost, won},
		"player=ada":                  {full, won},
		"scenario=default":            {lost, won},
		"status=active":               {inline, full},
		"player=bob&status=lost":      {lost},
		"player=ada&scenario=default": {won},
		"player=nobody":               nil,
	} {
		var got []string
		for _, game := range allPages[wire.GameSummary](ada, "/v1/games?limit=1&"+query) {
			got = append(got, "/v1/games/"+game.ID)
		}
		assert.Equal(t, want, got, query)
	}
	assert.Equal(t, ada.get(won).game().GameSummary, read[wire.GameList](ada.get("/v1/games?status=won")).Items[0])
}

func TestAColdServerAnswersAsAWarmOneDoes(t *testing.T) {
	t.Parallel()
	w := start(t).newWorld("ada")
	w.publish("mine", calm).is(http.StatusCreated)
	var paths []string
	for _, body := range []string{`{"scenario": "full-water", "turn_seconds": 9000}`, `{"scenario": "mine", "seed": 1}`, `{"definition": ` + roomy + `}`} {
		game := w.newGame(body)
		w.post(game+"/turns", `{"moves": [{"ant_type": "SlowThrower", "place": "0_0"}], "count": 5}`).is(http.StatusOK)
		for _, rest := range []string{"", "?version=2", "?turn=3", "?format=text", "/events", "/legal-moves", "/scenario", "/replay"} {
			paths = append(paths, game+rest)
		}
	}
	paths = append(paths, pathOf(w.win())+"/stream?after=0", "/v1/games", "/v1/me", "/v1/leaderboards/default")

	cold := w.onAnotherServer()
	for _, path := range paths {
		want, got := w.get(path), cold.get(path)
		require.Equal(t, want.body, got.body, path)
		assert.Equal(t, want.header.Get("ETag"), got.header.Get("ETag"), path)
	}
}
