package accounts

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/pg"
)

// Remove hides a player, frees their name and erases their tokens and identities, in one
// transaction with whatever queueMore adds. Their row stays until [Store.Erase].
func (s *Store) Remove(ctx context.Context, id uuid.UUID, queueMore func(*pgx.Batch, uuid.UUID)) error {
	var revoked [][]byte
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, id); err != nil {
			return err
		}
		var batch pgx.Batch
		batch.Queue(`update players set removed_at = $2, name = '', name_key = null where id = $1`, id, s.db.Now())
		batch.Queue(`delete from tokens where player_id = $1 returning token_sha256`, id).Query(func(rows pgx.Rows) (err error) {
			revoked, err = pgx.CollectRows(rows, pgx.RowTo[[]byte])
			return err
		})
		batch.Queue(`delete from identities where player_id = $1`, id)
		queueMore(&batch, id)
		return tx.SendBatch(ctx, &batch).Close()
	})
	if err != nil {
		return fmt.Errorf("deleting a player: %w", err)
	}
	s.forgetSessions(revoked...)
	return nil
}

// RemovedSQL is a subquery for the ids of the players who have been removed and not yet erased.
const RemovedSQL = `(select id from players where removed_at is not null)`

// ListRemoved returns the players of [RemovedSQL].
func (s *Store) ListRemoved(ctx context.Context) ([]uuid.UUID, error) {
	return pg.Collect(ctx, s.db, pgx.RowTo[uuid.UUID], RemovedSQL)
}

// Erase deletes a removed player's row. It reports false if they still have a game.
func (s *Store) Erase(ctx context.Context, id uuid.UUID) (erased bool, err error) {
	_, err = s.db.Exec(ctx, `delete from players where id = $1 and removed_at is not null`, id)
	if pg.Violates(err, "games_player_id_fkey") {
		return false, nil
	}
	return err == nil, err
}
