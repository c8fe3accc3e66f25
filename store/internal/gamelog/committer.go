package gamelog

import (
	"context"
	"slices"
	"time"

	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// MaxBatch bounds the appends that share one commit.
	MaxBatch = 128
	// smallBatch is too few appends to be worth two commits.
	smallBatch = 8
	// maxSharedEvents keeps a long append, such as a fork's, from delaying moves.
	maxSharedEvents = 100
	commitTimeout   = 5 * time.Second
)

// A Committer writes the appends that arrive during one commit together in the
// next. It never waits for more, so a lone move is not delayed.
type Committer struct {
	db      *pg.DB
	queue   chan *waiter
	stopped chan struct{}
}

// A waiter is an append in the queue, and the way back to whoever wants it made.
type waiter struct {
	encodedAppend
	gaveUp <-chan struct{}
	reply  chan reply
}

type reply struct {
	result Result
	err    error
}

// NewCommitter returns a committer, which does nothing until it is run.
func NewCommitter(db *pg.DB) *Committer {
	return &Committer{db: db, queue: make(chan *waiter, MaxBatch), stopped: make(chan struct{})}
}

// Write tries an append and waits for its commit. An error may be another game's
// fault, since it fails the whole commit. The caller must not have two appends to
// one game under way.
func (c *Committer) Write(ctx context.Context, a *Append) (Result, error) {
	if len(a.Events) > maxSharedEvents {
		return c.WriteAlone(ctx, a)
	}
	encoded, err := encode(a)
	if err != nil {
		return Result{}, err
	}
	w := &waiter{encodedAppend: encoded, gaveUp: ctx.Done(), reply: make(chan reply, 1)}
	for queue := c.queue; ; {
		select {
		case queue <- w:
			queue = nil // sent; from now on only wait
		case r := <-w.reply:
			return r.result, r.err
		case <-ctx.Done():
			return Result{}, ctx.Err()
		case <-c.stopped:
			return Result{}, pg.ErrClosed
		}
	}
}

// WriteAlone tries an append in a transaction of its own.
func (c *Committer) WriteAlone(ctx context.Context, a *Append) (Result, error) {
	return writeOne(ctx, c.db.Write, a)
}

// Waiting returns how many appends are waiting for the next commit.
func (c *Committer) Waiting() int { return len(c.queue) }

// Run commits until ctx ends.
func (c *Committer) Run(ctx context.Context) {
	defer close(c.stopped)
	for size := 0; ; {
		select {
		case <-ctx.Done():
			return
		case first := <-c.queue:
			size = batchSize(1+len(c.queue), size)
			batch := []*waiter{first}
			for len(batch) < size {
				batch = append(batch, <-c.queue)
			}
			c.commit(ctx, batch)
		}
	}
}

// batchSize takes at most half of the writers, counting those of the last batch, who
// will soon be back. Postgres then commits for one half while the server answers the
// other. If it took them all, each would stand idle while the other worked.
func batchSize(waiting, last int) int {
	return min(waiting, max(smallBatch, (waiting+last+1)/2), MaxBatch)
}

func (c *Committer) commit(ctx context.Context, batch []*waiter) {
	// Once a writer gives up, its game's next writer may join the queue. Dropping the
	// first keeps the game from being in the batch twice.
	batch = slices.DeleteFunc(batch, (*waiter).hasGivenUp)
	if len(batch) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, commitTimeout)
	defer cancel()
	appends := lists.Map(batch, func(w *waiter) encodedAppend { return w.encodedAppend })
	results, err := write(ctx, c.db.Write, appends, true)
	for _, w := range batch {
		w.reply <- reply{results[w.GameID], err}
	}
}

func (w *waiter) hasGivenUp() bool {
	select {
	case <-w.gaveUp:
		return true
	default:
		return false
	}
}
