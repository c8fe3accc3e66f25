package remote

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// A Player is an API that acts as one player.
type Player struct {
	*client.API
	Name string
}

// SignIn returns the saved player with the name in the flags or, without a name,
// the one last used. If there is none it signs one up.
func (s *Server) SignIn(ctx context.Context) (*Player, error) {
	player, unknown, err := s.findSaved(ctx, func(p *client.Player) bool { return s.wantsName(p.Name) })
	if player != nil || err != nil {
		return player, err
	}
	if unknown > 0 {
		s.notices.Linef(terminal.Plain, "This server no longer knows a token saved in %s.\nIt stays there, and will be used again if its player comes back.", s.keyring.dir)
	}
	return s.signUp(ctx)
}

// wantsName reports whether the flags ask for the player with this name, or for anyone.
func (s *Server) wantsName(name string) bool {
	return s.name == "" || strings.EqualFold(norm.NFC.String(name), norm.NFC.String(s.name))
}

// SignInFor returns the saved player whose game this is.
func (s *Server) SignInFor(ctx context.Context, game *client.Game) (*Player, error) {
	player, _, err := s.findSaved(ctx, func(p *client.Player) bool { return p.ID == game.PlayerID })
	if player == nil && err == nil {
		err = fmt.Errorf("only %s can play this game; if that is you, put your token in a file named *%s in %s", game.Player, tokenSuffix, s.keyring.dir)
	}
	return player, err
}

// findSaved returns the first saved player that is wanted, or else nil and how
// many tokens the server did not know.
func (s *Server) findSaved(ctx context.Context, wanted func(*client.Player) bool) (player *Player, unknown int, err error) {
	player, err = s.firstSaved([]keyring{s.keyring}, func(api *client.API, token *savedToken) (string, error) {
		me, err := api.GetMe(ctx, nil)
		switch isUnknown := client.CodeOf(err) == "unauthenticated"; {
		case isUnknown && token.isPending():
			token.discardIfStale()
		case isUnknown:
			unknown++
		case err == nil:
			*token, err = token.confirm()
		}
		if err != nil || !wanted(me) {
			return "", err
		}
		return me.Name, nil
	})
	return player, unknown, err
}

// firstSaved returns the first saved player for whom identify gives a name, or nil.
// It passes over a token that is unknown or that may not see what identify asks for.
func (s *Server) firstSaved(keyrings []keyring, identify func(*client.API, *savedToken) (name string, err error)) (*Player, error) {
	for _, keyring := range keyrings {
		tokens, err := keyring.tokens()
		if err != nil {
			return nil, fmt.Errorf("reading your tokens: %w", err)
		}
		for _, token := range tokens {
			api, err := s.with(token)
			if err != nil {
				return nil, err
			}
			name, err := identify(api, &token)
			if code := client.CodeOf(err); err != nil && code != "unauthenticated" && code != "not_found" {
				return nil, err
			}
			if name != "" {
				token.markUsed()
				return &Player{api, name}, nil
			}
		}
	}
	return nil, nil
}

func (s *Server) with(token savedToken) (*client.API, error) {
	return client.New(s.address.String(), client.WithHTTPClient(s.sender), client.WithToken(token.secret))
}
