package api_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

const week = 7 * 24 * time.Hour

func TestWinnersAndHistories(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-12-20T12:00:00Z") // a Sunday
	c := startWith(t, setup{clock: clock})
	ada, bond := c.signUp("ada"), c.signUp("007")
	ada.win()
	bond.lose()
	clock.Add(2 * week)
	bond.win()
	clock.Add(time.Second)
	ada.win()
	clock.Add(week)
	ada.lose()
	bond.win()

	list := func(path string) []string {
		return wire.Map(allPages[wire.Entry](c, board+path), func(e wire.Entry) string {
			return fmt.Sprintf("%s %s %d/%d %v", e.Period, e.Player, e.Rank, e.PlayerCount, e.Percentile)
		})
	}
	assert.Equal(t, []string{"2026-W53 007 1/2 0", "2026-W53 ada 1/2 0", "2026-W51 ada 1/2 50"}, list("/winners?limit=1"))
	assert.Equal(t, []string{"2026-12 ada 1/2 50"}, list("/winners?period=month"))
	assert.Equal(t, []string{"2027-W01 ada 2/2 0", "2026-W53 ada 1/2 0", "2026-W51 ada 1/2 50"}, list("/players/ADA/history?limit=2"))
	assert.Equal(t, []string{"2027-01-10 007 1/2 50", "2027-01-03 007 1/2 0", "2026-12-20 007 2/2 0"}, list("/players/007/history?period=day&limit=1"))

	assert.Equal(t, []string{"'007", "ada", "ada"}, c.get(board+"/winners?format=csv").column("player"))
	assert.Equal(t, []string{"2026-W53"}, c.get(nextLink(c.get(board+"/players/ada/history?format=csv&limit=1"))).column("period"))
	assert.Equal(t, `default, ada by month (UTC)

PERIOD   RANK  OF  PERCENTILE  SCORE  PLAYER
2027-01  1     2   0.0         10020  ada
2026-12  1     2   50.0        10020  ada
`, c.get(board+"/players/ada/history?period=month&format=text").body)

	c.get(board + "/winners?period=all").invalid("period")
	c.get(board + "/winners?period=day&cursor=" + read[wire.EntryList](c.get(board+"/winners?limit=1")).NextCursor).invalid("cursor")
	c.get(board + "/players/nobody/history").refused("not_found")
	for _, path := range []string{"/winners", "/winners?format=csv", "/distribution", "/players/ada/history"} {
		c.get("/v1/leaderboards/lake" + path).refused("not_found")
	}
}

func TestTheSpreadOfScoresAndTheListOfBoardsInEachFormat(t *testing.T) {
	t.Parallel()
	c := startWithABoard(t)
	assert.JSONEq(t, `{"period": "2026-03", "player_count": 5, "items": [
		{"min_score": 0, "max_score": 5010, "players": 2}, {"min_score": 5011, "max_score": 10020, "players": 3}]}`,
		c.get(board+"/distribution?buckets=2&period=month").body)
	assert.JSONEq(t, `{"period": "2020-W01", "player_count": 0, "items": []}`, c.get(board+"/distribution?date=2020-W01").body)
	assert.Len(t, c.get(board+"/distribution?format=csv").column("players"), 20)
	assert.Equal(t, `default, all time   Players: 5

FROM  TO     PLAYERS
0     3340   2        ###########################
3341  6681   0
6682  10020  3        ########################################
`, c.get(board+"/distribution?buckets=3&format=text").body)
	c.get(board + "/distribution?buckets=0").invalid("buckets")

	leaders := c.get("/v1/leaderboards?period=week&format=csv")
	assert.Equal(t, []string{"default", "full"}, leaders.column("scenario")[:2])
	assert.Equal(t, []string{"bob", ""}, leaders.column("player")[:2])
	assert.Regexp(t, `(?m)^default +5 +10020 +bob\nfull +0 +- +-$`, c.get("/v1/leaderboards?format=text").body)
}

func TestABoardsETagChangesWithItsPageAndOnlyThen(t *testing.T) {
	t.Parallel()
	clock := clockAt(t, "2026-03-01T23:00:00Z")
	c := startWith(t, setup{clock: clock})
	ada, bob := c.signUp("ada"), c.signUp("bob")
	ada.lose()
	held := map[string]reply{}
	for _, format := range []string{"json", "text", "csv", "csv&limit=1"} {
		for _, path := range []string{board, "/v1/leaderboards", board + "/distribution", board + "/winners", board + "/players/ada/history"} {
			path += "?period=day&format=" + format
			held[path] = c.get(path)
		}
	}
	const page = board + "?period=day&format=json"
	for _, step := range []struct {
		name    string
		do      func()
		changes bool
	}{
		{"an equal game", func() { clock.Add(time.Minute); ada.lose() }, false},
		{"a new entry", func() { bob.win() }, true},
		{"a rename", func() { bob.patch("/v1/me", `{"name": "rob"}`).is(http.StatusOK) }, true},
		{"a deletion", func() { bob.delete("/v1/me").is(http.StatusNoContent) }, true},
		{"midnight", func() { clock.Add(time.Hour) }, true},
		{"midnight on an empty board", func() { clock.Add(24 * time.Hour) }, true},
	} {
		step.do()
		for path, before := range held {
			now := c.get(path).is(http.StatusOK)
			changed := now.body != before.body || nextLink(now) != nextLink(before)
			status := c.with("If-None-Match", before.header.Get("ETag")).get(path).status
			assert.Equal(t, changed, status != http.StatusNotModified, "%s after %s", path, step.name)
			if held[path] = now; path == page {
				assert.Equal(t, step.changes, changed, step.name)
			}
		}
	}
}

func TestAWholeListInCSVGoesOnPastItsFirstPage(t *testing.T) {
	t.Parallel()
	const players = 1100
	c := start(t)
	c.fillBoard(players)
	c.exec(`
		with day as (insert into entries select player_id, scenario, '2020-03-01', 7, '2020-03-01Z', game_id, status, 0, 0, 0 from entries returning 1)
		insert into score_counts select 'default', '2020-03-01', 7, count(*) from day`)
	winners := c.get(board + "/winners?period=day&format=csv").column("player_id")
	require.Len(t, winners, players)
	assert.IsIncreasing(t, winners)
}
