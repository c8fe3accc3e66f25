package accounts

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// tokenPrefix lets people and secret scanners tell what a token is.
const tokenPrefix = "ants_"

// Powers say what a token may do, and until when.
type Powers struct {
	Scopes    Scopes
	ExpiresAt time.Time // never if zero
}

// FullPowers are every scope, for good.
var FullPowers = Powers{Scopes: AllScopes}

// ExpiredBy reports whether the powers have ended by a time.
func (p Powers) ExpiredBy(now time.Time) bool {
	return !p.ExpiresAt.IsZero() && !now.Before(p.ExpiresAt)
}

// Delegate returns the powers of a token that one with these powers makes. They are never
// greater, and what is nil is the same.
func (p Powers) Delegate(scopes *Scopes, expiresAt *time.Time) (Powers, error) {
	if scopes != nil {
		if err := p.Scopes.Require(*scopes); err != nil {
			return Powers{}, err
		}
		p.Scopes = *scopes
	}
	if expiresAt != nil {
		if !p.ExpiresAt.IsZero() && expiresAt.After(p.ExpiresAt) {
			return Powers{}, codes.InvalidField("expires_at", "must be no later than %s, when the token that you sent expires", p.ExpiresAt.UTC().Format(time.RFC3339Nano))
		}
		p.ExpiresAt = *expiresAt
	}
	return p, nil
}

// A Token lets its bearer act as a player.
type Token struct {
	ID    uuid.UUID
	Label string
	App   string // the client_id of the app that it was given to, if any
	Powers
	CreatedAt  time.Time
	LastUsedAt time.Time // to within lastUsePrecision; zero if no use is recorded
	// Secret is known only when the token is made. Its hash is what is stored.
	Secret string
}

// A fast hash is enough, since a secret is 130 random bits and not a password.
type tokenHash = [sha256.Size]byte

func newToken(label string, powers Powers, now time.Time) Token {
	return Token{ID: pg.NewID(), Label: label, Powers: powers, CreatedAt: now, Secret: tokenPrefix + rand.Text()}
}

func digest(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// CreateToken gives a player another token.
func (s *Store) CreateToken(ctx context.Context, playerID uuid.UUID, label string, powers Powers) (Token, error) {
	token := newToken(label, powers, s.db.Now())
	var f domain.Faults
	f.CheckText("label", label, 0, domain.MaxTitleLength)
	if powers.ExpiredBy(token.CreatedAt) {
		f.Add("expires_at", "must be in the future")
	}
	if err := f.Err(); err != nil {
		return Token{}, err
	}
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes); err != nil {
		return Token{}, err
	}
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, playerID); err != nil {
			return err
		}
		return insertToken(ctx, tx, playerID, token)
	})
	if err != nil {
		return Token{}, fmt.Errorf("creating a token: %w", err)
	}
	return token, nil
}

// insertToken needs the player's lock.
func insertToken(ctx context.Context, tx pgx.Tx, playerID uuid.UUID, token Token) error {
	_, err := tx.Exec(ctx, `
		insert into tokens (id, player_id, token_sha256, label, app, scopes, expires_at, created_at) values ($1, $2, $3, $4, $5, $6::text[], $7, $8)`,
		token.ID, playerID, digest(token.Secret), token.Label, token.App, token.Scopes.stored(), zeronull.Timestamptz(token.ExpiresAt), token.CreatedAt)
	return err
}

// A TokenQuery selects a player's tokens.
type TokenQuery struct {
	PlayerID uuid.UUID
	After    uuid.UUID // the last token of the page before
	Limit    int
}

// ListTokens lists a player's tokens, oldest first.
func (s *Store) ListTokens(ctx context.Context, query TokenQuery) (pg.Page[Token], error) {
	tokens, err := pg.Collect(ctx, s.db, scanToken, `
		select id, label, app, scopes, expires_at, created_at, last_used_at from tokens where player_id = $1 and id > $2 order by id limit $3`,
		query.PlayerID, query.After, query.Limit+1)
	if err != nil {
		return pg.Page[Token]{}, fmt.Errorf("listing tokens: %w", err)
	}
	return pg.PageOf(tokens, query.Limit), nil
}

func scanToken(row pgx.CollectableRow) (t Token, err error) {
	var scopes []string
	err = row.Scan(&t.ID, &t.Label, &t.App, &scopes, nullable(&t.ExpiresAt), &t.CreatedAt, nullable(&t.LastUsedAt))
	t.Scopes = scopesFromStored(scopes)
	return t, err
}

const isFullToken = `scopes is null and expires_at is null`

// RevokeToken deletes one of a player's tokens, unless it is their last way in. An identity
// is one too, if it is at the issuer that the server signs in with.
func (s *Store) RevokeToken(ctx context.Context, playerID, tokenID uuid.UUID, issuer string) error {
	var hash []byte
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, playerID); err != nil {
			return err
		}
		var wasFull bool
		err := tx.QueryRow(ctx, `delete from tokens where player_id = $1 and id = $2 returning token_sha256, `+isFullToken, playerID, tokenID).Scan(&hash, &wasFull)
		switch {
		case errors.Is(err, pgx.ErrNoRows):
			return domain.Errorf(codes.NotFound, "you have no token with the id %s", tokenID)
		case err == nil && wasFull:
			return requireWayIn(ctx, tx, playerID, issuer)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("revoking a token: %w", err)
	}
	s.forgetSessions(hash)
	return nil
}
