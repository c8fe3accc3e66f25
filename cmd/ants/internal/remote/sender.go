package remote

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

const (
	requestTimeout = time.Minute
	firstPause     = 100 * time.Millisecond
	longestPause   = 5 * time.Second
	// maxAttempts makes the pauses add up to about 20 seconds, enough for a restart.
	maxAttempts = 10
)

// A sender makes requests, and repeats those that a busy server or a lost
// connection got in the way of. It reads whole bodies, so it cannot carry a stream.
type sender struct {
	http    *http.Client
	patient bool // it never gives up on a server that says it is busy
	notices terminal.Printer
	// reached is set by the first answer. Until then a failure more likely means a wrong address.
	reached atomic.Bool
}

func newSender(patient bool, notices terminal.Printer) *sender {
	return &sender{patient: patient, notices: notices, http: &http.Client{
		Timeout: requestTimeout,
		// Following a redirect would turn a move into a GET, and might take the token to another host.
		CheckRedirect: func(next *http.Request, _ []*http.Request) error {
			return errors.New("the server redirects to " + next.URL.Redacted())
		},
	}}
}

type repeatableKey struct{}

// safeToRepeat marks a write as one that may be sent twice.
func safeToRepeat(ctx context.Context) context.Context {
	return context.WithValue(ctx, repeatableKey{}, true)
}

// Do implements [client.HttpRequestDoer].
func (s *sender) Do(request *http.Request) (*http.Response, error) {
	repeatable := request.Method == http.MethodGet || request.Context().Value(repeatableKey{}) != nil
	if !repeatable && strings.Contains(request.URL.Path, "/v1/games") {
		// The server answers a repeat with the first result, so no move is made twice.
		request.Header.Set("Idempotency-Key", rand.Text())
		repeatable = true
	}
	ctx, pause := request.Context(), firstPause
	for attempt := 1; ; attempt++ {
		response, err := s.attempt(request)
		if err != nil && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		busy, isBusy := errors.AsType[*client.Error](err)
		nothingWasDone := isBusy && busy.Status == http.StatusTooManyRequests
		worthRepeating := nothingWasDone || err != nil && repeatable && s.reached.Load()
		hasTime := attempt < maxAttempts || isBusy && s.patient
		if !worthRepeating || !hasTime {
			return response, err
		}
		wait := pause
		if isBusy {
			wait = max(wait, busy.RetryAfter)
		}
		if wait >= time.Second {
			s.notices.Linef(terminal.Dim, "Waiting %v: %v", wait, err)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		pause = min(2*pause, longestPause)
	}
}

// attempt makes a request once. A busy server's answer comes back as an error.
func (s *sender) attempt(request *http.Request) (response *http.Response, err error) {
	request = request.Clone(request.Context())
	if request.GetBody != nil {
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
	if response, err = s.http.Do(request); err != nil {
		return nil, err
	}
	defer response.Body.Close()
	s.reached.Store(true)
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	if refusal, ok := errors.AsType[*client.Error](client.CheckResponse(response)); ok && refusal.IsTemporary() {
		return nil, refusal
	}
	response.Body = io.NopCloser(bytes.NewReader(body)) // the check may have read it
	return response, nil
}
