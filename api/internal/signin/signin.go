// Package signin signs people in with an OpenID Connect provider.
//
// The server keeps nothing between the two halves of a sign-in. The browser keeps a secret, from
// which the state, the nonce and the PKCE verifier all follow, so only the browser that began a
// sign-in can finish it, and any server will do.
package signin

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"
	"golang.org/x/sync/singleflight"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
)

// The codes of this package's refusals.
const (
	CodeRefused      domain.Code = "sign_in_refused"
	CodeProviderDown domain.Code = "provider_unavailable"
)

const (
	google         = "https://accounts.google.com"
	requestTimeout = 5 * time.Second
	// discoveryLifetime is short, so that nobody is sent to a provider that is down.
	discoveryLifetime = 30 * time.Second
)

// Config describes the provider. The zero value is none.
type Config struct {
	Issuer, ClientID, ClientSecret string
	// Name is what people call it; the issuer's host if empty.
	Name string
	// Domains, if any, admit only people with a verified email in one of them.
	Domains []string
	// KeyClaim is the claim that rosters are matched on; the verified email if empty.
	KeyClaim string
}

// A Provider is not asked anything until someone signs in, so a server starts without it.
type Provider struct {
	Config

	redirectURL string
	client      *http.Client
	discovering singleflight.Group
	discovered  atomic.Pointer[discovery]
}

// A discovery is what a provider said of itself.
type discovery struct {
	*oidc.Provider
	// NamesItself is its promise to put its issuer in every answer (RFC 9207).
	NamesItself bool   `json:"authorization_response_iss_parameter_supported"`
	KeysURL     string `json:"jwks_uri"`
	at          time.Time
}

// New returns the provider that a config describes, or nil. It will send people back to redirectURL.
func New(config Config, redirectURL string) (*Provider, error) {
	issuer, err := url.Parse(config.Issuer)
	switch {
	case config.Issuer == "" && config.ClientID+config.Name+config.KeyClaim == "" && len(config.Domains) == 0:
		return nil, nil
	case err != nil || !edge.IsSecure(issuer):
		return nil, errors.New("signing in needs the provider's issuer (--oidc-issuer), an https URL such as " + google)
	case config.ClientID == "":
		return nil, errors.New("signing in needs the id that the provider gave this server (--oidc-client-id)")
	case !strings.HasPrefix(redirectURL, "http"):
		return nil, errors.New("signing in needs the address that the provider sends people back to (--public-url)")
	}
	config.Name, config.KeyClaim = cmp.Or(config.Name, issuer.Hostname()), cmp.Or(config.KeyClaim, emailClaim)
	return &Provider{Config: config, redirectURL: redirectURL, client: &http.Client{Timeout: requestTimeout}}, nil
}

// A Secret is made up by the browser that begins a sign-in.
type Secret string

func (s Secret) derive(purpose string) string {
	hash := sha256.Sum256([]byte(purpose + ":" + string(s)))
	return base64.RawURLEncoding.EncodeToString(hash[:])
}

// Begin returns the provider's page. With afresh, the provider is asked not to rely on a session
// that it has, which may be that of the last person at a shared computer.
func (p *Provider) Begin(ctx context.Context, secret Secret, afresh bool) (page string, err error) {
	provider, err := p.discover(ctx)
	if err != nil {
		return "", err
	}
	options := []oauth2.AuthCodeOption{oidc.Nonce(secret.derive("nonce")), oauth2.S256ChallengeOption(secret.derive("verifier"))}
	if afresh && p.Issuer == google { // which has no prompt to log in again
		options = append(options, oauth2.SetAuthURLParam("prompt", "select_account"))
	} else if afresh {
		options = append(options, oauth2.SetAuthURLParam("prompt", "login"))
	}
	return p.oauth(provider).AuthCodeURL(secret.derive("state"), options...), nil
}

// Finish returns the person whom the provider's answer, the query that it sent the browser back with, vouches for.
func (p *Provider) Finish(ctx context.Context, secret Secret, answer url.Values) (none accounts.Identity, err error) {
	if answer.Get("state") != secret.derive("state") {
		return none, refuse("this answer has the wrong state, so it is not for the sign-in that this browser began last")
	}
	provider, err := p.discover(ctx)
	switch {
	case err != nil:
		return none, err
	case (answer.Has("iss") || provider.NamesItself) && answer.Get("iss") != p.Issuer:
		return none, refuse("this answer does not name %s as its issuer", p.Name)
	case answer.Has("error"):
		return none, refuse("%s did not sign you in: %.300q", p.Name, strings.TrimSpace(answer.Get("error")+" "+answer.Get("error_description")))
	}
	ctx = oidc.ClientContext(ctx, p.client)
	tokens, err := p.exchange(ctx, provider, answer.Get("code"), secret)
	if err != nil {
		return none, err
	}
	idToken, err := p.verify(ctx, provider, tokens, secret)
	if err != nil {
		return none, err
	}
	known, err := p.gatherClaims(ctx, provider, tokens, idToken)
	if err != nil {
		return none, err
	}
	return p.admit(idToken.Subject, known)
}

// discover shares one request among all who ask at once.
func (p *Provider) discover(ctx context.Context) (*discovery, error) {
	if known := p.discovered.Load(); known != nil && time.Since(known.at) < discoveryLifetime {
		return known, nil
	}
	_, err, _ := p.discovering.Do("", func() (any, error) { return nil, p.rediscover(context.WithoutCancel(ctx)) })
	if err != nil {
		return nil, p.down(err)
	}
	return p.discovered.Load(), nil
}

// rediscover refuses an endpoint without TLS, which a provider behind a careless proxy may name.
func (p *Provider) rediscover(ctx context.Context) error {
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.Issuer)
	if err != nil {
		return err
	}
	found := &discovery{Provider: provider, at: time.Now()}
	if err := provider.Claims(found); err != nil {
		return err
	}
	for _, endpoint := range []string{found.Endpoint().AuthURL, found.Endpoint().TokenURL, found.KeysURL, cmp.Or(found.UserInfoEndpoint(), p.Issuer)} {
		if address, err := url.Parse(endpoint); err != nil || !edge.IsSecure(address) {
			return fmt.Errorf("its endpoint %.200q is not https", endpoint)
		}
	}
	p.discovered.Store(found)
	return nil
}

func (p *Provider) oauth(provider *discovery) *oauth2.Config {
	scopes := []string{oidc.ScopeOpenID, "email"}
	if p.KeyClaim != emailClaim {
		scopes = append(scopes, "profile")
	}
	return &oauth2.Config{ClientID: p.ClientID, ClientSecret: p.ClientSecret, Endpoint: provider.Endpoint(), RedirectURL: p.redirectURL, Scopes: scopes}
}

// exchange tries both places for the client's secret, since a provider may take only the one that
// was registered. The library's own search would also send a refused code again, and hide why.
func (p *Provider) exchange(ctx context.Context, provider *discovery, code string, secret Secret) (*oauth2.Token, error) {
	var failures error
	config := p.oauth(provider)
	for _, style := range []oauth2.AuthStyle{oauth2.AuthStyleInHeader, oauth2.AuthStyleInParams} {
		config.Endpoint.AuthStyle = style
		tokens, err := config.Exchange(ctx, code, oauth2.VerifierOption(secret.derive("verifier")))
		refusal, answered := errors.AsType[*oauth2.RetrieveError](err)
		switch {
		case err == nil:
			return tokens, nil
		case !answered:
			return nil, p.down(err)
		case refusal.ErrorCode == "invalid_grant":
			return nil, refuse("%s says that this sign-in has expired or was already used", p.Name)
		}
		reason := strings.ReplaceAll(refusal.ErrorCode+" "+refusal.ErrorDescription, code, "...") // the log must not have the code
		failures = errors.Join(failures, fmt.Errorf("exchanging a code: %s, %.300q", refusal.Response.Status, reason))
	}
	return nil, p.down(failures)
}

// verify checks the ID token as OpenID Connect Core says in section 3.1.3.7.
func (p *Provider) verify(ctx context.Context, provider *discovery, tokens *oauth2.Token, secret Secret) (*oidc.IDToken, error) {
	raw, _ := tokens.Extra("id_token").(string)
	// A signature that cannot be checked is the operator's concern, and not the person's.
	if _, err := provider.Verifier(&oidc.Config{SkipClientIDCheck: true, SkipExpiryCheck: true, SkipIssuerCheck: true}).Verify(ctx, raw); err != nil {
		return nil, p.down(err)
	}
	idToken, err := provider.Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(ctx, raw)
	if err != nil {
		return nil, refuse("the proof from %s is not valid (%.300s)", p.Name, strings.TrimPrefix(err.Error(), "oidc: "))
	}
	var party struct {
		ID string `json:"azp"`
	}
	switch {
	case idToken.Nonce != secret.derive("nonce"):
		return nil, refuse("the proof from %s has the wrong nonce, so it is for another sign-in", p.Name)
	case idToken.Claims(&party) != nil || (party.ID != "" || len(idToken.Audience) > 1) && party.ID != p.ClientID:
		return nil, refuse("the proof from %s is for another audience than this server", p.Name)
	}
	return idToken, nil
}

func refuse(format string, args ...any) error { return domain.Errorf(CodeRefused, format, args...) }

// down wraps a cause, which is for the log, in a refusal, which is for the person.
func (p *Provider) down(cause error) error {
	refusal := domain.Errorf(CodeProviderDown, "%s is not answering as it should; try again later, and tell this server's operator if it goes on", p.Name)
	return fmt.Errorf("%w: %w", refusal, cause)
}
