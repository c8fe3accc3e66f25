package accounts

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// signUpLifetime is how long a sign-up can be repeated.
const signUpLifetime = 24 * time.Hour

// exampleToken is in the API's documentation, so anyone could use it.
const exampleToken = tokenPrefix + "EXAMPLEEXAMPLEEXAMPLEEXAMP"

var tokenForm = regexp.MustCompile(`^` + tokenPrefix + `[A-Z2-7]{26}$`)

// A SignUp asks for a new player.
type SignUp struct {
	Name *string // one is made up if it is nil
	// Secret is a token that the client made up, which makes the sign-up safe to
	// repeat. The store makes one if it is nil.
	Secret *string
}

// An Account is a player with their first token.
type Account struct {
	Player Player
	Token  Token
	// Repeated says that an earlier copy of the same sign-up made the player.
	Repeated bool
}

// SignUp creates a player and their first token.
func (s *Store) SignUp(ctx context.Context, request SignUp) (Account, error) {
	return s.SignUpWith(ctx, request, func(request SignUp) (Account, error) { return s.InsertAccount(ctx, s.db, request) })
}

// SignUpWith checks a sign-up, and leaves it to insert to call [Store.InsertAccount] and commit.
func (s *Store) SignUpWith(ctx context.Context, request SignUp, insert func(SignUp) (Account, error)) (Account, error) {
	request, err := request.clean()
	if err != nil {
		return Account{}, err
	}
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes); err != nil {
		return Account{}, err
	}
	for {
		account, err := insert(request)
		if !errors.Is(err, errSignUpConflict) {
			return account, err
		}
		if account, found, err := s.recallSignUp(ctx, request); found || err != nil {
			return account, err
		}
		if request.Name != nil {
			return Account{}, nameTaken(*request.Name)
		}
		// The made-up name was taken, so try another.
	}
}

func (r SignUp) clean() (SignUp, error) {
	var f domain.Faults
	if r.Name != nil {
		r.Name = new(tidyName(*r.Name))
		checkName(&f, *r.Name)
	}
	if r.Secret != nil {
		r.Secret = new(strings.TrimSpace(*r.Secret))
		if !tokenForm.MatchString(*r.Secret) || *r.Secret == exampleToken {
			f.Add("token", "must be %s and then 26 random characters of A to Z and 2 to 7; or leave it out, and one is made for you", tokenPrefix)
		}
	}
	return r, f.Err()
}

// fingerprint is what a repeat must share with the first request, besides its
// token. It is nil for a request that cannot be repeated.
func (r SignUp) fingerprint() *string {
	switch {
	case r.Secret == nil:
		return nil
	case r.Name == nil:
		return new("")
	default:
		return new(NameKey(*r.Name))
	}
}

var errSignUpConflict = errors.New("the name or the token is in use")

// InsertAccount writes the rows of a sign-up that [Store.SignUpWith] has checked.
func (s *Store) InsertAccount(ctx context.Context, q pg.Querier, request SignUp) (Account, error) {
	player := Player{ID: pg.NewID(), Name: guestName(), CreatedAt: s.db.Now()}
	if request.Name != nil {
		player.Name = *request.Name
	}
	token := newToken("", FullPowers, player.CreatedAt)
	if request.Secret != nil {
		token.Secret = *request.Secret
	}
	tag, err := q.Exec(ctx, `
		with player as (
			insert into players (id, name, name_key, created_at)
			select $1::uuid, $2, $3, $4::timestamptz where not exists (select from revoked_tokens where sha256 = $6)
			on conflict (name_key) do nothing returning id
		)
		insert into tokens (id, player_id, token_sha256, label, created_at, last_used_at, sign_up_name_key) select $5, id, $6, '', $4, $4, $7 from player`,
		player.ID, player.Name, NameKey(player.Name), player.CreatedAt, token.ID, digest(token.Secret), request.fingerprint())
	switch {
	case pg.SQLState(err) == pg.UniqueViolation, err == nil && tag.RowsAffected() == 0:
		return Account{}, errSignUpConflict
	case err != nil:
		return Account{}, fmt.Errorf("creating a player: %w", err)
	}
	return Account{Player: player, Token: token}, nil
}

// recallSignUp returns what an earlier copy of a sign-up made. It reports false if
// the token is new, and refuses one that is known in any other way.
func (s *Store) recallSignUp(ctx context.Context, request SignUp) (account Account, found bool, err error) {
	if request.Secret == nil {
		return Account{}, false, nil
	}
	var (
		token    = Token{Powers: FullPowers, Secret: *request.Secret}
		playerID uuid.UUID
		same     bool
	)
	err = s.db.QueryRow(ctx, `
		select id, player_id, coalesce(sign_up_name_key = $2, false) and created_at >= $3 from tokens where token_sha256 = $1
		union all select null, null, false from revoked_tokens where sha256 = $1`,
		digest(token.Secret), request.fingerprint(), s.db.Now().Add(-signUpLifetime)).Scan(&token.ID, &playerID, &same)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return Account{}, false, nil
	case err != nil:
		return Account{}, false, fmt.Errorf("looking up a sign-up: %w", err)
	case !same:
		return Account{}, false, tokenUsed()
	}

	if err := s.db.ConfirmDurable(ctx); err != nil {
		return Account{}, false, err
	}
	player, err := onePlayer(ctx, s.db, tokenUsed(), selectPlayer, playerID)
	token.CreatedAt = player.CreatedAt
	return Account{Player: player, Token: token, Repeated: true}, err == nil, err
}

func tokenUsed() error {
	return codes.InvalidField("token", "has been used before; make up a new one for each player")
}
