package client

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"strings"
	"time"
)

const (
	defaultRetry = 500 * time.Millisecond
	// silenceLimit is three missed heartbeats: the connection has died unnoticed.
	silenceLimit = 45 * time.Second
)

// Follow yields a game as it stands and then as it changes, until it is over.
// The first update has the events above params.After, or none if params is nil.
// After that no event is skipped or repeated.
//
// Follow resumes a dropped stream for as long as ctx lasts, and waits when the
// server asks it to. An error is the last thing yielded: a refusal, ctx's error,
// or a failure to make the first connection.
func (a *API) Follow(ctx context.Context, gameID string, params *StreamGameParams) iter.Seq2[*Update, error] {
	return func(yield func(*Update, error) bool) {
		f := follower{raw: a.Raw, gameID: gameID, retry: defaultRetry, yield: yield}
		if params != nil {
			f.params = *params
		}
		if err := f.follow(ctx); err != nil {
			yield(nil, err)
		}
	}
}

type follower struct {
	raw    *Client
	gameID string
	params StreamGameParams
	retry  time.Duration
	yield  func(*Update, error) bool

	reached bool // the server has answered at least once
	yielded bool
	done    bool
}

func (f *follower) follow(ctx context.Context) error {
	for {
		err := f.connect(ctx)
		wait := f.retry
		if refusal, ok := errors.AsType[*Error](err); ok && refusal.IsTemporary() {
			wait, err = max(wait, refusal.RetryAfter), nil
		}
		if err != nil || f.done {
			return err
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// connect reads one connection to its end. Losing it is not an error.
func (f *follower) connect(ctx context.Context) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	watchdog := time.AfterFunc(silenceLimit, hangUp)
	defer watchdog.Stop()

	response, err := f.raw.StreamGame(ctx, f.gameID, &f.params)
	if err != nil {
		if f.reached {
			return nil
		}
		return err
	}
	defer response.Body.Close()
	f.reached, f.done = true, response.StatusCode == http.StatusNoContent
	if err := CheckResponse(response); err != nil || f.done {
		return err
	}
	if kind := response.Header.Get("Content-Type"); !strings.HasPrefix(kind, "text/event-stream") {
		return fmt.Errorf("the server sent %q, not a stream", kind)
	}
	return f.receive(bufio.NewReader(watchedReader{response.Body, watchdog}))
}

func (f *follower) receive(stream *bufio.Reader) error {
	for !f.done {
		m, ok := readMessage(stream)
		if !ok {
			break
		}
		f.retry = cmp.Or(m.retry, f.retry)
		switch m.event {
		case "end":
			f.done = true
		case "update":
			var update Update
			if err := json.Unmarshal(m.data, &update); err != nil {
				return fmt.Errorf("the stream sent a bad update: %w", err)
			}
			f.params.LastEventID = &m.id
			// A resumed stream opens with the game even if nothing has happened.
			if !f.yielded || len(update.Events) > 0 {
				f.yielded, f.done = true, !f.yield(&update, nil)
			}
		}
	}
	return nil
}

// A watchedReader runs a watchdog only while it waits for bytes, so that neither
// a long message nor a slow caller counts as silence.
type watchedReader struct {
	reader   io.Reader
	watchdog *time.Timer
}

func (r watchedReader) Read(p []byte) (int, error) {
	r.watchdog.Reset(silenceLimit)
	defer r.watchdog.Stop()
	return r.reader.Read(p)
}
