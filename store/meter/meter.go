// Package meter counts the work and the storage that each request costs, and makes heavy
// requests take turns.
package meter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"runtime"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/internal/fairqueue"
)

const (
	// LightActions is the work that a request may do outside the fair queue, free of charge.
	LightActions = 5000
	// sliceActions is the work that a request does in the fair queue before others get a turn.
	sliceActions = 100_000
	// queueWait leaves a request time for Postgres afterwards.
	queueWait = 3 * time.Second
)

// Errors for heavy work that was not done, and may be asked for again.
var (
	// ErrBusy means that other heavy work took up the server for too long.
	ErrBusy = errors.New("the server is busy with heavy work")
	// ErrHeavy is how a meter from [LightOnly] refuses.
	ErrHeavy = errors.New("the work is heavy")
	// ErrQueueFull means that the payer's address has too much heavy work waiting.
	ErrQueueFull = fairqueue.ErrQueueFull
)

// A Payer is whoever work is done for.
type Payer struct {
	Address  netip.Prefix
	PlayerID uuid.UUID // zero without a token
	Budget   Budget    // nil for no limit
	MaxJobs  int       // heavy requests that the address may have at once; 0 for no limit
}

// A Budget limits what one client may have done. It must be safe for concurrent use.
// The store passes on the error with which it refuses.
type Budget interface {
	// AllowHeavy is asked before heavy work, whose cost is known only afterwards.
	AllowHeavy() error
	// ChargeWork counts work that has been done, in actions.
	ChargeWork(actions int)
	// AllowStorage is asked before about so many bytes are added to the database.
	AllowStorage(bytes int) error
	// ChargeStorage counts bytes that were added.
	ChargeStorage(bytes int)
	// UseReserve says that the request plays in a contest, before it asks for storage.
	UseReserve()
}

// A Meter paces the work of one request, which is counted in actions: an action is
// about what one insect's go costs the engine. A request that has done more than a
// few thousand is heavy. It is charged to its payer's budget, and goes on only in a
// fair queue that leaves half the cores to the rest, taking turns with other clients'.
//
// A Meter is for one goroutine. Without one, work is neither paced nor charged.
type Meter struct {
	queue *fairqueue.Queue
	Payer Payer
	// whenHeavy is what happens when the work passes LightActions.
	whenHeavy heavyPolicy

	actions   int // since the last release
	yieldedAt int
	admitted  bool
	job       *fairqueue.Job
}

type heavyPolicy int

const (
	joinQueue   heavyPolicy = iota
	skipQueue               // for work that holds a database connection, and so must not wait
	failIfHeavy             // fail with ErrHeavy
)

type meterKey struct{}

// A Queue is where heavy work takes turns. It runs a job for every second core.
type Queue struct{ jobs *fairqueue.Queue }

// NewQueue returns an empty queue.
func NewQueue() *Queue { return &Queue{fairqueue.New(max(1, runtime.GOMAXPROCS(0)/2))} }

// Waiting returns how many jobs are waiting for their turn.
func (q *Queue) Waiting() int { return q.jobs.Waiting() }

// NewMeter returns a meter. The caller must call [Meter.Release] when the work is done.
func (q *Queue) NewMeter(payer Payer) *Meter { return &Meter{queue: q.jobs, Payer: payer} }

// LightOnly returns a meter that fails with [ErrHeavy] where another would wait for a turn.
func LightOnly() *Meter { return &Meter{whenHeavy: failIfHeavy} }

// With returns a context in which the store's work, and any that is passed to
// [Spend], is counted on a meter.
func With(ctx context.Context, m *Meter) context.Context {
	return context.WithValue(ctx, meterKey{}, m)
}

// Of returns the context's meter, or nil.
func Of(ctx context.Context) *Meter {
	m, _ := ctx.Value(meterKey{}).(*Meter)
	return m
}

// Spend counts work on the context's meter, if it has one. Call it before a step of
// known cost, or between small steps. It may wait for a turn in the fair queue, and after
// an error the work must stop.
func Spend(ctx context.Context, actions int) error {
	m := Of(ctx)
	if m == nil {
		return nil
	}
	if m.job == nil && m.actions+actions > LightActions {
		if err := m.becomeHeavy(ctx); err != nil {
			return err
		}
	}
	if m.job != nil && m.actions-m.yieldedAt > sliceActions {
		m.yieldedAt = m.actions
		if err := m.job.Yield(ctx); err != nil {
			return fmt.Errorf("%w: %w", ErrBusy, err)
		}
	}
	m.actions += actions
	return nil
}

// Add counts work that can no longer be refused, such as answering after a commit.
func (m *Meter) Add(actions int) {
	if m != nil {
		m.actions += actions
	}
}

// Release charges for the work so far and leaves the fair queue. Call it before waiting on
// anything slow, such as the client. The meter may be used again.
func (m *Meter) Release() {
	if m == nil {
		return
	}
	// Charging comes first, so that the client's next job sees what this one cost.
	if m.actions > LightActions && m.Payer.Budget != nil {
		m.Payer.Budget.ChargeWork(m.actions)
	}
	if m.job != nil {
		m.job.Leave()
	}
	m.job, m.actions, m.yieldedAt = nil, 0, 0
}

func (m *Meter) becomeHeavy(ctx context.Context) error {
	if m.whenHeavy == failIfHeavy {
		return ErrHeavy
	}
	if err := m.checkBudget(); err != nil {
		return err
	}
	if m.whenHeavy == joinQueue {
		ctx, cancel := context.WithTimeout(ctx, queueWait)
		defer cancel()
		if err := m.EnterQueue(ctx); err != nil {
			return err
		}
		// The client's jobs ahead of this one may have used its budget up.
		if err := m.checkBudget(); err != nil {
			m.Release()
			return err
		}
	}
	m.admitted = true
	return nil
}

// checkBudget is skipped once a request has been admitted, so that it can finish.
func (m *Meter) checkBudget() error {
	if m.admitted || m.Payer.Budget == nil {
		return nil
	}
	return m.Payer.Budget.AllowHeavy()
}

// EnterQueue waits for the payer's turn at heavy work.
func (m *Meter) EnterQueue(ctx context.Context) (err error) {
	m.job, err = m.queue.Enter(ctx, fairqueue.Client{Address: m.Payer.Address, Player: m.Payer.PlayerID}, cmp.Or(m.Payer.MaxJobs, math.MaxInt))
	if err != nil && !errors.Is(err, ErrQueueFull) {
		return fmt.Errorf("%w: %w", ErrBusy, err)
	}
	return err
}

// OutsideQueue takes the context's meter out of the fair queue until restore is called, for
// work that waits for a lock in Postgres or holds one.
func OutsideQueue(ctx context.Context) (restore func()) {
	m := Of(ctx)
	if m == nil || m.whenHeavy != joinQueue {
		return func() {}
	}
	m.Release()
	m.whenHeavy = skipQueue
	return func() { m.whenHeavy = joinQueue }
}

// TakeStorage asks for room in the database, and pays for it.
func TakeStorage(ctx context.Context, bytes int) error {
	if err := AllowStorage(ctx, bytes); err != nil {
		return err
	}
	ChargeStorage(ctx, bytes)
	return nil
}

// AllowStorage asks the context's budget, if it has one, for room in the database.
func AllowStorage(ctx context.Context, bytes int) error {
	if m := Of(ctx); m != nil && m.Payer.Budget != nil {
		return m.Payer.Budget.AllowStorage(bytes)
	}
	return nil
}

// ChargeStorage tells the context's budget, if it has one, of bytes already added.
func ChargeStorage(ctx context.Context, bytes int) {
	if m := Of(ctx); m != nil && m.Payer.Budget != nil && bytes > 0 {
		m.Payer.Budget.ChargeStorage(bytes)
	}
}

// UseReserve tells the context's budget, if it has one, that the request plays in a contest.
func UseReserve(ctx context.Context) {
	if m := Of(ctx); m != nil && m.Payer.Budget != nil {
		m.Payer.Budget.UseReserve()
	}
}
