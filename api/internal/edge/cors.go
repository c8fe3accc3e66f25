// Package edge deals with what stands between a client and the API: reverse proxies,
// and the rules of browsers for other origins.
package edge

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/antsvsbees/ants/domain"
)

// AllowOrigins returns the CORS middleware. Any origin is safe by default because
// a token is sent by the page itself, never by the browser as a cookie is.
func AllowOrigins(given []string, tokenHeader string) (echo.MiddlewareFunc, error) {
	var origins []string
	for _, origin := range given {
		origin = strings.TrimSuffix(domain.Canonical(origin), "/")
		if origin == "" {
			continue
		}
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || origin != u.Scheme+"://"+u.Host) {
			return nil, fmt.Errorf("the CORS origin %q must be a scheme and a host with no path, such as https://game.example", origin)
		}
		origins = append(origins, withoutDefaultPort(origin))
	}
	return middleware.CORSWithConfig(middleware.CORSConfig{
		// Other origins may send a visitor to approve an app or to sign in, but may not call those routes (RFC 9700).
		Skipper: func(c echo.Context) bool {
			return c.Path() == "/oauth/authorize" || strings.HasPrefix(c.Path(), "/sign-in/")
		},
		AllowOrigins: origins,
		AllowMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete},
		AllowHeaders: []string{
			"Accept", "Authorization", "Cache-Control", "Content-Type", "Idempotency-Key", "If-Match", "If-None-Match", "Last-Event-ID", "X-Request-Id", tokenHeader,
		},
		ExposeHeaders: []string{"Ants-Kept", "Ants-Unmatched", "Date", "ETag", "Idempotent-Replayed", "Link", "Location", "Retry-After", "WWW-Authenticate", "X-Request-Id"},
		MaxAge:        7200, // the most that Chromium honours
	}), nil
}

// withoutDefaultPort spells an origin as a browser does.
func withoutDefaultPort(origin string) string {
	switch {
	case strings.HasPrefix(origin, "https://"):
		return strings.TrimSuffix(origin, ":443")
	case strings.HasPrefix(origin, "http://"):
		return strings.TrimSuffix(origin, ":80")
	}
	return origin
}
