package signin

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
)

const (
	emailClaim = "email"
	// maxClaimLength is OpenID Connect's limit on a subject, and more than an email's.
	maxClaimLength = 255
)

type claims map[string]json.RawMessage

// text returns a claim that is a string, a number such as a student's, or true.
func (c claims) text(name string) string {
	var text string
	var number json.Number
	switch raw := c[name]; {
	case json.Unmarshal(raw, &text) == nil:
		return strings.TrimSpace(text)
	case json.Unmarshal(raw, &number) == nil, string(raw) == "true":
		return string(raw)
	}
	return ""
}

// A person is what the server wants to know of the claims.
type person struct{ verifiedEmail, rosterKey string }

// learn fills in what is missing. An email and its verification must come together.
func (who *person) learn(c claims, keyClaim string) {
	if who.verifiedEmail == "" && c.text("email_verified") == "true" {
		who.verifiedEmail = c.text(emailClaim)
	}
	switch {
	case keyClaim == emailClaim:
		who.rosterKey = who.verifiedEmail
	case who.rosterKey == "":
		who.rosterKey = c.text(keyClaim)
	}
}

// gatherClaims asks the UserInfo endpoint for what the ID token lacks, since a provider may give
// the email only there.
func (p *Provider) gatherClaims(ctx context.Context, provider *discovery, tokens *oauth2.Token, idToken *oidc.IDToken) (who person, err error) {
	var signed, fetched claims
	_ = idToken.Claims(&signed) // it has been verified, so it is an object
	who.learn(signed, p.KeyClaim)
	if isEnough := who.rosterKey != "" && (who.verifiedEmail != "" || len(p.Domains) == 0); isEnough || provider.UserInfoEndpoint() == "" {
		return who, nil
	}
	info, err := provider.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	switch {
	case err != nil || info.Claims(&fetched) != nil:
		return who, p.down(errors.New("its UserInfo endpoint failed")) // the error may quote claims
	case info.Subject != idToken.Subject:
		return who, refuse("%s described someone else than it signed in", p.Name)
	}
	who.learn(fetched, p.KeyClaim)
	return who, nil
}

func (p *Provider) admit(subject string, who person) (accounts.Identity, error) {
	var f domain.Faults
	f.CheckText("subject", subject, 1, maxClaimLength)
	f.CheckText(p.KeyClaim, who.rosterKey, 0, maxClaimLength)
	at := strings.LastIndexByte(who.verifiedEmail, '@')
	isHome := func(allowed string) bool {
		return strings.EqualFold(strings.TrimPrefix(strings.TrimSpace(allowed), "@"), who.verifiedEmail[at+1:])
	}
	switch {
	case len(f) > 0:
		return accounts.Identity{}, refuse("the %s that %s gave %s", f[0].Field, p.Name, f[0].Detail)
	case len(p.Domains) == 0:
	case at < 0:
		return accounts.Identity{}, refuse("this server needs a verified email, and %s has not verified yours", p.Name)
	case !slices.ContainsFunc(p.Domains, isHome):
		return accounts.Identity{}, refuse("this server is for emails in the domain %s, and yours is in another", strings.Join(p.Domains, " or "))
	}
	return accounts.Identity{Issuer: p.Issuer, Subject: subject, RosterKey: who.rosterKey}, nil
}
