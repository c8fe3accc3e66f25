package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// resignOn finishes a ranked game on a scenario, for no score.
func (c client) resignOn(scenario string) {
	c.tb.Helper()
	c.post(c.newGame(`{"scenario": "`+scenario+`"}`)+"/resign", "").is(http.StatusOK)
}

func TestAnIDWorksWhereverANameDoes(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	id := ada.win().PlayerID
	ada.publish("pond", calm).is(http.StatusCreated)
	ada.signUp("bob").lose()
	for _, path := range []string{
		"/v1/players/%s", "/v1/players/%s/entries", "/v1/games?player=%s", "/v1/scenarios?author=%s",
		"/v1/leaderboards/default/players/%s", "/v1/leaderboards/default?around=%s", "/v1/leaderboards/default?players=%s",
	} {
		byName := ada.get(fmt.Sprintf(path, "ada")).is(http.StatusOK).body
		assert.Contains(t, byName, `"ada"`, path)
		for _, spelling := range []string{id, strings.ToUpper(id), "%20" + id} {
			assert.Equal(t, byName, ada.get(fmt.Sprintf(path, spelling)).body, path)
		}
	}

	undashed := strings.ReplaceAll(id, "-", "")
	ada.signUp(undashed)
	assert.Equal(t, undashed, read[wire.Player](ada.get("/v1/players/"+undashed)).Name, "without dashes it is a name")
	ada.delete("/v1/me").is(http.StatusNoContent)
	assert.Contains(t, ada.get("/v1/players/"+id).refused("not_found").Detail, "with the id")
}

func TestAPlayersEntriesCoverEveryBoardOfAPeriod(t *testing.T) {
	t.Parallel()
	now := clockAt(t, "2026-03-01T23:59:00Z")
	ada := startWith(t, setup{clock: now}).signUp("ada")
	ada.post("/v1/scenarios", `{"id": "pond", "title": "The Pond", "definition": `+calm+`}`).is(http.StatusCreated)
	ada.signUp("bob").win()
	ada.lose()
	ada.resignOn("pond")
	places := func(path string) []string {
		return wire.Map(allPages[wire.Entry](ada, path), func(e wire.Entry) string { return fmt.Sprint(e.Scenario, "/", e.ScenarioTitle, "/", e.Rank) })
	}
	firstDay := []string{"default/" + read[wire.Scenario](ada.get("/v1/scenarios/default")).Title + "/2", "pond/The Pond/1"}
	assert.Equal(t, firstDay, places("/v1/players/ada/entries"))
	rest := nextLink(ada.get("/v1/players/ada/entries?period=day&limit=1"))

	now.Add(time.Hour)
	assert.Equal(t, firstDay[1:], places(rest), "paging past midnight stays on one day")
	assert.Empty(t, places("/v1/players/ada/entries?period=day"))
	assert.Equal(t, firstDay, places("/v1/players/ada/entries?period=day&date=2026-03-01"))
	assert.Equal(t, firstDay, places("/v1/players/ada/entries?period=month"))
	ada.get("/v1/players/ada/entries?period=all&date=2026-03-01").invalid("date")
	ada.get("/v1/players/nobody/entries").refused("not_found")
}

func TestABoardOfChosenPlayersKeepsTheirTrueRanks(t *testing.T) {
	t.Parallel()
	c := start(t)
	var names []string
	for i := range 60 {
		names = append(names, fmt.Sprint("p", i))
		player := c.signUp(names[i])
		// The later the thrower is placed, the worse the result.
		game := player.newGame("")
		player.post(game+"/turns", fmt.Sprintf(`{"count": %d}`, 1+i%7))
		player.post(game+"/turns", `{"moves": [`+thrower+`], "count": 500}`).is(http.StatusOK)
	}
	const board = "/v1/leaderboards/default"
	whole := read[wire.Leaderboard](c.get(board + "?limit=200"))
	assert.Greater(t, whole.Items[59].Rank, whole.Items[30].Rank)
	assert.Equal(t, whole, read[wire.Leaderboard](c.get(board+"?players="+strings.Join(names, ","))), "they share one page")

	want := []wire.Entry{whole.Items[3], whole.Items[4], whole.Items[31], whole.Items[59]}
	chosen := "?players=" + url.QueryEscape(strings.Join([]string{
		want[3].Player, " " + strings.ToUpper(want[0].Player), "nobody", "", noSuchID, want[2].PlayerID, want[2].Player, want[1].Player, "a'\"{}",
	}, ","))
	assert.Equal(t, wire.Leaderboard{Items: want, Period: "all", PlayerCount: 60}, read[wire.Leaderboard](c.get(board+chosen)))
	assert.Equal(t, want, allPages[wire.Entry](c, board+chosen+"&limit=1"))
	assert.Equal(t, 1+len(want), strings.Count(c.get(board+chosen+"&format=csv").body, "\n"))
	assert.JSONEq(t, `{"items": [], "period": "all", "player_count": 60}`, c.get(board+"?players=nobody").body)

	c.get(board + "?players=" + strings.Repeat(noSuchID+",%20", 199) + noSuchID).is(http.StatusOK)
	c.get(board + "?players=" + strings.Repeat("a,", 201)).invalid("players")
	c.get(board + "?players=p1&around=p1").invalid("players")
}

func TestCSVBeginsWithAByteOrderMarkOnRequest(t *testing.T) {
	t.Parallel()
	jose := start(t).signUp("José")
	jose.win()
	const board = "/v1/leaderboards/default"
	plain := jose.get(board + "?format=csv").body
	assert.Equal(t, "\uFEFF"+plain, jose.get(board+"?format=csv&bom=TRUE").body)
	assert.Equal(t, "\uFEFF"+plain, jose.with("Accept", "text/csv").get(board+"?bom=true&limit=5").body)
	assert.Equal(t, plain, jose.get(board+"?format=csv&bom=false").body)
	jose.get(board + "?bom=true").invalid("bom")
	jose.get(board + "?format=csv&bom=please").invalid("bom")
}
