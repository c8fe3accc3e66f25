package quota

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// onFakeTime runs a test with the default limits. Its new players are all at one address.
func onFakeTime(t *testing.T, test func(t *testing.T, newPlayer func() *Client)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ledger := NewLedger(LimitsFor(usualRateLimit, 10_000), prometheus.NewRegistry())
		test(t, func() *Client { return ledger.Client(netip.MustParsePrefix("192.0.2.1/32"), uuid.New()) })
	})
}

// storeAll makes writes of a size until one is refused, and returns the bytes stored.
func storeAll(c *Client, size int) (stored int) {
	for ; c.AllowStorage(size) == nil; stored += size {
		c.ChargeStorage(size)
	}
	return stored
}

func TestAClientThatWaitsAsToldIsLetIn(t *testing.T) {
	onFakeTime(t, func(t *testing.T, newPlayer func() *Client) { //nolint:thelper // it is the test itself
		c := newPlayer()
		for name, limit := range map[string]struct {
			overspend func()
			ask       func() error
		}{
			"work":    {func() { c.ChargeWork(500e6) }, c.AllowHeavy},
			"storage": {func() { c.ChargeStorage(20e6) }, func() error { return c.AllowStorage(1e6) }},
		} {
			limit.overspend()
			refusal := RefusalIn(limit.ask())
			require.NotNil(t, refusal, name)
			time.Sleep(time.Duration(refusal.Seconds-1)*time.Second - time.Millisecond)
			require.Error(t, limit.ask(), "%s: a second sooner is too soon", name)
			time.Sleep(time.Second + 2*time.Millisecond)
			require.NoError(t, limit.ask(), name)
		}
	})
}

func TestAnAddressStoresUnderAMegabyteASecond(t *testing.T) {
	onFakeTime(t, func(t *testing.T, newPlayer func() *Client) { //nolint:thelper // it is the test itself
		const largestWrite = 1_300_000
		storeForAMinute := func(inContest bool) (stored int) {
			for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
				c := newPlayer()
				if inContest {
					c.UseReserve()
				}
				stored += storeAll(c, largestWrite) + storeAll(c, smallWrite)
			}
			return stored
		}
		assert.InDelta(t, 57e6, storeForAMinute(false), 3e6)
		assert.InDelta(t, 100e6+58e6, storeForAMinute(true), 4e6, "the reserve for contests")
		assert.InDelta(t, 57e6, storeForAMinute(true), 4e6, "once that is spent")
	})
}

func TestAFloodIsSlowedAndThenForgotten(t *testing.T) {
	onFakeTime(t, func(t *testing.T, newPlayer func() *Client) { //nolint:thelper // it is the test itself
		c, start := newPlayer(), time.Now()
		for range 10_000 + 3*2000 {
			c.Throttle(1)
		}
		assert.InDelta(t, 3, time.Since(start).Seconds(), 0.01)

		start = time.Now()
		for range 10_000 {
			go c.Throttle(1)
		}
		time.Sleep(maxDelay + time.Millisecond)
		c.Throttle(1)
		assert.InDelta(t, maxDelay.Seconds(), time.Since(start).Seconds(), 0.01)
	})
}

func TestAClassPlaysAContestUnslowedUntilTheReserveIsSpent(t *testing.T) {
	onFakeTime(t, func(t *testing.T, newPlayer func() *Client) { //nolint:thelper // it is the test itself
		play := func(students int) time.Duration {
			start := time.Now()
			for range 1000 * students {
				c := newPlayer()
				c.Throttle(1)
				c.UseReserve()
			}
			return time.Since(start)
		}
		assert.Zero(t, play(200))
		assert.InDelta(t, 20_000.0/(2000+150), play(30).Seconds(), 0.1)
	})
}

func TestAnAddressHasFewCallsUnderWayUnlessTheyAreSlow(t *testing.T) {
	onFakeTime(t, func(t *testing.T, newPlayer func() *Client) { //nolint:thelper // it is the test itself
		c, start := newPlayer(), time.Now()
		for range 100_000 {
			end := c.BeginCall()
			end()
			end()
		}
		assert.Zero(t, time.Since(start))
		for range 3 * 2000 {
			c.BeginCall() // and it never ends
		}
		assert.InDelta(t, 3, time.Since(start).Seconds(), 0.01, "they begin at the rate of traffic")
	})
}

func TestSignUpsWithACodeHaveTheirOwnAllowance(t *testing.T) {
	onFakeTime(t, func(t *testing.T, newPlayer func() *Client) { //nolint:thelper // it is the test itself
		c := newPlayer()
		var plain, withCode int
		for c.TakeSignUp() == nil {
			plain++
		}
		for ; c.AllowCodeSignUp() == nil; withCode++ {
			c.ChargeCodeSignUp()
		}
		assert.Equal(t, 200, plain)
		assert.Equal(t, 2000, withCode)
	})
}
