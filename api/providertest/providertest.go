// Package providertest is an OpenID Connect provider that signs whatever claims a test chooses,
// which a real one would not. The browser tests use a real one.
package providertest

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
)

// A Provider has its URL for its issuer.
type Provider struct {
	*httptest.Server
	// Metadata is its discovery document, which a test may change before it is first read.
	Metadata map[string]any
	// WantsForm has it refuse a client's secret in a header. Otherwise it requires one there.
	WantsForm bool
	// RefusesClient has it refuse the secret wherever it is.
	RefusesClient bool

	key      ed25519.PrivateKey
	idTokens sync.Map // by code
}

// Start runs a provider until the test ends.
func Start(t *testing.T) *Provider {
	t.Helper()
	public, private, _ := ed25519.GenerateKey(nil) // it never fails
	routes := http.NewServeMux()
	p := &Provider{Server: httptest.NewServer(routes), key: private}
	t.Cleanup(p.Close)
	p.Metadata = map[string]any{
		"issuer": p.URL, "authorization_endpoint": p.URL + "/auth", "token_endpoint": p.URL + "/token", "jwks_uri": p.URL + "/keys",
		"id_token_signing_alg_values_supported": []string{oidc.EdDSA}, "authorization_response_iss_parameter_supported": true,
	}
	routes.Handle("/keys", &oidctest.Server{PublicKeys: []oidctest.PublicKey{{PublicKey: public, Algorithm: oidc.EdDSA}}})
	routes.HandleFunc("/.well-known/openid-configuration", func(w http.ResponseWriter, _ *http.Request) { send(w, http.StatusOK, p.Metadata) })
	routes.HandleFunc("/token", func(w http.ResponseWriter, r *http.Request) {
		if _, _, inHeader := r.BasicAuth(); inHeader == p.WantsForm || p.RefusesClient {
			send(w, http.StatusUnauthorized, map[string]any{"error": "invalid_client", "error_description": "the secret has expired, so it cannot redeem " + r.FormValue("code")})
		} else if idToken, found := p.idTokens.LoadAndDelete(r.FormValue("code")); found {
			send(w, http.StatusOK, map[string]any{"access_token": "x", "id_token": idToken})
		} else {
			send(w, http.StatusBadRequest, map[string]any{"error": "invalid_grant"})
		}
	})
	return p
}

// Answer takes the query that a browser was sent here with, and returns the one that it is sent
// back with. The claims add to those that are required, or replace them.
func (p *Provider) Answer(request url.Values, claims map[string]any) url.Values {
	all := map[string]any{"iss": p.URL, "aud": request.Get("client_id"), "exp": time.Now().Add(time.Hour).Unix(), "nonce": request.Get("nonce")}
	maps.Copy(all, claims)
	payload, _ := json.Marshal(all) // a test's claims are plain values
	code := "code-" + rand.Text()
	p.idTokens.Store(code, oidctest.SignIDToken(p.key, "", oidc.EdDSA, string(payload)))
	return url.Values{"code": {code}, "state": {request.Get("state")}, "iss": {p.URL}}
}

func send(w http.ResponseWriter, status int, body map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the server under test reports a failure
}
