//go:build crash && linux

package crashtest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/storetest"
)

const keyHeader = "Idempotency-Key"

var httpClient = &http.Client{Timeout: storetest.Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// A caller sends each request exactly once, as a player if it has a token.
type caller struct{ url, token string }

// A reply is a response, with those fields of any JSON body that the checks read.
type reply struct {
	status int
	header http.Header
	text   string

	ID, Token, Code, Player          string
	Version, Turn, Food, Score, Rank int
	GameStatus                       any `json:"status"` // a number in a problem
	Events                           []replyEvent
	Items                            []reply

	LastID      string `json:"last_id"`
	DeviceCode  string `json:"device_code"`
	UserCode    string `json:"user_code"`
	AccessToken string `json:"access_token"`
}

type replyEvent struct {
	Version   int
	Type      string
	AntType   string `json:"ant_type"`
	Place, By string
}

func (s *server) anonymous() caller { return caller{url: s.url} }

func (s *server) signUp(t *testing.T, name string) caller {
	t.Helper()
	return caller{s.url, s.anonymous().post(t, "/v1/players", fmt.Sprintf(`{"name": %q}`, name)).Token}
}

// open takes headers as names and values in turn.
func (c caller) open(method, path, body string, headers ...string) (*http.Response, error) {
	request, err := http.NewRequest(method, c.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if c.token != "" {
		headers = append(headers, "Authorization", "Bearer "+c.token)
	}
	for ; len(headers) > 0; headers = headers[2:] {
		request.Header.Set(headers[0], headers[1])
	}
	return httpClient.Do(request)
}

func (c caller) try(method, path, body string, headers ...string) (reply, error) {
	response, err := c.open(method, path, body, headers...)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	r := reply{status: response.StatusCode, header: response.Header, text: string(text)}
	if err == nil && strings.Contains(r.header.Get("Content-Type"), "json") {
		err = json.Unmarshal(text, &r)
	}
	return r, err
}

// send returns the reply, whatever its status.
func (c caller) send(t *testing.T, method, path, body string, headers ...string) reply {
	t.Helper()
	r, err := c.try(method, path, body, headers...)
	require.NoError(t, err)
	return r
}

func (c caller) get(t *testing.T, path string) reply {
	t.Helper()
	return c.send(t, http.MethodGet, path, "").succeeded(t)
}

func (c caller) post(t *testing.T, path, body string) reply {
	t.Helper()
	return c.send(t, http.MethodPost, path, body).succeeded(t)
}

func (r reply) succeeded(t *testing.T) reply {
	t.Helper()
	require.Less(t, r.status, http.StatusMultipleChoices, r.text)
	return r
}

// follow opens a game's stream, and returns a function that waits for its next update.
func (c caller) follow(t *testing.T, game string) (next func() reply) {
	t.Helper()
	response, err := c.open(http.MethodGet, game+"/stream", "")
	require.NoError(t, err)
	t.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func() (update reply) {
		for !strings.HasPrefix(lines.Text(), "data: ") {
			require.True(t, lines.Scan(), "the stream ended: %v", lines.Err())
		}
		require.NoError(t, json.Unmarshal(lines.Bytes()[len("data: "):], &update))
		lines.Scan() // the blank line that ends an event
		return update
	}
}
