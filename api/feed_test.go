package api_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func (c client) feed(query string) wire.Feed {
	c.tb.Helper()
	return read[wire.Feed](c.get("/v1/feed?" + query))
}

func (c client) awaitFeed(count int) (page wire.Feed) {
	c.tb.Helper()
	storetest.Eventually(c.tb, "the items are in the feed", func() bool {
		page = c.feed("")
		return len(page.Items) >= count
	})
	return page
}

// items reads the feed's next items, and checks each against the spec.
func (s stream) items(count int) (items []wire.FeedItem) {
	s.tb.Helper()
	for len(items) < count {
		if message := s.message(); message["event"] == "item" {
			var item wire.FeedItem
			require.NoError(s.tb, matches(spec().Components.Schemas["FeedItem"].Value, message["data"]))
			require.NoError(s.tb, json.Unmarshal([]byte(message["data"]), &item))
			require.Equal(s.tb, item.ID, message["id"])
			items = append(items, item)
		}
	}
	return items
}

func TestTheFeedAndItsStreamTellWhatHappened(t *testing.T) {
	t.Parallel()
	c := start(t)
	empty := c.feed("")
	require.Empty(t, empty.Items)
	elsewhere := c.onAnotherServer()
	live := elsewhere.follow("/v1/feed/stream")
	assert.Equal(t, map[string]string{"id": empty.LastID}, live.message(), "a reader who is cut off now must miss nothing")

	zoe := c.signUp("Zoë")
	lost, won := zoe.lose(), zoe.win()
	zoe.post("/v1/scenarios", `{"id": "puddle", "title": "<Wet>", "definition": `+calm+`}`).is(http.StatusCreated)
	closesAt := read[wire.Contest](zoe.post(zoe.organize("cup", `"title": "The Cup"`).path+"/close", "")).ClosesAt

	items := live.items(6)
	want := []wire.FeedItem{
		{Type: "game_finished", At: lost.FinishedAt, Game: &lost.GameSummary},
		{Type: "record", At: lost.FinishedAt, Game: &lost.GameSummary},
		{Type: "game_finished", At: won.FinishedAt, Game: &won.GameSummary},
		{Type: "record", At: won.FinishedAt, Game: &won.GameSummary, PreviousScore: new(0)},
		{Type: "scenario_published", At: read[wire.Scenario](c.get("/v1/scenarios/puddle")).CreatedAt, Scenario: &wire.FeedScenario{ID: "puddle", Title: "<Wet>", Author: "Zoë"}},
		{Type: "contest_closed", At: closesAt, Contest: &wire.FeedContest{ID: "cup", Title: "The Cup"}},
	}
	for i := range want {
		want[i].ID = items[i].ID
	}
	require.Equal(t, want, items)
	end := items[5].ID
	assert.Equal(t, wire.Feed{Items: items, LastID: end}, c.feed("after="+empty.LastID))
	assert.Equal(t, wire.Feed{Items: items[4:], LastID: end}, c.feed("limit=2"))
	assert.Equal(t, wire.Feed{Items: items[1:3], LastID: items[2].ID}, c.feed("limit=2&after="+items[0].ID))
	assert.Equal(t, items[3:], c.with("Last-Event-ID", items[2].ID).follow("/v1/feed/stream?after="+empty.LastID).items(3))

	for filter, matching := range map[string][]wire.FeedItem{
		"type=Record,+contest_closed,record,":     {items[1], items[3], items[5]},
		"scenario=PUDDLE":                         items[4:5],
		"player=" + url.QueryEscape(" ZOË"):       items[:5],
		"scenario=default&player=" + won.PlayerID: items[:4],
		"player=nobody":                           {},
	} {
		assert.Equal(t, wire.Feed{Items: matching, LastID: end}, c.feed(filter), filter)
		assert.ElementsMatch(t, matching, c.follow("/v1/feed/stream?after="+empty.LastID+"&"+filter).items(len(matching)), filter)
	}
}

func TestTheFeedRefusesWhatItCannotFollow(t *testing.T) {
	t.Parallel()
	c := start(t)
	for _, route := range []string{"/v1/feed", "/v1/feed/stream"} {
		for _, id := range []string{"0", "nonsense", "1-00000000", "0-7fffffff", "99999999999999999999-00000000", c.feed("").LastID + "x"} {
			c.get(route + "?after=" + id).is(http.StatusGone).refused("feed_expired")
		}
		assert.Contains(t, c.get(route+"?type=record,records").refused("invalid_request").Detail, `did you mean "record"`)
	}
	c.get("/v1/feed?limit=201").invalid("limit")
	c.do(http.MethodHead, "/v1/feed/stream?after=1-00000000", "").is(http.StatusGone)
}

func TestOnlyPublicContestsThatHaveClosedAreInTheFeed(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	for i, settings := range []string{`"visibility": "private"`, `"visibility": "entrants"`, `"access": "roster", "visibility": "public"`} {
		ada.post(ada.organize(fmt.Sprint("secret", i), settings).path+"/close", "").is(http.StatusOK)
	}
	ada.delete(ada.organize("withdrawn", "").path).is(http.StatusNoContent)
	ada.organize("unclosed", "").newEntrant("bob").winRound("")
	cup := ada.organize("cup", "")
	ada.exec(`update contests set closes_at = now(), latest_deadline = now(), next_deadline = now() where id = 'cup'`) // and nobody looks
	shown := ada.awaitFeed(1).Items
	require.Len(t, shown, 1)
	require.Equal(t, "cup", shown[0].Contest.ID)

	ada.patch(cup.path, `{"visibility": "entrants"}`).is(http.StatusOK)
	assert.Empty(t, ada.feed("").Items)
	ada.patch(cup.path, `{"visibility": "public"}`).is(http.StatusOK)
	assert.Equal(t, shown, ada.feed("").Items)
	ada.exec(`update contests set hidden_at = now() where id = 'cup'`)
	assert.Empty(t, ada.feed("").Items)
	ada.exec(`update contests set hidden_at = null`)

	ada.delete(cup.path).is(http.StatusNoContent)
	ada.organize("cup", `"title": "Still open"`)
	assert.Empty(t, ada.feed("").Items, "another contest has taken its id")
}

func TestTheFeedsStreamsShareTheLimitsOfOthers(t *testing.T) {
	t.Parallel()
	c := startLimited(t, func(l *quota.Limits) {
		l.Streams.Address, l.Work = 1, quota.Rate{PerSecond: 30_000, Burst: 1000}
	})
	ada, from := c.signUp("ada"), c.feed("").LastID
	game := ada.newGame("") + "/stream"
	c.at(2).follow(game)
	assert.Regexp(t, "^: your address has its limit of 1 open streams.*\nretry: ", c.at(2).get("/v1/feed/stream").body)

	const backlog = 500
	lost := ada.lose()
	c.exec(`insert into feed_inbox (type, at, scenario, player_id, game_id)
		select 'game_finished', now(), 'default', $1::uuid, $2::uuid from generate_series(2, $3::int)`, lost.PlayerID, lost.ID, backlog)
	live := c.at(3).follow("/v1/feed/stream?type=game_finished&after=" + from)
	assert.Contains(t, c.at(3).get(game).body, "limit of 1 open streams")
	ids := map[string]bool{}
	for _, item := range live.items(backlog) {
		ids[item.ID] = true
	}
	assert.Len(t, ids, backlog)
	assert.Regexp(t, `ants_held_back_total\{[^}]*work`, c.metrics(), "it was over its budget, and waited")
}
