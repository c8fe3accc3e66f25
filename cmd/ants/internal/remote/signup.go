package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// signUp makes up a token and saves it before the server hears of it. So the request
// can be repeated, and if every answer is lost the next command finds the player.
func (s *Server) signUp(ctx context.Context) (*Player, error) {
	request := client.SignUpRequest{Token: new(client.GenerateToken())}
	if s.name != "" {
		request.Name = &s.name
	} else if s.role == Bot {
		request.Name = new("bot-" + strings.ToLower(rand.Text()[:8]))
	}
	token, err := s.keyring.addPending(*request.Token)
	if err != nil {
		return nil, fmt.Errorf("saving a token: %w", err)
	}

	account, err := s.SignUp(safeToRepeat(ctx), nil, request)
	if refusal, ok := errors.AsType[*client.Error](err); ok && refusal.Code != "" && refusal.Status < http.StatusTooManyRequests {
		token.discard() // the server refused it, so no player has it
		if slices.ContainsFunc(refusal.Errors, func(e client.FieldError) bool { return e.Field == "token" }) {
			account, token, err = s.signUpWithoutToken(ctx, request.Name)
		}
	}
	if err == nil {
		token, err = token.confirm()
	}
	if err != nil {
		return nil, fmt.Errorf("signing up: %w", err)
	}
	token.markUsed()
	s.notices.Linef(terminal.Plain, "Signed up as %s. The token is in %s", account.Name, token.path)
	api, err := s.with(token)
	return &Player{api, account.Name}, err
}

// signUpWithoutToken is for a server of the first release, which makes every token itself.
func (s *Server) signUpWithoutToken(ctx context.Context, name *string) (*client.Account, savedToken, error) {
	account, err := s.SignUp(ctx, nil, client.SignUpRequest{Name: name})
	if err != nil {
		return nil, savedToken{}, err
	}
	token, err := s.keyring.addPending(account.Token)
	return account, token, err
}
