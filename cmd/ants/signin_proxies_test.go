//go:build proxies

package main

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/providertest"
	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestProxiesPassASignIn(t *testing.T) {
	t.Parallel()
	for base, startProxy := range map[string]func(*antstest.Server) string{
		"":      func(s *antstest.Server) string { return startNginx(t, recipe(t, "nginx", s)) },
		"/ants": func(s *antstest.Server) string { return "http://class:sesame@" + startCaddy(t, s) },
	} {
		site, provider := "https://ants.example.edu"+base, providertest.Start(t)
		s := startServer(t, "--database-url", pgtest.URL(t), "--trusted-proxies", "127.0.0.1", "--base-path", base,
			"--public-url", site, "--oidc-issuer", provider.URL, "--oidc-client-id", "ants")
		proxy, secret := antstest.Caller{URL: startProxy(s) + base}, rand.Text()
		guest := s.SignUp(t, "guest").Token

		var begun struct{ URL string }
		require.NoError(t, json.Unmarshal([]byte(proxy.Post(t, "/sign-in/begin", fmt.Sprintf(`{"secret": %q}`, secret)).Text), &begun))
		page, err := url.Parse(begun.URL)
		require.NoError(t, err)
		assert.Equal(t, site+"/sign-in/callback", page.Query().Get("redirect_uri"))

		finish := func() string {
			answer := provider.Answer(page.Query(), map[string]any{"sub": "ada"}).Encode()
			assert.Contains(t, proxy.Get(t, "/sign-in/callback?"+answer).Header.Get("Content-Type"), "text/html")
			return fmt.Sprintf(`{"secret": %q, "answer": %q}`, secret, answer)
		}
		linked := proxy.Post(t, "/sign-in/finish", finish(), "X-Ants-Token", guest)
		elsewhere := proxy.Post(t, "/sign-in/finish", finish())
		assert.Equal(t, linked.ID, proxy.Get(t, "/v1/me", "X-Ants-Token", elsewhere.Token).ID)
		assert.Equal(t, linked.ID, proxy.Get(t, "/v1/players/guest").ID)
	}
}
