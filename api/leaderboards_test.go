package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

const board = "/v1/leaderboards/default"

func ranksOf(entries []wire.Entry) string {
	return strings.Join(wire.Map(entries, func(e wire.Entry) string { return fmt.Sprint(e.Rank, ":", e.Player) }), " ")
}

func (c client) ranks(query string) string {
	c.tb.Helper()
	return ranksOf(read[wire.Leaderboard](c.get(board + "?" + query)).Items)
}

// startWithABoard has the ranks 1:bob 1:dee 3:eve 4:ada 4:cy.
func startWithABoard(t *testing.T) client {
	t.Helper()
	clock := clockAt(t, "2026-03-01T12:00:00Z")
	c := startWith(t, setup{clock: clock})
	ada, bob, cy, dee, eve := c.signUp("ada"), c.signUp("bob"), c.signUp("cy"), c.signUp("dee"), c.signUp("eve")
	winLate := func() wire.Update {
		game := eve.newGame("")
		eve.post(game+"/turns", `{"count": 3}`).is(http.StatusOK)
		return eve.post(game+"/turns", `{"moves": [`+thrower+`], "count": 99}`).game()
	}
	for _, finish := range []func() wire.Update{ada.lose, dee.lose, bob.win, cy.lose, dee.win, winLate, bob.win, bob.lose} {
		clock.Add(time.Second)
		finish()
	}
	ada.post(ada.newGame(`{"seed": 1}`)+"/turns", `{"moves": [`+thrower+`], "count": 99}`).is(http.StatusOK)
	return c
}

func TestRanksAgreeInEveryView(t *testing.T) {
	t.Parallel()
	c := startWithABoard(t)
	whole := read[wire.Leaderboard](c.get(board))
	require.Equal(t, "1:bob 1:dee 3:eve 4:ada 4:cy", ranksOf(whole.Items))
	assert.Equal(t, 5, whole.PlayerCount)
	assert.Equal(t, whole.Items, allPages[wire.Entry](c, board+"?limit=1"))
	assert.Equal(t, []float64{60, 60, 40, 0, 0}, wire.Map(whole.Items, func(e wire.Entry) float64 { return e.Percentile }))
	alone := wire.Map(whole.Items, func(e wire.Entry) wire.Entry { e.Period, e.PlayerCount = "all", 5; return e })
	for _, entry := range alone {
		assert.Equal(t, entry, read[wire.Entry](c.get(board+"/players/"+strings.ToUpper(entry.Player))))
		assert.Equal(t, entry.Score, read[wire.Game](c.get("/v1/games/"+entry.Game)).Score)
	}
	summaries := read[wire.LeaderboardList](c.get("/v1/leaderboards")).Items
	assert.Equal(t, []wire.LeaderboardSummary{{Scenario: "default", PlayerCount: 5, Leader: &alone[0]}, {Scenario: "full"}}, summaries[:2])

	for name, want := range map[string]string{
		"bob": "1:bob 1:dee 3:eve", "dee": "1:bob 1:dee 3:eve", "eve": "1:dee 3:eve 4:ada", "ada": "3:eve 4:ada 4:cy", "cy": "3:eve 4:ada 4:cy",
	} {
		assert.Equal(t, want, c.ranks("limit=3&around="+name), name)
	}
	assert.Equal(t, whole.Items[1:], allPages[wire.Entry](c, board+"?limit=3&around=eve"))

	c.get(board + "?around=nobody").refused("not_found")
	c.get("/v1/leaderboards/full/players/ada").refused("not_found")
	c.get(nextLink(c.get(board+"?limit=1")) + "&around=ada").invalid("cursor")
}

func TestALeaderboardAsATable(t *testing.T) {
	t.Parallel()
	c := startWithABoard(t)
	cursor := read[wire.Leaderboard](c.get(board + "?period=week&limit=4")).NextCursor
	assert.Equal(t, `default, 2026-W09 (UTC)   Players: 5

RANK  SCORE  STATUS  TURN  FOOD  BEES  PERCENTILE  FINISHED                  PLAYER
1     10020  won     8     4     2     60.0        2026-03-01T12:00:03.000Z  bob
1     10020  won     8     4     2     60.0        2026-03-01T12:00:05.000Z  dee
3     10000  won     9     4     2     40.0        2026-03-01T12:00:06.000Z  eve
4     0      lost    0     0     0     0.0         2026-03-01T12:00:01.000Z  ada

Next page: cursor=`+cursor+"\n", c.get(board+"?period=week&limit=4&format=text").body)
}

func TestPeriods(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-12-31T23:59:59Z") // a Thursday, in a week that ends on 3 January
	c := startWith(t, setup{clock: clock})
	c.signUp("ada").win()
	c.signUp("bob").lose()
	lastYear := c.get(board + "?period=day&limit=1")
	clock.Add(time.Second)
	c.signUp("cy").lose()

	for query, want := range map[string]string{
		"":                             "1:ada 2:bob 2:cy",
		"period=week":                  "1:ada 2:bob 2:cy",
		"period=month":                 "1:cy",
		"period=DAY":                   "1:cy",
		"period=day&date=2026-12-31":   "1:ada 2:bob",
		"period=month&date=2026-12-01": "1:ada 2:bob",
		"period=week&date=2027-01-03":  "1:ada 2:bob 2:cy",
		"period=week&date=2027-01-04":  "",
		"date=2026-12-31":              "1:ada 2:bob",
		"date=2027-1":                  "1:cy",
		"date=2026-W53":                "1:ada 2:bob 2:cy",
		"period=week&date=2026w53":     "1:ada 2:bob 2:cy",
		"date=2027-W01":                "",
		"date=All":                     "1:ada 2:bob 2:cy",
		"period=day&date=0001-01-01":   "",
		"period=week&date=0000-01-01":  "",
	} {
		assert.Equal(t, want, c.ranks(query), query)
	}
	assert.Equal(t, "2:bob", ranksOf(allPages[wire.Entry](c, nextLink(lastYear))), "paging past midnight stays on one board")
	assert.Equal(t, 2, read[wire.Entry](c.get(board+"/players/bob?period=day&date=2026-12-31")).Rank)
	c.get(board + "/players/bob?period=day").refused("not_found")
	assert.Equal(t, "2026-W53", read[wire.Leaderboard](c.get(board+"?period=week")).Period)
	assert.Equal(t, "bob", read[wire.Entry](c.get(board+"/players/bob?date=2026-12")).Player)
	assert.Equal(t, "cy", read[wire.LeaderboardList](c.get("/v1/leaderboards?period=month")).Items[0].Leader.Player)
	assert.Equal(t, 2, read[wire.LeaderboardList](c.get("/v1/leaderboards?date=2026-12")).Items[0].PlayerCount)

	for query, advice := range map[string]string{
		"date=2026-02-30": "2026-03, 2026-W09 or 2026-03-01", "date=2027-W53": "2026-W09", "date=12/31/2026": "2026-03-01",
		"period=month&date=2026-W53": "leave out period", "period=all&date=2026-12-31": "leave out period", "period=weekly": "all, month, week, day",
	} {
		assert.Contains(t, c.get(board + "?" + query).refused("invalid_request").Errors[0].Detail, advice, query)
	}
}
