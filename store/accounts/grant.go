package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"
	"unicode"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// AppScopes are all that an app may be given, since anyone can send an instructor a link.
	AppScopes = ScopePlay | ScopeCompete | ScopePublish
	// GrantLifetime is how long a code can be answered and exchanged.
	GrantLifetime = 10 * time.Minute

	appTokenLifetime = 180 * 24 * time.Hour

	// A user code has no vowel, so it spells no word, and 34 bits (RFC 8628, section 6.1).
	userCodeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	userCodeLength  = 8
)

// The reasons for which [Store.Redeem] gives no token.
var (
	ErrGrantPending = errors.New("the player has not answered yet")
	ErrGrantDenied  = errors.New("the player refused")
	ErrGrantExpired = errors.New("the code has expired; begin again")
	ErrGrantInvalid = errors.New("the code is unknown or used, or is for another client_id, redirect_uri or code_verifier")
)

// A Binding is what an app said of itself when it asked, and must say again to redeem its code.
type Binding struct {
	App string
	// These are empty for a device.
	RedirectURI, CodeChallenge string
}

// A Grant is an app's request for a token.
type Grant struct {
	Binding
	Scopes Scopes
}

// ApproveWebGrant returns the code that a web app can redeem.
func (s *Store) ApproveWebGrant(ctx context.Context, approver Caller, grant Grant) (code string, err error) {
	if err := approver.Scopes.Require(grant.Scopes); err != nil {
		return "", err
	}
	return s.insertGrant(ctx, grant, &approver.TokenID, nil)
}

// BeginDeviceGrant returns the code that a device polls with, and the one that its user types.
func (s *Store) BeginDeviceGrant(ctx context.Context, grant Grant) (deviceCode, userCode string, err error) {
	for {
		userCode = newUserCode()
		if deviceCode, err = s.insertGrant(ctx, grant, nil, &userCode); pg.SQLState(err) != pg.UniqueViolation {
			return deviceCode, userCode[:userCodeLength/2] + "-" + userCode[userCodeLength/2:], err
		}
	}
}

func (s *Store) insertGrant(ctx context.Context, grant Grant, approver *uuid.UUID, userCode *string) (code string, err error) {
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes+len(grant.RedirectURI)); err != nil {
		return "", err
	}
	code = rand.Text()
	_, err = s.db.Exec(ctx, `
		insert into grants (code_sha256, user_code, app, redirect_uri, code_challenge, scopes, answered_with, expires_at)
		values ($1, $2, $3, $4, $5, $6::text[], $7::uuid, $8)`,
		digest(code), userCode, grant.App, grant.RedirectURI, grant.CodeChallenge, grant.Scopes.Names(), approver, s.db.Now().Add(GrantLifetime))
	return code, explainRevokedApprover(err)
}

func explainRevokedApprover(err error) error {
	if pg.Violates(err, "grants_answered_with_fkey") {
		return unknownToken()
	}
	return err
}

func newUserCode() string {
	code := make([]byte, userCodeLength)
	for i := range code {
		index, _ := rand.Int(rand.Reader, big.NewInt(int64(len(userCodeLetters)))) // it never fails
		code[i] = userCodeLetters[index.Int64()]
	}
	return string(code)
}

// storedUserCode ignores case, spaces and dashes.
func storedUserCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
}

// FindDeviceGrant returns what a device asks for, unless another token has answered it.
func (s *Store) FindDeviceGrant(ctx context.Context, asker Caller, userCode string) (grant Grant, err error) {
	var scopes []string
	err = s.db.QueryRow(ctx, `select app, scopes from grants where user_code = $1 and expires_at > $2 and coalesce(answered_with, $3) = $3`,
		storedUserCode(userCode), s.db.Now(), asker.TokenID).Scan(&grant.App, &scopes)
	if errors.Is(err, pgx.ErrNoRows) {
		return Grant{}, noSuchUserCode()
	}
	grant.Scopes = scopesFromStored(scopes)
	return grant, err
}

// AnswerDeviceGrant approves or denies a device. The same answer may be given again.
func (s *Store) AnswerDeviceGrant(ctx context.Context, approver Caller, userCode string, deny bool) error {
	grant, err := s.FindDeviceGrant(ctx, approver, userCode)
	if err == nil && !deny {
		err = approver.Scopes.Require(grant.Scopes)
	}
	if err != nil {
		return err
	}
	tag, err := s.db.Exec(ctx, `
		update grants set answered_with = $2, denied = $3 where user_code = $1 and (answered_with is null or (answered_with = $2 and denied = $3))`,
		storedUserCode(userCode), approver.TokenID, deny)
	if err == nil && tag.RowsAffected() == 0 {
		return noSuchUserCode()
	}
	return explainRevokedApprover(err)
}

func noSuchUserCode() error {
	return domain.Errorf(codes.NotFound, "no device is waiting with that code; check it, or begin again there, since a code lasts %.0f minutes", GrantLifetime.Minutes())
}

// Redeem exchanges a code for a token, once. A web app's code that comes a second time may
// have been stolen, so its token is then revoked (RFC 6749, section 4.1.2).
func (s *Store) Redeem(ctx context.Context, code string, binding Binding, label string) (Token, error) {
	playerID, powers, err := s.findApproval(ctx, code, binding)
	if err != nil {
		return Token{}, err
	}
	token := newToken(label, powers, s.db.Now())
	token.App = binding.App

	var issued uuid.UUID
	var revoked [][]byte
	err = s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, playerID); err != nil {
			return err
		}
		err := tx.QueryRow(ctx, `update grants set token_id = coalesce(token_id, $2) where code_sha256 = $1 returning token_id`, digest(code), token.ID).Scan(&issued)
		switch {
		case err != nil:
		case issued == token.ID:
			err = insertToken(ctx, tx, playerID, token)
		case binding.RedirectURI != "":
			revoked, err = pg.Collect(ctx, tx, pgx.RowTo[[]byte], `delete from tokens where id = $1 returning token_sha256`, issued)
		}
		return err
	})
	switch {
	case errors.Is(err, pgx.ErrNoRows), domain.CodeOf(err) == codes.Unauthenticated: // the approver has just gone
		return Token{}, ErrGrantInvalid
	case err != nil:
		return Token{}, fmt.Errorf("redeeming a code: %w", err)
	case issued != token.ID:
		s.forgetSessions(revoked...)
		return Token{}, ErrGrantInvalid
	}
	return token, nil
}

// findApproval returns who approved a code, and the powers of its token. It only reads,
// since devices poll it.
func (s *Store) findApproval(ctx context.Context, code string, binding Binding) (playerID uuid.UUID, powers Powers, err error) {
	var (
		asked            Binding
		scopes           []string
		denied, redeemed bool
		expiresAt        time.Time
		now              = s.db.Now()
	)
	err = s.db.QueryRow(ctx, `
		select g.app, redirect_uri, code_challenge, g.scopes, denied, token_id is not null, g.expires_at,
		       approver.player_id, least(approver.expires_at, $2::timestamptz)
		from grants g left join tokens approver on approver.id = answered_with where code_sha256 = $1`, digest(code), now.Add(appTokenLifetime)).
		Scan(&asked.App, &asked.RedirectURI, &asked.CodeChallenge, &scopes, &denied, &redeemed, &expiresAt, &playerID, &powers.ExpiresAt)
	powers.Scopes = scopesFromStored(scopes)
	switch {
	case errors.Is(err, pgx.ErrNoRows), err == nil && asked != binding:
		err = ErrGrantInvalid
	case err != nil:
		err = fmt.Errorf("reading a grant: %w", err)
	case denied:
		err = ErrGrantDenied
	case redeemed: // which Redeem refuses, however late
	case !now.Before(expiresAt), powers.ExpiredBy(now):
		err = ErrGrantExpired
	case playerID == uuid.Nil:
		err = ErrGrantPending
	}
	return playerID, powers, err
}
