package gate

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/pg"
)

// Each contest has an advisory lock. Whatever can change its standings shares the lock,
// and settling, takeovers and the staff's changes hold it alone. It is taken after any lock
// on a game or a player, and before any on the contest's row or an entrant's.

// A LockMode is the Postgres function that takes a contest's lock.
type LockMode string

// The modes.
const (
	Alone        LockMode = "pg_advisory_xact_lock"
	Shared       LockMode = "pg_advisory_xact_lock_shared"
	sharedIfFree LockMode = "pg_try_advisory_xact_lock_shared" // fails with errContestLocked
)

var errContestLocked = errors.New("the contest is locked")

// Lock takes a contest's lock until the transaction ends.
func Lock(ctx context.Context, tx pgx.Tx, id string, mode LockMode) error {
	var taken string // "" from the functions that wait
	err := tx.QueryRow(ctx, `select `+string(mode)+`(contest_lock($1))::text`, ContestKey(id)).Scan(&taken)
	if taken == "false" {
		return errContestLocked
	}
	return err
}

// LockEntrant takes the locks that guard an entrant's results.
func LockEntrant(ctx context.Context, tx pgx.Tx, contest string, entrant uuid.UUID) error {
	if err := Lock(ctx, tx, contest, Shared); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `select from contest_entrants where id = $1 for no key update`, entrant)
	return err
}

// Waiting for a lock in Postgres holds a connection. So a contest's requests first wait
// in a few queues on this server, and one locked contest cannot take the whole pool.
const (
	PlayerQueues = 3            // for moves, joins and new rounds
	settleQueue  = PlayerQueues // for readers who find that a deadline has passed
)

type queueKey struct {
	contest string
	queue   byte
}

// QueueOf spreads games or players over the queues. An id's last byte is random.
func QueueOf(id uuid.UUID) byte { return id[len(id)-1] % PlayerQueues }

// Queue waits to be first in one of a contest's queues.
func (g *Gate) Queue(ctx context.Context, contest string, queue byte) (leave func(), err error) {
	leave, err = g.queues.Lock(ctx, queueKey{ContestKey(contest), queue})
	if err != nil {
		return nil, fmt.Errorf("waiting for a contest's lock: %w", err)
	}
	return leave, nil
}

// Sharing calls try with the mode in which it is to take a contest's lock. If that
// is not free, it queues on this server and calls try again to wait for it.
func (g *Gate) Sharing(ctx context.Context, id string, queue byte, try func(LockMode) error) error {
	if err := try(sharedIfFree); !errors.Is(err, errContestLocked) {
		return err
	}
	leave, err := g.Queue(ctx, id, queue)
	if err != nil {
		return err
	}
	defer leave()
	return try(Shared)
}

// ContestKey returns an id as it is stored, from an id as it was typed.
func ContestKey(id string) string { return pg.Sanitize(domain.Canonical(id)) }
