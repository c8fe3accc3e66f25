package quota

import (
	"runtime"
	"time"
)

const (
	kib, mib = 1 << 10, 1 << 20
	// usualRateLimit is the request rate that the other allowances are made for. A
	// higher one raises them in proportion.
	usualRateLimit = 1000
)

// A Rate is an allowance that fills steadily, up to Burst. The zero value is no limit.
type Rate struct{ PerSecond, Burst float64 }

// A Bound limits how much is held at once.
type Bound struct{ Address, Server int64 }

// Limits are the table in docs/api.md, under "Sharing a server".
type Limits struct {
	// PerClient turns on everything but the bounds of the whole server.
	PerClient bool

	// For each player, or for everyone without a token at one address.
	Requests Rate
	Work     Rate // in the store's actions

	// For each player.
	Guesses Rate // wrong codes of devices and sign-ins

	// For each address.
	AddressGuesses Rate
	SignUps        Rate
	CodeSignUps    Rate // those with a right code for a contest, which are not among SignUps
	AddressWork    Rate
	Traffic        Rate // in requests; any more are delayed, not refused
	Storage        Rate // in bytes
	ContestTraffic Rate // a reserve, which a contest's rounds and moves use first
	ContestStorage Rate // likewise
	HeavyJobs      int  // waiting or under way
	Calls          int  // under way, of any kind; any more wait
	Lookups, Edits int  // under way
	// SlotWait is how long a lookup or an edit waits for those ahead of it.
	SlotWait time.Duration

	InFlight    Bound // bytes of large requests and answers
	Streams     Bound
	Connections Bound
}

// LimitsFor returns the limits that go with a request rate, where 0 is no limit.
func LimitsFor(rateLimit float64, maxStreams int) Limits {
	scale := min(max(1, rateLimit/usualRateLimit), 1000)
	scaled := func(perSecond, burst float64) Rate { return Rate{scale * perSecond, scale * burst} }
	streams := Bound{int64(max(2000, maxStreams/5)), int64(maxStreams)}
	return Limits{
		PerClient: rateLimit > 0,

		Requests: Rate{rateLimit, max(1, 5*rateLimit)},
		Work:     scaled(10e6, 60e6),

		Guesses: Rate{1.0 / 60, 10},

		AddressGuesses: Rate{0.2, 200},
		SignUps:        Rate{min(rateLimit/2, 2), 200},
		CodeSignUps:    Rate{min(rateLimit/2, 2), 2000}, // a whole class signs up at once
		AddressWork:    scaled(13e6, 90e6),
		Traffic:        scaled(2000, 10_000),
		Storage:        scaled(900e3, 4e6), // a minute of it and the largest write are under 60 MB
		ContestTraffic: scaled(150, 200_000),
		ContestStorage: scaled(75e3, 100e6),
		HeavyJobs:      256,
		Calls:          6 * int(scale),
		Lookups:        max(1, runtime.GOMAXPROCS(0)/2),
		Edits:          4,
		SlotWait:       10 * time.Second, // a whole class may be ahead in the queue

		InFlight:    Bound{16 * mib, 128 * mib},
		Streams:     streams,
		Connections: Bound{streams.Address + 3000, streams.Server + 10_000},
	}
}
