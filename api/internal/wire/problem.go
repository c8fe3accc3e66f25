package wire

import "github.com/antsvsbees/ants/domain"

// Problem is an error, in the form of RFC 9457.
type Problem struct {
	Title  string `json:"title" example:"Conflict"`
	Status int    `json:"status" example:"409"`
	// What went wrong, for programs. Each response lists its codes; more may be added.
	Code string `json:"code" example:"not_enough_food"`
	// What was wrong and what would work, for people.
	Detail string `json:"detail" example:"a scuba costs 5 food and the colony has 4; choose a cheaper ant or harvest more"`
	// For invalid_request: every bad field.
	Errors []FieldError `json:"errors,omitempty"`
	// For an unknown name: the one that was probably meant.
	Suggestion string `json:"suggestion,omitempty" example:"thrower"`
	// For not_enough_food: the food that the colony has.
	Food *int `json:"food,omitempty" example:"4"`
	// For not_enough_food: the food that the ant costs.
	FoodCost *int `json:"food_cost,omitempty" example:"5"`
	// For wrong_turn: the turn that the game is at.
	Turn *int `json:"turn,omitempty" example:"3"`
	// For version_mismatch: the version that the game is at.
	Version *int `json:"version,omitempty" example:"7"`
	// Which of a list of moves was refused, from 0.
	MoveIndex *int `json:"move_index,omitempty" example:"0"`
	// For attempt_voided: the attempt to play instead. Absent if none is left.
	Attempt int `json:"attempt,omitempty" example:"2"`
	// For invalid_request about a table's column: its headings, in order.
	Columns []string `json:"columns,omitempty" example:"Name,Student ID"`
	// For insufficient_scope: the scope that the token lacks.
	Scope string `json:"scope,omitempty" example:"play"`
	// For internal: what to quote to the operator.
	RequestID string `json:"request_id,omitempty" example:"K5QW7ZT2MJ4XB6RA"`
}

// FieldError is one thing wrong with one field, parameter or header.
type FieldError struct {
	// A path such as definition.waves[2].count; empty for the body as a whole.
	Field  string `json:"field" example:"count"`
	Detail string `json:"detail" example:"must be from 0 to 500, not 501"`
}

// Health says that a check passed.
type Health struct {
	Status string `json:"status" example:"ok"`
}

// NewProblem leaves the title and the status to HTTP.
func NewProblem(refusal *domain.Error) Problem {
	return Problem{
		Code: string(refusal.Code), Detail: refusal.Message,
		Errors:     Map(refusal.Faults, func(f domain.Fault) FieldError { return FieldError(f) }),
		Suggestion: refusal.Suggestion, Food: refusal.Food, FoodCost: refusal.FoodCost,
		Turn: refusal.Turn, Version: refusal.Version, MoveIndex: refusal.MoveIndex,
	}
}
