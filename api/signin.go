package api

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/signin"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
)

const (
	// signInPage is where the web game begins a sign-in.
	signInPage = "/#/sign-in"
	// callbackPath is the redirect URI that an operator registers with the provider.
	callbackPath = "/sign-in/callback"

	minSecretLength, maxSecretLength = 26, 128
)

// A SignIn describes an OpenID Connect provider.
type SignIn = signin.Config

type signInRequest struct {
	Secret string `json:"secret"`
	Afresh bool   `json:"afresh,omitempty"` // to begin
	Answer string `json:"answer,omitempty"` // to finish: the query that the provider sent the browser back with
}

// Check implements strictjson.Checker.
func (r *signInRequest) Check(f *domain.Faults) {
	f.CheckText("secret", r.Secret, minSecretLength, maxSecretLength)
}

type signInResult struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Token string `json:"token,omitempty"` // absent for the player whose token was sent
	First bool   `json:"first"`           // whether this person had no player until now
}

func (s *Server) readSignIn(c *call) (request signInRequest, err error) {
	if s.provider == nil {
		return request, domain.Errorf(codes.NotFound, "this server has no provider to sign in with")
	}
	err = c.decode(&request)
	return request, err
}

func (s *Server) beginSignIn(c *call) error {
	request, err := s.readSignIn(c)
	if err != nil {
		return err
	}
	c.meter.Release() // the provider may be slow
	page, err := s.provider.Begin(c.Request().Context(), signin.Secret(request.Secret), request.Afresh)
	if err != nil {
		return err
	}
	return c.sendSecret(http.StatusOK, map[string]string{"url": page})
}

// finishSignIn links a person who has no player to the caller, if there is one.
func (s *Server) finishSignIn(c *call) error {
	request, err := s.readSignIn(c)
	if err = cmp.Or(err, c.checkMayLink()); err != nil {
		return err
	}
	answer, _ := url.ParseQuery(request.Answer) // what cannot be read has no state
	var identity accounts.Identity
	c.meter.Release()
	// Every failure counts, or anyone could have this server flood the provider.
	err = c.client.Guess(func() (err error) {
		identity, err = s.provider.Finish(context.WithoutCancel(c.Request().Context()), signin.Secret(request.Secret), answer)
		return err
	}, func(err error) bool { return err != nil })
	if err != nil {
		return err
	}

	ctx, cancel := storeContext(c) // the provider must not use up the store's time
	defer cancel()
	c.ctx = meter.With(ctx, c.meter)
	result, err := s.store.Accounts.SignIn(c.ctx, identity, c.caller.PlayerID, "Signed in with "+s.provider.Name)
	if err != nil {
		return err
	}
	return c.sendSecret(http.StatusOK, signInResult{result.Player.ID.String(), result.Player.Name, result.Token.Secret, result.First})
}

// checkMayLink refuses a limited token, since a sign-in gives a full one.
func (c *call) checkMayLink() error {
	if c.caller.PlayerID == uuid.Nil || c.caller.Powers == accounts.FullPowers {
		return nil
	}
	return cmp.Or(c.caller.Scopes.Require(accounts.AllScopes), error(domain.Errorf(codes.Forbidden, "a token that expires cannot link a sign-in")))
}

// @Summary		Unlink your sign-in
// @Description	Erases who the provider said that you are, so that signing in no longer leads to this player. Your tokens stay. It is safe to repeat.
// @Tags			players
// @Success		204	"No sign-in is linked."
// @Failure		409	{object}	wire.Problem	"last_token"
// @Router			/v1/me/sign-in [delete]
func (s *Server) unlinkSignIn(c *call) error {
	return c.sendNothing(s.store.Accounts.UnlinkIdentities(c.ctx, c.caller.PlayerID))
}

// issuer is that of the server's provider, or "".
func (s *Server) issuer() string {
	if s.provider == nil {
		return ""
	}
	return s.provider.Issuer
}

// ownIdentity returns the caller's identity, or nil. An app never learns it, nor shows it to a contest's staff.
func (s *Server) ownIdentity(c *call) (*accounts.Identity, error) {
	if s.provider == nil || !c.caller.Scopes.Has(accounts.ScopeAccount) {
		return nil, nil
	}
	return s.store.Accounts.FindIdentity(c.ctx, c.caller.PlayerID, s.provider.Issuer)
}
