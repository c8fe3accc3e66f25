package store

import (
	"context"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
)

// A Change is a request to move in a game.
type Change struct {
	GameID   uuid.UUID
	PlayerID uuid.UUID // who asks; it must be the game's player
	// Play applies events to the game, or refuses. If it returns an error, none
	// of them is kept. It is called again if the game turns out to have moved on.
	Play func(*Draft) error
	Key  *Key

	byClock bool
}

// UpdateGame makes a change, all or nothing, and returns once it is committed.
// Changes to one game are applied one after another, across servers.
func (s *Store) UpdateGame(ctx context.Context, change Change) (Update, error) {
	unlock, err := s.writers.lock(ctx, change.GameID)
	if err != nil {
		return Update{}, err
	}
	defer unlock()

	known := s.cached(change.GameID)
	if known == nil {
		if known, err = s.load(ctx, s.pool, change.GameID, nil); err != nil {
			return Update{}, err
		}
	}
	done, err := s.updateUnlocked(ctx, known, change)
	if done == nil && err == nil {
		done, err = s.updateLocked(ctx, known, change)
	}
	if err != nil {
		if code := domain.CodeOf(err); code == "" || code == CodeNotFound {
			s.games.Invalidate(change.GameID) // the commit's fate may be unknown, or the game is gone
		}
		return Update{}, err
	}
	if done.playerDeleted {
		s.games.Invalidate(change.GameID)
		return Update{}, noSuchGame(change.GameID)
	}
	s.moves.Add(int64(done.update.Game.Version - done.from.Version))
	s.publish(done.update.Game)
	if done.update.Game.Status != domain.Active {
		s.games.Invalidate(change.GameID) // most are never read again, and the collector would scan them all
	}
	return done.update, nil
}

// updateUnlocked bets that the known version is the stored one, which costs one
// round trip when it is. It returns nil if the bet was lost, and also for a
// refusal, which may be due only to the known version being stale.
func (s *Store) updateUnlocked(ctx context.Context, known *Game, change Change) (*appending, error) {
	a, refusal := s.draft(known, change)
	if refusal != nil || a.isEmpty() {
		return nil, nil //nolint:nilerr // updateLocked confirms the refusal
	}
	var err error
	if a.endsRankedGame() {
		err = appendEvents(ctx, s.pool, a) // alone, since it may wait for other locks
	} else {
		err = s.appendInBatch(ctx, a)
	}
	switch {
	case wasRejected(err): // perhaps for the sake of another game in the batch
	case err != nil:
		return nil, err
	case a.appended:
		return a, nil
	}
	s.conflicts.Add(1)
	return nil, nil
}

// updateLocked holds the game's row from reading to committing, so it cannot
// lose a race however busy the game is on other servers.
func (s *Store) updateLocked(ctx context.Context, known *Game, change Change) (a *appending, err error) {
	err = s.inTransaction(ctx, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `select from games where id = $1 and player_id = $2 for no key update`, change.GameID, change.PlayerID); err != nil {
			return fmt.Errorf("locking game %s: %w", change.GameID, err)
		}
		current, err := s.load(ctx, tx, change.GameID, known)
		if err != nil {
			return err
		}
		if a, err = s.draft(current, change); err != nil || a.isEmpty() {
			return err
		}
		if err := appendEvents(ctx, tx, a); err != nil || a.appended {
			return err
		}
		return change.Key.reused() // under the lock, nothing else stops an append
	})
	return a, err
}

func (s *Store) draft(from *Game, change Change) (*appending, error) {
	if from.PlayerID != change.PlayerID {
		return nil, domain.Errorf(CodeForbidden, "only this game's player, %s, may move in it; start your own game or fork this one", domain.Quote(from.Player))
	}
	draft := Draft{update: Update{Game: from.branch()}, now: s.now(), byClock: change.byClock}
	if err := change.Play(&draft); err != nil {
		return nil, err
	}
	draft.update.Game.seal()
	return &appending{from: from, update: draft.update, key: change.Key}, nil
}
