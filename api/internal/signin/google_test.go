package signin

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests are inside the package because no provider on this machine can have Google's issuer.
func newGoogle(t *testing.T) *Provider {
	t.Helper()
	p, err := New(Config{Issuer: google, ClientID: "ants", Domains: []string{"example.edu", "gmail.com"}}, "https://ants.example.edu")
	require.NoError(t, err)
	p.discovered.Store(&discovery{Provider: new(oidc.ProviderConfig).NewProvider(t.Context()), at: time.Now().Add(time.Hour)})
	return p
}

func TestGoogleVouchesOnlyForAnEmailThatItHosts(t *testing.T) {
	t.Parallel()
	p := newGoogle(t)
	for payload, key := range map[string]string{
		`{"email": "ada@example.edu", "email_verified": true, "hd": "example.edu"}`:  "ada@example.edu",
		`{"email": "ada@gmail.com", "email_verified": true}`:                         "ada@gmail.com",
		`{"email": "ada@example.edu", "email_verified": true}`:                       "",
		`{"email": "ada@example.edu", "email_verified": false, "hd": "example.edu"}`: "",
	} {
		var signed claims
		require.NoError(t, json.Unmarshal([]byte(payload), &signed))
		var who person
		who.learn(signed, p.Config)
		assert.Equal(t, key, who.rosterKey, payload)
		if _, err := p.admit("1", who); key == "" {
			assert.ErrorContains(t, err, "not a personal one")
		} else {
			assert.NoError(t, err)
		}
	}
}

func TestGoogleIsAskedAfreshByAPromptThatItHas(t *testing.T) {
	t.Parallel()
	page, err := newGoogle(t).Begin(t.Context(), "secret", true)
	require.NoError(t, err)
	assert.Contains(t, page, "prompt=select_account")
}
