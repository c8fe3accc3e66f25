// Package fairqueue runs heavy jobs a few at a time, so that they cannot take every core.
//
// Addresses take turns, and so do the players at one address. So a client that queues
// many jobs delays another by no more than a client that queues one.
package fairqueue

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"

	"github.com/google/uuid"
)

// A job that has begun holds memory while it pauses, so few may be paused at once.
const maxPaused, maxPausedAtAddress = 16, 1

// ErrQueueFull refuses a job whose address has its limit of jobs already.
var ErrQueueFull = errors.New("too many heavy jobs from one address")

// A Client is whoever a job is for. Either field may be zero.
type Client struct {
	Address netip.Prefix
	Player  uuid.UUID
}

// A Queue is safe for concurrent use.
type Queue struct {
	slots int

	mu        sync.Mutex
	tick      int // a logical clock, which orders jobs and turns
	running   int
	begun     int // running or paused
	waiting   []*Job
	addresses map[netip.Prefix]*share
	players   map[Client]*share
}

// A share is the state of an address or a player that has jobs.
type share struct {
	jobs, begun int
	lastTurn    int // the tick at which it last began or ended a turn
}

// A Job is one piece of work in the queue. It is for one goroutine.
type Job struct {
	queue           *Queue
	client          Client
	address, player *share
	arrived         int // a tick
	begun, running  bool
	resumed         chan struct{}
}

// New returns a queue that runs so many jobs at once.
func New(slots int) *Queue {
	return &Queue{slots: slots, addresses: make(map[netip.Prefix]*share), players: make(map[Client]*share)}
}

// Enter waits for the client's turn, unless its address has maxJobs already. The
// caller must call [Job.Leave] on the job.
func (q *Queue) Enter(ctx context.Context, client Client, maxJobs int) (*Job, error) {
	q.mu.Lock()
	if address := q.addresses[client.Address]; address != nil && address.jobs >= maxJobs {
		q.mu.Unlock()
		return nil, ErrQueueFull
	}
	q.tick++
	j := &Job{
		queue: q, client: client, arrived: q.tick, resumed: make(chan struct{}, 1),
		address: addJob(q.addresses, client.Address, q.tick), player: addJob(q.players, client, q.tick),
	}
	q.waiting = append(q.waiting, j)
	q.giveTurns()
	q.mu.Unlock()

	if err := j.wait(ctx); err != nil {
		j.Leave()
		return nil, err
	}
	return j, nil
}

// Yield lets other clients have a turn, if any are waiting.
func (j *Job) Yield(ctx context.Context) error {
	q := j.queue
	q.mu.Lock()
	if j.running {
		q.tick++
		j.address.lastTurn, j.player.lastTurn = q.tick, q.tick
		j.running = false
		q.running--
		q.waiting = append(q.waiting, j)
		q.giveTurns()
	}
	q.mu.Unlock()
	return j.wait(ctx)
}

// Leave ends the job.
func (j *Job) Leave() {
	q := j.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	q.tick++
	if j.running {
		j.address.lastTurn, j.player.lastTurn = q.tick, q.tick
		q.running--
	} else {
		q.waiting = slices.DeleteFunc(q.waiting, func(other *Job) bool { return other == j })
	}
	if j.begun {
		q.begun--
		j.address.begun--
	}
	removeJob(q.addresses, j.client.Address)
	removeJob(q.players, j.client)
	q.giveTurns()
}

// Waiting returns how many jobs are waiting for a turn.
func (q *Queue) Waiting() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.waiting)
}

func (j *Job) wait(ctx context.Context) error {
	select {
	case <-j.resumed:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// giveTurns fills the free slots with the jobs whose clients have waited longest.
func (q *Queue) giveTurns() {
	for q.running < q.slots {
		at := -1
		for i, j := range q.waiting {
			if q.mayRun(j) && (at < 0 || goesBefore(j, q.waiting[at])) {
				at = i
			}
		}
		if at < 0 {
			return
		}
		j := q.waiting[at]
		q.waiting = slices.Delete(q.waiting, at, at+1)
		if !j.begun {
			q.begun++
			j.address.begun++
		}
		q.running++
		q.tick++
		j.begun, j.running, j.address.lastTurn, j.player.lastTurn = true, true, q.tick, q.tick
		j.resumed <- struct{}{}
	}
}

// mayRun lets a job begin only while few others are paused.
func (q *Queue) mayRun(j *Job) bool {
	return j.begun || q.begun < q.slots+maxPaused && j.address.begun < q.slots+maxPausedAtAddress
}

func goesBefore(a, b *Job) bool {
	return cmp.Or(a.address.lastTurn-b.address.lastTurn, a.player.lastTurn-b.player.lastTurn, a.arrived-b.arrived) < 0
}

// addJob counts a new job in a share. A client that had none goes to the back.
func addJob[Key comparable](shares map[Key]*share, key Key, now int) *share {
	if shares[key] == nil {
		shares[key] = &share{lastTurn: now}
	}
	shares[key].jobs++
	return shares[key]
}

func removeJob[Key comparable](shares map[Key]*share, key Key) {
	if shares[key].jobs--; shares[key].jobs == 0 {
		delete(shares, key)
	}
}
