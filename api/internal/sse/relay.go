// Package sse sends a game's updates as server-sent events.
package sse

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

// A Relay runs a server's streams.
type Relay struct {
	// Heartbeat is the time between the comments that keep proxies open.
	Heartbeat time.Duration
	// Patience is how long a reader may stall before it is dropped. It loses
	// nothing, since it can resume.
	Patience time.Duration

	logger   *slog.Logger
	detached sync.WaitGroup // the streams that net/http no longer knows of
	closing  context.Context
	close    context.CancelFunc
}

// NewRelay returns a relay.
func NewRelay(logger *slog.Logger) *Relay {
	closing, cancel := context.WithCancel(context.Background())
	return &Relay{Heartbeat: 15 * time.Second, Patience: 10 * time.Second, logger: logger, closing: closing, close: cancel}
}

// Close tells every stream to end.
func (r *Relay) Close() { r.close() }

// Wait waits for the streams that [http.Server.Shutdown] does not.
func (r *Relay) Wait() { r.detached.Wait() }

type mayDetachKey struct{}

// AllowDetaching marks a server's base context, to let its streams take their
// connections from it. Someone else's server stays in charge of its own.
func AllowDetaching(ctx context.Context) context.Context {
	return context.WithValue(ctx, mayDetachKey{}, true)
}

func mayDetach(c echo.Context) bool { return c.Request().Context().Value(mayDetachKey{}) != nil }

// Serve answers a request with a first update and then the follower's. It may return
// while the stream goes on, and calls done when that has ended.
func (r *Relay) Serve(c echo.Context, follower *store.Follower, first store.Update, done func()) error {
	detached := false
	defer func() {
		if !detached {
			done()
		}
	}()
	response := open(c)
	if c.Request().Method == http.MethodHead || !r.sendUpdate(response, first) {
		return nil
	}
	if !mayDetach(c) {
		r.relay(response, follower, c.Request().Context().Done())
		return nil
	}
	// Shutdown stops waiting for a request once it is hijacked, so count it first.
	r.detached.Add(1)
	defer r.detached.Done()
	conn, _, err := response.Hijack()
	if detached = err == nil; detached {
		r.relayDetached(conn, follower, done)
	}
	return err
}

// Postpone tells a client to come back later. A browser gives up for good on a 429
// or a 503, so this is a 200 that closes at once.
func (r *Relay) Postpone(c echo.Context, reason string, wait time.Duration) {
	r.write(open(c), fmt.Appendf(nil, ": %s\nretry: %d\n\n", reason, wait.Milliseconds()))
}

func open(c echo.Context) flushingResponse {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	respond.ForbidStoring(header, "no-transform")
	header.Set("X-Accel-Buffering", "no") // for nginx
	if mayDetach(c) {
		// The body runs until the connection closes, so it can go on without net/http.
		header.Set("Transfer-Encoding", "identity")
	}
	c.Response().WriteHeader(http.StatusOK)
	return flushingResponse{c.Response(), http.NewResponseController(c.Response().Writer)}
}

// relayDetached relays on a bare connection after the request has returned. That
// frees net/http's buffers and the request's deep stack, which are most of what an
// idle stream would cost.
func (r *Relay) relayDetached(conn net.Conn, follower *store.Follower, done func()) {
	hungUp := make(chan struct{})
	r.detached.Go(func() {
		defer close(hungUp)
		_, _ = conn.Read(make([]byte, 1)) // a client has nothing more to say
	})
	r.detached.Go(func() {
		defer conn.Close()
		defer done()
		defer func() {
			if cause := recover(); cause != nil {
				r.logger.Error("a stream panicked", "error", cause, "stack", string(debug.Stack()))
			}
		}()
		r.relay(conn, follower, hungUp)
	})
}

// relay sends updates until the game, the client or the server is done.
func (r *Relay) relay(out output, follower *store.Follower, hungUp <-chan struct{}) {
	heartbeat := time.NewTicker(r.Heartbeat)
	defer heartbeat.Stop()
	for open := true; open && r.closing.Err() == nil; {
		select {
		case <-follower.Changed():
			update, err := follower.Next()
			open = err == nil && (len(update.Events) == 0 || r.sendUpdate(out, update))
		case <-heartbeat.C:
			open = r.write(out, []byte(": heartbeat\n\n"))
		case <-hungUp:
			return
		case <-r.closing.Done():
		}
	}
}

// sendUpdate reports whether the stream is still open.
func (r *Relay) sendUpdate(out output, update store.Update) bool {
	message := respond.NewBuffer()
	defer respond.Recycle(message)
	fmt.Fprintf(message, "event: update\nid: %d\ndata: ", update.Game.Version)
	if wire.Encode(message, wire.UpdateOf(update)) != nil {
		return false
	}
	message.WriteByte('\n')
	over := update.Game.Status != domain.Active
	if over {
		message.WriteString("event: end\ndata: {}\n\n")
	}
	return r.write(out, message.Bytes()) && !over
}
