package wire

import (
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
)

// TokenRequest describes a new token.
type TokenRequest struct {
	Label string `json:"label,omitempty" maxLength:"100" example:"laptop"`
	// Any of play, compete, publish, organize and account. If left out, those of the token that asks.
	Scopes *[]string `json:"scopes,omitempty" example:"play,compete" extensions:"!x-go-type-skip-optional-pointer"`
	// With its offset from UTC. If left out, that of the token that asks, or never.
	ExpiresAt *string `json:"expires_at,omitempty" format:"date-time" example:"2099-01-01T00:00:00Z"`
}

// Check implements strictjson.Checker.
func (r *TokenRequest) Check(f *domain.Faults) { r.read(f) }

// Limits returns what a request that has been checked asks for. What it leaves out is nil.
func (r *TokenRequest) Limits() (*accounts.Scopes, *time.Time) { return r.read(new(domain.Faults)) }

func (r *TokenRequest) read(f *domain.Faults) (*accounts.Scopes, *time.Time) {
	expiresAt := readTime(f, "expires_at", r.ExpiresAt)
	if r.Scopes == nil {
		return nil, expiresAt
	}
	scopes, unknown := accounts.ParseScopes(*r.Scopes)
	if len(unknown) > 0 {
		f.Add("scopes", "may hold %s, but not %s", strings.Join(accounts.AllScopes.Names(), ", "), domain.Quote(unknown[0]))
	}
	return &scopes, expiresAt
}

// Token is one of a player's tokens, without its secret.
type Token struct {
	ID string `json:"id" format:"uuid" example:"01947c2f-0b42-7e19-b7d3-5c8a1e6f2d90"`
	// For a web app, the origin that the token was sent to.
	Label string `json:"label,omitempty" example:"laptop"`
	// The client_id of the app that it was given to. An app can claim any.
	App string `json:"app,omitempty" example:"Hive Viewer"`
	// What it may do. Servers before the third release leave it out.
	Scopes    *[]string `json:"scopes,omitempty" example:"play,compete" extensions:"!x-go-type-skip-optional-pointer"`
	CreatedAt string    `json:"created_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	ExpiresAt string    `json:"expires_at,omitempty" format:"date-time" example:"2026-08-28T12:00:00.000Z"`
	// Up to an hour before its latest use.
	LastUsedAt string `json:"last_used_at,omitempty" format:"date-time" example:"2026-03-02T09:30:00.000Z"`
	// Whether this request was made with it.
	Current bool `json:"current" example:"false"`
}

// IssuedToken is a new token, with its secret.
type IssuedToken struct {
	Token
	// Shown only now.
	Secret string `json:"token" example:"ants_EXAMPLEEXAMPLEEXAMPLEEXAMP"`
}

// NewToken converts a token, for a request made with the token current.
func NewToken(t accounts.Token, current uuid.UUID) Token {
	return Token{
		ID: t.ID.String(), Label: t.Label, App: t.App, Scopes: new(t.Scopes.Names()), Current: t.ID == current,
		CreatedAt: Timestamp(t.CreatedAt), ExpiresAt: Timestamp(t.ExpiresAt), LastUsedAt: Timestamp(t.LastUsedAt),
	}
}
