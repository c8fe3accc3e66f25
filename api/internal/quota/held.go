package quota

import "sync/atomic"

// SmallBytes is the size up to which a request or an answer is not counted as in
// flight, so that ordinary moves go on whatever large ones are doing. The bound on
// connections bounds their sum.
const SmallBytes = 32 * kib

// A total is how much of something the whole server holds.
type total struct {
	held         atomic.Int64
	limit        int64
	reason, unit string
}

// A gauge is one address's part of a total.
type gauge struct {
	held   atomic.Int64
	limit  int64 // 0 for none
	server *total
}

// hold counts an amount until release is called.
func (g *gauge) hold(amount int64) (release func()) {
	g.held.Add(amount)
	g.server.held.Add(amount)
	return func() {
		g.held.Add(-amount)
		g.server.held.Add(-amount)
	}
}

// allow refuses if more would pass the address's limit or the server's.
func (g *gauge) allow(more int64) error {
	switch server := g.server; {
	case g.limit > 0 && g.held.Load()+more > g.limit:
		return refuse(AddressScope, server.reason, 0, "your address has its limit of %d %s", g.limit, server.unit)
	case server.held.Load()+more > server.limit:
		return refuse(ServerScope, server.reason, 0, "this server has its limit of %d %s", server.limit, server.unit)
	}
	return nil
}

// reserve holds an amount, or reports which limit is full.
func (g *gauge) reserve(amount int64) (release func(), err error) {
	release = g.hold(amount) // first, so that two callers cannot both find room
	if err = g.allow(0); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

// OpenStream counts a stream until release is called.
func (a *Address) OpenStream() (release func(), err error) { return a.streams.reserve(1) }

// ReserveBytes makes room for a large request that is about to be read.
func (a *Address) ReserveBytes(bytes int) (release func(), err error) {
	return a.inFlight.reserve(int64(bytes))
}

// HoldBytes counts an answer while it is being sent. It cannot refuse, since a write
// is made by then. Instead no heavy work begins while a bound is passed.
func (a *Address) HoldBytes(bytes int) (release func()) {
	if bytes <= SmallBytes {
		return func() {}
	}
	return a.inFlight.hold(int64(bytes))
}
