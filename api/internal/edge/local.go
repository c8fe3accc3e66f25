package edge

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// relayHeaders are added by proxies, and by a browser that acts for a page.
var relayHeaders = []string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Via", "Origin"}

// IsLocal reports whether a request was made on this machine and not merely relayed by it.
// The Host gives away a page that has pointed its own name at loopback. HTTP/1.0 gives
// away nginx, which by default adds no header.
func IsLocal(request *http.Request) bool {
	peer, _ := parseHop(request.RemoteAddr)
	name := (&url.URL{Host: request.Host}).Hostname()
	host, _ := parseHop(name)
	relayed := slices.ContainsFunc(relayHeaders, func(header string) bool { return request.Header.Values(header) != nil })
	return peer.IsLoopback() && (host.IsLoopback() || strings.EqualFold(name, "localhost")) && request.ProtoAtLeast(1, 1) && !relayed
}
