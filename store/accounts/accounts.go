// Package accounts keeps players and their tokens.
package accounts

import (
	"github.com/maypok86/otter/v2"

	"github.com/antsvsbees/ants/store/pg"
)

// A Store is safe for concurrent use.
type Store struct {
	db       *pg.DB
	sessions *otter.Cache[tokenHash, session]
}

// New returns the accounts in a database.
func New(db *pg.DB) *Store {
	return &Store{db: db, sessions: otter.Must(&otter.Options[tokenHash, session]{MaximumSize: maxSessions})}
}
