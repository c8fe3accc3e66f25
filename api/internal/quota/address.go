package quota

import (
	"context"
	"net/netip"
	"sync"
	"time"
)

const (
	// maxDelay is the longest that a pace holds anything up.
	maxDelay = time.Second
	// turnWait leaves a request time for Postgres afterwards.
	turnWait = 3 * time.Second
)

// A Pace is a kind of cheap thing that an address may have only so many of a second.
// Delaying them slows a client that sends as fast as it is answered, which refusing
// them would not.
type Pace int

// The paces.
const (
	APICalls Pace = iota
	Files
	Refusals
	Messages
	paces
)

var paceNames = [paces]string{"api_calls", "files", "refusals", "messages"}

// An Address is what everyone at one address is using.
type Address struct {
	ledger  *Ledger
	limited bool

	anonymous            *account
	signUps, codeSignUps bucket
	unknownTokens        bucket
	work, storage        bucket
	paces                [paces]bucket
	lookups, edits       chan struct{}

	inFlight, streams, connections gauge
}

// Address returns the account of an address; see [NetworkOf].
func (l *Ledger) Address(network netip.Prefix) *Address {
	if !l.limits.PerClient {
		return l.everyone
	}
	return lookUp(l.addresses, network, func() *Address {
		a := &Address{
			ledger: l, limited: true, anonymous: l.newAccount(),
			signUps: newBucket(l.limits.SignUps), codeSignUps: newBucket(l.limits.CodeSignUps),
			unknownTokens: newBucket(l.limits.UnknownTokens),
			work:          newBucket(l.limits.AddressWork), storage: newBucket(l.limits.Storage),
			lookups: make(chan struct{}, l.limits.Lookups), edits: make(chan struct{}, l.limits.Edits),
		}
		for kind, r := range l.limits.Paces {
			a.paces[kind] = newBucket(r)
		}
		return a
	})
}

// Pace counts one thing of a kind, and waits if the address has had too many.
func (a *Address) Pace(ctx context.Context, kind Pace) {
	if !a.limited || a.paces[kind].Allow() {
		return
	}
	start := time.Now()
	ctx, cancel := context.WithTimeout(ctx, maxDelay)
	defer cancel()
	// Wait refuses to queue past the deadline, so a flood leaves no lasting debt.
	if a.paces[kind].Wait(ctx) != nil {
		<-ctx.Done()
	}
	a.ledger.metrics.delayed.WithLabelValues(paceNames[kind]).Add(time.Since(start).Seconds())
}

// ChargeFile counts a large file as many, once it has been sent.
func (a *Address) ChargeFile(bytes int64) {
	if a.limited && bytes > SmallBytes && a.paces[Files].until(0) < maxDelay {
		a.paces[Files].charge(int(bytes / SmallBytes))
	}
}

// TakeSignUp counts a sign-up.
func (a *Address) TakeSignUp() error {
	if !a.limited {
		return nil
	}
	return takeOne(a.signUps, AddressScope, "sign_ups", "sign-ups")
}

// AllowCodeSignUp refuses if too many have lately signed up with a right code.
func (a *Address) AllowCodeSignUp() error {
	if !a.limited || a.codeSignUps.Tokens() >= 1 {
		return nil
	}
	return refuse(AddressScope, "code_sign_ups", a.codeSignUps.until(1),
		"the limit is %v sign-ups with a code a second, with a burst of %d", a.codeSignUps.Limit(), a.codeSignUps.Burst())
}

// ChargeCodeSignUp counts a sign-up with a right code, once it has succeeded. If refused
// ones counted, a single code could use up a whole class's allowance.
func (a *Address) ChargeCodeSignUp() {
	if a.limited {
		a.codeSignUps.charge(1)
	}
}

// AllowUnknownToken refuses if the address has lately sent too many tokens that
// were nobody's, each of which costs a query.
func (a *Address) AllowUnknownToken() error {
	if !a.limited || a.unknownTokens.Tokens() >= 1 {
		return nil
	}
	return refuse(AddressScope, "unknown_tokens", a.unknownTokens.until(1), "your address has sent too many unknown tokens")
}

// ChargeUnknownToken counts a token that was nobody's.
func (a *Address) ChargeUnknownToken() {
	if a.limited {
		a.unknownTokens.charge(1)
	}
}

// BeginLookup waits until the address has few lookups under way. A lookup's cost is
// mostly Postgres's and cannot be counted, so this bounds the cores that it takes.
// It is safe to call end more than once.
func (a *Address) BeginLookup(ctx context.Context) (end func(), err error) {
	return a.takeTurn(ctx, a.lookups, "lookups", "lists and searches")
}

// BeginEdit is [Address.BeginLookup] for a write that may wait for a lock. It bounds
// the database connections that the address can hold.
func (a *Address) BeginEdit(ctx context.Context) (end func(), err error) {
	return a.takeTurn(ctx, a.edits, "edits", "changes to accounts, scenarios and contests")
}

func (a *Address) takeTurn(ctx context.Context, turns chan struct{}, reason, what string) (end func(), err error) {
	if !a.limited {
		return func() {}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, turnWait)
	defer cancel()
	select {
	case turns <- struct{}{}:
		return sync.OnceFunc(func() { <-turns }), nil
	case <-ctx.Done():
		return nil, refuse(AddressScope, reason, 0, "your address has too many %s waiting", what)
	}
}

func takeOne(b bucket, scope Scope, reason, what string) error {
	if b.Allow() {
		return nil
	}
	return refuse(scope, reason, b.until(1), "the limit is %v %s a second, with a burst of %d", b.Limit(), what, b.Burst())
}
