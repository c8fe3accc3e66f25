package store

import (
	"context"
	"slices"
)

// maxBatch bounds the appends that share one commit.
const maxBatch = 128

type queuedAppend struct {
	*appending
	abandoned <-chan struct{}
	done      chan error
}

// appendInBatch appends in a commit shared with whatever other games are being
// written at the same moment. An error is that of the whole batch. After one, a
// may still be in use and must not be touched.
func (s *Store) appendInBatch(ctx context.Context, a *appending) error {
	queued := &queuedAppend{appending: a, abandoned: ctx.Done(), done: make(chan error, 1)}
	for queue := s.appends; ; queue = nil {
		select {
		case queue <- queued:
		case err := <-queued.done:
			return err
		case <-ctx.Done():
			return ctx.Err()
		case <-s.closed:
			return errClosed
		}
	}
}

// commitBatches commits what is queued, while the next batch gathers. It never
// waits for more, so a lone move is not delayed.
func (s *Store) commitBatches(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case first := <-s.appends:
			batch := []*queuedAppend{first}
			for range min(len(s.appends), maxBatch-1) {
				batch = append(batch, <-s.appends)
			}
			s.commitBatch(ctx, batch)
		}
	}
}

func (s *Store) commitBatch(ctx context.Context, batch []*queuedAppend) {
	// A game's next writer is let in only once the last has given up, so dropping
	// the abandoned also keeps a game from being in a batch twice.
	batch = slices.DeleteFunc(batch, (*queuedAppend).isAbandoned)
	if len(batch) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, backgroundTimeout)
	defer cancel()
	err := appendEvents(ctx, s.pool, mapSlice(batch, func(q *queuedAppend) *appending { return q.appending })...)
	for _, queued := range batch {
		queued.done <- err
	}
}

func (q *queuedAppend) isAbandoned() bool {
	select {
	case <-q.abandoned:
		return true
	default:
		return false
	}
}
