package quota

import (
	"net/netip"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/meter"
)

// smallWrite is the most that a move, a new game on a built-in scenario or the like
// adds to the database.
const smallWrite = 12 * kib

// An account is what one player is using, or everyone without a token at an address.
type account struct {
	requests, work, guesses *bucket
}

func newAccount(limits Limits) *account {
	return &account{requests: newBucket(limits.Requests), work: newBucket(limits.Work), guesses: newBucket(limits.Guesses)}
}

// A Client is a player at an address, for one request. It is a [meter.Budget].
type Client struct {
	*Address
	// Payer describes the client to the store.
	Payer meter.Payer
	// OnReserve, if set, is called when the reserve has paid for the request.
	OnReserve func()

	own       *account
	scope     Scope // of own
	onReserve bool
}

// Client returns a player at an address, or for the zero id its callers without a token.
func (l *Ledger) Client(network netip.Prefix, player uuid.UUID) *Client {
	address := l.Address(network)
	c := &Client{Address: address, own: address.anonymous, scope: AddressScope}
	c.Payer = meter.Payer{Address: network, PlayerID: player, Budget: c}
	if !l.limits.PerClient {
		return c
	}
	c.Payer.MaxJobs = l.limits.HeavyJobs
	if player != uuid.Nil {
		c.own, c.scope = lookUp(l.players, player, func() *account { return newAccount(l.limits) }), PlayerScope
	}
	return c
}

// UseReserve pays for the request from the address's reserve for contests. A class's
// programs all play at once, and would otherwise be slowed as one flood.
func (c *Client) UseReserve() {
	if !c.onReserve && c.contestTraffic.take() {
		c.traffic.refund() // it was throttled before its game was known
		if c.OnReserve != nil {
			c.OnReserve()
		}
	}
	c.onReserve = true
}

// TakeRequest counts a request.
func (c *Client) TakeRequest() error {
	if !c.own.requests.take() {
		return c.own.requests.refusal(c.scope, "requests", "requests")
	}
	return nil
}

// AllowHeavy refuses while the client or its address is in debt for work, or while
// too much is in flight.
func (c *Client) AllowHeavy() error {
	const message = "%s used up the budget for heavy work, such as simulations and large games"
	switch own, shared := c.own.work.until(0), c.work.until(0); {
	case shared > own:
		return refuse(AddressScope, "work", shared, message, "your address has")
	case own > 0:
		return refuse(c.scope, "work", own, message, "you have")
	}
	return c.inFlight.allow(1)
}

// ChargeWork counts work against the client and its address.
func (c *Client) ChargeWork(actions int) {
	c.own.work.charge(actions)
	c.work.charge(actions)
}

// AllowStorage refuses a write while the address is in debt. A large one needs half the
// burst, so that one player's forks cannot stop their classmates' moves.
func (c *Client) AllowStorage(bytes int) error {
	if c.storesOnReserve() {
		return nil
	}
	limit, needed := c.ledger.limits.Storage, 0.0
	if bytes > smallWrite {
		needed = limit.Burst / 2
	}
	if wait := c.storage.until(needed); wait > 0 {
		return refuse(AddressScope, "storage", wait, "your address may add %.0f kB a second to the database", limit.PerSecond/1000)
	}
	return nil
}

// ChargeStorage counts a write against the address. The debt for small ones stops at one
// burst, so that the turn clock does not lock an address out long after its games end.
func (c *Client) ChargeStorage(bytes int) {
	switch {
	case c.storesOnReserve():
		c.contestStorage.charge(bytes)
	case bytes > smallWrite || c.storage.balance() > -c.ledger.limits.Storage.Burst:
		c.storage.charge(bytes)
	}
}

func (c *Client) storesOnReserve() bool { return c.onReserve && c.contestStorage.balance() > 0 }
