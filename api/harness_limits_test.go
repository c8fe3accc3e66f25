package api_test

import (
	"runtime"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store"
)

// fillLane takes every slot of the heavy lane, until the test ends or free is called.
func (c client) fillLane() (free func()) {
	c.tb.Helper()
	var meters []*store.Meter
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		meter := c.server.Store.NewMeter(store.Payer{})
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

func (c client) awaitLockWait() {
	c.tb.Helper()
	watcher := c.connect()
	until(c.tb, "a query waits for a lock", func() (waiting bool) {
		require.NoError(c.tb, watcher.QueryRow(c.tb.Context(), `
			select count(*) > 0 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`).Scan(&waiting))
		return waiting
	})
}
