// Package feed keeps what has happened in public, in one order that all servers share.
//
// Whatever happens leaves a row in an inbox, in its own transaction. One server at a time
// numbers the rows that have appeared, so no item can turn up behind one that was read.
package feed

import (
	"fmt"
	"sync"
	"time"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pg"
)

// A Store is safe for concurrent use. It needs [Store.Number] and [Store.Poll] to be called often.
type Store struct {
	db    *pg.DB
	games *games.Store

	polled *ID // how far Poll has read; nil while nobody follows

	mu        sync.Mutex
	followers map[*Follower]struct{}
}

// New returns the feed of a database.
func New(db *pg.DB, games *games.Store) *Store {
	return &Store{db: db, games: games, followers: make(map[*Follower]struct{})}
}

// The types of item.
const (
	GameFinished      = "game_finished"
	Record            = "record"
	ScenarioPublished = "scenario_published"
	ContestClosed     = "contest_closed"
)

// Types returns every type of item.
func Types() []string { return []string{GameFinished, Record, ScenarioPublished, ContestClosed} }

// An Item is one thing that happened, with the names that were current when it was read.
type Item struct {
	ID   ID
	Type string
	At   time.Time

	ScenarioID string // of a game, or the one that was published
	PlayerID   string // of a game's player or a scenario's author
	Player     string

	Game          *games.Summary
	PreviousScore *int // that a record beat
	ContestID     string
	Title         string // of the published scenario or the contest
}

// An ID is a place in the feed. Its nonce tells it from the same number in another
// database, or in this one before a restore or a failover.
type ID struct {
	number int64
	nonce  int32
}

const idFormat = "%d-%08x"

func (id ID) String() string { return fmt.Sprintf(idFormat, id.number, id.nonce) }

// ParseID reads what [ID.String] wrote, or gives nil for "". Ids are opaque, so any other
// text is refused as one that this database never gave.
func ParseID(text string) (*ID, error) {
	if text == "" {
		return nil, nil
	}
	var id ID
	if _, err := fmt.Sscanf(domain.Canonical(text), idFormat, &id.number, &id.nonce); err != nil || id.String() != domain.Canonical(text) {
		return nil, expired(text)
	}
	return &id, nil
}

func expired(id string) error {
	return domain.Errorf(codes.FeedExpired, "the feed cannot go on from %s: that id is over %d days old, is not from this database, or was lost in a restore or a failover; begin again without it",
		domain.Quote(id), keptDays)
}
