// Package oauth reads the requests of OAuth 2.0's public clients and words the answers: the
// authorization code grant with PKCE (RFC 6749, 7636 and 9207) and the device grant (RFC 8628).
package oauth

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
)

// The endpoints.
const (
	MetadataPath  = "/.well-known/oauth-authorization-server"
	AuthorizePath = "/oauth/authorize"
	DevicePath    = "/oauth/device"
	TokenPath     = "/oauth/token"
)

const (
	codeGrantType   = "authorization_code"
	deviceGrantType = "urn:ietf:params:oauth:grant-type:device_code"

	pollSeconds = 2
)

// Metadata describes a server as RFC 8414 says.
func Metadata(issuer string) map[string]any {
	return map[string]any{
		"issuer":                                         issuer,
		"authorization_endpoint":                         issuer + AuthorizePath,
		"device_authorization_endpoint":                  issuer + DevicePath,
		"token_endpoint":                                 issuer + TokenPath,
		"scopes_supported":                               accounts.AppScopes.Names(),
		"response_types_supported":                       []string{"code"},
		"response_modes_supported":                       []string{"query"},
		"grant_types_supported":                          []string{codeGrantType, deviceGrantType},
		"code_challenge_methods_supported":               []string{"S256"},
		"token_endpoint_auth_methods_supported":          []string{"none"},
		"authorization_response_iss_parameter_supported": true,
	}
}

// An Error is a refusal in the form of RFC 6749.
type Error struct {
	Code        string `json:"error"`
	Description string `json:"error_description"`
}

func (e *Error) Error() string { return e.Description }

// refuse keeps the description to the characters that the RFC allows.
func refuse(code, format string, args ...any) *Error {
	return &Error{code, strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || r == '\\' {
			return '?'
		}
		return r
	}, strings.ReplaceAll(fmt.Sprintf(format, args...), `"`, "'"))}
}

// refuseFaults reports the first fault, if there is one.
func refuseFaults(f domain.Faults) error {
	switch {
	case len(f) == 0:
		return nil
	case f[0].Field == "scope":
		return refuse("invalid_scope", "scope %s", f[0].Detail)
	}
	return refuse("invalid_request", "%s %s", f[0].Field, f[0].Detail)
}

// parameters may each be given once. Any other is ignored, even if it is repeated as RFC 8707's resource is.
var parameters = []string{
	"response_type", "grant_type", "client_id", "redirect_uri", "scope", "state", "code_challenge", "code_challenge_method", "code_verifier", "code", "device_code",
}

// parseForm reads a form or a query.
func parseForm(text string) (url.Values, error) {
	form, err := url.ParseQuery(text)
	if err != nil || strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil, refuse("invalid_request", "the parameters must be URL-encoded, as in client_id=NAME&scope=play")
	}
	for _, name := range parameters {
		if len(form[name]) > 1 {
			return nil, refuse("invalid_request", "%s is given more than once", name)
		}
	}
	return form, nil
}

func readGrant(f *domain.Faults, clientID, scope string) accounts.Grant {
	f.CheckText("client_id", strings.TrimSpace(clientID), 1, domain.MaxTitleLength)
	scopes, unknown := accounts.ParseScopes(strings.Fields(strings.ReplaceAll(scope, ",", " ")))
	if len(unknown) > 0 || !accounts.AppScopes.Has(scopes) {
		f.Add("scope", "may hold only these, separated by spaces: %s", accounts.AppScopes)
	}
	if scopes == 0 {
		scopes = accounts.ScopePlay
	}
	return accounts.Grant{Binding: accounts.Binding{App: strings.TrimSpace(clientID)}, Scopes: scopes}
}

// ParseDeviceRequest reads the form that begins a device grant.
func ParseDeviceRequest(body string) (accounts.Grant, error) {
	form, err := parseForm(body)
	if err != nil {
		return accounts.Grant{}, err
	}
	var f domain.Faults
	grant := readGrant(&f, form.Get("client_id"), form.Get("scope"))
	return grant, refuseFaults(f)
}

// DeviceResponse has no verification_uri_complete: a code that has to be typed is harder to
// pass off on someone else.
func DeviceResponse(deviceCode, userCode, page string) map[string]any {
	return map[string]any{
		"device_code": deviceCode, "user_code": userCode, "verification_uri": page,
		"expires_in": int(accounts.GrantLifetime.Seconds()), "interval": pollSeconds,
	}
}

// A TokenRequest offers a code of either kind.
type TokenRequest struct {
	Code string
	accounts.Binding
}

// ParseTokenRequest reads the form that exchanges a code.
func ParseTokenRequest(body string) (TokenRequest, error) {
	form, err := parseForm(body)
	if err != nil {
		return TokenRequest{}, err
	}
	var f domain.Faults
	required := func(name string) string {
		if form.Get(name) == "" {
			f.Add(name, "is required")
		}
		return form.Get(name)
	}
	var request TokenRequest
	switch required("grant_type") {
	case "":
	case deviceGrantType:
		request.Code = required("device_code")
	case codeGrantType:
		request.Code, request.RedirectURI = required("code"), required("redirect_uri")
		request.CodeChallenge = challengeOf(&f, required("code_verifier"))
	default:
		return TokenRequest{}, refuse("unsupported_grant_type", "grant_type must be %s or %s", codeGrantType, deviceGrantType)
	}
	request.App = strings.TrimSpace(required("client_id"))
	return request, refuseFaults(f)
}

// Label says where the token went, which an app cannot choose freely as it can its name.
func (r TokenRequest) Label() string {
	address, err := url.Parse(r.RedirectURI)
	switch {
	case r.RedirectURI == "" || err != nil:
		return ""
	case isWeb(address):
		return address.Scheme + "://" + address.Host
	}
	return address.Scheme + ":"
}

// Explain turns a refusal of [accounts.Store.Redeem] into the RFCs' own. It returns any other error as it is.
func (r TokenRequest) Explain(err error) error {
	switch isDevice := r.RedirectURI == ""; {
	case errors.Is(err, accounts.ErrGrantPending):
		return refuse("authorization_pending", "%s", err)
	case errors.Is(err, accounts.ErrGrantDenied):
		return refuse("access_denied", "%s", err)
	case errors.Is(err, accounts.ErrGrantExpired) && isDevice:
		return refuse("expired_token", "%s", err)
	case errors.Is(err, accounts.ErrGrantExpired), errors.Is(err, accounts.ErrGrantInvalid):
		return refuse("invalid_grant", "%s", err)
	}
	return err
}

// TokenResponse hands over a token.
func TokenResponse(token accounts.Token) map[string]any {
	return map[string]any{
		"access_token": token.Secret, "token_type": "Bearer", "scope": token.Scopes.String(),
		"expires_in": int(token.ExpiresAt.Sub(token.CreatedAt) / time.Second),
	}
}
