package remote

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// A retryCase is one of testdata/retries.json.
type retryCase struct {
	Name, Failure, Code           string
	Status, Wait                  int
	RetryAfter                    string `json:"retry_after"`
	Repeatable, Expected, Repeats bool
}

// A failingServer fails as a case says until a time. It uses no network, so that the
// waiting can be done on a fake clock.
type failingServer struct {
	retryCase
	until  time.Time
	bodies []string
}

func (f *failingServer) RoundTrip(request *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(request.Body)
	f.bodies = append(f.bodies, string(body))
	answer := httptest.NewRecorder()
	switch {
	case time.Now().After(f.until):
	case f.Failure == "refused":
		return nil, &net.OpError{Op: "dial", Err: syscall.ECONNREFUSED}
	case f.Failure == "lost":
		return nil, io.ErrUnexpectedEOF
	default:
		answer.Header().Set("Retry-After", f.RetryAfter)
		answer.Header().Set("Location", "/elsewhere")
		answer.WriteHeader(f.Status)
		_ = json.NewEncoder(answer).Encode(client.Problem{Code: f.Code, Detail: "failed"})
	}
	return answer.Result(), nil
}

// send makes a write while the server fails for a while, and returns the bodies that were sent.
func (c retryCase) send(t *testing.T, outage time.Duration, patient bool) (bodies []string, err error) {
	t.Helper()
	server := &failingServer{retryCase: c, until: time.Now().Add(outage)}
	s := newSender(patient, terminal.NewPrinter(io.Discard))
	s.http.Transport = server
	s.expected.Store(c.Expected)
	ctx := t.Context()
	if c.Repeatable {
		ctx = safeToRepeat(ctx)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://127.0.0.1/v1/players", strings.NewReader("{}"))
	require.NoError(t, err)
	response, err := s.Do(request)
	if err == nil {
		response.Body.Close()
	}
	return server.bodies, err
}

func TestRetriesFollowTheSharedCases(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/retries.json")
	require.NoError(t, err)
	var retries struct{ Cases []retryCase }
	require.NoError(t, json.Unmarshal(file, &retries))
	require.NotEmpty(t, retries.Cases)
	synctest.Test(t, func(t *testing.T) {
		for _, c := range retries.Cases {
			began := time.Now()
			bodies, err := c.send(t, 0, false)
			if !c.Repeats {
				assert.Len(t, bodies, 1, c.Name)
				continue
			}
			require.NoError(t, err, c.Name)
			assert.Equal(t, []string{"{}", "{}"}, bodies, c.Name)
			assert.GreaterOrEqual(t, time.Since(began), time.Duration(c.Wait)*time.Second, c.Name)
		}
	})
}

func TestHowLongASenderWaits(t *testing.T) {
	t.Parallel()
	limited := retryCase{Status: http.StatusTooManyRequests, RetryAfter: "1"}
	unavailable := retryCase{Status: http.StatusServiceUnavailable, Repeatable: true}
	down := retryCase{Failure: "refused", Expected: true}
	synctest.Test(t, func(t *testing.T) {
		for name, test := range map[string]struct {
			retryCase
			outage            time.Duration
			patient, succeeds bool
		}{
			"anyone outwaits a limit":           {limited, time.Hour, false, true},
			"anyone outwaits a restart":         {down, time.Minute, false, true},
			"nobody outwaits a dead server":     {down, 2 * time.Minute, true, false},
			"a bot outwaits a long outage":      {unavailable, time.Hour, true, true},
			"a person is told of a long outage": {unavailable, 2 * time.Minute, false, false},
		} {
			_, err := test.send(t, test.outage, test.patient)
			assert.Equal(t, test.succeeds, err == nil, name)
		}
	})
}
