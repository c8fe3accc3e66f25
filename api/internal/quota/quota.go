// Package quota keeps one client from taking what the others need. It counts, on
// this server, what each player and each address is using.
//
// Signing up is free, so whatever is costly counts against the address too. Its
// allowances leave room for a class and a fast bot to share it.
package quota

import (
	"net/netip"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/antsvsbees/ants/store/cache"
)

const maxPlayers, maxAddresses = 100_000, 30_000

// A Ledger holds what a server's clients are using. It is safe for concurrent use.
type Ledger struct {
	limits    Limits
	addresses cache.Cache[netip.Prefix, *Address]
	players   cache.Cache[uuid.UUID, *account]
	// unlimited stands for every address when there are no limits for clients, and for a
	// trusted proxy's connections.
	unlimited *Address

	inFlight, streams, connections total

	refusals *prometheus.CounterVec
	delay    prometheus.Counter
}

// NewLedger returns an empty ledger, which reports to a registry.
func NewLedger(limits Limits, registry prometheus.Registerer) *Ledger {
	metrics := promauto.With(registry)
	l := &Ledger{
		limits:      limits,
		addresses:   cache.OfCount[netip.Prefix, *Address](maxAddresses),
		players:     cache.OfCount[uuid.UUID, *account](maxPlayers),
		inFlight:    total{limit: limits.InFlight.Server, reason: "bytes_in_flight", unit: "bytes in large requests and answers that are still being sent"},
		streams:     total{limit: limits.Streams.Server, reason: "streams", unit: "open streams"},
		connections: total{limit: limits.Connections.Server, reason: "connections", unit: "open connections"},
		refusals: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "ants_held_back_total", Help: "Requests, messages and connections turned away, by whose limit it was and which.",
		}, []string{"scope", "reason"}),
		delay: metrics.NewCounter(prometheus.CounterOpts{Name: "ants_paced_seconds_total", Help: "Time for which addresses were throttled."}),
	}
	l.unlimited = l.newAddress(Limits{})
	for name, t := range map[string]*total{"ants_bytes_in_flight": &l.inFlight, "ants_open_streams": &l.streams, "ants_open_connections": &l.connections} {
		metrics.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: "The number of " + t.unit + "."}, func() float64 { return float64(t.held.Load()) })
	}
	return l
}

// RecordRefusal adds a refusal to the metrics.
func (l *Ledger) RecordRefusal(r *LimitError) {
	l.refusals.WithLabelValues(string(r.Scope), r.reason).Inc()
}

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
