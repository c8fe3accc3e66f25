package contests

import (
	"cmp"
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/gate"
)

// asParticipant runs work for a player who plays in a contest. Meanwhile the contest
// cannot close or be changed, and the player cannot be deleted.
func (s *Store) asParticipant(ctx context.Context, id string, player uuid.UUID, work func(pgx.Tx, *Contest) error) error {
	return s.gate.Sharing(ctx, id, gate.QueueOf(player), func(mode gate.LockMode) error {
		return s.db.InTransaction(ctx, func(tx pgx.Tx) error {
			if err := accounts.BlockDeletion(ctx, tx, player); err != nil {
				return err
			}
			contest, err := lockAndReadContest(ctx, tx, id, player, mode)
			if err != nil {
				return err
			}
			return work(tx, &contest)
		})
	})
}

// asStaff runs work for a caller who has at least a role, with no move in flight.
func (s *Store) asStaff(ctx context.Context, id string, caller uuid.UUID, least Role, work func(pgx.Tx, *Contest) error) error {
	// Checking before locking keeps a stranger from holding up the contest's moves.
	contest, err := s.settledContest(ctx, id, caller)
	if err = cmp.Or(err, contest.checkRole(least)); err != nil {
		return err
	}
	return s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		contest, err := lockAndReadContest(ctx, tx, id, caller, gate.Alone)
		if err = cmp.Or(err, contest.checkRole(least)); err != nil {
			return err
		}
		return work(tx, &contest)
	})
}

func lockAndReadContest(ctx context.Context, tx pgx.Tx, id string, viewer uuid.UUID, mode gate.LockMode) (Contest, error) {
	if err := gate.Lock(ctx, tx, id, mode); err != nil {
		return Contest{}, err
	}
	return readContest(ctx, tx, id, viewer)
}
