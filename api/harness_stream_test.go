package api_test

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// A stream reads server-sent events, and checks each update against the spec.
type stream struct {
	tb     testing.TB
	header http.Header
	lines  *bufio.Reader
}

func (c client) follow(path string) stream {
	c.tb.Helper()
	request := c.request(http.MethodGet, path, nil)
	response, err := c.server.http.Do(request)
	require.NoError(c.tb, err)
	c.tb.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(c.tb, http.StatusOK, response.StatusCode)
	require.NoError(c.tb, conforms(reply{request: request, status: response.StatusCode, header: response.Header}))
	return stream{c.tb, response.Header, bufio.NewReader(response.Body)}
}

// message returns the next message's fields. A comment is the field "".
func (s stream) message() map[string]string {
	s.tb.Helper()
	fields := map[string]string{}
	for {
		line, err := s.lines.ReadString('\n')
		require.NoError(s.tb, err)
		if line == "\n" {
			return fields
		}
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		fields[name] = value
	}
}

func (s stream) update() (update wire.Update) {
	s.tb.Helper()
	message := s.message()
	for message[""] == "heartbeat" {
		message = s.message()
	}
	require.Equal(s.tb, "update", message["event"], "%.200v", message)
	require.NoError(s.tb, matches(spec().Components.Schemas["Update"].Value, message["data"]))
	require.NoError(s.tb, encodesLikeItsStruct("Update", message["data"]+"\n"))
	require.NoError(s.tb, json.Unmarshal([]byte(message["data"]), &update))
	require.Equal(s.tb, strconv.Itoa(update.Version), message["id"])
	return update
}

// eventsTo reads updates up to a version, and returns their events.
func (s stream) eventsTo(version int) (events []wire.Event) {
	s.tb.Helper()
	for {
		update := s.update()
		if events = append(events, update.Events...); update.Version >= version {
			return events
		}
	}
}

// ends requires the game's last message, and then nothing.
func (s stream) ends() {
	s.tb.Helper()
	require.Equal(s.tb, map[string]string{"event": "end", "data": "{}"}, s.message())
	s.closes()
}

func (s stream) closes() {
	s.tb.Helper()
	rest, err := io.ReadAll(s.lines)
	require.NoError(s.tb, err)
	require.Empty(s.tb, string(rest))
}
