package api

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/antsvsbees/ants/api/internal/sse"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/feed"
)

// @Summary		Read the feed
// @Description	Ranked games that ended, records, new scenarios and public contests that closed, oldest first. A reader who passes on last_id gets every item exactly once, from any server. Items are kept for 30 days.
// @Param			after		query		string		false	"A last_id or an item's id. Without it, the page has the newest items."
// @Param			limit		query		int			false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			type		query		string		false	"Only these, with commas between: game_finished, record, scenario_published or contest_closed."
// @Param			scenario	query		string		false	"Only this scenario and the games on it."
// @Param			player		query		string		false	"Only this player's games and scenarios, by name or id."
// @Success		200			{object}	wire.Feed	"A page of the feed."
// @Failure		410			{object}	wire.Problem	"feed_expired"
// @Router			/v1/feed [get]
func (s *Server) getFeed(c *call) error {
	limit := c.query.Limit()
	filter, after, err := c.readFeedQuery("")
	if err != nil {
		return err
	}
	page, err := s.store.Feed.Read(c.ctx, filter, after, limit)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.Feed{Items: wire.Map(page.Items, wire.NewFeedItem), LastID: page.Last.String()})
}

// @Summary		Follow the feed
// @Description	Server-sent events. Each item is `event: item`, with its id and a FeedItem as its data. None is skipped or repeated. A message with only an id says where to resume, when no item does.
// @Description
// @Description	A stream that cannot be served just now answers 200 with `retry:` and closes, because a browser gives up on a 429 or a 503. A comment every 15 seconds keeps proxies open.
// @Produce		text/event-stream
// @Param			after			query		string	false	"Begin with the items after this id; with new ones if it is left out."
// @Param			type			query		string	false	"Only these, with commas between: game_finished, record, scenario_published or contest_closed."
// @Param			scenario		query		string	false	"Only this scenario and the games on it."
// @Param			player			query		string	false	"Only this player's games and scenarios, by name or id."
// @Param			Last-Event-ID	header		string	false	"The id of the last message received. It outranks after."
// @Success		200				{string}	string	"The stream."
// @Failure		410				{object}	wire.Problem	"feed_expired"
// @Router			/v1/feed/stream [get]
func (s *Server) streamFeed(c *call) error {
	filter, after, err := c.readFeedQuery(strings.TrimSpace(c.Request().Header.Get(headerLastEventID)))
	if err != nil {
		return err
	}
	release, err := c.client.OpenStream()
	if err != nil {
		return err
	}
	return s.streams.Serve(c.ctx, c, sse.Stream{Source: sse.Feed{Follower: s.store.Feed.Follow(filter, after)}, Client: c.client, Release: release})
}

func (c *call) readFeedQuery(lastSeen string) (filter feed.Filter, after *feed.ID, err error) {
	q := &c.query
	filter = feed.Filter{Types: q.Choices("type", feed.Types()...), ScenarioID: domain.Canonical(q.Text("scenario")), Player: q.Text("player")}
	after, err = feed.ParseID(cmp.Or(lastSeen, q.Text("after")))
	return filter, after, cmp.Or(q.Err(), err)
}
