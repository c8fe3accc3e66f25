// Package lane runs heavy jobs a few at a time, so that they cannot take every core.
//
// Addresses take turns, and so do the players at one address. So a client that queues
// many jobs delays another by no more than a client that queues one.
package lane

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

// A Lane is safe for concurrent use.
type Lane struct {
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

// A Job is one piece of work in the lane. It is for one goroutine.
type Job struct {
	lane            *Lane
	client          Client
	address, player *share
	arrived         int // a tick
	begun, running  bool
	resumed         chan struct{}
}

// New returns a lane that runs so many jobs at once.
func New(slots int) *Lane {
	return &Lane{slots: slots, addresses: make(map[netip.Prefix]*share), players: make(map[Client]*share)}
}

// Enter waits for the client's turn, unless its address has maxJobs already. The
// caller must call [Job.Leave] on the job.
func (l *Lane) Enter(ctx context.Context, client Client, maxJobs int) (*Job, error) {
	l.mu.Lock()
	if address := l.addresses[client.Address]; address != nil && address.jobs >= maxJobs {
		l.mu.Unlock()
		return nil, ErrQueueFull
	}
	l.tick++
	j := &Job{
		lane: l, client: client, arrived: l.tick, resumed: make(chan struct{}, 1),
		address: addJob(l.addresses, client.Address, l.tick), player: addJob(l.players, client, l.tick),
	}
	l.waiting = append(l.waiting, j)
	l.giveTurns()
	l.mu.Unlock()

	if err := j.wait(ctx); err != nil {
		j.Leave()
		return nil, err
	}
	return j, nil
}

// Yield lets other clients have a turn, if any are waiting.
func (j *Job) Yield(ctx context.Context) error {
	l := j.lane
	l.mu.Lock()
	if j.running {
		l.tick++
		j.address.lastTurn, j.player.lastTurn = l.tick, l.tick
		j.running = false
		l.running--
		l.waiting = append(l.waiting, j)
		l.giveTurns()
	}
	l.mu.Unlock()
	return j.wait(ctx)
}

// Leave ends the job.
func (j *Job) Leave() {
	l := j.lane
	l.mu.Lock()
	defer l.mu.Unlock()
	l.tick++
	if j.running {
		j.address.lastTurn, j.player.lastTurn = l.tick, l.tick
		l.running--
	} else {
		l.waiting = slices.DeleteFunc(l.waiting, func(other *Job) bool { return other == j })
	}
	if j.begun {
		l.begun--
		j.address.begun--
	}
	removeJob(l.addresses, j.client.Address)
	removeJob(l.players, j.client)
	l.giveTurns()
}

// Waiting returns how many jobs are waiting for a turn.
func (l *Lane) Waiting() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.waiting)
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
func (l *Lane) giveTurns() {
	for l.running < l.slots {
		at := -1
		for i, j := range l.waiting {
			if l.mayRun(j) && (at < 0 || goesBefore(j, l.waiting[at])) {
				at = i
			}
		}
		if at < 0 {
			return
		}
		j := l.waiting[at]
		l.waiting = slices.Delete(l.waiting, at, at+1)
		if !j.begun {
			l.begun++
			j.address.begun++
		}
		l.running++
		l.tick++
		j.begun, j.running, j.address.lastTurn, j.player.lastTurn = true, true, l.tick, l.tick
		j.resumed <- struct{}{}
	}
}

// mayRun lets a job begin only while few others are paused.
func (l *Lane) mayRun(j *Job) bool {
	return j.begun || l.begun < l.slots+maxPaused && j.address.begun < l.slots+maxPausedAtAddress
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
