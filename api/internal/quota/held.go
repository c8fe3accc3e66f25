package quota

import "sync/atomic"

// SmallBytes is the size up to which a request or an answer is not counted as in
// flight, so that ordinary moves go on whatever large ones are doing. The bound on
// connections bounds their sum.
const SmallBytes = 32 * kib

// A gauge is how much of something is being held.
type gauge struct{ atomic.Int64 }

// hold adds to an address's gauge and the server's, until release is called.
func hold(address, server *gauge, amount int64) (release func()) {
	address.Add(amount)
	server.Add(amount)
	return func() {
		address.Add(-amount)
		server.Add(-amount)
	}
}

// over returns whose bound a pair of gauges would pass with more added, or "".
func (a *Address) over(address, server *gauge, bound Bound, more int64) Scope {
	switch {
	case a.limited && address.Load()+more > bound.Address:
		return AddressScope
	case server.Load()+more > bound.Server:
		return ServerScope
	}
	return ""
}

// tryHold is hold, unless that would pass a bound. Then it returns whose.
func (a *Address) tryHold(address, server *gauge, bound Bound, amount int64) (release func(), over Scope) {
	release = hold(address, server, amount) // first, so that two callers cannot both find room
	if over = a.over(address, server, bound, 0); over != "" {
		release()
		return nil, over
	}
	return release, ""
}

// ReserveBytes makes room for a large request that is about to be read.
func (a *Address) ReserveBytes(bytes int) (release func(), err error) {
	release, over := a.tryHold(&a.inFlight, &a.ledger.inFlight, a.ledger.limits.InFlight, int64(bytes))
	return release, tooManyBytes(over)
}

// HoldBytes counts an answer while it is being sent. It cannot refuse, since a write
// is made by then. Instead no heavy work begins while a bound is passed.
func (a *Address) HoldBytes(bytes int) (release func()) {
	if bytes <= SmallBytes {
		return func() {}
	}
	return hold(&a.inFlight, &a.ledger.inFlight, int64(bytes))
}

func (a *Address) allowMoreBytes() error {
	return tooManyBytes(a.over(&a.inFlight, &a.ledger.inFlight, a.ledger.limits.InFlight, 1))
}

func tooManyBytes(over Scope) error {
	if over == "" {
		return nil
	}
	return refuse(over, "bytes_in_flight", 0, "%s too many large requests and answers still being sent", holders[over])
}

// OpenStream counts a stream until it is closed.
func (a *Address) OpenStream() (closed func(), err error) {
	bound := a.ledger.limits.Streams
	closed, over := a.tryHold(&a.streams, &a.ledger.streams, bound, 1)
	if over == "" {
		return closed, nil
	}
	limit := map[Scope]int64{AddressScope: bound.Address, ServerScope: bound.Server}[over]
	return nil, refuse(over, "streams", 0, "%s its limit of %d open streams", holders[over], limit)
}

var holders = map[Scope]string{AddressScope: "your address has", ServerScope: "this server has"}
