// Package sse sends a game's updates as server-sent events.
package sse

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// messageTimeout bounds the wait for Postgres and for the lane, for one message.
const messageTimeout = 5 * time.Second

var errEnded = errors.New("the stream has ended")

// A Relay runs a server's streams.
type Relay struct {
	// Heartbeat is the time between the comments that keep proxies open.
	Heartbeat time.Duration
	// Patience is how long a reader may stall before it is dropped. It loses
	// nothing, since it can resume.
	Patience time.Duration

	store    *store.Store
	ledger   *quota.Ledger
	logger   *slog.Logger
	detached sync.WaitGroup // the streams that net/http no longer knows of
	closing  context.Context
	close    context.CancelFunc
}

// NewRelay returns a relay.
func NewRelay(s *store.Store, ledger *quota.Ledger, logger *slog.Logger) *Relay {
	closing, cancel := context.WithCancel(context.Background())
	return &Relay{Heartbeat: 15 * time.Second, Patience: 10 * time.Second, store: s, ledger: ledger, logger: logger, closing: closing, close: cancel}
}

// Close tells every stream to end.
func (r *Relay) Close() { r.close() }

// Wait waits for the streams that [http.Server.Shutdown] does not.
func (r *Relay) Wait() { r.detached.Wait() }

type mayDetachKey struct{}

// AllowDetaching marks a server's base context, to let its streams hijack their
// connections. Streams that are served by someone else's server never do.
func AllowDetaching(ctx context.Context) context.Context {
	return context.WithValue(ctx, mayDetachKey{}, true)
}

func mayDetach(c echo.Context) bool { return c.Request().Context().Value(mayDetachKey{}) != nil }

// Serve answers a request with a stream, which it closes in the end. It may return
// while the stream goes on. The context is for the first message.
func (r *Relay) Serve(ctx context.Context, c echo.Context, stream Stream) error {
	detached := false
	defer func() {
		if !detached {
			stream.Close()
		}
	}()
	if c.Request().Method == http.MethodHead {
		sendHeaders(c)
		return nil
	}
	first, release, err := stream.next(ctx)
	if err != nil {
		return err
	}
	response := sendHeaders(c)
	if !r.send(response, first, release) {
		return nil
	}
	if !mayDetach(c) {
		r.relay(response, stream, c.Request().Context().Done())
		return nil
	}
	// Shutdown stops waiting for a request once it is hijacked, so count it first.
	r.detached.Add(1)
	defer r.detached.Done()
	conn, _, err := response.Hijack()
	if detached = err == nil; detached {
		r.relayDetached(conn, stream)
	}
	return err
}

// Postpone tells a client to come back later. A browser gives up for good on a 429
// or a 503, so this is a 200 that closes at once.
func (r *Relay) Postpone(c echo.Context, reason string, wait time.Duration) {
	r.write(sendHeaders(c), fmt.Appendf(nil, ": %s\nretry: %d\n\n", reason, wait.Milliseconds()))
}

func sendHeaders(c echo.Context) flushingResponse {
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
func (r *Relay) relayDetached(conn net.Conn, stream Stream) {
	hungUp := make(chan struct{})
	r.detached.Go(func() {
		defer close(hungUp)
		_, _ = conn.Read(make([]byte, 1)) // a client has nothing more to say
	})
	r.detached.Go(func() {
		defer conn.Close()
		defer stream.Close()
		r.relay(conn, stream, hungUp)
	})
}

// relay sends updates until the game, the client or the server is done. A stream that
// meets a limit or an outage stays open, and ignores changes until it is time to retry.
func (r *Relay) relay(out output, stream Stream, hungUp <-chan struct{}) {
	heartbeat := time.NewTicker(r.Heartbeat)
	defer heartbeat.Stop()
	changed, retry := stream.Follower.Changed(), (<-chan time.Time)(nil)
	for r.closing.Err() == nil {
		select {
		case <-changed:
		case <-retry:
		case <-heartbeat.C:
			if !r.write(out, []byte(": heartbeat\n\n")) {
				return
			}
			continue
		case <-hungUp:
			return
		case <-r.closing.Done():
			return
		}

		err := r.onOwnStack(func() error { return r.sendNext(out, stream) })
		switch refusal := quota.RefusalIn(err); {
		case refusal != nil:
			r.ledger.Count(refusal)
			changed, retry = nil, time.After(time.Duration(refusal.Seconds)*time.Second)
		case pg.IsUnavailable(err):
			changed, retry = nil, time.After(time.Second)
		case err != nil:
			return
		default:
			changed = stream.Follower.Changed()
		}
	}
}

// sendNext sends the next message. It returns errEnded if the stream cannot go on after that.
func (r *Relay) sendNext(out output, stream Stream) error {
	message, release, err := r.nextMessage(stream)
	if err == nil && !r.send(out, message, release) {
		return errEnded
	}
	return err
}

// nextMessage gives each later message a meter of its own, as if it were a request.
func (r *Relay) nextMessage(stream Stream) (message games.Message, release func(), err error) {
	stream.Client.Pace(r.closing, quota.Messages)
	m := r.store.Heavy.NewMeter(stream.Payer)
	defer m.Release()
	ctx, cancel := context.WithTimeout(meter.With(r.closing, m), messageTimeout)
	defer cancel()
	return stream.next(ctx)
}

// onOwnStack does work on a goroutine of its own, and waits for it. Making a message takes
// a deep stack, which every idle stream would otherwise keep.
func (r *Relay) onOwnStack(work func() error) (err error) {
	var running sync.WaitGroup
	running.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				r.logger.Error("a stream panicked", "error", cause, "stack", string(debug.Stack()))
				err = errEnded
			}
		}()
		err = work()
	})
	running.Wait()
	return err
}

// send writes a message, and the end if it is the last. It reports whether the stream goes on.
func (r *Relay) send(out output, message games.Message, release func()) bool {
	defer release()
	sent := message.Data == nil || r.write(out, message.Data)
	if sent && message.Last {
		r.write(out, []byte("event: end\ndata: {}\n\n"))
	}
	return sent && !message.Last
}
