// Package boards answers questions about the leaderboards.
package boards

import (
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// A Store is safe for concurrent use.
type Store struct {
	db        *pg.DB
	scenarios *scenarios.Store
}

// New returns the leaderboards in a database.
func New(db *pg.DB, scenarios *scenarios.Store) *Store { return &Store{db: db, scenarios: scenarios} }
