// Package gate decides who may see a contest's games and move in them, and holds the lock that
// orders moves against deadlines. It is all that games need to know of contests.
package gate

import (
	"github.com/google/uuid"

	"github.com/antsvsbees/ants/store/internal/keyed"
	"github.com/antsvsbees/ants/store/pg"
)

// A Gate is safe for concurrent use.
type Gate struct {
	db     *pg.DB
	queues keyed.Locks[queueKey]
}

// New returns the gate of a database's contests.
func New(db *pg.DB) *Gate { return &Gate{db: db} }

// Queued returns how many requests are in this server's queues for contests' locks.
func (g *Gate) Queued() int { return g.queues.Users() }

// A Round says which of a contest's rounds a game is. It is zero for any other game.
type Round struct {
	ContestID string
	EntrantID uuid.UUID
	Attempt   int // from 1
	Number    int // from 1, within the attempt
}
