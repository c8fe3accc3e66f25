package api

import (
	"strings"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// throttle slows an address that sends too many requests. It covers everything that is
// served, whether or not it is part of the API.
func (s *Server) throttle(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := s.ledger.Address(edge.NetworkOf(c))
		address.Throttle(1)
		err := next(c)
		if !strings.HasPrefix(c.Path(), "/v1/") { // the API's large answers count as work
			address.Throttle(int(c.Response().Size / quota.SmallBytes))
		}
		return err
	}
}

// admit finds out who is calling, and counts the request against them or else
// against their address. A public route treats a bad token as no token.
func (s *Server) admit(c *call, level access) error {
	c.setCacheControl(level)
	if level == unlimited {
		c.client = s.ledger.Client(edge.NetworkOf(c), uuid.Nil)
		return nil
	}
	var unauthenticated error = errNoToken
	if token := c.token(); token != "" {
		c.caller, unauthenticated = s.store.Accounts.Authenticate(c.ctx, token)
	}
	c.client = s.ledger.Client(edge.NetworkOf(c), c.caller.PlayerID)
	if err := c.client.TakeRequest(); err != nil {
		return err
	}
	// A token that could not be checked may be good, and without it a private game would seem to be gone.
	unchecked := domain.CodeOf(unauthenticated) == ""
	if unauthenticated != nil && (unchecked || level == private || level == personal && c.token() != "") {
		return unauthenticated
	}
	return nil
}

var errNoToken = domain.Errorf(codes.Unauthenticated, `this needs the header "Authorization: Bearer TOKEN", or "X-Ants-Token: TOKEN"; POST /v1/players gives a token`)
