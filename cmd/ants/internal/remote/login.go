package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"

	"golang.org/x/oauth2"

	"github.com/antsvsbees/ants/api/client"
)

// LogIn gets a token for the player in a browser, by OAuth's device grant, and saves it as
// the one last used. It calls show with what the person must do there.
func (s *Server) LogIn(ctx context.Context, show func(page, code string)) (*Player, error) {
	app := oauth2.Config{ClientID: "ants", Scopes: []string{"play", "compete", "publish"}, Endpoint: oauth2.Endpoint{
		DeviceAuthURL: s.address.JoinPath("oauth/device").String(), TokenURL: s.address.JoinPath("oauth/token").String(), AuthStyle: oauth2.AuthStyleInParams,
	}}
	polling := context.WithValue(safeToRepeat(ctx), oauth2.HTTPClient, &http.Client{Transport: s.sender})
	device, err := app.DeviceAuth(polling)
	if err != nil {
		return nil, explainLogIn(err)
	}
	show(device.VerificationURI, device.UserCode)
	granted, err := app.DeviceAccessToken(polling, device)
	if err != nil {
		return nil, explainLogIn(err)
	}

	token, err := s.keyring.addPending(granted.AccessToken)
	if err != nil {
		return nil, fmt.Errorf("saving the token: %w", err)
	}
	token.markUsed()
	player, err := s.identify(ctx, token)
	if player == nil && err == nil {
		err = errors.New("the token was revoked as soon as it was given")
	}
	return player, err
}

// LoginCommand is what a person runs for [Server.LogIn].
func (s *Server) LoginCommand() string {
	if s.role == Bot {
		return "ants login --bot"
	}
	return "ants login"
}

// RoundTrip implements [http.RoundTripper].
func (s *sender) RoundTrip(request *http.Request) (*http.Response, error) { return s.Do(request) }

func explainLogIn(err error) error {
	refusal, refused := errors.AsType[*oauth2.RetrieveError](err)
	switch {
	case refused && refusal.ErrorCode == "access_denied":
		return errors.New("that was refused in the browser, so nothing has changed")
	case refused && refusal.ErrorCode == "expired_token", errors.Is(err, context.DeadlineExceeded):
		return errors.New("the code has expired; run this again")
	case refused && refusal.ErrorCode == "invalid_grant":
		return errors.New("the token was lost on its way, or the browser has signed out; run this again")
	case refused && refusal.Response.StatusCode == http.StatusNotFound:
		return errors.New("this server is too old for `ants login`")
	}
	return fmt.Errorf("logging in: %w", err)
}

// LogOut revokes and removes a player's saved tokens. It fails if it has left one, which it does
// if that never expires and so may be the only way into the account.
func (s *Server) LogOut(ctx context.Context, player *Player) error {
	var kept []string
	_, err := s.findSaved(ctx, s.keyring, func(saved *Player) (bool, error) {
		switch {
		case saved.ID != player.ID:
			return false, nil
		case saved.ExpiresAt == nil:
			kept = append(kept, saved.token.path)
			return false, nil
		}
		if err := saved.RevokeToken(safeToRepeat(ctx), "current", nil); err != nil && client.CodeOf(err) != "unauthenticated" {
			return false, err
		}
		return false, os.Remove(saved.token.path)
	})
	if err == nil && len(kept) > 0 {
		err = fmt.Errorf("%s is still saved here, with a token that may be the only way into the account. Keep a copy of it, and then delete %s",
			player.Name, strings.Join(kept, " and "))
	}
	return err
}
