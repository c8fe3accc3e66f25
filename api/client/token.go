package client

import (
	"context"
	"crypto/rand"
	"net/http"
	"strings"
)

const tokenHeader = "X-Ants-Token"

// WithToken makes every request as the player who has this token. If the server's
// URL has a user and password, as for a proxy's basic authentication, those take
// the Authorization header and the token goes in X-Ants-Token.
func WithToken(token string) ClientOption {
	token = strings.TrimSpace(token)
	return WithRequestEditorFn(func(_ context.Context, request *http.Request) error {
		if request.URL.User != nil {
			request.Header.Set(tokenHeader, token)
		} else {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		return nil
	})
}

// GenerateToken returns a random token for [SignUpRequest]. Save it before you send it:
// the same request can then be sent again if its answer is lost.
func GenerateToken() string { return "ants_" + rand.Text()[:26] }
