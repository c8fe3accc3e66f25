package wire

import "github.com/antsvsbees/ants/domain"

// Grant is what a device asks for.
type Grant struct {
	// The name that it gives itself. It can claim any.
	ClientID string   `json:"client_id" example:"Hive Viewer"`
	Scopes   []string `json:"scopes" example:"play,compete"`
}

// GrantRequest answers a device, by user_code alone, or a web app, by the parameters of its request.
type GrantRequest struct {
	// Case, spaces and dashes do not matter.
	UserCode            string `json:"user_code,omitempty" example:"BCDF-GHJK"`
	ClientID            string `json:"client_id,omitempty" example:"Hive Viewer"`
	RedirectURI         string `json:"redirect_uri,omitempty" example:"https://hive.example/done"`
	Scope               string `json:"scope,omitempty" example:"play compete"`
	State               string `json:"state,omitempty" example:"k2Jd8"`
	CodeChallenge       string `json:"code_challenge,omitempty" example:"n4bQgYhMfWWaL-qgxVrQFaO_TxsrC4Is0V1sFbDwCgg"`
	CodeChallengeMethod string `json:"code_challenge_method,omitempty" example:"S256"`
	// Refuses the app.
	Deny bool `json:"deny,omitempty" example:"false"`
}

// Check implements strictjson.Checker.
func (r *GrantRequest) Check(f *domain.Faults) {
	if r.UserCode != "" && *r != (GrantRequest{UserCode: r.UserCode, Deny: r.Deny}) {
		f.Add("user_code", "is for a device, so it cannot go with the parameters of a web app")
	}
}

// GrantAnswer says what follows an answer.
type GrantAnswer struct {
	// For a web app: where to send the browser.
	RedirectTo string `json:"redirect_to,omitempty" example:"https://hive.example/done?code=K5QW7ZT2MJ4XB6RAK5QW7ZT2MJ"`
}
