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
	tokens, err := s.keyring.tokens()
	if err != nil {
		return nil, 0, fmt.Errorf("reading your tokens: %w", err)
	}
	for _, token := range tokens {
		api, err := s.with(token)
		if err != nil {
			return nil, 0, err
		}
		me, err := api.GetMe(ctx, nil)
		switch isUnknown := client.CodeOf(err) == "unauthenticated"; {
		case isUnknown && token.isPending():
			token.discardIfStale()
			continue
		case isUnknown:
			unknown++
			continue
		case err == nil:
			token, err = token.confirm()
		}
		if err != nil {
			return nil, 0, err
		}
		if wanted(me) {
			token.markUsed()
			return &Player{api, me.Name}, 0, nil
		}
	}
	return nil, unknown, nil
}

func (s *Server) with(token savedToken) (*client.API, error) {
	return client.New(s.address.String(), client.WithHTTPClient(s.sender), client.WithToken(token.secret))
}
