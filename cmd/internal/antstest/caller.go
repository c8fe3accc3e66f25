package antstest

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

var HTTP = &http.Client{Timeout: storetest.Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// A Caller sends each request exactly once, as a player if it has a token.
type Caller struct{ URL, Token string }

func (s *Server) Anonymous() Caller { return Caller{URL: s.URL} }

func (s *Server) As(token string) Caller { return Caller{s.URL, token} }

func (s *Server) SignUp(t *testing.T, name string) Caller {
	t.Helper()
	return s.As(s.Anonymous().Post(t, "/v1/players", fmt.Sprintf(`{"name": %q}`, name)).Token)
}

// A Reply is a response, with those fields of any JSON body that tests read.
type Reply struct {
	Status int         `json:"-"`
	Header http.Header `json:"-"`
	Text   string      `json:"-"`

	ID, Token, Code, Player          string
	Version, Turn, Food, Score, Rank int
	GameStatus                       any `json:"status"` // a number in a problem
	Events                           []Event
	Items                            []Reply

	LastID      string `json:"last_id"`
	DeviceCode  string `json:"device_code"`
	UserCode    string `json:"user_code"`
	AccessToken string `json:"access_token"`
}

type Event struct {
	Version   int
	Type      string
	AntType   string `json:"ant_type"`
	Place, By string
}

// Try takes headers as names and values in turn.
func (c Caller) Try(method, path, body string, headers ...string) (Reply, error) {
	request, err := http.NewRequest(method, c.URL+path, strings.NewReader(body))
	if err != nil {
		return Reply{}, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := HTTP.Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	r := Reply{Status: response.StatusCode, Header: response.Header, Text: string(text)}
	if err == nil && len(text) > 0 && strings.Contains(r.Header.Get("Content-Type"), "json") && r.Header.Get("Content-Encoding") == "" {
		err = json.Unmarshal(text, &r)
	}
	return r, err
}

// Send returns the reply, whatever its status.
func (c Caller) Send(t *testing.T, method, path, body string, headers ...string) Reply {
	t.Helper()
	r, err := c.Try(method, path, body, headers...)
	require.NoError(t, err)
	return r
}

func (c Caller) StatusOf(t *testing.T, path string, headers ...string) int {
	t.Helper()
	return c.Send(t, http.MethodGet, path, "", headers...).Status
}

// Get and Post fail the test unless the request succeeds.
func (c Caller) Get(t *testing.T, path string, headers ...string) Reply {
	t.Helper()
	return c.Send(t, http.MethodGet, path, "", headers...).Succeeded(t)
}

func (c Caller) Post(t *testing.T, path, body string, headers ...string) Reply {
	t.Helper()
	return c.Send(t, http.MethodPost, path, body, headers...).Succeeded(t)
}

func (r Reply) Succeeded(t *testing.T) Reply {
	t.Helper()
	require.Less(t, r.Status, http.StatusMultipleChoices, r.Text)
	return r
}

// NewGame returns the path of a new ranked game on the default scenario.
func (c Caller) NewGame(t *testing.T) string {
	t.Helper()
	return "/v1/games/" + c.Post(t, "/v1/games", "").ID
}

// A Watcher reads a game's stream.
type Watcher struct{ *bufio.Reader }

// Watch opens a game's stream, with no token.
func (c Caller) Watch(t *testing.T, game string) Watcher {
	t.Helper()
	response, err := HTTP.Get(c.URL + game + "/stream")
	require.NoError(t, err)
	t.Cleanup(func() { response.Body.Close() })
	require.Equal(t, http.StatusOK, response.StatusCode)
	return Watcher{bufio.NewReader(response.Body)}
}

func (w Watcher) Next(t *testing.T) (update Reply) {
	t.Helper()
	for {
		line, err := w.ReadString('\n')
		require.NoError(t, err)
		if data, found := strings.CutPrefix(line, "data: "); found {
			require.NoError(t, json.Unmarshal([]byte(data), &update))
			return update
		}
	}
}
