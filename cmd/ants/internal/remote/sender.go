package remote

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

const (
	requestTimeout = time.Minute
	firstPause     = 100 * time.Millisecond
	longestPause   = 5 * time.Second
	// maxFailures makes the pauses add up to about a minute, enough for a restart.
	maxFailures = 18
)

// A sender makes requests, and retries those that meet a busy server or a lost
// connection. It reads whole bodies, so it cannot carry a stream.
type sender struct {
	http    *http.Client
	patient bool // it never gives up on a server that says it is unavailable
	notices terminal.Printer
	// expected is set once the address is known to be right. Until then a lost connection is not retried.
	expected atomic.Bool
}

func newSender(patient bool, notices terminal.Printer) *sender {
	return &sender{patient: patient, notices: notices, http: &http.Client{
		Timeout: requestTimeout,
		// Following a redirect would turn a move into a GET, and might take the token to another host.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

type repeatableKey struct{}

// safeToRepeat marks a write as one that may be sent twice.
func safeToRepeat(ctx context.Context) context.Context {
	return context.WithValue(ctx, repeatableKey{}, true)
}

// Do implements [client.HttpRequestDoer].
func (s *sender) Do(request *http.Request) (*http.Response, error) {
	policy := retryPolicy{sender: s, repeatable: request.Method == http.MethodGet || request.Context().Value(repeatableKey{}) != nil}
	if !policy.repeatable && strings.Contains(request.URL.Path, "/v1/games") {
		// The server answers a repeat with the first result, so no move is made twice.
		request.Header.Set("Idempotency-Key", rand.Text())
		policy.repeatable = true
	}
	retryable, err := retryablehttp.FromRequest(request)
	if err != nil {
		return nil, err
	}
	retrier := retryablehttp.Client{
		HTTPClient: s.http, RetryWaitMin: firstPause, RetryWaitMax: longestPause, RetryMax: math.MaxInt,
		CheckRetry: policy.check, Backoff: policy.backoff,
		ErrorHandler: func(_ *http.Response, err error, _ int) (*http.Response, error) { return nil, err },
	}
	return retrier.Do(retryable)
}

// A retryPolicy decides the retries of one request. Its cases are in testdata/retries.json.
type retryPolicy struct {
	*sender
	repeatable bool
	failures   int
	last       error
}

func (p *retryPolicy) check(ctx context.Context, response *http.Response, err error) (retry bool, _ error) {
	if err == nil {
		p.expected.Store(true)
		if target, err := response.Location(); err == nil && response.StatusCode/100 == 3 {
			response.Body.Close()
			return false, errors.New("the server redirects to " + target.Redacted())
		}
		err = temporaryFailure(response)
	}
	if err == nil || ctx.Err() != nil {
		return false, cmp.Or(ctx.Err(), err)
	}
	p.last = err
	refusal, answered := errors.AsType[*client.Error](err)
	if answered && refusal.Status == http.StatusTooManyRequests {
		return true, err // nothing was done, and the server has said when to come back
	}
	p.failures++
	isSafe := p.repeatable || neverConnected(err)
	hasTime := p.failures < maxFailures || answered && p.patient
	return isSafe && hasTime && p.expected.Load(), err
}

func (p *retryPolicy) backoff(first, longest time.Duration, attempt int, _ *http.Response) time.Duration {
	wait := retryablehttp.DefaultBackoff(first, longest, attempt, nil)
	if refusal, ok := errors.AsType[*client.Error](p.last); ok {
		wait = max(wait, refusal.RetryAfter)
	}
	if wait >= time.Second {
		p.notices.Linef(terminal.Dim, "Waiting %v: %v", wait, p.last)
	}
	return wait
}

// temporaryFailure reads a response into memory. It returns an error if the body is cut
// short or says that the server is busy.
func temporaryFailure(response *http.Response) error {
	body, err := io.ReadAll(response.Body)
	response.Body.Close()
	if err != nil {
		return err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	if refusal, ok := errors.AsType[*client.Error](client.CheckResponse(response)); ok && refusal.IsTemporary() {
		return refusal
	}
	response.Body = io.NopCloser(bytes.NewReader(body)) // the check may have read it
	return nil
}

func neverConnected(err error) bool {
	failure, ok := errors.AsType[*net.OpError](err)
	return ok && failure.Op == "dial"
}
