package api

import (
	"math"
	"net/netip"
	"strconv"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"
	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"github.com/antsvsbees/ants/domain"
)

const (
	burstSeconds = 5
	// Sign-ups are slow, with a burst that lets a classroom behind one address in.
	signUpRate  = 2
	signUpBurst = 200
	maxBuckets  = 100_000
)

// A limiter keeps a token bucket for each client of this server. A nil limiter
// allows everything.
type limiter struct {
	what    string
	rate    float64
	burst   int
	buckets *otter.Cache[bucketKey, *rate.Limiter]
}

// A bucketKey has one of its fields set.
type bucketKey struct {
	player  uuid.UUID
	network netip.Prefix
}

func newLimiters(perSecond float64) (requests, signUps *limiter) {
	if perSecond == 0 {
		return nil, nil
	}
	build := func(what string, perSecond float64, burst int) *limiter {
		return &limiter{what, perSecond, burst, otter.Must(&otter.Options[bucketKey, *rate.Limiter]{MaximumSize: maxBuckets})}
	}
	return build("requests", perSecond, int(min(math.Ceil(perSecond*burstSeconds), math.MaxInt32))),
		build("sign-ups", min(perSecond/2, signUpRate), signUpBurst)
}

func (l *limiter) take(c echo.Context, key bucketKey) error {
	if l == nil {
		return nil
	}
	bucket, _ := l.buckets.ComputeIfAbsent(key, func() (*rate.Limiter, bool) { return rate.NewLimiter(rate.Limit(l.rate), l.burst), false })
	if bucket.Allow() {
		return nil
	}
	wait := max(1, int(math.Ceil((1-bucket.Tokens())/l.rate)))
	c.Response().Header().Set(echo.HeaderRetryAfter, strconv.Itoa(wait))
	return domain.Errorf(codeRateLimited, "the limit is %v %s a second, with a burst of %d; try again in %d s", l.rate, l.what, l.burst, wait)
}

// addressKey counts an IPv6 /64 as one client, since one client is given it all.
func addressKey(c echo.Context) bucketKey {
	address, _ := netip.ParseAddr(c.RealIP())
	address = address.Unmap()
	network, _ := address.Prefix(min(64, address.BitLen()))
	return bucketKey{network: network}
}
