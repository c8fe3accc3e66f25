package api_test

import (
	"net/netip"
	"runtime"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store"
)

// fillLane takes every slot of the heavy lane for address 1, until the test ends or free is called.
func (c client) fillLane() (free func()) {
	c.tb.Helper()
	var meters []*store.Meter
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		meter := c.server.Store.NewMeter(store.Payer{Address: netip.MustParsePrefix("192.0.2.1/32")})
		require.NoError(c.tb, store.Spend(store.WithMeter(c.tb.Context(), meter), 1_000_000))
		meters = append(meters, meter)
	}
	free = func() {
		for _, meter := range meters {
			meter.Release()
		}
	}
	c.tb.Cleanup(free)
	return free
}

func (c client) awaitHeavyWaiting(jobs int) {
	c.tb.Helper()
	until(c.tb, "the heavy work is waiting", func() bool { return c.server.Store.Stats().HeavyWaiting == jobs })
}
