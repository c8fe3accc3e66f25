package accounts

import (
	"context"
	"slices"
	"strings"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// Scopes are a set of things that a token may do.
type Scopes uint8

// The scopes.
const (
	ScopePlay     Scopes = 1 << iota // one's games outside contests
	ScopeCompete                     // all that an entrant may do and read
	ScopePublish                     // one's scenarios
	ScopeOrganize                    // all that a contest's staff may do and read
	ScopeAccount                     // the account itself, its tokens and its apps

	AllScopes Scopes = 1<<iota - 1
	// ContestScopes are those of the two roles in a contest.
	ContestScopes = ScopeCompete | ScopeOrganize
)

var scopeNames = []string{"play", "compete", "publish", "organize", "account"}

// ParseScopes reads scopes by name. It also returns the names that it does not know.
func ParseScopes(names []string) (scopes Scopes, unknown []string) {
	for _, name := range names {
		if i := slices.Index(scopeNames, domain.Canonical(name)); i >= 0 {
			scopes |= 1 << i
		} else {
			unknown = append(unknown, name)
		}
	}
	return scopes, unknown
}

// Names returns the scopes' names. It is never nil.
func (s Scopes) Names() []string {
	names := []string{}
	for i, name := range scopeNames {
		if s.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

// String separates the names by spaces, as OAuth does.
func (s Scopes) String() string { return strings.Join(s.Names(), " ") }

// Has reports whether every one of wanted is among the scopes.
func (s Scopes) Has(wanted Scopes) bool { return s&wanted == wanted }

// Require returns a [*ScopeError] unless every one of wanted is among the scopes.
func (s Scopes) Require(wanted Scopes) error {
	if s.Has(wanted) {
		return nil
	}
	return &ScopeError{Scope: (wanted &^ s).Names()[0]}
}

// stored is null for all the scopes, so that a full token gains those of later releases.
func (s Scopes) stored() []string {
	if s == AllScopes {
		return nil
	}
	return s.Names()
}

func scopesFromStored(names []string) Scopes {
	if names == nil {
		return AllScopes
	}
	scopes, _ := ParseScopes(names) // a later release's scopes allow nothing here
	return scopes
}

// A ScopeError refuses a token that lacks a scope.
type ScopeError struct{ Scope string }

func (e *ScopeError) Error() string { return e.Unwrap().Error() }

func (e *ScopeError) Unwrap() error {
	return domain.Errorf(codes.InsufficientScope, "this needs a token with the scope %q; the web game's Account page makes one", e.Scope)
}

type scopesKey struct{}

// WithScopes limits whatever the store does under a context to some scopes.
func WithScopes(ctx context.Context, scopes Scopes) context.Context {
	return context.WithValue(ctx, scopesKey{}, scopes)
}

// ScopesOf returns the scopes that a context is limited to, or all of them.
func ScopesOf(ctx context.Context) Scopes {
	if scopes, limited := ctx.Value(scopesKey{}).(Scopes); limited {
		return scopes
	}
	return AllScopes
}
