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
type account struct{ requests, work bucket }

func (l *Ledger) newAccount() *account {
	return &account{requests: newBucket(l.limits.Requests), work: newBucket(l.limits.Work)}
}

// A Client is a player at an address. It is a [meter.Budget].
type Client struct {
	*Address
	own   *account // nil if there are no limits for clients
	scope Scope    // of own
}

// Client returns a player at the address, or for the zero id its callers without a token.
func (a *Address) Client(player uuid.UUID) *Client {
	if !a.limited || player == uuid.Nil {
		return &Client{a, a.anonymous, AddressScope}
	}
	return &Client{a, lookUp(a.ledger.players, player, a.ledger.newAccount), PlayerScope}
}

// Payer describes the client to the store.
func (c *Client) Payer(network netip.Prefix, player uuid.UUID) meter.Payer {
	payer := meter.Payer{Address: network, PlayerID: player, Budget: c}
	if c.limited {
		payer.MaxJobs = c.ledger.limits.HeavyJobs
	}
	return payer
}

// TakeRequest counts a request.
func (c *Client) TakeRequest() error {
	if !c.limited {
		return nil
	}
	return takeOne(c.own.requests, c.scope, "requests", "requests")
}

// AllowHeavy refuses while the client or its address is in debt for work, or while
// too much is in flight.
func (c *Client) AllowHeavy() error {
	if c.limited {
		const message = "%s used up the budget for heavy work, such as simulations and large games"
		switch own, shared := c.own.work.until(0), c.work.until(0); {
		case shared > own:
			return refuse(AddressScope, "work", shared, message, "your address has")
		case own > 0:
			return refuse(c.scope, "work", own, message, "you have")
		}
	}
	return c.allowMoreBytes()
}

// ChargeWork counts work against the client and its address.
func (c *Client) ChargeWork(actions int) {
	if c.limited {
		c.own.work.charge(actions)
		c.work.charge(actions)
	}
}

// AllowStorage refuses a write while the address is in debt. A large one needs half the
// burst, so that one player's forks cannot stop their classmates' moves.
func (c *Client) AllowStorage(bytes int) error {
	if !c.limited {
		return nil
	}
	keep := 0.0
	if bytes > smallWrite {
		keep = c.ledger.limits.Storage.Burst / 2
	}
	if wait := c.storage.until(keep); wait > 0 {
		return refuse(AddressScope, "storage", wait, "your address may add %.0f kB a second to the database", c.ledger.limits.Storage.PerSecond/1000)
	}
	return nil
}

// ChargeStorage counts a write against the address. The debt stops at one burst, so that
// the turn clock does not lock an address out long after its games end.
func (c *Client) ChargeStorage(bytes int) {
	if c.limited && c.storage.Tokens() > -c.ledger.limits.Storage.Burst {
		c.storage.charge(bytes)
	}
}
