package domain

import (
	"errors"
	"fmt"
)

// A Code names a kind of refusal, for programs to act on.
type Code string

// The refusals of this package. Other packages add their own.
const (
	CodeMalformed       Code = "malformed_request"
	CodeInvalid         Code = "invalid_request"
	CodeUnknownScenario Code = "unknown_scenario"
	CodeUnknownRuleset  Code = "unknown_ruleset"
	CodeGameOver        Code = "game_over"
	CodeUnknownAntType  Code = "unknown_ant_type"
	CodeUnknownPlace    Code = "unknown_place"
	CodeNotEnoughFood   Code = "not_enough_food"
	CodePlaceOccupied   Code = "place_occupied"
	CodeNoAnt           Code = "no_ant"
	CodeTooManyMoves    Code = "too_many_moves"
	CodeWrongTurn       Code = "wrong_turn"
)

// An Error is a refusal. Everything in it is safe to show to whoever asked.
// The fields after Message are set where they apply.
type Error struct {
	Code    Code
	Message string // what was wrong, and what would work

	Faults     Faults // each bad field of the input
	Suggestion string // the name that was probably meant
	Food       *int   // the food that the colony has
	FoodCost   *int   // the food that the ant costs
	Turn       *int   // the turn that the game is at
	Version    *int   // the version that the game is at
	MoveIndex  *int   // which of a list of moves was refused, from 0
}

// Errorf returns a refusal with a formatted message.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// CodeOf returns the code of the refusal in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

// AtMove marks a refusal as that of the move at index in a list. It returns any
// other error, or nil, as it is.
func AtMove(index int, err error) error {
	refusal, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	atMove := *refusal
	atMove.Message = fmt.Sprintf("moves[%d]: %s", index, refusal.Message)
	atMove.MoveIndex = &index
	return &atMove
}
