// Package accounts keeps players and their ways in: tokens, sign-ins and the grants of apps.
package accounts

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/internal/background"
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
	ctx, cancel := context.WithTimeout(ctx, background.SweepInterval)
	defer cancel()
	now := s.db.Now()
	return errors.Join(s.eraseExpired(ctx, "grants", now.Add(-keepExpiredGrants)), s.eraseExpired(ctx, "tokens", now.Add(-keepExpiredTokens)))
}

func (s *Store) eraseExpired(ctx context.Context, table string, before time.Time) error {
	for swept := int64(background.SweepChunk); swept == background.SweepChunk; {
		tag, err := s.db.Exec(ctx, `
			delete from `+table+` where ctid = any(array(select ctid from `+table+` where expires_at < $1 limit $2 for update skip locked))`,
			before, background.SweepChunk)
		if err != nil {
			return fmt.Errorf("sweeping %s: %w", table, err)
		}
		swept = tag.RowsAffected()
	}
	return nil
}
