package api

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// Safari erases what a script stored after a week without a visit, but not a cookie that the
// server set. So the web game keeps a spare copy of its token in one. No route takes it as a credential.
const (
	cookiePath = "/sign-in/cookie"
	cookieName = "__Host-ants"
	// cookieSeconds is the longest that browsers allow. Each visit renews it.
	cookieSeconds = 400 * 24 * 60 * 60
)

// exchangeCookie keeps the request's token or, without one, hands back the one that is kept.
// Reading is a POST because only then does a browser send its Origin.
func (s *Server) exchangeCookie(c *call) error {
	if err := s.checkOwnPage(c); err != nil {
		return err
	}
	if token := c.token(); token != "" {
		return c.setCookie(token, cookieSeconds)
	}
	if cookie, err := c.Cookie(cookieName); err == nil {
		return c.sendSecret(http.StatusOK, map[string]string{"token": cookie.Value})
	}
	return c.NoContent(http.StatusNoContent)
}

func (s *Server) clearCookie(c *call) error {
	if err := s.checkOwnPage(c); err != nil {
		return err
	}
	return c.setCookie("", -1)
}

// checkOwnPage requires the web game, on a host that it has to itself. A cookie ignores ports,
// and a page under another path could ask for it, so either would give it to a neighbour.
func (s *Server) checkOwnPage(c *call) error {
	header := c.Request().Header
	page, err := url.Parse(header.Get(echo.HeaderOrigin))
	if err != nil || header.Get("Sec-Fetch-Site") != "same-origin" || page.Scheme != "https" || page.Port() != "" || s.base != "" {
		return domain.Errorf(codes.Forbidden, "this is only for the web game, over HTTPS on the default port and with no sub-path")
	}
	return nil
}

func (c *call) setCookie(token string, seconds int) error {
	c.SetCookie(&http.Cookie{Name: cookieName, Value: token, Path: "/", MaxAge: seconds, Secure: true, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	return c.NoContent(http.StatusNoContent)
}
