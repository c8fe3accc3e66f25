package edge

import (
	"log/slog"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"github.com/antsvsbees/ants/api/internal/quota"
)

// Proxies are the networks whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

// Contain reports whether an address is that of a trusted proxy.
func (p Proxies) Contain(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool {
		return network.Contains(address) || network.Addr().Is4In6() && network.Contains(netip.AddrFrom16(address.As16()))
	})
}

// NetworkOf returns the address that a request counts against.
func NetworkOf(c echo.Context) netip.Prefix {
	address, _ := netip.ParseAddr(c.RealIP())
	return quota.NetworkOf(address)
}

// ClientAddress believes X-Forwarded-For as far back as the proxies are trusted.
// An entry that is no address ends the search at the proxy that wrote it.
func ClientAddress(trusted Proxies, logger *slog.Logger) echo.IPExtractor {
	hourly := rate.Sometimes{Interval: time.Hour}
	return func(request *http.Request) string {
		client, ok := parseHop(request.RemoteAddr)
		if !ok {
			return echo.ExtractIPDirect()(request)
		}
		hops := strings.Join(request.Header.Values(echo.HeaderXForwardedFor), ",")
		for hops != "" && trusted.Contain(client) {
			comma := strings.LastIndexByte(hops, ',')
			earlier, ok := parseHop(hops[comma+1:])
			if !ok {
				return client.String()
			}
			client, hops = earlier, hops[:max(0, comma)]
		}
		if hops != "" && (client.IsPrivate() || !client.IsGlobalUnicast()) {
			hourly.Do(func() {
				logger.Warn("ignoring X-Forwarded-For from a private address, so all its callers share one address's limits; "+
					"if it is your proxy, add it to --trusted-proxies", "address", client)
			})
		}
		return client.String()
	}
}

// parseHop reads an address, with or without brackets and a port.
func parseHop(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, err = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return address.Unmap().WithZone(""), err == nil
}
