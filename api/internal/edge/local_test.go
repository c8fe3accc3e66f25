package edge

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyADirectCallerOnLoopbackIsLocal(t *testing.T) {
	t.Parallel()
	isLocal := func(change func(*http.Request)) bool {
		request := httptest.NewRequest(http.MethodGet, "http://127.0.0.1:8080/metrics", nil)
		request.RemoteAddr = "127.0.0.1:50000"
		change(request)
		return IsLocal(request)
	}
	assert.True(t, isLocal(func(*http.Request) {}))
	assert.True(t, isLocal(func(r *http.Request) { r.Host, r.RemoteAddr = "[::1]:8080", "[::1]:50000" }))
	assert.True(t, isLocal(func(r *http.Request) { r.Host = "LocalHost" }))

	assert.False(t, isLocal(func(r *http.Request) { r.RemoteAddr = "192.0.2.1:50000" }))
	assert.False(t, isLocal(func(r *http.Request) { r.Host = "ants.example" }))
	assert.False(t, isLocal(func(r *http.Request) { r.ProtoMinor = 0 }))
	for _, header := range relayHeaders {
		assert.False(t, isLocal(func(r *http.Request) { r.Header.Set(header, "") }), header)
	}
}
