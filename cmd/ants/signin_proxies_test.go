//go:build proxies

package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
)

// startProvider returns the issuer of a provider whose code is the nonce that it is to sign.
func startProvider(t *testing.T) string {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	keys := &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: key.Public(), KeyID: "k", Algorithm: oidc.ES256}}, Algorithms: []string{oidc.ES256}}
	routes := http.NewServeMux()
	routes.Handle("/", keys)
	routes.HandleFunc("/token", func(w http.ResponseWriter, r *http.Request) {
		claims := fmt.Sprintf(`{"iss": "http://%s", "aud": "ants", "sub": "ada", "exp": 9999999999, "nonce": %q}`, r.Host, r.FormValue("code"))
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"access_token": "x", "id_token": %q}`, oidctest.SignIDToken(key, "k", oidc.ES256, claims))
	})
	provider := httptest.NewServer(routes)
	t.Cleanup(provider.Close)
	keys.SetIssuer(provider.URL)
	return provider.URL
}

func TestProxiesPassASignIn(t *testing.T) {
	t.Parallel()
	for base, startProxy := range map[string]func(*server) string{
		"":      func(s *server) string { return startNginx(t, recipe(t, "nginx", s)) },
		"/ants": func(s *server) string { return "http://class:sesame@" + startCaddy(t, s) },
	} {
		site := "https://ants.example.edu" + base
		s := startServer(t, "--database-url", pgtest.URL(t), "--trusted-proxies", "127.0.0.1", "--base-path", base,
			"--public-url", site, "--oidc-issuer", startProvider(t), "--oidc-client-id", "ants")
		proxy, secret := caller{url: startProxy(s) + base}, rand.Text()
		guest := s.signUp(t, "guest").token

		var begun struct{ URL string }
		require.NoError(t, json.Unmarshal([]byte(proxy.post(t, "/sign-in/begin", fmt.Sprintf(`{"secret": %q}`, secret)).text), &begun))
		page, err := url.Parse(begun.URL)
		require.NoError(t, err)
		assert.Equal(t, site+"/sign-in/callback", page.Query().Get("redirect_uri"))

		answer := url.Values{"code": {page.Query().Get("nonce")}, "state": {page.Query().Get("state")}}.Encode()
		assert.Contains(t, proxy.get(t, "/sign-in/callback?"+answer).header.Get("Content-Type"), "text/html")
		finish := fmt.Sprintf(`{"secret": %q, "answer": %q}`, secret, answer)
		linked := proxy.post(t, "/sign-in/finish", finish, "X-Ants-Token", guest)
		elsewhere := proxy.post(t, "/sign-in/finish", finish)
		assert.Equal(t, linked.ID, proxy.get(t, "/v1/me", "X-Ants-Token", elsewhere.Token).ID)
		assert.Equal(t, linked.ID, proxy.get(t, "/v1/players/guest").ID)
	}
}
