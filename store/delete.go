package store

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/ranking"
)

// DeletePlayer erases a player with their tokens, games and entries. Their
// scenarios stay, with no author, and so do other players' forks and the results of
// their contest rounds.
//
// The player vanishes in one transaction. If erasing their games is then
// interrupted, the deletion still stands and [Store.Run] finishes it.
func (s *Store) DeletePlayer(ctx context.Context, id uuid.UUID) error {
	err := s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := lockPlayer(ctx, tx, id); err != nil {
			return err
		}
		var batch pgx.Batch
		batch.Queue(`update players set removed_at = $2, name = '', name_key = null where id = $1`, id, s.now())
		batch.Queue(`delete from tokens where player_id = $1`, id)
		ranking.QueueRemoval(&batch, id)
		return tx.SendBatch(ctx, &batch).Close()
	})
	if err != nil {
		return fmt.Errorf("deleting a player: %w", err)
	}
	s.forgetSessions(func(c Caller) bool { return c.PlayerID == id })
	if err := s.erasePlayer(ctx, id); err != nil {
		s.logger.WarnContext(ctx, "a deleted player's games will be erased later", "player", id, "error", err)
	}
	return nil
}

func (s *Store) erasePlayer(ctx context.Context, id uuid.UUID) error {
	if err := s.leaveContests(ctx, id); err != nil {
		return fmt.Errorf("taking a player out of their contests: %w", err)
	}
	for {
		// In the order of games_by_player. Active games come early, and so their streams close early.
		erased, err := s.eraseGames(ctx, `select id from games where player_id = $1 order by contest, status, ranked, id limit $2 for update`, id, eraseChunk)
		if err != nil {
			return fmt.Errorf("erasing a player's games: %w", err)
		}
		if erased > 0 {
			continue
		}
		_, err = s.pool.Exec(ctx, `
			with keys as (delete from idempotency_keys where player_id = $1)
			delete from players where id = $1 and removed_at is not null`, id)
		// Another server may still accept a token for a moment, and so create a game.
		if !violates(err, "games_player_id_fkey") {
			return err
		}
	}
}
