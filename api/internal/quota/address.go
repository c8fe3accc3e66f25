package quota

import (
	"context"
	"net/netip"
	"sync"
	"time"
)

// maxDelay is the longest that throttling holds anything up.
const maxDelay = 2 * time.Second

// An Address is what everyone at one address is using.
type Address struct {
	ledger    *Ledger
	anonymous *account

	signUps, codeSignUps, work     *bucket
	guesses                        *bucket
	traffic, storage               *bucket
	contestTraffic, contestStorage *bucket
	calls, lookups, edits          chan struct{} // semaphores; no limit if they have no capacity
	inFlight, streams, connections gauge
}

// Address returns the account of an address; see [NetworkOf].
func (l *Ledger) Address(network netip.Prefix) *Address {
	if !l.limits.PerClient {
		return l.unlimited
	}
	return lookUp(l.addresses, network, func() *Address { return l.newAddress(l.limits) })
}

func (l *Ledger) newAddress(limits Limits) *Address {
	return &Address{
		ledger: l, anonymous: newAccount(limits), guesses: newBucket(limits.AddressGuesses),
		signUps: newBucket(limits.SignUps), codeSignUps: newBucket(limits.CodeSignUps), work: newBucket(limits.AddressWork),
		traffic: newBucket(limits.Traffic), storage: newBucket(limits.Storage),
		contestTraffic: newBucket(limits.ContestTraffic), contestStorage: newBucket(limits.ContestStorage),
		calls: make(chan struct{}, limits.Calls), lookups: make(chan struct{}, limits.Lookups), edits: make(chan struct{}, limits.Edits),
		inFlight:    gauge{limit: limits.InFlight.Address, server: &l.inFlight},
		streams:     gauge{limit: limits.Streams.Address, server: &l.streams},
		connections: gauge{limit: limits.Connections.Address, server: &l.connections},
	}
}

// Throttle counts traffic that is worth so many requests, and waits if the address is over
// its rate. A delay slows a client that sends as fast as it is answered, which a refusal
// would not. Hanging up does not shorten it, or that would be a way around it.
func (a *Address) Throttle(requests int) {
	if requests == 0 {
		return
	}
	delay := min(a.traffic.until(0), maxDelay)
	if delay < maxDelay { // so that a flood leaves no lasting debt
		a.traffic.charge(requests)
	}
	if delay > 0 {
		a.ledger.delay.Add(delay.Seconds())
		time.Sleep(delay)
	}
}

// BeginCall waits until the address has few calls under way. Otherwise a burst of thousands would
// queue for Postgres ahead of everyone else's. A slow call soon stops counting, so the address
// keeps its rate of traffic. It is safe to call end more than once.
func (a *Address) BeginCall() (end func()) {
	if cap(a.calls) == 0 || a.traffic == nil {
		return func() {}
	}
	a.calls <- struct{}{}
	seconds := float64(cap(a.calls)) / a.traffic.PerSecond
	overdue := time.AfterFunc(time.Duration(seconds*float64(time.Second)), func() { <-a.calls })
	return func() {
		if overdue.Stop() {
			<-a.calls
		}
	}
}

// TakeSignUp counts a sign-up.
func (a *Address) TakeSignUp() error {
	if !a.signUps.take() {
		return a.signUps.refusal(AddressScope, "sign_ups", "sign-ups")
	}
	return nil
}

// AllowCodeSignUp refuses if too many have lately signed up with a right code.
func (a *Address) AllowCodeSignUp() error {
	if a.codeSignUps.balance() < 1 {
		return a.codeSignUps.refusal(AddressScope, "code_sign_ups", "sign-ups with a code")
	}
	return nil
}

// ChargeCodeSignUp counts a sign-up with a right code, once it has succeeded. If refused
// ones counted, a single code could use up a whole class's allowance.
func (a *Address) ChargeCodeSignUp() { a.codeSignUps.charge(1) }

// BeginLookup waits until the address has few lookups under way. A lookup's cost is
// mostly Postgres's and cannot be counted, so this bounds the cores that it takes.
// It is safe to call end more than once.
func (a *Address) BeginLookup(ctx context.Context) (end func(), err error) {
	return a.acquire(ctx, a.lookups, "lookups", "lists and searches")
}

// BeginEdit is [Address.BeginLookup] for a write that may wait for a lock. It bounds
// the database connections that the address can hold.
func (a *Address) BeginEdit(ctx context.Context) (end func(), err error) {
	return a.acquire(ctx, a.edits, "edits", "changes to accounts, scenarios and contests")
}

func (a *Address) acquire(ctx context.Context, slots chan struct{}, reason, what string) (release func(), err error) {
	if cap(slots) == 0 {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, a.ledger.limits.SlotWait)
	defer cancel()
	select {
	case slots <- struct{}{}:
		return sync.OnceFunc(func() { <-slots }), nil
	case <-ctx.Done():
		return nil, refuse(AddressScope, reason, 0, "your address has too many %s waiting", what)
	}
}
