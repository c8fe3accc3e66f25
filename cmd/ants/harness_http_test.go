package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/storetest"
)

// The default scenario is won by one request.
const (
	placeThrower = `{"ant_type": "thrower", "place": "tunnel_0_0"}`
	winningTurns = `{"moves": [` + placeThrower + `], "count": 20}`
	winningScore = 10020
)

var httpClient = &http.Client{Timeout: storetest.Patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// A caller sends requests to one server, as a player if it has a token.
type caller struct{ url, token string }

func (s *server) anonymous() caller { return caller{url: s.url} }

func (s *server) signUp(t *testing.T, name string) caller {
	t.Helper()
	return caller{s.url, s.anonymous().post(t, "/v1/players", fmt.Sprintf(`{"name": %q}`, name)).Token}
}

func (c caller) on(s *server) caller { return caller{s.url, c.token} }

// A reply is a response, with those fields of any JSON body that tests read.
type reply struct {
	status int
	header http.Header
	text   string

	ID, Token, Code, Player          string
	Version, Turn, Food, Score, Rank int
	GameStatus                       any `json:"status"` // a number in a problem
	Events                           []replyEvent
	Items                            []reply
	LastID                           string `json:"last_id"`
}

type replyEvent struct {
	Version   int
	Type      string
	AntType   string `json:"ant_type"`
	Place, By string
}

// try takes headers as names and values in turn.
func (c caller) try(method, path, body string, headers ...string) (reply, error) {
	request, err := http.NewRequest(method, c.url+path, strings.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	r := reply{status: response.StatusCode, header: response.Header, text: string(text)}
	if err == nil && len(text) > 0 && strings.Contains(r.header.Get("Content-Type"), "json") && r.header.Get("Content-Encoding") == "" {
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

func (c caller) statusOf(t *testing.T, path string, headers ...string) int {
	t.Helper()
	return c.send(t, http.MethodGet, path, "", headers...).status
}

// get and post fail the test unless the request succeeds.
func (c caller) get(t *testing.T, path string, headers ...string) reply {
	t.Helper()
	return c.send(t, http.MethodGet, path, "", headers...).succeeded(t)
}

func (c caller) post(t *testing.T, path, body string, headers ...string) reply {
	t.Helper()
	return c.send(t, http.MethodPost, path, body, headers...).succeeded(t)
}

func (r reply) succeeded(t *testing.T) reply {
	t.Helper()
	require.Less(t, r.status, http.StatusMultipleChoices, r.text)
	return r
}

// newGame returns the path of a new ranked game on the default scenario.
func (c caller) newGame(t *testing.T) string {
	t.Helper()
	return "/v1/games/" + c.post(t, "/v1/games", "").ID
}

func (c caller) wonGame(t *testing.T) string {
	t.Helper()
	game := c.newGame(t)
	require.Equal(t, winningScore, c.post(t, game+"/turns", winningTurns).Score)
	return game
}

func idOf(gamePath string) string { return strings.TrimPrefix(gamePath, "/v1/games/") }

// dial opens a bare connection, for a request that no client would send.
func (c caller) dial(t *testing.T) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.url, "http://"))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(storetest.Patience)))
	return conn
}

// beginPost sends all of a request but its body, and returns once the handler is
// waiting for that.
func (c caller) beginPost(t *testing.T, path, key string, length int) net.Conn {
	t.Helper()
	conn := c.dial(t)
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: ants\r\nAuthorization: Bearer %s\r\nIdempotency-Key: %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n",
		path, c.token, key, length)
	const proceed = "HTTP/1.1 100 Continue\r\n\r\n"
	answer := make([]byte, len(proceed))
	_, err := io.ReadFull(conn, answer)
	require.NoError(t, err)
	require.Equal(t, proceed, string(answer))
	return conn
}

// A watcher reads a game's stream.
type watcher struct{ *bufio.Reader }

func (c caller) watch(t *testing.T, game string) watcher {
	t.Helper()
	response, err := httpClient.Get(c.url + game + "/stream")
	require.NoError(t, err)
	t.Cleanup(func() { response.Body.Close() })
	require.Equal(t, http.StatusOK, response.StatusCode)
	return watcher{bufio.NewReader(response.Body)}
}

func (w watcher) next(t *testing.T) (update reply) {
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

// rest returns what is left once the server has closed the stream cleanly.
func (w watcher) rest(t *testing.T) string {
	t.Helper()
	text, err := io.ReadAll(w)
	require.NoError(t, err)
	return string(text)
}
