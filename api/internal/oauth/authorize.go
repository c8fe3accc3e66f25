package oauth

import (
	"crypto/sha256"
	"encoding/base64"
	"net/url"
	"regexp"
	"strings"

	"github.com/antsvsbees/ants/api/internal/edge"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
)

const maxRedirectLength, maxStateLength = 2000, 2000

var (
	challengeForm = regexp.MustCompile(`^[\w-]{43}$`)
	verifierForm  = regexp.MustCompile(`^[\w.~-]{43,128}$`)
	// uriCharacters are those of RFC 3986 but "#". With others, such as a backslash, a browser
	// may find another host than Go does.
	uriCharacters = regexp.MustCompile(`^[\w.~:/?\[\]@!$&'()*+,;=%-]+$`)
	// hostForm leaves out what was escaped, which would label the token with any text.
	hostForm = regexp.MustCompile(`^[\w.:\[\]-]+$`)
)

// An Authorization is a web app's request.
type Authorization wire.GrantRequest

// CheckAuthorizeQuery refuses a query that no answer of the player's could be given to.
func CheckAuthorizeQuery(query string) error {
	form, err := parseForm(query)
	if err != nil {
		return err
	}
	if form.Get("response_type") != "code" {
		return refuse("unsupported_response_type", "response_type must be code")
	}
	var f domain.Faults
	Authorization{
		ClientID: form.Get("client_id"), RedirectURI: form.Get("redirect_uri"), Scope: form.Get("scope"), State: form.Get("state"),
		CodeChallenge: form.Get("code_challenge"), CodeChallengeMethod: form.Get("code_challenge_method"),
	}.Read(&f)
	return refuseFaults(f)
}

// Read returns what the app asks for, and records its faults.
func (a Authorization) Read(f *domain.Faults) accounts.Grant {
	grant := readGrant(f, a.ClientID, a.Scope)
	grant.RedirectURI, grant.CodeChallenge = a.RedirectURI, a.CodeChallenge
	f.CheckText("redirect_uri", a.RedirectURI, 1, maxRedirectLength)
	if !isSafeRedirect(a.RedirectURI) {
		f.Add("redirect_uri", "must be https, http on loopback, or a private scheme with a dot such as com.example.app:/done, and have an ASCII host and no user or fragment")
	}
	f.CheckText("state", a.State, 0, maxStateLength)
	if !challengeForm.MatchString(a.CodeChallenge) {
		f.Add("code_challenge", "must be the SHA-256 of the verifier, as 43 characters of base64url")
	}
	if a.CodeChallengeMethod != "S256" {
		f.Add("code_challenge_method", "must be S256")
	}
	return grant
}

// isSafeRedirect allows what RFC 8252 does.
func isSafeRedirect(uri string) bool {
	address, err := url.Parse(uri)
	switch {
	case err != nil || address.User != nil || !uriCharacters.MatchString(uri):
		return false
	case isWeb(address):
		return hostForm.MatchString(address.Host) && edge.IsSecure(address)
	}
	return strings.Contains(address.Scheme, ".")
}

func isWeb(address *url.URL) bool { return address.Scheme == "https" || address.Scheme == "http" }

func challengeOf(f *domain.Faults, verifier string) string {
	if !verifierForm.MatchString(verifier) {
		f.Add("code_verifier", "must be 43 to 128 letters, digits and -._~")
	}
	hash := sha256.Sum256([]byte(verifier))
	return base64.RawURLEncoding.EncodeToString(hash[:])
}

// Answer returns where to send the browser, with the code unless the player refused. It leaves the app's own query as it is.
func (a Authorization) Answer(issuer, code string) string {
	answer := url.Values{"iss": {issuer}, "code": {code}}
	if a.Deny {
		answer = url.Values{"iss": {issuer}, "error": {"access_denied"}}
	}
	if a.State != "" {
		answer.Set("state", a.State)
	}
	if strings.Contains(a.RedirectURI, "?") {
		return a.RedirectURI + "&" + answer.Encode()
	}
	return a.RedirectURI + "?" + answer.Encode()
}
