package store

import (
	"context"
	"fmt"
)

// Ready returns nil if the database has a schema that this release can use, and
// commits a write.
func (s *Store) Ready(ctx context.Context) error {
	found, err := readSchema(ctx, s.pool)
	if IsUnavailable(err) {
		return fmt.Errorf("reaching the database: %w", err)
	}
	if err != nil {
		return err
	}
	if err := found.check(); err != nil {
		return err
	}
	return s.probeWrites(ctx)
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
