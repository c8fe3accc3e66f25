// Package accounts keeps players and their tokens.
package accounts

import (
	"github.com/antsvsbees/ants/store/cache"
	"github.com/antsvsbees/ants/store/pg"
)

// A Store is safe for concurrent use.
type Store struct {
	db       *pg.DB
	sessions cache.Cache[tokenHash, session]
}

// New returns the accounts in a database.
func New(db *pg.DB) *Store {
	return &Store{db: db, sessions: cache.OfCount[tokenHash, session](maxSessions)}
}
