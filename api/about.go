package api

import (
	"cmp"
	"net/http"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/api/python"
	"github.com/antsvsbees/ants/domain"
)

// @Summary		Describe the server
// @Description	Its version and rulesets, who may sign up, and where people sign in.
// @Tags			players
// @Success		200	{object}	wire.ServerInfo	"The server."
// @Router			/v1/server [get]
func (s *Server) getServer(c *call) error {
	info := wire.ServerInfo{Version: s.version, Rulesets: domain.Rulesets(), SignUps: "open", PythonPackage: s.siteURL(c) + python.WheelPath}
	if s.invitedOnly {
		info.SignUps = "invited"
	}
	if s.provider != nil {
		info.SignIn = &wire.SignInProvider{Name: s.provider.Name, URL: s.siteURL(c) + signInPage}
	}
	return c.sendJSON(http.StatusOK, info)
}

// siteURL returns the address at which the caller reaches the server, with no slash at its end.
func (s *Server) siteURL(c *call) string {
	// The caller writes these headers, and an answer may repeat them thousands of times.
	const longestOrigin = len("https://:65535") + 253
	origin := c.Scheme() + "://" + c.Request().Host
	return cmp.Or(s.publicURL, origin[:min(len(origin), longestOrigin)]+string(s.base))
}
