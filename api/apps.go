package api

import (
	"errors"
	"net/http"

	"github.com/antsvsbees/ants/api/internal/oauth"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
)

// devicePage is where the web game takes a device's code.
const devicePage = "/#/device"

func (s *Server) describeOAuth(c *call) error {
	return c.sendJSON(http.StatusOK, oauth.Metadata(s.siteURL(c)))
}

// showApproval never sends a bad request back to its app, which would make it an open redirect.
func (s *Server) showApproval(c *call) error {
	if err := oauth.CheckAuthorizeQuery(c.Request().URL.RawQuery); err != nil {
		body := "This app's request cannot be approved, so it has been given nothing.\n\nFor its author: " + err.Error() + ".\n"
		return respond.Send(c, respond.Response{Status: http.StatusBadRequest, ContentType: respond.Text, Body: []byte(body)})
	}
	return s.showDoorway(c)
}

func (s *Server) beginDeviceGrant(c *call) error {
	grant, err := oauth.ParseDeviceRequest(string(c.body))
	if err != nil {
		return c.sendOAuthError(err)
	}
	deviceCode, userCode, err := s.store.Accounts.BeginDeviceGrant(c.ctx, grant)
	if err != nil {
		return err
	}
	return c.sendSecret(http.StatusOK, oauth.DeviceResponse(deviceCode, userCode, s.siteURL(c)+devicePage))
}

func (s *Server) redeemCode(c *call) error {
	request, err := oauth.ParseTokenRequest(string(c.body))
	if err != nil {
		return c.sendOAuthError(err)
	}
	token, err := s.store.Accounts.Redeem(c.ctx, request.Code, request.Binding, request.Label())
	if err != nil {
		return c.sendOAuthError(request.Explain(err))
	}
	return c.sendSecret(http.StatusOK, oauth.TokenResponse(token))
}

// sendOAuthError leaves a failure of the server, which the RFCs have no form for, as a problem.
func (c *call) sendOAuthError(err error) error {
	if refusal, ok := errors.AsType[*oauth.Error](err); ok {
		return c.sendSecret(http.StatusBadRequest, refusal)
	}
	return err
}

// @Summary		Read what a device asks for
// @Description	For the page that approves a device grant. Wrong codes are rate limited.
// @Tags			players
// @Param			user_code	path		string		true	"The code that the device shows."
// @Success		200			{object}	wire.Grant	"The request."
// @Failure		404			{object}	wire.Problem
// @Router			/v1/me/grants/{user_code} [get]
func (s *Server) getGrant(c *call) error {
	var grant accounts.Grant
	err := c.guessUserCode(func() (err error) {
		grant, err = s.store.Accounts.FindDeviceGrant(c.ctx, c.caller, c.param("user_code"))
		return err
	})
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.Grant{ClientID: grant.App, Scopes: grant.Scopes.Names()})
}

// @Summary		Approve or refuse an app
// @Description	For the pages that approve apps, which themselves use the OAuth routes in /.well-known/oauth-authorization-server. An app never gets more scopes, or longer, than the token that approves it.
// @Tags			players
// @Param			body	body		wire.GrantRequest	true	"What is answered."
// @Success		200		{object}	wire.GrantAnswer	"The answer is recorded."
// @Failure		404		{object}	wire.Problem
// @x-example		{"client_id": "Hive Viewer", "redirect_uri": "https://hive.example/done", "code_challenge": "n4bQgYhMfWWaL-qgxVrQFaO_TxsrC4Is0V1sFbDwCgg", "code_challenge_method": "S256", "deny": true}
// @Router			/v1/me/grants [post]
func (s *Server) answerGrant(c *call) error {
	var request wire.GrantRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	if request.UserCode == "" {
		return s.answerWebApp(c, oauth.Authorization(request))
	}
	err := c.guessUserCode(func() error {
		return s.store.Accounts.AnswerDeviceGrant(c.ctx, c.caller, request.UserCode, request.Deny)
	})
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.GrantAnswer{})
}

func (s *Server) answerWebApp(c *call, asked oauth.Authorization) error {
	var f domain.Faults
	grant := asked.Read(&f)
	code, err := "", f.Err()
	if err == nil && !asked.Deny {
		code, err = s.store.Accounts.ApproveWebGrant(c.ctx, c.caller, grant)
	}
	if err != nil {
		return err
	}
	return c.sendSecret(http.StatusOK, wire.GrantAnswer{RedirectTo: asked.Answer(s.siteURL(c), code)})
}

// guessUserCode runs a try at a device's code, and counts it against the caller if there is no such code.
func (c *call) guessUserCode(try func() error) error {
	return c.client.Guess(try, func(err error) bool { return domain.CodeOf(err) == codes.NotFound })
}
