// Package contests keeps contests with their entrants, rounds and standings.
//
// A method that takes a viewer returns only what that player may see. The zero id stands for
// a caller without a token.
package contests

import (
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// A Store is safe for concurrent use.
type Store struct {
	db        *pg.DB
	accounts  *accounts.Store
	scenarios *scenarios.Store
	gate      *gate.Gate
	games     *games.Store
	daily     dailyMaker
}

// New returns the contests in a database.
func New(db *pg.DB, accounts *accounts.Store, scenarios *scenarios.Store, gate *gate.Gate, games *games.Store) *Store {
	return &Store{db: db, accounts: accounts, scenarios: scenarios, gate: gate, games: games}
}
