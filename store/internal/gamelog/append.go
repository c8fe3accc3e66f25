// Package gamelog writes games' events to Postgres, with the rows that are derived
// from them. Creations, moves and endings all take the one path, and share commits.
package gamelog

import (
	"encoding/json"
	"time"

	"github.com/google/uuid"
)

// An Append is one game's new events, not yet committed. It is made only if the
// game is still where the events began and its key is unused.
//
// It reaches Postgres as JSON, so each tag here is a column name in write.go.
type Append struct {
	GameID uuid.UUID `json:"id"`
	// FromVersion is 0 to create the game, and Setup must then be set.
	FromVersion  int   `json:"from_version"`
	FromChecksum int64 `json:"from_checksum"`
	*Setup
	State
	*Key
	Events []Event `json:"-"`
	// EndsRanked enters the game on its leaderboards, in the same transaction.
	EndsRanked bool `json:"-"`
	// InContest holds a move to its entrant's deadline, and records the round's result.
	InContest bool `json:"in_contest,omitzero"`
	// OnPublished has a move look up its scenario's title, which other moves are spared.
	OnPublished bool `json:"on_published,omitzero"`
}

// Setup is the part of a game's row that never changes.
type Setup struct {
	PlayerID    uuid.UUID `json:"player_id"`
	Ruleset     string    `json:"ruleset"`
	Scenario    string    `json:"scenario,omitzero"`
	Seed        string    `json:"seed"`
	Ranked      bool      `json:"ranked"`
	MaxTurns    int       `json:"max_turns"`
	TurnSeconds int       `json:"turn_seconds,omitzero"`
	CreatedAt   time.Time `json:"created_at"`
	ForkedFrom  uuid.UUID `json:"forked_from,omitzero"`
	Imported    bool      `json:"imported"`
	Contest     string    `json:"contest,omitzero"`
	EntrantID   uuid.UUID `json:"entrant_id,omitzero"`
	Attempt     int       `json:"attempt,omitzero"`
	Round       int       `json:"round,omitzero"`
}

// State is the rest of a game's row, as it is after the events.
type State struct {
	Version        int       `json:"version"`
	Checksum       int64     `json:"state_checksum"`
	Status         string    `json:"status"`
	EndReason      string    `json:"end_reason,omitzero"`
	Turn           int       `json:"turn"`
	Food           int       `json:"food"`
	FoodSpent      int       `json:"food_spent"`
	BeesVanquished int       `json:"bees_vanquished"`
	Score          int       `json:"score"`
	TurnDeadline   time.Time `json:"turn_deadline,omitzero"`
	UpdatedAt      time.Time `json:"updated_at"`
	FinishedAt     time.Time `json:"finished_at,omitzero"`
}

// A Key is an idempotency key, recorded with the events.
type Key struct {
	Name          string `json:"key"`
	RequestSHA256 []byte `json:"request_sha256"`
}

// An Event is a row of the events table.
type Event struct {
	GameID   uuid.UUID       `json:"game_id"`
	Version  int             `json:"version"`
	Type     string          `json:"type"`
	At       time.Time       `json:"at"`
	Data     json.RawMessage `json:"data"`
	Checksum *int64          `json:"checksum,omitzero"` // on the last event of an append
}

// A Result says what became of an append.
type Result struct {
	// Made is false if the game had moved on or was locked, the key was used, or a
	// contest did not allow the move just now.
	Made bool
	// Entries is how many leaderboard entries the game became.
	Entries int
	Labels
}

// Labels are what is shown with a game but is not in its log.
type Labels struct {
	Player        string // the present name of its player, or "" if they were deleted
	ScenarioTitle string // "" unless its scenario is published and not hidden
}

// An encodedAppend has its JSON ready, so that whoever waits for a group commit
// does that work and the commit does not.
type encodedAppend struct {
	*Append
	row    []byte // an object
	events []byte // objects, with commas between
}

func encode(a *Append) (encodedAppend, error) {
	row, err := json.Marshal(a)
	if err != nil {
		return encodedAppend{}, err
	}
	events, err := json.Marshal(a.Events)
	if err != nil {
		return encodedAppend{}, err
	}
	return encodedAppend{a, row, events[1 : len(events)-1]}, nil
}
