package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/internal/lane"
)

const (
	// lightActions is the work that a request may do outside the lane, free of charge.
	lightActions = 5000
	// sliceActions is the work that a request does in the lane before others get a turn.
	sliceActions = 100_000
	// laneWait leaves a request time for Postgres afterwards.
	laneWait = 3 * time.Second
)

// Errors for heavy work that was not done, and may be asked for again.
var (
	// ErrBusy means that other heavy work took up the server for too long.
	ErrBusy = errors.New("the server is busy with heavy work")
	// ErrQueueFull means that the payer's address has too much heavy work waiting.
	ErrQueueFull = lane.ErrQueueFull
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
}

// A Meter paces the work of one request, which is counted in actions: an action is
// about what one insect's go costs the engine. A request that has done more than a
// few thousand is heavy. It is charged to its payer's budget, and goes on only in a
// lane that leaves half the cores to the rest, taking turns with other clients'.
//
// A Meter is for one goroutine. Without one, work is neither paced nor charged.
type Meter struct {
	lane  *lane.Lane
	payer Payer
	// whenHeavy is what happens when the work passes lightActions.
	whenHeavy heavyPolicy

	actions   int // since the last release
	yieldedAt int
	admitted  bool
	job       *lane.Job
}

type heavyPolicy int

const (
	joinLane    heavyPolicy = iota
	skipLane                // for work that holds a database connection, and so must not wait
	failIfHeavy             // fail with errHeavy
)

var errHeavy = errors.New("the work is heavy")

type meterKey struct{}

// NewMeter returns a meter. The caller must call [Meter.Release] when the work is done.
func (s *Store) NewMeter(payer Payer) *Meter { return &Meter{lane: s.lane, payer: payer} }

// WithMeter returns a context in which the store's work, and any that is passed to
// [Spend], is counted on a meter.
func WithMeter(ctx context.Context, m *Meter) context.Context {
	return context.WithValue(ctx, meterKey{}, m)
}

func meterOf(ctx context.Context) *Meter {
	m, _ := ctx.Value(meterKey{}).(*Meter)
	return m
}

// Spend counts work on the context's meter, if it has one. Call it before a step of
// known cost, or between small steps. It may wait for a turn in the lane, and after
// an error the work must stop.
func Spend(ctx context.Context, actions int) error {
	m := meterOf(ctx)
	if m == nil {
		return nil
	}
	if m.job == nil && m.actions+actions > lightActions {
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

// Release charges for the work so far and leaves the lane. Call it before waiting on
// anything slow, such as the client. The meter may be used again.
func (m *Meter) Release() {
	if m == nil {
		return
	}
	// Charging comes first, so that the client's next job sees what this one cost.
	if m.actions > lightActions && m.payer.Budget != nil {
		m.payer.Budget.ChargeWork(m.actions)
	}
	if m.job != nil {
		m.job.Leave()
	}
	m.job, m.actions, m.yieldedAt = nil, 0, 0
}

func (m *Meter) becomeHeavy(ctx context.Context) error {
	if m.whenHeavy == failIfHeavy {
		return errHeavy
	}
	if err := m.checkBudget(); err != nil {
		return err
	}
	if m.whenHeavy == joinLane {
		ctx, cancel := context.WithTimeout(ctx, laneWait)
		defer cancel()
		if err := m.enterLane(ctx); err != nil {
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
	if m.admitted || m.payer.Budget == nil {
		return nil
	}
	return m.payer.Budget.AllowHeavy()
}

func (m *Meter) enterLane(ctx context.Context) (err error) {
	m.job, err = m.lane.Enter(ctx, lane.Client{Address: m.payer.Address, Player: m.payer.PlayerID}, cmp.Or(m.payer.MaxJobs, math.MaxInt))
	if err != nil && !errors.Is(err, ErrQueueFull) {
		return fmt.Errorf("%w: %w", ErrBusy, err)
	}
	return err
}

// outsideLane takes the context's meter out of the lane until restore is called, for
// work that waits for a lock in Postgres or holds one.
func outsideLane(ctx context.Context) (restore func()) {
	m := meterOf(ctx)
	if m == nil || m.whenHeavy != joinLane {
		return func() {}
	}
	m.Release()
	m.whenHeavy = skipLane
	return func() { m.whenHeavy = joinLane }
}

// takeStorage asks for room in the database, and pays for it.
func takeStorage(ctx context.Context, bytes int) error {
	if err := allowStorage(ctx, bytes); err != nil {
		return err
	}
	chargeStorage(ctx, bytes)
	return nil
}

// allowStorage asks the context's budget, if it has one, for room in the database.
func allowStorage(ctx context.Context, bytes int) error {
	if m := meterOf(ctx); m != nil && m.payer.Budget != nil {
		return m.payer.Budget.AllowStorage(bytes)
	}
	return nil
}

// chargeStorage tells the context's budget, if it has one, of bytes already added.
func chargeStorage(ctx context.Context, bytes int) {
	if m := meterOf(ctx); m != nil && m.payer.Budget != nil && bytes > 0 {
		m.payer.Budget.ChargeStorage(bytes)
	}
}
