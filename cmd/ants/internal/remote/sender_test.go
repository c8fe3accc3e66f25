package remote

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// busyUntil answers 429 and 503 by turns until a time, with no network, so that
// the waiting can be done on a fake clock.
type busyUntil struct {
	until    time.Time
	attempts int
}

func (b *busyUntil) RoundTrip(*http.Request) (*http.Response, error) {
	answer := httptest.NewRecorder()
	if b.attempts++; time.Now().Before(b.until) {
		answer.Header().Set("Retry-After", "60")
		answer.WriteHeader([]int{http.StatusTooManyRequests, http.StatusServiceUnavailable}[b.attempts%2])
	}
	return answer.Result(), nil
}

func TestOnlyAPatientSenderOutwaitsALongBusySpell(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		send := func(patient bool) (attempts int, err error) {
			server := &busyUntil{until: time.Now().Add(time.Hour)}
			s := newSender(patient, terminal.NewPrinter(io.Discard))
			s.http = &http.Client{Transport: server}
			request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://127.0.0.1/v1/games", nil)
			require.NoError(t, err)
			response, err := s.Do(request)
			if err == nil {
				response.Body.Close()
			}
			return server.attempts, err
		}

		attempts, err := send(true)
		require.NoError(t, err)
		assert.Equal(t, 61, attempts, "one a minute, as asked")

		attempts, err = send(false)
		require.ErrorContains(t, err, "429")
		assert.Equal(t, maxAttempts, attempts)
	})
}

func TestAWriteWithoutAKeyIsRepeatedOnlyAfterA429(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		server := &busyUntil{until: time.Now().Add(time.Hour), attempts: 1} // so that it begins with the 429
		s := newSender(true, terminal.NewPrinter(io.Discard))
		s.http = &http.Client{Transport: server}
		api, err := client.New("http://127.0.0.1", client.WithHTTPClient(s))
		require.NoError(t, err)

		_, err = api.SignUp(t.Context(), nil, client.SignUpRequest{})
		require.ErrorContains(t, err, "503")
		assert.Equal(t, 1+2, server.attempts)
	})
}
