package wire

import (
	"errors"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/games"
)

// GameRequest describes a new game. With neither a scenario nor a definition it
// is on the default scenario.
type GameRequest struct {
	// A scenario's id.
	Scenario   *string            `json:"scenario,omitempty" example:"full"`
	Definition *replay.Definition `json:"definition,omitempty"`
	// Decides all chance, and makes the game unranked. A JSON integer works too.
	Seed replay.Seed `json:"seed,omitempty" swaggertype:"string" minLength:"1" maxLength:"128" example:"42"`
	// Makes the game timed: the server advances each turn after this long.
	TurnSeconds *int `json:"turn_seconds,omitempty" minimum:"1" maximum:"86400" example:"3"`
}

// Check implements strictjson.Checker.
func (r *GameRequest) Check(f *domain.Faults) {
	checkOptional(f, "turn_seconds", r.TurnSeconds, 1, games.MaxTurnSeconds)
	checkScenarioChoice(f, r.Scenario, r.Definition)
}

// PlaceRequest places one ant.
type PlaceRequest struct {
	// An ant type's id, or a standard ant's class name.
	AntType string `json:"ant_type" example:"thrower"`
	// A place's name, or its tunnel and step as in 0_3.
	Place string `json:"place" example:"tunnel_0_0"`
	// A guard: the move is refused if the game is at another turn.
	Turn *int `json:"turn,omitempty" minimum:"0" maximum:"500" example:"0"`
	// Accepted so that a legal move can be sent back as it is.
	Action string `json:"action,omitempty" swaggerignore:"true"`
	Drowns bool   `json:"drowns,omitempty" swaggerignore:"true"`
}

// Check implements strictjson.Checker.
func (r *PlaceRequest) Check(f *domain.Faults) {
	checkOptional(f, "turn", r.Turn, 0, domain.MaxTurns)
	if action := domain.Canonical(r.Action); action != "" && action != "place" {
		f.Add("action", `must be "place" here; to remove an ant, send DELETE to ants/{place}`)
	}
}

// TurnsRequest makes moves and then advances turns, all or nothing.
type TurnsRequest struct {
	Moves []replay.Move `json:"moves,omitempty"`
	// How many turns to advance, unless the game ends first; 1 if left out. It may be 0 when there are moves.
	Count *int `json:"count,omitempty" minimum:"0" maximum:"500" example:"1"`
	// A guard: the request is refused if the game is at another turn.
	Turn *int `json:"turn,omitempty" minimum:"0" maximum:"500" example:"0"`
}

// Check implements strictjson.Checker.
func (r *TurnsRequest) Check(f *domain.Faults) {
	replay.CheckMoves(f, r.Moves)
	checkOptional(f, "count", r.Count, 0, domain.MaxTurns)
	checkOptional(f, "turn", r.Turn, 0, domain.MaxTurns)
	if r.Count != nil && *r.Count == 0 && len(r.Moves) == 0 {
		f.Add("count", "must be at least 1 when there are no moves")
	}
}

// ForkRequest says where to branch a game.
type ForkRequest struct {
	// The last event to keep; the latest if left out.
	Version *int `json:"version,omitempty" minimum:"1" example:"1"`
}

// Check implements strictjson.Checker.
func (r *ForkRequest) Check(f *domain.Faults) {
	if r.Version != nil && *r.Version < 1 {
		f.Add("version", "must be at least 1, which is the game as it was created")
	}
}

// checkScenarioChoice must be a request's last check. So that a good definition is checked
// only once, by [Compile], it checks one only if there are other faults to report it with.
func checkScenarioChoice(f *domain.Faults, scenario *string, definition *replay.Definition) {
	if definition == nil {
		return
	}
	if scenario != nil {
		f.Add("scenario", "cannot be given with definition; choose one")
	}
	if len(*f) > 0 {
		f.Nest("definition", definition.Faults())
	}
}

// Compile checks a request's definition and makes it playable.
func Compile(definition *replay.Definition) (*domain.Scenario, error) {
	scenario, err := definition.Scenario()
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		var f domain.Faults
		f.Nest("definition", refusal.Faults)
		return nil, f.Err()
	}
	return scenario, err
}

func checkOptional(f *domain.Faults, field string, value *int, low, high int) {
	if value != nil {
		f.CheckRange(field, *value, low, high)
	}
}
