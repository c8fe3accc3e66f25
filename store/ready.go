package store

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

// probeInterval bounds the writes that callers of [Store.Ready] can cause.
const probeInterval = time.Second

type readiness struct {
	readOnly  bool                      // no write is expected to work
	lastProbe atomic.Pointer[time.Time] // when the last write probe that committed was sent
}

// Ready returns nil if the database has a schema that this release can use and,
// unless the store is ReadOnly, has committed a write within the last second.
func (s *Store) Ready(ctx context.Context) error {
	found, err := readSchema(ctx, s.pool)
	if IsUnavailable(err) {
		return fmt.Errorf("reaching the database: %w", err)
	}
	if err != nil {
		return err
	}
	if err := found.check(); err != nil || s.readiness.readOnly {
		return err
	}
	now := s.clock()
	if last := s.readiness.lastProbe.Load(); last != nil && now.Sub(*last).Abs() < probeInterval {
		return nil
	}
	if err := s.probeWrites(ctx); err != nil {
		return err
	}
	s.readiness.lastProbe.Store(&now)
	return nil
}

// probeWrites commits a change that leaves nothing behind. Success also proves
// that every earlier commit has reached the synchronous standbys.
func (s *Store) probeWrites(ctx context.Context) error {
	// A probe sees no row but its own, so probes never wait for each other.
	if _, err := s.pool.Exec(ctx, `insert into write_probes default values; delete from write_probes`); err != nil {
		return fmt.Errorf("writing to the database: %w", err)
	}
	return nil
}
