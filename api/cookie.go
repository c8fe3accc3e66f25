package api

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// Safari erases what a script stored after a week without a press, but not a cookie that the
// server set. So the web game keeps a spare copy of its tokens in one. No route takes it as a credential.
const (
	cookiePath = "/sign-in/cookie"
	cookieName = "__Host-ants"
	// cookieSeconds is the longest that browsers allow. Each visit renews it.
	cookieSeconds = 400 * 24 * 60 * 60
	// maxCookieBytes is half of what every browser keeps.
	maxCookieBytes = 2048
)

var cookieValue = regexp.MustCompile(`^[\w.]*$`)

// spareTokens are the present player's token, or "" if nobody is signed in, and then the other players'.
type spareTokens struct {
	Tokens []string `json:"tokens"`
}

// readCookie is a POST because only then does a browser send its Origin.
func (s *Server) readCookie(c *call) error {
	if err := s.checkOwnPage(c); err != nil {
		return err
	}
	if cookie, err := c.Cookie(cookieName); err == nil {
		return c.sendSecret(http.StatusOK, spareTokens{strings.Split(cookie.Value, ".")})
	}
	return c.NoContent(http.StatusNoContent)
}

// writeCookie erases the cookie if there is no token to keep.
func (s *Server) writeCookie(c *call) error {
	var request spareTokens
	if err := cmp.Or(s.checkOwnPage(c), c.decode(&request)); err != nil {
		return err
	}
	value, seconds := strings.Join(request.Tokens, "."), cookieSeconds
	if len(value) > maxCookieBytes || !cookieValue.MatchString(value) {
		return codes.InvalidField("tokens", "must be tokens, of %d characters in all at most", maxCookieBytes)
	}
	if value == "" {
		seconds = -1
	}
	c.SetCookie(&http.Cookie{Name: cookieName, Value: value, Path: "/", MaxAge: seconds, Secure: true, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	respond.ForbidStoring(c.Response().Header())
	return c.NoContent(http.StatusNoContent)
}

// checkOwnPage requires the web game, on a host that it has to itself. A cookie ignores ports,
// and a page under another path could ask for it, so either would give it to a neighbour.
func (s *Server) checkOwnPage(c *call) error {
	page, err := url.Parse(c.Request().Header.Get(echo.HeaderOrigin))
	if cmp.Or(err, new(http.CrossOriginProtection).Check(c.Request())) != nil || page.Scheme != "https" || page.Port() != "" || s.base != "" {
		return domain.Errorf(codes.Forbidden, "this is only for the web game, over HTTPS on the default port and with no sub-path")
	}
	return nil
}
