package wire

import (
	"encoding/base64"
	"fmt"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

// The views of a step's result.
const (
	BoardView = "board"
	GridView  = "grid"
	NoView    = "none"
)

// StateEncoding turns a saved game into a step's state.
var StateEncoding = base64.RawURLEncoding

// StepsRequest is a batch of positions to play on. With neither a scenario nor a
// definition they are on the default scenario.
type StepsRequest struct {
	// A scenario's id.
	Scenario   *string            `json:"scenario,omitempty" example:"full"`
	Definition *replay.Definition `json:"definition,omitempty"`
	// What to show of each board: board, grid or none; board if left out. More may be added.
	View string `json:"view,omitempty" example:"board"`
	// Whether to add the scenario, with its defaults filled in and its ant and bee types.
	Describe bool   `json:"describe,omitempty" example:"false"`
	Items    []Step `json:"items" validate:"max=1024" most:"1024"`
}

// Step is a position and what to do in it. It starts from exactly one of seed, state and game.
type Step struct {
	// Starts a new game. A JSON integer works too.
	Seed replay.Seed `json:"seed,omitempty" swaggertype:"string" minLength:"1" maxLength:"128" example:"42"`
	// The state of an earlier result on the same scenario.
	State *string `json:"state,omitempty"`
	// The id of a game on the same scenario. Its own chance is replaced by reseed, or else by a fresh seed.
	Game *string `json:"game,omitempty" format:"uuid" example:"01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"`
	// With game: the last event to include; the latest if left out.
	Version *int `json:"version,omitempty" minimum:"1" example:"1"`
	// Replaces the chance to come. A JSON integer works too.
	Reseed replay.Seed `json:"reseed,omitempty" swaggertype:"string" minLength:"1" maxLength:"128" example:"7"`
	// One that the position refuses is skipped and counted. An unknown ant or place refuses the request.
	Moves []replay.Move `json:"moves,omitempty" validate:"max=5000" most:"5000"`
	// How many turns to advance after the moves, unless the game ends first; 1 if left out.
	Count *int `json:"count,omitempty" minimum:"0" maximum:"500" example:"1"`
}

// Check implements strictjson.Checker.
func (r *StepsRequest) Check(f *domain.Faults) {
	switch domain.Canonical(r.View) {
	case "", BoardView, GridView, NoView:
	default:
		f.Add("view", "must be %q, %q or %q, not %s", BoardView, GridView, NoView, domain.Quote(r.View))
	}
	for i := range r.Items {
		if faults := r.Items[i].faults(); len(faults) > 0 {
			f.Nest(fmt.Sprintf("items[%d]", i), faults)
		}
	}
	checkScenarioChoice(f, r.Scenario, r.Definition)
}

func (s *Step) faults() (f domain.Faults) {
	checkOptional(&f, "count", s.Count, 0, domain.MaxTurns)
	switch {
	case s.Version == nil:
	case *s.Version < 1:
		f.Add("version", "must be at least 1, which is the game as it was created")
	case s.Game == nil:
		f.Add("version", "can be given only with game")
	}
	replay.CheckMoves(&f, s.Moves)
	switch {
	case s.Seed == "" && s.State == nil && s.Game == nil:
		f.Add("seed", "is required unless there is a state or a game to start from")
	case s.Seed != "" && s.State != nil:
		f.Add("state", "cannot be given with seed; to change a state's chance, use reseed")
	case s.Game != nil && (s.Seed != "" || s.State != nil):
		f.Add("game", "cannot be given with seed or state; to choose its chance, use reseed")
	}
	return f
}

// Steps is what came of a batch.
type Steps struct {
	Scenario *Scenario   `json:"scenario,omitempty"`
	Layout   *GridLayout `json:"layout,omitempty"`
	// In the order of the request.
	Items []StepResult `json:"items"`
}

// GridLayout says how to read grids and masks. It comes with the grid view.
type GridLayout struct {
	// The names of a grid's channels, in order.
	Channels []string `json:"channels" example:"ground,ant_type"`
	Tunnels  int      `json:"tunnels" example:"3"`
	// The length of the longest tunnel.
	Length int `json:"length" example:"8"`
	// The ids of the scenario's ant types, in the order that grids and actions number them.
	AntTypes []string `json:"ant_types" example:"harvester,thrower"`
	// The number of bits in a mask that stand for actions.
	ActionCount int `json:"action_count" example:"313"`
}

// StepResult is the position that a step led to.
type StepResult struct {
	// Opaque. It holds the whole game, with the chance to come, and works in later releases.
	State  string        `json:"state" example:"AZ3x0kQ"`
	Status domain.Status `json:"status"`
	// Once the game is over, as in a game.
	EndReason    string `json:"end_reason,omitempty" example:"bees_vanquished"`
	Turn         int    `json:"turn" minimum:"0" example:"1"`
	Food         int    `json:"food" minimum:"0" example:"0"`
	Score        int    `json:"score" minimum:"0" example:"0"`
	RefusedMoves int    `json:"refused_moves" minimum:"0" example:"0"`
	Hive         *Hive  `json:"hive,omitempty"`
	Queen        *Queen `json:"queen,omitempty"`
	// In the board view, which also has hive and queen: as in a game.
	Places []Place `json:"places,omitempty"`
	// In the grid view: base64 of one byte for each channel, tunnel and step, with the step varying fastest.
	Grid string `json:"grid,omitempty" example:"AQEBAQ=="`
	// In the grid view: base64 of one bit for each action, from each byte's highest, set if the action is legal.
	Mask string `json:"mask,omitempty" example:"gAA="`
}
