package api

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
)

// pace slows an address that sends too many requests. It covers everything that is
// served, whether or not it is part of the API.
func (s *Server) pace(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address, kind := s.ledger.Address(edge.NetworkOf(c)), quota.Files
		if strings.HasPrefix(c.Path(), "/v1/") {
			kind = quota.APICalls
		} else {
			defer func() { address.ChargeFile(c.Response().Size) }()
		}
		address.Pace(c.Request().Context(), kind)
		return next(c)
	}
}

// asLookup makes a read wait until its address has few others like it under way.
func (s *Server) asLookup(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		end, err := s.ledger.Address(edge.NetworkOf(c)).BeginLookup(c.Request().Context())
		if err != nil {
			return err
		}
		defer end()
		c.Response().Before(end) // a slow reader must not keep the turn
		return next(c)
	}
}

// admit finds out who is calling, and counts the request against them or else
// against their address. A public route treats a bad token as no token.
func (s *Server) admit(c *call, level access) error {
	c.setCacheControl(level)
	network := edge.NetworkOf(c)
	address := s.ledger.Address(network)
	var unauthenticated error
	if level != unlimited {
		c.caller, unauthenticated = s.authenticate(c, address)
	}
	c.client = address.Client(c.caller.PlayerID)
	c.payer = c.client.Payer(network, c.caller.PlayerID)
	switch {
	case level == unlimited:
		return nil
	case quota.RefusalIn(unauthenticated) != nil:
		return unauthenticated
	}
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

func (s *Server) authenticate(c *call, address *quota.Address) (accounts.Caller, error) {
	token := c.token()
	if token == "" {
		return accounts.Caller{}, errNoToken
	}
	if err := address.AllowUnknownToken(); err != nil && !s.store.Accounts.HasSeenToken(token) {
		return accounts.Caller{}, err
	}
	caller, err := s.store.Accounts.Authenticate(c.ctx, token)
	if domain.CodeOf(err) == codes.Unauthenticated {
		address.ChargeUnknownToken()
	}
	return caller, err
}
