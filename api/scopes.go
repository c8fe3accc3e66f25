package api

import (
	"net/http"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
)

// applyScopes refuses a token that a route is not for, and holds the store to the token's
// scopes. They go on the request itself, so that every context made from it has them.
func (c *call) applyScopes(level access, needed accounts.Scopes) error {
	scopes := c.caller.Scopes
	if c.caller.TokenID == uuid.Nil || scopes == accounts.AllScopes {
		return nil
	}
	c.ctx = accounts.WithScopes(c.ctx, scopes)
	c.SetRequest(c.Request().WithContext(accounts.WithScopes(c.Request().Context(), scopes)))
	if level != private {
		return nil
	}
	return c.requireOneOf(needed)
}

func (c *call) requireOneOf(scopes accounts.Scopes) error {
	if c.caller.Scopes&scopes != 0 {
		return nil
	}
	return c.caller.Scopes.Require(scopes)
}

// hideIfOutOfScope makes a read of a game that the token may not see fail as a stranger's would.
func (c *call) hideIfOutOfScope(game uuid.UUID, err error) error {
	method := c.Request().Method
	if (method == http.MethodGet || method == http.MethodHead) && domain.CodeOf(err) == codes.InsufficientScope {
		return codes.NoSuchGame(game)
	}
	return err
}
