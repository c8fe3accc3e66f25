package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Each contest has an advisory lock. Whatever can change its standings shares the lock,
// and settling, takeovers and the staff's changes hold it alone. It is taken after any lock
// on a game or a player, and before any on the contest's row or an entrant's.

// A lockMode is the Postgres function that takes a contest's lock.
type lockMode string

const (
	alone        lockMode = "pg_advisory_xact_lock"
	shared       lockMode = "pg_advisory_xact_lock_shared"
	sharedIfFree lockMode = "pg_try_advisory_xact_lock_shared" // fails with errContestLocked
)

var errContestLocked = errors.New("the contest is locked")

func lockContest(ctx context.Context, tx pgx.Tx, id string, mode lockMode) error {
	var taken string // "" from the functions that wait
	err := tx.QueryRow(ctx, `select `+string(mode)+`(contest_lock($1))::text`, contestKey(id)).Scan(&taken)
	if taken == "false" {
		return errContestLocked
	}
	return err
}

// lockEntrant takes the locks that guard an entrant's results.
func lockEntrant(ctx context.Context, tx pgx.Tx, contest string, entrant uuid.UUID) error {
	if err := lockContest(ctx, tx, contest, shared); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `select from contest_entrants where id = $1 for no key update`, entrant)
	return err
}

// Waiting for a lock in Postgres holds a connection. So a contest's requests first wait
// in a few queues on this server, and one locked contest cannot take the whole pool.
const (
	playerQueues = 3            // for moves, joins and new rounds
	settleQueue  = playerQueues // for readers who find that a deadline has passed
)

// queueOf spreads games or players over the queues. An id's last byte is random.
func queueOf(id uuid.UUID) byte { return id[len(id)-1] % playerQueues }

// queueForContest waits to be first in one of a contest's queues.
func (s *Store) queueForContest(ctx context.Context, contest string, queue byte) (leave func(), err error) {
	leave, err = s.writers.lock(ctx, uuid.NewSHA1(uuid.Nil, append([]byte(contestKey(contest)), queue)))
	if err != nil {
		// The cause is a lock in Postgres, and not the earlier moves that ErrGameBusy blames.
		return nil, fmt.Errorf("waiting for a contest's lock: %w", ctx.Err())
	}
	return leave, nil
}

// queueInContest is queueForContest for a move that must be redone, in any game.
func (s *Store) queueInContest(ctx context.Context, game *Game) (leave func(), err error) {
	if !game.InContest() {
		return func() {}, nil
	}
	return s.queueForContest(ctx, game.Round.ContestID, queueOf(game.ID))
}

// sharingContest calls try with the mode in which it is to take a contest's lock. If that
// is not free, it queues on this server and calls try again to wait for it.
func (s *Store) sharingContest(ctx context.Context, id string, queue byte, try func(lockMode) error) error {
	if err := try(sharedIfFree); !errors.Is(err, errContestLocked) {
		return err
	}
	leave, err := s.queueForContest(ctx, id, queue)
	if err != nil {
		return err
	}
	defer leave()
	return try(shared)
}

// asParticipant runs work for a player who plays in a contest. Meanwhile the contest
// cannot close or be changed, and the player cannot be deleted.
func (s *Store) asParticipant(ctx context.Context, id string, player uuid.UUID, work func(pgx.Tx, *Contest) error) error {
	return s.sharingContest(ctx, id, queueOf(player), func(mode lockMode) error {
		return s.inTransaction(ctx, func(tx pgx.Tx) error {
			if err := blockDeletion(ctx, tx, player); err != nil {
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

// asOrganizer runs work for a contest's organizer, under its lock. If that is held
// alone, no move is in flight.
func (s *Store) asOrganizer(ctx context.Context, id string, caller uuid.UUID, mode lockMode, work func(pgx.Tx, *Contest) error) error {
	// Checking before locking keeps a stranger from holding up the contest's moves.
	if _, err := s.organizedContest(ctx, id, caller); err != nil {
		return err
	}
	return s.inTransaction(ctx, func(tx pgx.Tx) error {
		contest, err := lockAndReadContest(ctx, tx, id, caller, mode)
		if err = cmp.Or(err, contest.checkOrganizer()); err != nil {
			return err
		}
		return work(tx, &contest)
	})
}

func lockAndReadContest(ctx context.Context, tx pgx.Tx, id string, viewer uuid.UUID, mode lockMode) (Contest, error) {
	if err := lockContest(ctx, tx, id, mode); err != nil {
		return Contest{}, err
	}
	return readContest(ctx, tx, id, viewer)
}
