// Package accounts keeps players and their ways in: tokens, sign-ins and the grants of apps.
package accounts

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/pg"
)

// How long something is still refused as expired, and not as unknown.
const (
	keepExpiredTokens = 30 * 24 * time.Hour
	keepExpiredGrants = time.Hour
)

// A Store is safe for concurrent use.
type Store struct {
	db             *pg.DB
	sessions       cache.Cache[tokenHash, session]
	unrecordedUses sync.Map // a set of tokens' ids
}

// New returns the accounts in a database.
func New(db *pg.DB) *Store {
	return &Store{db: db, sessions: cache.OfCount[tokenHash, session](maxSessions)}
}

// Sweep erases what has expired. Every server may run it at once.
func (s *Store) Sweep(ctx context.Context) error {
	now := s.db.Now()
	return errors.Join(
		s.db.EraseBefore(ctx, "grants", "expires_at", now.Add(-keepExpiredGrants)),
		s.db.EraseBefore(ctx, "tokens", "expires_at", now.Add(-keepExpiredTokens)))
}
