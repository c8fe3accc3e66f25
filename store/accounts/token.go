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

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// tokenPrefix lets people and secret scanners tell what a token is.
	tokenPrefix = "ants_"
	// sessionLifetime is how long a server trusts a token without asking Postgres,
	// and so how long a revoked one may work on other servers.
	sessionLifetime = 3 * time.Second
	maxSessions     = 50_000
)

// A Token lets its bearer act as a player.
type Token struct {
	ID        uuid.UUID
	Label     string
	CreatedAt time.Time
	// Secret is known only when the token is made. Its hash is what is stored.
	Secret string `db:"-"`
}

// A Caller is whoever presented a token.
type Caller struct {
	PlayerID uuid.UUID
	TokenID  uuid.UUID
}

// A fast hash is enough, since a secret is 130 random bits and not a password.
type tokenHash = [sha256.Size]byte

type session struct {
	Caller
	checkedAt time.Time
}

func newToken(label string, now time.Time) (Token, tokenHash) {
	token := Token{ID: pg.NewID(), Label: label, CreatedAt: now, Secret: tokenPrefix + rand.Text()}
	return token, sha256.Sum256([]byte(token.Secret))
}

// Authenticate returns whose token a secret is.
func (s *Store) Authenticate(ctx context.Context, secret string) (Caller, error) {
	hash, now := sha256.Sum256([]byte(secret)), s.db.Clock()
	if cached, found := s.sessions.GetIfPresent(hash); found && now.Sub(cached.checkedAt).Abs() < sessionLifetime {
		return cached.Caller, nil
	}
	var caller Caller
	err := s.db.QueryRow(ctx, `select player_id, id from tokens where token_sha256 = $1`, hash[:]).Scan(&caller.PlayerID, &caller.TokenID)
	if errors.Is(err, pgx.ErrNoRows) {
		s.sessions.Invalidate(hash)
		return Caller{}, domain.Errorf(codes.Unauthenticated, "the token is unknown or has been revoked; signing up gives a new one")
	}
	if err != nil {
		return Caller{}, fmt.Errorf("checking a token: %w", err)
	}
	s.sessions.Set(hash, session{caller, now})
	return caller, nil
}

func (s *Store) forgetSessions(match func(Caller) bool) {
	for hash, cached := range s.sessions.All() {
		if match(cached.Caller) {
			s.sessions.Invalidate(hash)
		}
	}
}

// CreateToken gives a player another token.
func (s *Store) CreateToken(ctx context.Context, playerID uuid.UUID, label string) (Token, error) {
	var f domain.Faults
	if f.CheckText("label", label, 0, domain.MaxTitleLength); len(f) > 0 {
		return Token{}, f.Err()
	}
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes); err != nil {
		return Token{}, err
	}
	token, hash := newToken(label, s.db.Now())
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, playerID); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `insert into tokens (id, player_id, token_sha256, label, created_at) values ($1, $2, $3, $4, $5)`,
			token.ID, playerID, hash[:], token.Label, token.CreatedAt)
		return err
	})
	if err != nil {
		return Token{}, fmt.Errorf("creating a token: %w", err)
	}
	return token, nil
}

// A TokenQuery selects a player's tokens.
type TokenQuery struct {
	PlayerID uuid.UUID
	After    uuid.UUID // the last token of the page before
	Limit    int
}

// ListTokens lists a player's tokens, oldest first.
func (s *Store) ListTokens(ctx context.Context, query TokenQuery) (pg.Page[Token], error) {
	tokens, err := pg.Collect(ctx, s.db, pgx.RowToStructByName[Token], `
		select id, label, created_at from tokens where player_id = $1 and id > $2 order by id limit $3`,
		query.PlayerID, query.After, query.Limit+1)
	if err != nil {
		return pg.Page[Token]{}, fmt.Errorf("listing tokens: %w", err)
	}
	return pg.PageOf(tokens, query.Limit), nil
}

// RevokeToken deletes one of a player's tokens, unless it is their last.
func (s *Store) RevokeToken(ctx context.Context, playerID, tokenID uuid.UUID) error {
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, playerID); err != nil {
			return err
		}
		var othersLeft bool
		err := tx.QueryRow(ctx, `
			delete from tokens where player_id = $1 and id = $2
			returning exists (select from tokens where player_id = $1 and id <> $2)`, playerID, tokenID).Scan(&othersLeft)
		switch {
		case errors.Is(err, pgx.ErrNoRows):
			return domain.Errorf(codes.NotFound, "you have no token with the id %s", tokenID)
		case err == nil && !othersLeft:
			return domain.Errorf(codes.LastToken, "this is your last token; create another first, or delete the account")
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("revoking a token: %w", err)
	}
	s.forgetSessions(func(c Caller) bool { return c.TokenID == tokenID })
	return nil
}

// RevokedAmong returns the set of those tokens, by id, that no longer exist.
func RevokedAmong(ctx context.Context, q pg.Querier, tokens []uuid.UUID) (map[uuid.UUID]bool, error) {
	ids, err := pg.CollectInIndexOrder(ctx, q, pgx.RowTo[uuid.UUID], `
		select wanted from unnest($1::text[]::uuid[]) as wanted where (select true from tokens where id = wanted) is null`,
		lists.Map(tokens, uuid.UUID.String))
	if err != nil {
		return nil, fmt.Errorf("checking tokens: %w", err)
	}
	revoked := make(map[uuid.UUID]bool)
	for _, id := range ids {
		revoked[id] = true
	}
	return revoked, nil
}
