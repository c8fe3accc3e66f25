// Package payload is the JSON in which events and scenarios are stored.
//
// Its types are apart from the engine's and the API's, so that neither can change
// the format by accident. Fields may be added; none may be renamed, removed or
// given a new meaning.
package payload

import (
	"encoding/json"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
)

// Created is the data of a game's first event.
type Created struct {
	PlayerID    uuid.UUID       `json:"player_id"`
	Ruleset     string          `json:"ruleset"`
	Scenario    string          `json:"scenario,omitempty"`
	Seed        string          `json:"seed"`
	Ranked      bool            `json:"ranked"`
	ForkedFrom  uuid.UUID       `json:"forked_from,omitzero"`
	Imported    bool            `json:"imported,omitempty"`
	TurnSeconds int             `json:"turn_seconds,omitempty"`
	Definition  json.RawMessage `json:"definition"` // see EncodeScenario
	Round       Round           `json:"contest,omitzero"`
}

// Round says which of a contest's rounds a game is.
type Round struct {
	ContestID string    `json:"id"`
	EntrantID uuid.UUID `json:"entrant"`
	Attempt   int       `json:"attempt"`
	Number    int       `json:"round"`
}

// Encode returns the data as it is stored.
func (c Created) Encode() []byte { return mustMarshal(c) }

// Move is the data of every later event.
type Move struct {
	AntType string `json:"ant_type,omitempty"`
	Place   string `json:"place,omitempty"`
	By      string `json:"by,omitempty"` // who advanced a turn
}

const byPlayer, byClock = "player", "clock"

// MoveOf returns an event's data.
func MoveOf(event domain.Event, madeByClock bool) Move {
	move := Move{AntType: event.AntType, Place: event.Place}
	if madeByClock {
		move.By = byClock
	} else if event.Type == domain.TurnAdvanced {
		move.By = byPlayer
	}
	return move
}

// ByClock reports whether the turn clock made the event.
func (m Move) ByClock() bool { return m.By == byClock }

// Encode returns the data as it is stored.
func (m Move) Encode() []byte { return mustMarshal(m) }

// mustMarshal is for this package's types, which hold nothing that can fail to encode.
func mustMarshal(payload any) []byte {
	data, err := json.Marshal(payload)
	if err != nil {
		panic(err)
	}
	return data
}
