package wire

import (
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

const maxRuns, maxBotRuns = 1000, 20

// SimulationRequest is a plan to play over many seeds. It starts from at most
// one of scenario, definition and game; from the default scenario without any.
type SimulationRequest struct {
	// A scenario's id.
	Scenario   *string            `json:"scenario,omitempty" example:"full"`
	Definition *replay.Definition `json:"definition,omitempty"`
	// The id of a game, whose present position is played on with the runs' own chance.
	Game *string `json:"game,omitempty" format:"uuid" example:"01947c2e-5a10-7c3b-9d4e-2f6a8b1c0d3e"`
	// Each is made at its turn. One that the position refuses is skipped and counted. An unknown ant or place refuses the request.
	Moves []replay.Move `json:"moves,omitempty" validate:"max=5000"`
	// The built-in bot plays, in place of moves. Not with game.
	Bot bool `json:"bot,omitempty" example:"false"`
	// 1 if left out. At most 20 with bot, which plays as many of them as fit its budget.
	Runs *int `json:"runs,omitempty" minimum:"1" maximum:"1000" example:"100"`
	// What the runs' seeds are derived from; fresh if left out. A JSON integer works too.
	Seed replay.Seed `json:"seed,omitempty" swaggertype:"string" minLength:"1" maxLength:"128" example:"42"`
}

// Check implements strictjson.Checker.
func (r *SimulationRequest) Check(f *domain.Faults) {
	if r.Game != nil && (r.Scenario != nil || r.Definition != nil) {
		f.Add("game", "cannot be given with scenario or definition; choose one")
	}
	if len(r.Moves) > domain.MaxMoves {
		f.Add("moves", "must list at most %d moves, not %d", domain.MaxMoves, len(r.Moves))
	}
	replay.CheckMoves(f, r.Moves)
	mostRuns := maxRuns
	if r.Bot {
		mostRuns = maxBotRuns
	}
	checkOptional(f, "runs", r.Runs, 1, mostRuns)
	if r.Bot && len(r.Moves) > 0 {
		f.Add("moves", "cannot be given with bot, which makes its own; choose one")
	}
	if r.Bot && r.Game != nil {
		f.Add("game", "cannot be given with bot, which plays only from the start; give a scenario or a definition")
	}
	checkScenarioChoice(f, r.Scenario, r.Definition)
}

// Simulation is how a plan came out.
type Simulation struct {
	Runs      int     `json:"runs" example:"1"`
	Wins      int     `json:"wins" example:"1"`
	MeanScore float64 `json:"mean_score" format:"double" example:"10020"`
	Results   []Run   `json:"results"`
}

// Run is one game of a simulation.
type Run struct {
	// A new game with this seed and these moves, or the bot's, plays out the same.
	Seed         string        `json:"seed" example:"8c1f0a7e5d3b49c2a6e4f7d09b2c5e18"`
	Status       domain.Status `json:"status"`
	Turn         int           `json:"turn" example:"8"`
	Score        int           `json:"score" example:"10020"`
	RefusedMoves int           `json:"refused_moves" example:"0"`
}
