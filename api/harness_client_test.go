package api_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
)

// A client calls a server, and checks every response against the spec.
type client struct {
	tb      testing.TB
	server  *server
	token   string
	headers []string // names and values, in turn
}

// in returns the client for use in a subtest.
func (c client) in(tb testing.TB) client {
	tb.Helper()
	c.tb = tb
	return c
}

// with returns a client that also sends a header.
func (c client) with(name, value string) client {
	c.headers = append(slices.Clip(c.headers), name, value)
	return c
}

func (c client) as(token string) client {
	c.token = token
	return c
}

func (c client) get(path string) reply { c.tb.Helper(); return c.do(http.MethodGet, path, "") }
func (c client) post(path, body string) reply {
	c.tb.Helper()
	return c.do(http.MethodPost, path, body)
}
func (c client) delete(path string) reply { c.tb.Helper(); return c.do(http.MethodDelete, path, "") }

// metrics reads them as the operator would, with none of the client's headers.
func (c client) metrics() string {
	c.tb.Helper()
	return client{tb: c.tb, server: c.server}.get("/metrics").is(http.StatusOK).body
}

// hasOpenStreams also works once the server has stopped.
func (c client) hasOpenStreams(count int) bool {
	metrics := httptest.NewRecorder()
	c.server.Metrics().ServeHTTP(metrics, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return strings.Contains(metrics.Body.String(), fmt.Sprintf("\nants_open_streams %d\n", count))
}

func (c client) do(method, path, body string) reply {
	c.tb.Helper()
	return c.send(c.request(method, path, strings.NewReader(body)))
}

func (c client) request(method, path string, body io.Reader) *http.Request {
	c.tb.Helper()
	request, err := http.NewRequestWithContext(c.tb.Context(), method, c.server.url+path, body)
	require.NoError(c.tb, err)
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	for i := 0; i < len(c.headers); i += 2 {
		request.Header.Set(c.headers[i], c.headers[i+1])
	}
	return request
}

func (c client) send(request *http.Request) reply {
	c.tb.Helper()
	response, err := c.server.http.Do(request)
	require.NoError(c.tb, err)
	defer response.Body.Close()
	var content io.Reader = response.Body
	if response.Header.Get("Content-Encoding") == "gzip" && request.Method != http.MethodHead {
		content, err = gzip.NewReader(content)
		require.NoError(c.tb, err)
	}
	body, err := io.ReadAll(content)
	require.NoError(c.tb, err)
	r := reply{tb: c.tb, request: request, status: response.StatusCode, header: response.Header, body: string(body)}
	assert.NoError(c.tb, conforms(r), "%s", r)
	return r
}

// A reply is a whole response, uncompressed.
type reply struct {
	tb      testing.TB
	request *http.Request
	status  int
	header  http.Header
	body    string
}

func (r reply) String() string {
	return fmt.Sprintf("%s %.200s gave %d %.600s", r.request.Method, r.request.URL.RequestURI(), r.status, r.body)
}

func (r reply) is(status int) reply {
	r.tb.Helper()
	require.Equal(r.tb, status, r.status, "%s", r)
	return r
}

// read requires a success, and decodes it.
func read[T any](r reply) (value T) {
	r.tb.Helper()
	require.Less(r.tb, r.status, http.StatusMultipleChoices, "%s", r)
	require.NoError(r.tb, json.Unmarshal([]byte(r.body), &value))
	return value
}

// game reads a Game or an Update.
func (r reply) game() wire.Update { r.tb.Helper(); return read[wire.Update](r) }

func (r reply) problem() (problem wire.Problem) {
	_ = json.Unmarshal([]byte(r.body), &problem) // anything else has no code
	return problem
}

func (r reply) refused(code string) wire.Problem {
	r.tb.Helper()
	require.Equal(r.tb, code, r.problem().Code, "%s", r)
	return r.problem()
}

// faults returns the fields that the response finds fault with.
func (r reply) faults() []string {
	return wire.Map(r.problem().Errors, func(e wire.FieldError) string { return e.Field })
}

// invalid requires a refusal of exactly these fields.
func (r reply) invalid(fields ...string) {
	r.tb.Helper()
	r.refused("invalid_request")
	assert.ElementsMatch(r.tb, fields, r.faults(), "%s", r)
}

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
