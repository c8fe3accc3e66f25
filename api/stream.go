package api

import (
	"cmp"
	"math"
	"net/http"
	"strings"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/sse"
	"github.com/antsvsbees/ants/domain"
)

const headerLastEventID = "Last-Event-ID"

// @Summary		Follow a game
// @Description	Server-sent events. Each message is `event: update`, with a version as its id and an Update as its data. The first comes at once. No event is skipped or repeated, and `event: end` follows the last, or comes at a contest's deadline. The stream of a private contest game closes if you lose access to it, as when your token is revoked or expires.
// @Description
// @Description	A stream that cannot be served just now answers 200 with `retry:` and closes, because a browser gives up on a 429 or a 503. A comment every 15 seconds keeps proxies open.
// @Produce		text/event-stream
// @Param			after			query		int		false	"Begin with the events above this version; with none if it is left out."	minimum(0)
// @Param			Last-Event-ID	header		string	false	"The id of the last message received. It outranks after."
// @Success		200				{string}	string	"The stream."
// @Success		204				"The game is over and there is nothing more to send."
// @Router			/v1/games/{id}/stream [get]
func (s *Server) streamGame(c *call) error {
	lastSeen := strings.TrimSpace(c.Request().Header.Get(headerLastEventID))
	after := cmp.Or(params.ParseNumber(&c.query.Faults, headerLastEventID, lastSeen, 0, math.MaxInt32), c.query.AtLeast("after", 0))
	id, err := c.id("game")
	if err = cmp.Or(err, c.query.Err()); err != nil {
		return err
	}

	release, err := c.client.OpenStream()
	if err != nil {
		return err
	}
	follower, game, err := s.store.Games.Follow(c.ctx, id, c.caller, after)
	if err != nil {
		release()
		return c.hideIfOutOfScope(id, err)
	}
	stream := sse.Stream{Source: sse.Game{Follower: follower}, Client: c.client, Release: release}
	if after != nil && *after == game.Version && (game.Status != domain.Active || game.PastDeadline()) {
		stream.Close()
		return c.NoContent(http.StatusNoContent)
	}
	return s.streams.Serve(c.ctx, c, stream)
}
