package api

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

const (
	streamRoute       = "/v1/games/:id/stream"
	headerLastEventID = "Last-Event-ID"

	heartbeatInterval = 15 * time.Second
	// streamPatience is how long a reader may leave a message untaken before it
	// is dropped. It loses nothing, since it can resume.
	streamPatience = 10 * time.Second
	// closingPatience takes its place once the stream or the server is ending.
	closingPatience = time.Second
	minRetrySeconds = 2
)

// @ID				streamGame
// @Summary		Follow a game
// @Description	Server-sent events. Each message is `event: update`, with a version as its id and an Update as its data. The first comes at once. No event is skipped or repeated, and `event: end` follows the last.
// @Description
// @Description	A stream that cannot be served just now answers 200 with `retry:` and closes, because a browser gives up on a 429 or a 503. A comment every 15 seconds keeps proxies open.
// @Tags			games
// @Produce		text/event-stream
// @Param			id				path		string	true	"The game's id."
// @Param			after			query		int		false	"Begin with the events above this version; with none if it is left out."	minimum(0)
// @Param			Last-Event-ID	header		string	false	"The id of the last message received. It outranks after."
// @Success		200				{string}	string	"The stream."
// @Success		204				"The game is over and there is nothing more to send."
// @Failure		404				{object}	wire.Problem
// @Router			/v1/games/{id}/stream [get]
func (s *Server) streamGame(c *call) error {
	lastSeen := strings.TrimSpace(c.Request().Header.Get(headerLastEventID))
	after := cmp.Or(parseNumber(&c.query.faults, headerLastEventID, lastSeen, 0, math.MaxInt32), c.query.atLeast("after", 0))
	id, err := c.id("game")
	if err = cmp.Or(err, c.query.err()); err != nil {
		return err
	}

	defer s.openStreams.Add(-1)
	if s.openStreams.Add(1) > s.maxStreams {
		return domain.Errorf(codeUnavailable, "this server has its limit of %d open streams", s.maxStreams)
	}
	follower, first, err := s.store.Follow(c.ctx, id, after)
	if err != nil {
		return err
	}
	defer follower.Close()
	if after != nil && *after == first.Game.Version && first.Game.Status != domain.Active {
		return c.NoContent(http.StatusNoContent)
	}

	stream := s.openStream(c)
	defer stream.allow(closingPatience)
	if c.Request().Method != http.MethodHead && stream.sendUpdate(first) {
		s.relay(c.Request().Context(), follower, stream)
	}
	return nil
}

// relay sends updates until the game, the client or the server is done.
func (s *Server) relay(ctx context.Context, follower *store.Follower, stream eventStream) {
	heartbeat := time.NewTicker(s.heartbeat)
	defer heartbeat.Stop()
	for open := true; open && s.draining.Err() == nil; {
		select {
		case <-follower.Changed():
			update, err := follower.Next()
			open = err == nil && (len(update.Events) == 0 || stream.sendUpdate(update))
		case <-heartbeat.C:
			open = stream.write([]byte(": heartbeat\n\n"))
		case <-ctx.Done():
			return
		case <-s.draining.Done():
		}
	}
}

// deferStream tells a client to come back, in the only way that a browser heeds.
func (s *Server) deferStream(c echo.Context, refusal *domain.Error) {
	header := c.Response().Header()
	seconds, _ := strconv.Atoi(header.Get(echo.HeaderRetryAfter)) // only a rate limit has set it
	header.Del(echo.HeaderRetryAfter)
	stream := s.openStream(c)
	defer stream.allow(closingPatience)
	stream.write(fmt.Appendf(nil, ": %s\nretry: %d\n\n", refusal.Message, max(seconds, minRetrySeconds)*1000))
}

// An eventStream writes server-sent events. Its methods report whether it is
// still open.
type eventStream struct {
	response *echo.Response
	control  *http.ResponseController
	patience time.Duration
	draining context.Context
}

func (s *Server) openStream(c echo.Context) eventStream {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderCacheControl, "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no") // for nginx
	c.Response().WriteHeader(http.StatusOK)
	return eventStream{c.Response(), http.NewResponseController(c.Response().Writer), s.streamPatience, s.draining}
}

func (s eventStream) sendUpdate(update store.Update) bool {
	message := newBuffer()
	defer recycle(message)
	fmt.Fprintf(message, "event: update\nid: %d\ndata: ", update.Game.Version)
	if wire.Encode(message, wire.UpdateOf(update)) != nil {
		return false
	}
	message.WriteByte('\n')
	over := update.Game.Status != domain.Active
	if over {
		message.WriteString("event: end\ndata: {}\n\n")
	}
	return s.write(message.Bytes()) && !over
}

func (s eventStream) write(message []byte) bool {
	s.allow(s.patience)
	// A write to a stalled reader would otherwise hold up the shutdown.
	defer context.AfterFunc(s.draining, func() { s.allow(closingPatience) })()
	_, err := s.response.Write(message)
	if err == nil {
		err = s.control.Flush()
	}
	_ = s.control.SetWriteDeadline(time.Time{}) // waiting for the next event may take any time
	return err == nil
}

// allow sets how long writing may take from now.
func (s eventStream) allow(timeout time.Duration) {
	_ = s.control.SetWriteDeadline(time.Now().Add(timeout)) // a writer without deadlines still streams
}
