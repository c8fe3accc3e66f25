package edge

import (
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnUntrustedProxyOnAPrivateNetworkIsPointedOutOnce(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ peer, forwardedFor, pointedOut string }{
		{"172.18.0.1:1", "192.0.2.1", "172.18.0.1"},
		{"169.254.1.1:1", "192.0.2.1", "169.254.1.1"},
		{"[::1]:1", "192.0.2.1", "::1"},
		{"127.0.0.1:1", "192.0.2.1, 10.0.0.7", "10.0.0.7"},
		{"127.0.0.1:1", "10.0.0.7", ""},
		{"172.18.0.1:1", "", ""},
		{"192.0.2.2:1", "192.0.2.1", ""},
	} {
		var log strings.Builder
		addressOf := ClientAddress(Proxies{netip.MustParsePrefix("127.0.0.1/32")}, slog.New(slog.NewTextHandler(&log, nil)))
		for range 2 {
			addressOf(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwardedFor}}})
		}
		if c.pointedOut == "" {
			assert.Empty(t, log.String(), c)
		} else {
			assert.Regexp(t, `^[^\n]*--trusted-proxies" address=`+c.pointedOut+`\n$`, log.String())
		}
	}
}
