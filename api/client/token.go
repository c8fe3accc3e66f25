package client

import (
	"context"
	"errors"
	"net/http"
	"strings"
)

const (
	tokenHeader = "X-Ants-Token"
	// maxRedirects is net/http's own limit, which a CheckRedirect replaces.
	maxRedirects = 10
)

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

// keepingTokensHome returns a copy of a client that drops its credentials when it
// is redirected to another host or port, or from HTTPS to HTTP. net/http would
// pass X-Ants-Token on to anyone, and Authorization to a subdomain.
func keepingTokensHome(original *http.Client) *http.Client {
	guarded := *original
	guarded.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		home := via[0].URL
		if !strings.EqualFold(next.URL.Host, home.Host) || home.Scheme == "https" && next.URL.Scheme != "https" {
			next.Header.Del(tokenHeader)
			next.Header.Del("Authorization")
		}
		switch {
		case original.CheckRedirect != nil:
			return original.CheckRedirect(next, via)
		case len(via) >= maxRedirects:
			return errors.New("stopped after 10 redirects")
		}
		return nil
	}
	return &guarded
}
