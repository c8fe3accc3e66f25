package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/antsvsbees/ants/domain"
)

const (
	actionPlace  = "place"
	actionRemove = "remove"
)

// Move is the placement or the removal of one ant.
type Move struct {
	// place if left out.
	Action string `json:"action,omitempty" enums:"place,remove" example:"place"`
	// Required to place: an ant type's id, or a standard ant's class name.
	AntType string `json:"ant_type,omitempty" example:"thrower"`
	// A place's name, or its tunnel and step as in 0_3.
	Place string `json:"place" example:"tunnel_0_0"`
	// In a replay or a simulation, when the move is made; at the start if left out.
	// In a live game, a guard: the move is refused at any other turn.
	Turn *int `json:"turn,omitempty" minimum:"0" maximum:"500" example:"0"`
	// Marks a legal move that would drown the ant. Ignored in a request.
	Drowns bool `json:"drowns,omitempty" example:"false"`
}

// MoveOf returns the move for an event that places or removes an ant.
func MoveOf(event domain.Event) Move {
	if event.Type == domain.AntRemoved {
		return Move{Action: actionRemove, Place: event.Place}
	}
	return Move{Action: actionPlace, AntType: event.AntType, Place: event.Place}
}

// Event returns the event that makes the move.
func (m Move) Event() domain.Event {
	if domain.Canonical(m.Action) == actionRemove {
		return domain.Event{Type: domain.AntRemoved, Place: m.Place}
	}
	return domain.Event{Type: domain.AntPlaced, AntType: m.AntType, Place: m.Place}
}

// CheckMoves adds the faults in the form of a field named moves. Whether a move
// is legal is for the game to say.
func CheckMoves(f *domain.Faults, moves []Move) {
	for i, move := range moves {
		if faults := move.faults(); len(faults) > 0 {
			f.Nest(fmt.Sprintf("moves[%d]", i), faults)
		}
	}
}

func (m Move) faults() (f domain.Faults) {
	switch domain.Canonical(m.Action) {
	case "", actionPlace:
		if m.AntType == "" {
			f.Add("ant_type", "is required to place an ant")
		}
	case actionRemove:
		if m.AntType != "" {
			f.Add("ant_type", "must be left out to remove an ant: the outer one goes, whatever its type")
		}
	default:
		f.Add("action", "must be %q or %q, not %s", actionPlace, actionRemove, domain.Quote(m.Action))
	}
	if m.Turn != nil {
		f.CheckRange("turn", *m.Turn, 0, domain.MaxTurns)
	}
	return f
}

// A Seed is a string that decides a game's chance. In JSON it may also be an
// integer of any size, which stands for its digits.
type Seed string

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Seed) UnmarshalJSON(data []byte) error {
	var seed string
	if text := string(data); strings.Trim(text, "-0123456789") == "" {
		seed = text
	} else if json.Unmarshal(data, &seed) != nil {
		return errors.New("must be a string or a whole number written in digits")
	}
	var f domain.Faults
	if f.CheckText("", seed, 1, domain.MaxSeedLength); len(f) > 0 {
		return errors.New(f[0].Detail)
	}
	*s = Seed(seed)
	return nil
}
