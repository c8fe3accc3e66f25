package api

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store"
)

// admit finds out who is calling, and counts the request against them or else
// against their address. A public route treats a bad token as no token.
func (s *Server) admit(c *call, level access) (store.Caller, error) {
	c.limitCaching(level)
	if level == unlimited {
		return store.Caller{}, nil
	}
	caller, refusal := s.authenticate(c)
	if refusal == nil {
		return caller, s.requests.take(c, bucketKey{player: caller.PlayerID})
	}
	if err := s.requests.take(c, addressKey(c)); err != nil || level == public {
		return store.Caller{}, err
	}
	return store.Caller{}, refusal
}

var errNoToken = domain.Errorf(store.CodeUnauthenticated, `this needs the header "Authorization: Bearer TOKEN", or "X-Ants-Token: TOKEN"; POST /v1/players gives a token`)

func (s *Server) authenticate(c *call) (store.Caller, error) {
	token := c.token()
	if token == "" {
		return store.Caller{}, errNoToken
	}
	return s.store.Authenticate(c.ctx, token)
}
