package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/contests"
)

// SignUpRequest describes a new player.
type SignUpRequest struct {
	// Letters of any script, digits, "_", "-" and ".", beginning with a letter or digit. One is made up if it is left out.
	Name *string `json:"name,omitempty" minLength:"1" maxLength:"32" example:"ada"`
	// A token that you made up: "ants_" and 26 characters of A to Z and 2 to 7, from a secure random source. One is made if it is left out.
	Token *string `json:"token,omitempty"`
	// A contest to join. The request then does both, or neither.
	Contest string `json:"contest,omitempty" example:"week-9"`
	// Your code for that contest, if it has a roster.
	Code string `json:"code,omitempty" example:"K7QM-2X9D-4TBW-8HRC"`
}

// Check implements strictjson.Checker.
func (r *SignUpRequest) Check(f *domain.Faults) {
	if contests.IsCode(r.Code) && r.Contest == "" {
		f.Add("contest", "is required with a code")
	}
}

// RenameRequest gives a player a new name.
type RenameRequest struct {
	// Letters of any script, digits, "_", "-" and ".", beginning with a letter or digit.
	Name string `json:"name" minLength:"1" maxLength:"32" example:"grace"`
}

// Account is a new player, with their first token.
type Account struct {
	ID        string `json:"id" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	Name      string `json:"name" example:"ada"`
	CreatedAt string `json:"created_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	// Shown only now. Send it as "Authorization: Bearer TOKEN".
	Token string `json:"token" example:"ants_EXAMPLEEXAMPLEEXAMPLEEXAMP"`
}

// Player is a player's profile. The id is their identity; the name can change.
type Player struct {
	ID        string `json:"id" format:"uuid" example:"01947c2d-11f0-7a55-8c21-6e0b9d7f4a12"`
	Name      string `json:"name" example:"ada"`
	CreatedAt string `json:"created_at" format:"date-time" example:"2026-03-01T12:00:00.000Z"`
	// Ranked games only.
	GamesFinished int `json:"games_finished" example:"3"`
	GamesWon      int `json:"games_won" example:"2"`
	// All-time entries on the built-in scenarios.
	Bests []Entry `json:"bests"`
	// Only in /v1/me: the scopes of the token that asked.
	Scopes *[]string `json:"scopes,omitempty" example:"play,compete"`
	// Only in /v1/me: when the token that asked expires, if it does.
	ExpiresAt string `json:"expires_at,omitempty" format:"date-time" example:"2026-08-28T12:00:00.000Z"`
	// Only in /v1/me, and only with the scope account.
	SignIn *LinkedSignIn `json:"sign_in,omitempty"`
}

// NewAccount converts a new player.
func NewAccount(p accounts.Player, t accounts.Token) Account {
	return Account{ID: p.ID.String(), Name: p.Name, CreatedAt: Timestamp(p.CreatedAt), Token: t.Secret}
}

// NewPlayer converts a player.
func NewPlayer(p accounts.Player, bests []boards.Entry) Player {
	return Player{
		ID: p.ID.String(), Name: p.Name, CreatedAt: Timestamp(p.CreatedAt),
		GamesFinished: p.GamesFinished, GamesWon: p.GamesWon, Bests: Map(bests, NewEntry),
	}
}
