package quota

import (
	"math"
	"time"

	"golang.org/x/time/rate"
)

// A bucket is a token bucket that can go into debt. That lets a request be charged
// after its cost is known, and lets one that costs more than the burst be made at all.
type bucket struct{ *rate.Limiter }

func newBucket(r Rate) bucket {
	return bucket{rate.NewLimiter(rate.Limit(r.PerSecond), int(min(math.Ceil(r.Burst), math.MaxInt32)))}
}

// charge takes tokens, whether or not there are any.
func (b bucket) charge(tokens int) {
	for now := time.Now(); tokens > 0; tokens -= b.Burst() {
		b.ReserveN(now, min(tokens, b.Burst()))
	}
}

// until returns how long it will be before the bucket holds so many tokens.
func (b bucket) until(tokens float64) time.Duration {
	return time.Duration(max(0, tokens-b.Tokens()) / float64(b.Limit()) * float64(time.Second))
}
