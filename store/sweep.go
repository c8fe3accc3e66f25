package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

const (
	sweepInterval = time.Minute
	sweepChunk    = 5000
)

// sweep removes old idempotency keys and idle games, and finishes any deletion of a
// player that was interrupted. Every server may run it at once.
func (s *Store) sweep(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, sweepInterval)
	defer cancel()
	for swept := int64(sweepChunk); swept == sweepChunk; {
		tag, err := s.pool.Exec(ctx, `
			delete from idempotency_keys where ctid = any(array(
				select ctid from idempotency_keys where created_at < $1 order by created_at limit $2 for update skip locked))`,
			s.now().Add(-keyLifetime), sweepChunk)
		if err != nil {
			return fmt.Errorf("sweeping idempotency keys: %w", err)
		}
		swept = tag.RowsAffected()
	}

	deleted, err := collect(ctx, s.pool, pgx.RowTo[uuid.UUID], `select id from players where removed_at is not null`)
	if err != nil {
		return fmt.Errorf("finding deleted players: %w", err)
	}
	for _, id := range deleted {
		if err := s.erasePlayer(ctx, id); err != nil {
			return err
		}
	}
	if s.keepUnranked == 0 {
		return nil
	}
	err = s.eraseIdleGames(ctx, s.keepUnranked)
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil // a backlog takes several sweeps
	}
	return err
}
