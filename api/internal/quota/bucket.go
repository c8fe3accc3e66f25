package quota

import (
	"math"
	"sync"
	"time"
)

// A bucket is a token bucket that can go into debt, which x/time/rate's cannot. That lets
// a request be charged after its cost is known, and lets one that costs more than the
// burst be made at all. A nil bucket never runs out.
type bucket struct {
	Rate

	mu       sync.Mutex
	tokens   float64
	filledAt time.Time
}

func newBucket(r Rate) *bucket {
	if r == (Rate{}) {
		return nil
	}
	return &bucket{Rate: r, tokens: r.Burst, filledAt: time.Now()}
}

// charge takes tokens, whether or not there are any, and returns how many are left.
func (b *bucket) charge(tokens int) (balance float64) {
	if b == nil {
		return math.Inf(1)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	b.tokens = min(b.Burst, b.tokens+b.PerSecond*now.Sub(b.filledAt).Seconds()) - float64(tokens)
	b.filledAt = now
	return b.tokens
}

func (b *bucket) balance() float64 { return b.charge(0) }

func (b *bucket) refund() { b.charge(-1) }

// take takes a token if there is one.
func (b *bucket) take() bool {
	taken := b.charge(1) >= 0
	if !taken {
		b.refund()
	}
	return taken
}

// until returns how long it will be before the bucket holds so many tokens.
func (b *bucket) until(tokens float64) time.Duration {
	if missing := tokens - b.balance(); missing > 0 {
		return time.Duration(missing / b.PerSecond * float64(time.Second))
	}
	return 0
}

// refusal says that the bucket has no token for one more of something.
func (b *bucket) refusal(scope Scope, reason, what string) error {
	return refuse(scope, reason, b.until(1), "the limit is %v %s a second, with a burst of %.0f", b.PerSecond, what, b.Burst)
}
