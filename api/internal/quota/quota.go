// Package quota keeps one client from taking what the others need. It counts, on
// this server, what each player and each address is using.
//
// Signing up is free, so whatever is costly counts against the address too. Its
// allowances leave room for a class and a fast bot to share it.
package quota

import (
	"net/netip"
	"runtime"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/antsvsbees/ants/store/cache"
)

const (
	kib, mib = 1 << 10, 1 << 20
	// usualRateLimit is the request rate that the other allowances are made for. A
	// higher one raises them in proportion.
	usualRateLimit = 1000
	burstSeconds   = 5

	maxPlayers, maxAddresses = 100_000, 30_000
)

// A Rate is an allowance that fills at a steady pace, up to Burst.
type Rate struct{ PerSecond, Burst float64 }

// Limits are a server's allowances and bounds.
type Limits struct {
	// PerClient turns on everything but the bounds of the whole server.
	PerClient bool

	// For each player, or for everyone without a token at one address.
	Requests Rate
	Work     Rate // in the store's actions

	// For each address. A request over one of the paces is delayed, not refused.
	SignUps        Rate
	CodeSignUps    Rate // those with a right code for a contest, which are not among SignUps
	UnknownTokens  Rate
	AddressWork    Rate
	Storage        Rate // in bytes
	Paces          [paces]Rate
	HeavyJobs      int // waiting or under way
	Lookups, Edits int // under way

	InFlight    Bound // bytes of large requests and answers
	Streams     Bound
	Connections Bound
}

// A Bound limits how much is held at once.
type Bound struct{ Address, Server int64 }

// LimitsFor returns the limits that go with a request rate, where 0 is no limit.
func LimitsFor(rateLimit float64, maxStreams int) Limits {
	scale := min(max(1, rateLimit/usualRateLimit), 1000)
	scaled := func(perSecond, burst float64) Rate { return Rate{scale * perSecond, scale * burst} }
	requests := Rate{rateLimit, rateLimit * burstSeconds}
	streams := Bound{int64(max(1000, maxStreams/10)), int64(maxStreams)}
	return Limits{
		PerClient: rateLimit > 0,

		Requests: requests,
		Work:     scaled(10e6, 60e6),

		SignUps:       Rate{min(rateLimit/2, 2), 200},
		CodeSignUps:   Rate{min(rateLimit/2, 2), 2000}, // a whole class signs up at once
		UnknownTokens: requests,
		AddressWork:   scaled(13e6, 90e6),
		Storage:       scaled(900e3, 4e6), // a minute of it and the largest write are under 60 MB
		Paces: [paces]Rate{
			APICalls: scaled(2000, 2000),
			Files:    scaled(2000, 20_000), // a class loads the web game at once
			Refusals: scaled(100, 200),
			Messages: scaled(2000, 2000),
		},
		HeavyJobs: 256,
		Edits:     4,
		Lookups:   max(1, runtime.GOMAXPROCS(0)/2),

		InFlight:    Bound{16 * mib, 128 * mib},
		Streams:     streams,
		Connections: Bound{streams.Address + 1500, streams.Server + 10_000},
	}
}

// A Ledger holds what a server's clients are using. It is safe for concurrent use.
type Ledger struct {
	limits  Limits
	metrics metrics

	addresses cache.Cache[netip.Prefix, *Address]
	players   cache.Cache[uuid.UUID, *account]
	// everyone stands for every address when there are no limits for clients, and for a
	// trusted proxy's connections.
	everyone *Address

	inFlight, streams, connections gauge
}

// NewLedger returns an empty ledger, which reports to a registry.
func NewLedger(limits Limits, registry prometheus.Registerer) *Ledger {
	l := &Ledger{
		limits:    limits,
		addresses: cache.OfCount[netip.Prefix, *Address](maxAddresses),
		players:   cache.OfCount[uuid.UUID, *account](maxPlayers),
	}
	l.everyone = &Address{ledger: l}
	l.metrics = newMetrics(l, registry)
	return l
}

// OpenStreams counts the streams being served.
func (l *Ledger) OpenStreams() int { return int(l.streams.Load()) }

// NetworkOf returns what counts as one address: for IPv6 a /64, since one client
// is given a whole one.
func NetworkOf(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	network, _ := address.Prefix(min(64, address.BitLen())) // a missing address gives the zero prefix
	return network
}

func lookUp[Key comparable, Value any](known cache.Cache[Key, Value], key Key, create func() Value) Value {
	if value, found := known.GetIfPresent(key); found {
		return value
	}
	return known.SetUnless(key, create(), func(Value) bool { return true })
}
