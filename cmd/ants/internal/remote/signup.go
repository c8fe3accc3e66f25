package remote

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// signUp makes up a token and saves it before the server hears of it. So the request
// can be repeated, and if every answer is lost the next command finds the player.
func (s *Server) signUp(ctx context.Context, request client.SignUpRequest) (*Player, error) {
	if s.hasUnknownToken {
		s.notices.Linef(terminal.Plain, "This server no longer knows a token saved in %s.\nIt stays there, and will be used again if its player comes back. If it came from `%s`, run that again.", filepath.Dir(s.keyring.dir), s.LoginCommand())
	}
	request.Token = new(client.GenerateToken())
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
	}
	if s.role == Bot && client.CodeOf(err) == "sign_up_closed" {
		err = fmt.Errorf("%w. The bot has a player of its own, so for that run `%s`", err, s.LoginCommand())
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
	return &Player{api, client.Player{ID: account.ID, Name: account.Name}, token}, err
}
