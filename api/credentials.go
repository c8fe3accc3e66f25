package api

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"
)

// headerToken carries the token when a proxy uses Authorization for its own password.
const headerToken = "X-Ants-Token"

// bearerChallenge begins the header by which an OAuth library learns why a token was refused (RFC 6750).
const bearerChallenge = `Bearer realm="ants"`

// token returns the token that the request presents, or "".
func (c *call) token() string {
	header := c.Request().Header
	token := cmp.Or(strings.TrimSpace(header.Get(headerToken)), strings.TrimSpace(header.Get(echo.HeaderAuthorization)))
	switch scheme, rest, hasScheme := strings.Cut(token, " "); {
	case strings.EqualFold(scheme, "Bearer"):
		return strings.TrimSpace(rest)
	case hasScheme && !strings.Contains(rest, "ants_"): // a proxy's Basic or Negotiate, passed on
		return ""
	}
	return token
}

// setCacheControl keeps one caller's answer from reaching another. A shared cache
// knows that Authorization makes a request personal, but not that X-Ants-Token does.
func (c *call) setCacheControl(level access) {
	policy := "no-cache"
	if level == private || c.token() != "" {
		policy = "private, no-store"
	}
	c.Response().Header().Set(echo.HeaderCacheControl, policy)
}
