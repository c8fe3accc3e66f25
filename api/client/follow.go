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

	"github.com/antsvsbees/ants/domain/optional"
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
		own, yielded := optional.ValueOr(params, StreamGameParams{}), false
		open := func(ctx context.Context) (*http.Response, error) { return a.Raw.StreamGame(ctx, gameID, &own) }
		err := follow(ctx, open, func(m message) (done bool, err error) {
			if m.event != "update" {
				return m.event == "end", nil
			}
			var update Update
			if err := json.Unmarshal(m.data, &update); err != nil {
				return true, fmt.Errorf("the stream sent a bad update: %w", err)
			}
			own.LastEventID = &m.id
			if yielded && len(update.Events) == 0 {
				return false, nil // a resumed stream opens with the game even if nothing has happened
			}
			yielded = true
			return !yield(&update, nil), nil
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

// FollowFeed yields the feed's items after params.After, or only new ones without it. None is
// skipped or repeated. To go on after a restart, keep the last item's ID,
// and until there is one, start from the LastID of [API.GetFeed] and keep that.
//
// It resumes and fails as [API.Follow] does. The refusal feed_expired means that items were lost.
func (a *API) FollowFeed(ctx context.Context, params *StreamFeedParams) iter.Seq2[*FeedItem, error] {
	return func(yield func(*FeedItem, error) bool) {
		own := optional.ValueOr(params, StreamFeedParams{})
		open := func(ctx context.Context) (*http.Response, error) { return a.Raw.StreamFeed(ctx, &own) }
		err := follow(ctx, open, func(m message) (done bool, err error) {
			if m.id != "" {
				own.LastEventID = &m.id
			}
			if m.event != "item" {
				return false, nil
			}
			var item FeedItem
			if err := json.Unmarshal(m.data, &item); err != nil {
				return true, fmt.Errorf("the stream sent a bad item: %w", err)
			}
			return !yield(&item, nil), nil
		})
		if err != nil {
			yield(nil, err)
		}
	}
}

type follower struct {
	open   func(context.Context) (*http.Response, error)
	handle func(message) (done bool, err error)
	retry  time.Duration

	reached bool // the server has answered at least once
	done    bool
}

// follow opens a stream again and again, until handle is done with its messages.
func follow(ctx context.Context, open func(context.Context) (*http.Response, error), handle func(message) (done bool, err error)) error {
	f := follower{open: open, handle: handle, retry: defaultRetry}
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

	response, err := f.open(ctx)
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

func (f *follower) receive(stream *bufio.Reader) (err error) {
	for !f.done && err == nil {
		m, ok := readMessage(stream)
		if !ok {
			break
		}
		f.retry = cmp.Or(m.retry, f.retry)
		f.done, err = f.handle(m)
	}
	return err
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
