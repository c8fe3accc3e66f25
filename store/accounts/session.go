package accounts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
)

const (
	// sessionLifetime is how long a server trusts a token without asking Postgres,
	// and so how long a revoked one may work on other servers.
	sessionLifetime = 3 * time.Second
	maxSessions     = 50_000
	// lastUsePrecision is how often, at most, a token's use is written.
	lastUsePrecision = time.Hour
)

// A Caller is whoever presented a token.
type Caller struct {
	PlayerID uuid.UUID
	TokenID  uuid.UUID
	Powers
}

type session struct {
	Caller
	checkedAt time.Time
}

// Authenticate returns whose token a secret is.
func (s *Store) Authenticate(ctx context.Context, secret string) (_ Caller, err error) {
	hash, now := sha256.Sum256([]byte(secret)), s.db.Clock()
	known, found := s.sessions.GetIfPresent(hash)
	if !found || now.Sub(known.checkedAt).Abs() >= sessionLifetime {
		if known, err = s.loadSession(ctx, hash, now); err != nil {
			return Caller{}, err
		}
	}
	if known.ExpiredBy(now) {
		return Caller{}, domain.Errorf(codes.Unauthenticated, "the token expired at %s; log in again, or make a new one", known.ExpiresAt.UTC().Format(time.RFC3339))
	}
	return known.Caller, nil
}

func (s *Store) loadSession(ctx context.Context, hash tokenHash, now time.Time) (session, error) {
	var (
		loaded   = session{checkedAt: now}
		scopes   []string
		lastUsed time.Time
	)
	err := s.db.QueryRow(ctx, `select player_id, id, scopes, expires_at, last_used_at from tokens where token_sha256 = $1`, hash[:]).
		Scan(&loaded.PlayerID, &loaded.TokenID, &scopes, nullable(&loaded.ExpiresAt), nullable(&lastUsed))
	if errors.Is(err, pgx.ErrNoRows) {
		s.sessions.Invalidate(hash)
		return session{}, unknownToken()
	}
	if err != nil {
		return session{}, fmt.Errorf("checking a token: %w", err)
	}
	loaded.Scopes = scopesFromStored(scopes)
	s.sessions.Set(hash, loaded)
	if now.Sub(lastUsed) > lastUsePrecision && !loaded.ExpiredBy(now) {
		s.unrecordedUses.Store(loaded.TokenID, struct{}{})
	}
	return loaded, nil
}

func unknownToken() error {
	return domain.Errorf(codes.Unauthenticated, "the token is unknown or has been revoked; log in again, or sign up")
}

// nullable scans null as the zero time.
func nullable(t *time.Time) *zeronull.Timestamptz { return (*zeronull.Timestamptz)(t) }

// RecordUses writes which tokens have been used. It is apart from [Store.Authenticate] so
// that a read never waits for a write.
func (s *Store) RecordUses(ctx context.Context) error {
	var used []uuid.UUID
	for id := range s.unrecordedUses.Range {
		used = append(used, id.(uuid.UUID))
		s.unrecordedUses.Delete(id)
	}
	if len(used) == 0 {
		return nil
	}
	_, err := s.db.Exec(ctx, `
		update tokens set last_used_at = $2 where id = any(array(select id from tokens where id = any($1::uuid[]) for no key update skip locked))`,
		used, s.db.Now())
	return err
}

func (s *Store) forgetSessions(hashes ...[]byte) {
	for _, hash := range hashes {
		s.sessions.Invalidate(tokenHash(hash))
	}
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
