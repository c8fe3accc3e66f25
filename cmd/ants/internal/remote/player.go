package remote

import (
	"context"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

// A Player is an API that acts as one player.
type Player struct {
	*client.API
	client.Player // as it was when the command began

	token savedToken
}

// FindOrSignUp returns the player of [Server.LastUsed], or signs one up if there is none.
func (s *Server) FindOrSignUp(ctx context.Context) (*Player, error) {
	player, err := s.LastUsed(ctx)
	if player != nil || err != nil {
		return player, err
	}
	return s.signUp(ctx, client.SignUpRequest{})
}

// LastUsed returns the saved player with the name in the flags or, without a name, the one last used. It may be nil.
func (s *Server) LastUsed(ctx context.Context) (*Player, error) {
	s.hasUnknownToken = false // only one that was used more recently matters
	player, err := s.findSaved(ctx, s.keyring, func(*Player) (bool, error) { return true, nil })
	if player != nil && s.hasUnknownToken && s.name == "" {
		s.notices.Linef(terminal.Yellow, "You now play as %s, since this server no longer knows the token that you used last. If it came from `%s`, run that again.", player.Name, s.LoginCommand())
	}
	return player, err
}

// FindOwner returns a game, and the saved player whose it is. It asks as each of them,
// since a contest hides its games from others.
func (s *Server) FindOwner(ctx context.Context, gameID string) (player *Player, game *client.Game, err error) {
	player, err = s.findSaved(ctx, s.keyring, func(p *Player) (_ bool, err error) {
		if game, err = p.GetGame(ctx, gameID, nil); client.CodeOf(err) == "not_found" {
			return false, nil
		}
		return err == nil && game.PlayerID == p.ID, err
	})
	if player != nil || err != nil {
		return player, game, err
	}
	if game, err = s.GetGame(ctx, gameID, nil); err != nil {
		return nil, nil, err
	}
	return nil, nil, fmt.Errorf("only %s can play this game; if that is you, run `ants login`", game.Player)
}

// findSaved returns the most recently used player who is wanted, or nil. If the flags
// give a name, only that player is considered.
func (s *Server) findSaved(ctx context.Context, keys keyring, wanted func(*Player) (bool, error)) (*Player, error) {
	tokens, err := keys.tokens()
	if err != nil {
		return nil, fmt.Errorf("reading your tokens: %w", err)
	}
	if len(tokens) == 0 {
		return nil, nil
	}
	namedID, err := s.namedPlayerID(ctx)
	if err != nil {
		return nil, err
	}
	for _, token := range tokens {
		player, err := s.identify(ctx, token)
		if err != nil {
			return nil, err
		}
		if player == nil || s.name != "" && player.ID != namedID {
			continue
		}
		switch found, err := wanted(player); {
		case err != nil:
			return nil, err
		case found:
			player.token.markUsed()
			return player, nil
		}
	}
	return nil, nil
}

// namedPlayerID returns the id of the player whom the flags name, or "" if there is none.
// Only the server knows which spellings are one name, such as Straße and STRASSE.
func (s *Server) namedPlayerID(ctx context.Context) (string, error) {
	if strings.Trim(s.name, ".") == "" { // dots alone would be read as a step up the URL's path
		return "", nil
	}
	player, err := s.GetPlayer(ctx, s.name, nil)
	switch {
	case client.CodeOf(err) == "not_found":
		return "", nil
	case err != nil:
		return "", err
	}
	return player.ID, nil
}

// identify returns a token's player, or nil if the server does not know the token.
func (s *Server) identify(ctx context.Context, token savedToken) (*Player, error) {
	api, err := s.with(token)
	if err != nil {
		return nil, err
	}
	me, err := api.GetMe(ctx, nil)
	switch isUnknown := client.CodeOf(err) == "unauthenticated"; {
	case isUnknown && token.isPending():
		token.discardIfStale()
		return nil, nil
	case isUnknown:
		s.hasUnknownToken = true
		return nil, nil
	case err != nil:
		return nil, err
	}
	token, err = token.confirm()
	return &Player{api, *me, token}, err
}

func (s *Server) with(token savedToken) (*client.API, error) {
	return client.New(s.address.String(), client.WithHTTPClient(s.sender), client.WithToken(token.secret))
}
