package api

import (
	"cmp"
	"fmt"
	"math"
	"net"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

const (
	streamRoute       = "/v1/games/:id/stream"
	headerLastEventID = "Last-Event-ID"

	heartbeatInterval = 15 * time.Second
	// streamPatience is how long a reader may leave streamPiece bytes untaken
	// before it is dropped. It loses nothing, since it can resume.
	streamPatience = 10 * time.Second
	streamPiece    = 64 << 10
	// closingPatience takes its place once the server is ending.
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

	follower, first, err := s.store.Follow(c.ctx, id, after)
	if err != nil {
		return err
	}
	handedOver := false
	defer func() {
		if !handedOver {
			s.unfollow(follower)
		}
	}()
	if s.openStreams.Add(1) > s.maxStreams {
		return domain.Errorf(codeUnavailable, "this server has its limit of %d open streams", s.maxStreams)
	}
	if after != nil && *after == first.Game.Version && first.Game.Status != domain.Active {
		return c.NoContent(http.StatusNoContent)
	}

	stream := s.openStream(c)
	if c.Request().Method == http.MethodHead || !stream.sendUpdate(first) {
		return nil
	}
	if ownConn(c) == nil { // someone else's http.Server, which must stay in charge of its connections
		s.relay(c.Request().Context().Done(), follower, stream)
		return nil
	}
	// Shutdown stops waiting for a request once it is hijacked, so count it first.
	s.relaying.Add(1)
	defer s.relaying.Done()
	conn, _, err := http.NewResponseController(c.Response().Writer).Hijack()
	if handedOver = err == nil; handedOver {
		s.relayOn(conn, follower)
	}
	return err
}

func (s *Server) unfollow(follower *store.Follower) {
	follower.Close()
	s.openStreams.Add(-1)
}

// relayOn relays on a bare connection after the request has returned. That frees
// net/http's buffers and the request's deep stack, which are most of what an idle
// stream would cost.
func (s *Server) relayOn(conn net.Conn, follower *store.Follower) {
	hungUp := make(chan struct{})
	s.relaying.Go(func() {
		defer close(hungUp)
		_, _ = conn.Read(make([]byte, 1)) // a client has nothing more to say
	})
	s.relaying.Go(func() {
		defer conn.Close()
		defer s.unfollow(follower)
		defer func() {
			if cause := recover(); cause != nil {
				s.logger.Error("a stream panicked", "error", cause, "stack", string(debug.Stack()))
			}
		}()
		s.relay(hungUp, follower, eventStream{conn, s})
	})
}

// relay sends updates until the game, the client or the server is done.
func (s *Server) relay(hungUp <-chan struct{}, follower *store.Follower, stream eventStream) {
	heartbeat := time.NewTicker(s.heartbeat)
	defer heartbeat.Stop()
	for open := true; open && s.draining.Err() == nil; {
		select {
		case <-follower.Changed():
			update, err := follower.Next()
			open = err == nil && (len(update.Events) == 0 || stream.sendUpdate(update))
		case <-heartbeat.C:
			open = stream.write([]byte(": heartbeat\n\n"))
		case <-hungUp:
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
	s.openStream(c).write(fmt.Appendf(nil, ": %s\nretry: %d\n\n", refusal.Message, max(seconds, minRetrySeconds)*1000))
}
