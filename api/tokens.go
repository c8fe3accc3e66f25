package api

import (
	"cmp"
	"net/http"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
)

// @Summary		List your tokens
// @Description	Oldest first, without their secrets.
// @Tags			players
// @Success		200		{object}	wire.TokenList	"A page of tokens."
// @Router			/v1/me/tokens [get]
func (s *Server) listTokens(c *call) error {
	const list = "tokens"
	query := accounts.TokenQuery{PlayerID: c.caller.PlayerID, After: c.query.UUIDCursor(list), Limit: c.query.Limit()}
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := s.store.Accounts.ListTokens(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.TokenList{
		Items:  wire.Map(page.Items, func(token accounts.Token) wire.Token { return wire.NewToken(token, c.caller.TokenID) }),
		Paging: paginate(c, list, page, func(token accounts.Token) string { return token.ID.String() }),
	})
}

// @Summary		Create a token
// @Description	Another token for your account, such as a limited one for a bot. It never has more scopes, or lasts longer, than the token that asks for it. It is shown once, and only its hash is stored.
// @Tags			players
// @Param			body	body		wire.TokenRequest	false	"Without one, it is as powerful as the token that asks."
// @Success		201		{object}	wire.IssuedToken	"The token."
// @x-example		{"label": "laptop"}
// @Router			/v1/me/tokens [post]
func (s *Server) createToken(c *call) error {
	var request wire.TokenRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	powers, err := c.caller.Delegate(request.Limits())
	if err != nil {
		return err
	}
	token, err := s.store.Accounts.CreateToken(c.ctx, c.caller.PlayerID, request.Label, powers)
	if err != nil {
		return err
	}
	return c.sendSecret(http.StatusCreated, wire.IssuedToken{Token: wire.NewToken(token, c.caller.TokenID), Secret: token.Secret})
}

// @Summary		Revoke a token
// @Description	It stops working on every server within 3 seconds. Revoking another token than the one that asks needs the scope account. Your last way in cannot be revoked.
// @Tags			players
// @Param			id	path	string	true	"The token's id, not its secret; or current, for the one that asks."
// @Success		204	"The token is revoked."
// @Failure		403	{object}	wire.Problem	"insufficient_scope"
// @Failure		404	{object}	wire.Problem
// @Failure		409	{object}	wire.Problem	"last_token"
// @Router			/v1/me/tokens/{id} [delete]
func (s *Server) revokeToken(c *call) error {
	id, err := c.tokenToRevoke()
	if err != nil {
		return err
	}
	return c.sendNothing(s.store.Accounts.RevokeToken(c.ctx, c.caller.PlayerID, id, s.issuer()))
}

func (c *call) tokenToRevoke() (uuid.UUID, error) {
	id, err := c.id("token")
	if id == c.caller.TokenID || domain.Canonical(c.param("id")) == "current" {
		return c.caller.TokenID, nil
	}
	return id, cmp.Or(c.caller.Scopes.Require(accounts.ScopeAccount), err)
}

// sendSecret sends a body with a new token in it.
func (c *call) sendSecret(status int, body any) error {
	respond.ForbidStoring(c.Response().Header())
	c.Response().Header().Set("Pragma", "no-cache") // RFC 6749 requires both
	return c.sendJSON(status, body)
}
