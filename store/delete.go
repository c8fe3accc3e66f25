package store

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/internal/ranking"
)

// DeletePlayer erases a player with their tokens, games and entries. Their
// scenarios stay, with no author, and so do other players' forks and the results of
// their contest rounds.
//
// The player vanishes in one transaction. If erasing their games is then
// interrupted, the deletion still stands and [Store.Run] finishes it.
func (s *Store) DeletePlayer(ctx context.Context, id uuid.UUID) error {
	if err := s.Accounts.Remove(ctx, id, ranking.QueueRemoval); err != nil {
		return err
	}
	if err := s.erasePlayer(ctx, id); err != nil {
		s.DB.Logger.WarnContext(ctx, "a deleted player's games will be erased later", "player", id, "error", err)
	}
	return nil
}

// FinishDeletions erases the players whose deletion was interrupted. Every server may run it at once.
func (s *Store) FinishDeletions(ctx context.Context) error {
	removed, err := s.Accounts.ListRemoved(ctx)
	for i := 0; err == nil && i < len(removed); i++ {
		err = s.erasePlayer(ctx, removed[i])
	}
	return err
}

func (s *Store) erasePlayer(ctx context.Context, id uuid.UUID) error {
	if err := s.Contests.RemovePlayer(ctx, id); err != nil {
		return fmt.Errorf("taking a player out of their contests: %w", err)
	}
	if err := s.Feed.EraseOfPlayer(ctx, id); err != nil {
		return fmt.Errorf("taking a player out of the feed: %w", err)
	}
	// Another server may still accept a token for a moment, and so create a game.
	for {
		if err := s.Games.EraseOfPlayer(ctx, id); err != nil {
			return err
		}
		if erased, err := s.Accounts.Erase(ctx, id); erased || err != nil {
			return err
		}
	}
}
