package api_test

import (
	"net/netip"
	"runtime"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/storetest"
)

// fillQueue takes every slot of the fair queue for address 1, until the test ends or free is called.
func (c client) fillQueue() (free func()) {
	c.tb.Helper()
	var meters []*meter.Meter
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		m := c.server.Store.Heavy.NewMeter(meter.Payer{Address: netip.MustParsePrefix("192.0.2.1/32")})
		require.NoError(c.tb, meter.Spend(meter.With(c.tb.Context(), m), 1_000_000))
		meters = append(meters, m)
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
	storetest.Eventually(c.tb, "the heavy work is waiting", func() bool { return c.server.Store.Heavy.Waiting() == jobs })
}
