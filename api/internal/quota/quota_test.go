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

// onFakeTime runs a test on an address with the default limits.
func onFakeTime(t *testing.T, test func(*testing.T, *Address)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ledger := NewLedger(LimitsFor(usualRateLimit, 10_000), prometheus.NewRegistry())
		test(t, ledger.Address(NetworkOf(netip.MustParseAddr("192.0.2.1"))))
	})
}

func TestAClientThatWaitsAsToldIsLetIn(t *testing.T) {
	onFakeTime(t, func(t *testing.T, a *Address) { //nolint:thelper // it is the test itself
		c := a.Client(uuid.New())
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
	onFakeTime(t, func(t *testing.T, a *Address) { //nolint:thelper // it is the test itself
		const largestWrite = 1_300_000
		stored := 0
		for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
			for _, size := range []int{largestWrite, smallWrite} {
				for c := a.Client(uuid.New()); c.AllowStorage(size) == nil; c.ChargeStorage(size) {
					stored += size
				}
			}
		}
		assert.InDelta(t, 57e6, stored, 3e6)
	})
}

func TestAFloodIsSlowedAndThenForgotten(t *testing.T) {
	onFakeTime(t, func(t *testing.T, a *Address) { //nolint:thelper // it is the test itself
		start := time.Now()
		for range 2000 + 3*2000 {
			a.Pace(t.Context(), APICalls)
		}
		assert.InDelta(t, 3, time.Since(start).Seconds(), 0.01)

		start = time.Now()
		for range 10_000 {
			go a.Pace(t.Context(), APICalls)
		}
		time.Sleep(maxDelay + time.Millisecond)
		a.Pace(t.Context(), APICalls)
		assert.InDelta(t, maxDelay.Seconds(), time.Since(start).Seconds(), 0.01)
	})
}

func TestSignUpsWithACodeHaveTheirOwnAllowance(t *testing.T) {
	onFakeTime(t, func(t *testing.T, a *Address) { //nolint:thelper // it is the test itself
		var plain, withCode int
		for ; a.TakeSignUp() == nil; plain++ {
		}
		for ; a.AllowCodeSignUp() == nil; withCode++ {
			a.ChargeCodeSignUp()
		}
		assert.Equal(t, 200, plain)
		assert.Equal(t, 2000, withCode)
	})
}
