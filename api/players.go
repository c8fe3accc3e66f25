package api

import (
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/contests"
)

// @Summary		Sign up
// @Description	Creates a player and their first token. There is no password: keep the token. Make the token up yourself, and the request is safe to repeat for 24 hours. With contest, and any code, it also joins that contest, or does neither.
// @Param			body	body		wire.SignUpRequest	false	"Without one, a name is made up."
// @Success		201		{object}	wire.Account		"The player and their token."
// @Header			201		{string}	Location			"The player's path."
// @Success		200		{object}	wire.Account		"The same request, with the same token, had already made this player."
// @Failure		403		{object}	wire.Problem		"sign_up_closed"
// @Failure		404		{object}	wire.Problem
// @Failure		409		{object}	wire.Problem		"name_taken, contest_closed"
// @x-example		{"name": "ada"}
// @Router			/v1/players [post]
func (s *Server) signUp(c *call) error {
	var request wire.SignUpRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	account, err := s.createAccount(c, request)
	if err != nil {
		return err
	}
	body := wire.NewAccount(account.Player, account.Token)
	if account.Repeated {
		return c.sendSecret(http.StatusOK, body)
	}
	c.Response().Header().Set(echo.HeaderLocation, "/v1/players/"+url.PathEscape(body.Name))
	return c.sendSecret(http.StatusCreated, body)
}

// createAccount counts a sign-up against the allowance for right codes, or else the ordinary one.
func (s *Server) createAccount(c *call, request wire.SignUpRequest) (accounts.Account, error) {
	signUp, hasCode := accounts.SignUp{Name: request.Name, Secret: request.Token}, contests.IsCode(request.Code)
	if err := s.checkInvited(c, request.Contest, hasCode); err != nil {
		return accounts.Account{}, err
	}
	allow := c.client.TakeSignUp
	if hasCode {
		allow = c.client.AllowCodeSignUp
	}
	if err := allow(); err != nil {
		return accounts.Account{}, err
	}
	if request.Contest == "" {
		return s.store.Accounts.SignUp(c.ctx, signUp)
	}
	account, err := s.store.Contests.SignUpAndJoin(c.ctx, signUp, request.Contest, request.Code)
	if err == nil && hasCode && !account.Repeated {
		c.client.ChargeCodeSignUp()
	}
	return account, err
}

// checkInvited refuses a stranger if sign-ups are by invitation. Joining checks the code itself.
func (s *Server) checkInvited(c *call, contest string, hasCode bool) error {
	if !s.invitedOnly {
		return nil
	}
	rule, ways := "this server is by invitation", []string{"use the link or the code that your class gave you"}
	if hasCode {
		if invited, err := s.store.Contests.CodesInvite(c.ctx, contest); invited || err != nil {
			return err
		}
		rule, ways = rule+", so this contest's code works only once you have a player", nil
	}
	if s.provider != nil {
		ways = slices.Insert(ways, 0, "sign in with "+s.provider.Name+" at "+s.siteURL(c)+signInPage)
	}
	ways = append(ways, "ask the server's operator for a token")
	return domain.Errorf(codeSignUpClosed, "%s; %s; in a terminal, `ants login` uses your browser's account", rule, strings.Join(ways, ", or "))
}

// @Summary		Read a player's profile
// @Description	Their counts of ranked games, and their bests on the built-in scenarios.
// @Success		200		{object}	wire.Player	"The profile."
// @Router			/v1/players/{name} [get]
func (s *Server) getPlayer(c *call) error {
	player, err := s.store.Accounts.FindPlayer(c.ctx, c.param("name"))
	if err != nil {
		return err
	}
	bests, err := s.store.Boards.ListBests(c.ctx, player.ID)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewPlayer(player, bests))
}

// @Summary		Read your profile
// @Description	The profile of the player whose token this is, with that token's scopes and expiry.
// @Tags			players
// @Success		200	{object}	wire.Player	"Your profile."
// @Router			/v1/me [get]
func (s *Server) getMe(c *call) error {
	player, err := s.store.Accounts.GetPlayer(c.ctx, c.caller.PlayerID)
	if err != nil {
		return err
	}
	return s.sendOwnProfile(c, player)
}

// @Summary		Change your name
// @Description	Your games, entries and scenarios show the new name, and the old one is free for anyone.
// @Tags			players
// @Param			body	body		wire.RenameRequest	true	"The new name."
// @Success		200		{object}	wire.Player			"Your profile."
// @Failure		409		{object}	wire.Problem		"name_taken"
// @x-example		{"name": "grace"}
// @Router			/v1/me [patch]
func (s *Server) renameMe(c *call) error {
	var request wire.RenameRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	player, err := s.store.Accounts.Rename(c.ctx, c.caller.PlayerID, request.Name)
	if err != nil {
		return err
	}
	return s.sendOwnProfile(c, player)
}

// @Summary		Delete your account
// @Description	Erases you, your sign-in, your games and your entries, for good. Your scenarios stay, with no author, and so do other players' forks, the contests that you organize and your results in contests, with no name.
// @Tags			players
// @Success		204	"The account is gone."
// @Router			/v1/me [delete]
func (s *Server) deleteMe(c *call) error {
	return c.sendNothing(s.store.DeletePlayer(c.ctx, c.caller.PlayerID))
}

func (s *Server) sendOwnProfile(c *call, player accounts.Player) error {
	bests, err := s.store.Boards.ListBests(c.ctx, player.ID)
	if err != nil {
		return err
	}
	identity, err := s.ownIdentity(c)
	if err != nil {
		return err
	}
	profile := wire.NewPlayer(player, bests)
	if identity != nil {
		profile.SignIn = &wire.LinkedSignIn{Key: identity.RosterKey}
	}
	profile.Scopes, profile.ExpiresAt = new(c.caller.Scopes.Names()), wire.Timestamp(c.caller.ExpiresAt)
	return c.sendJSON(http.StatusOK, profile)
}
