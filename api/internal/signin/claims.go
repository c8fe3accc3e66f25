package signin

import (
	"bytes"
	"cmp"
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

// text returns a claim that is a string, a number such as a student's, or a boolean.
func (c claims) text(name string) string {
	var text string
	if raw := c[name]; json.Unmarshal(raw, &text) != nil && !bytes.ContainsAny(raw, "[{") {
		return string(raw)
	}
	return strings.TrimSpace(text)
}

// verifiedEmail returns the email if the issuer vouches for it. Microsoft Entra says so in
// xms_edov. Google also calls verified an address that it does not host, and checked once long ago.
func (c claims) verifiedEmail(issuer string) string {
	email, verified := c.text(emailClaim), cmp.Or(c.text("email_verified"), c.text("xms_edov"))
	isHosted := c.text("hd") != "" || strings.HasSuffix(email, "@gmail.com")
	if (verified == "true" || verified == "1") && (issuer != google || isHosted) {
		return email
	}
	return ""
}

// A person is what the server wants to know of the claims.
type person struct{ verifiedEmail, rosterKey string }

// learn fills in what is missing. An email and its verification must come together.
func (who *person) learn(c claims, config Config) {
	who.verifiedEmail = cmp.Or(who.verifiedEmail, c.verifiedEmail(config.Issuer))
	who.rosterKey = cmp.Or(who.rosterKey, c.text(config.KeyClaim))
	if config.KeyClaim == emailClaim {
		who.rosterKey = who.verifiedEmail
	}
}

// gatherClaims asks the UserInfo endpoint for what the ID token lacks, since a provider may give
// the email only there.
func (p *Provider) gatherClaims(ctx context.Context, provider *discovery, tokens *oauth2.Token, idToken *oidc.IDToken) (who person, err error) {
	var signed, fetched claims
	_ = idToken.Claims(&signed) // it has been verified, so it is an object
	who.learn(signed, p.Config)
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
	who.learn(fetched, p.Config)
	return who, nil
}

func (p *Provider) admit(subject string, who person) (none accounts.Identity, err error) {
	var f domain.Faults
	f.CheckText("subject", subject, 1, maxClaimLength)
	f.CheckText(p.KeyClaim, who.rosterKey, 0, maxClaimLength)
	at := strings.LastIndexByte(who.verifiedEmail, '@')
	isHome := func(allowed string) bool {
		return strings.EqualFold(strings.TrimPrefix(strings.TrimSpace(allowed), "@"), who.verifiedEmail[at+1:])
	}
	switch {
	case len(f) > 0:
		return none, refuse("the %s that %s gave %s", f[0].Field, p.Name, f[0].Detail)
	case len(p.Domains) == 0:
	case at < 0 && p.Issuer == google:
		return none, refuse("this server needs an email that Google hosts; choose your school's account, not a personal one")
	case at < 0:
		return none, refuse("this server needs a verified email, and %s has not verified yours (by the claim email_verified, or Microsoft Entra's optional xms_edov)", p.Name)
	case !slices.ContainsFunc(p.Domains, isHome):
		return none, refuse("this server is for emails in the domain %s, and yours is in another", strings.Join(p.Domains, " or "))
	}
	return accounts.Identity{Issuer: p.Issuer, Subject: subject, RosterKey: who.rosterKey}, nil
}
