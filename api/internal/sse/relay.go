// Package sse sends a game's updates, or the feed, as server-sent events.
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
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// messageTimeout bounds the wait for Postgres and for other heavy work, for one message.
const messageTimeout = 5 * time.Second

var errEnded = errors.New("the stream has ended")

// A Relay runs a server's streams.
type Relay struct {
	// Heartbeat is the time between the comments that keep proxies open.
	Heartbeat time.Duration
	// Patience is how long a reader may stall before it is dropped. It loses
	// nothing, since it can resume.
	Patience time.Duration

	store   *store.Store
	ledger  *quota.Ledger
	logger  *slog.Logger
	running sync.WaitGroup
	closing context.Context
	close   context.CancelFunc
}

// NewRelay returns a relay.
func NewRelay(s *store.Store, ledger *quota.Ledger, logger *slog.Logger) *Relay {
	closing, cancel := context.WithCancel(context.Background())
	return &Relay{Heartbeat: 15 * time.Second, Patience: 10 * time.Second, store: s, ledger: ledger, logger: logger, closing: closing, close: cancel}
}

// Close tells every stream to end.
func (r *Relay) Close() { r.close() }

// Wait waits for the streams to end, which [http.Server.Shutdown] does not.
func (r *Relay) Wait() { r.running.Wait() }

// Serve answers a request with a stream, which it closes in the end. It returns after
// the first message, which the context is for, while the stream goes on.
//
// A stream hijacks its connection. That frees net/http's buffers and the request's deep
// stack, which are most of what an idle stream would cost.
func (r *Relay) Serve(ctx context.Context, c echo.Context, stream Stream) error {
	// Shutdown stops waiting for a request once it is hijacked, so count it first.
	r.running.Add(1)
	defer r.running.Done()
	conn, err := r.sendFirst(ctx, c, stream)
	if conn == nil {
		stream.Close()
		return err
	}
	hungUp := make(chan struct{})
	r.running.Go(func() {
		defer close(hungUp)
		_, _ = conn.Read(make([]byte, 1)) // a client has nothing more to say
	})
	r.running.Go(func() {
		defer conn.Close()
		defer stream.Close()
		r.relay(conn, stream, hungUp)
	})
	return nil
}

// sendFirst returns the connection if the stream goes on after its first message.
func (r *Relay) sendFirst(ctx context.Context, c echo.Context, stream Stream) (net.Conn, error) {
	message, last, err := stream.Source.next(ctx)
	if err != nil {
		return nil, err
	}
	defer stream.Client.HoldBytes(len(message))()
	if sendHeaders(c); c.Request().Method == http.MethodHead {
		return nil, nil
	}
	conn, _, err := c.Response().Hijack()
	if err == nil && !r.send(conn, message, last) {
		_ = conn.Close()
		return nil, nil
	}
	return conn, err
}

// Postpone tells a client to come back later. A browser gives up for good on a 429
// or a 503, so this is a 200 that closes at once.
func Postpone(c echo.Context, reason string, seconds int) {
	const minSeconds = 2
	sendHeaders(c)
	fmt.Fprintf(c.Response(), ": %s\nretry: %d\n\n", reason, 1000*max(seconds, minSeconds))
}

func sendHeaders(c echo.Context) {
	header := c.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	respond.ForbidStoring(header, "no-transform")
	header.Set("X-Accel-Buffering", "no")       // for nginx
	header.Set("Transfer-Encoding", "identity") // the body runs until the connection closes
	c.Response().WriteHeader(http.StatusOK)
}

// relay sends messages until the source, the client or the server is done. A stream that
// meets a limit or an outage stays open, and ignores changes until it is time to retry.
func (r *Relay) relay(conn net.Conn, stream Stream, hungUp <-chan struct{}) {
	heartbeat := time.NewTicker(r.Heartbeat)
	defer heartbeat.Stop()
	changed, retry := stream.Source.Changed(), (<-chan time.Time)(nil)
	for r.closing.Err() == nil {
		select {
		case <-changed:
		case <-retry:
		case <-heartbeat.C:
			if !r.write(conn, []byte(": heartbeat\n\n")) {
				return
			}
			continue
		case <-hungUp:
			return
		case <-r.closing.Done():
			return
		}

		err := r.inNewGoroutine(func() error { return r.sendNext(conn, stream) })
		switch refusal := quota.RefusalIn(err); {
		case refusal != nil:
			r.ledger.RecordRefusal(refusal)
			changed, retry = nil, time.After(time.Duration(refusal.Seconds)*time.Second)
		case pg.IsUnavailable(err):
			changed, retry = nil, time.After(time.Second)
		case err != nil:
			return
		default:
			changed = stream.Source.Changed()
		}
	}
}

// sendNext sends a later message, which is throttled and metered as if it were a request.
// It returns errEnded if the stream cannot go on.
func (r *Relay) sendNext(conn net.Conn, stream Stream) error {
	stream.Client.Throttle(1)
	m := r.store.Heavy.NewMeter(stream.Client.Payer)
	defer m.Release()
	ctx, cancel := context.WithTimeout(meter.With(r.closing, m), messageTimeout)
	defer cancel()
	message, last, err := stream.Source.next(ctx)
	if err != nil {
		return err
	}
	defer stream.Client.HoldBytes(len(message))()
	m.Release() // the client may be slow to read
	if !r.send(conn, message, last) {
		return errEnded
	}
	return nil
}

// inNewGoroutine does work and waits for it. Making a message takes a deep stack, which
// every idle stream would otherwise keep.
func (r *Relay) inNewGoroutine(work func() error) (err error) {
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
