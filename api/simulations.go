package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/simulation"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
)

const (
	// computeTimeout is how long a simulation or a batch of steps may take, with its waits in the fair queue.
	computeTimeout = 30 * time.Second
	// statusClientLeft is nginx's status for a request that nobody waited for. It
	// keeps one from counting as the server's failure.
	statusClientLeft = 499
)

// @Summary		Simulate a plan
// @Description	Plays the moves, each at its turn, to the end of the game, once for each run; or has the built-in bot play. Nothing is stored.
// @Description
// @Description	The budget is 20,000,000 actions: each turn and each move costs one, and one for each insect in the colony; a refused move costs ten more. In a modern game each hit costs one too. The bot has 200,000,000, and plays as many of the runs as fit; if even the first might not, it finishes that one with no search.
// @Tags			replays
// @Param			body	body		wire.SimulationRequest	false	"The plan."
// @Success		200		{object}	wire.Simulation			"How the runs came out."
// @Failure		403		{object}	wire.Problem			"insufficient_scope"
// @Failure		422		{object}	wire.Problem			"too_much_work, unknown_scenario, unknown_ant_type, unknown_place"
// @x-example		{"scenario": "water", "moves": [{"ant_type": "thrower", "place": "0_0", "turn": 0}], "runs": 100}
// @Router			/v1/simulations [post]
func (s *Server) simulate(c *call) error {
	var request wire.SimulationRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	start, err := s.startingPoint(c, &request)
	if err != nil {
		return err
	}
	return c.compute(func(ctx context.Context) error {
		result, err := simulation.Run(ctx, simulation.Plan{
			Start: start, Moves: request.Moves, Bot: request.Bot, Runs: optional.ValueOr(request.Runs, 1), Seed: cmp.Or(string(request.Seed), games.NewSeed()),
		})
		if err != nil {
			return err
		}
		return c.sendJSON(http.StatusOK, result)
	})
}

// compute runs a handler's long work. That must write nothing, since it is stopped if
// the client leaves.
func (c *call) compute(work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(meter.With(c.Request().Context(), c.meter), computeTimeout)
	defer cancel()
	switch err := work(ctx); {
	case errors.Is(err, context.Canceled):
		return c.NoContent(statusClientLeft)
	case errors.Is(err, context.DeadlineExceeded) && ctx.Err() != nil: // so the database is not to blame
		return fmt.Errorf("%w: %w", meter.ErrBusy, err)
	default:
		return err
	}
}

func (s *Server) startingPoint(c *call, request *wire.SimulationRequest) (func(seed string) *domain.Game, error) {
	if request.Game == nil {
		scenario, err := s.chooseScenario(c, request.Scenario, request.Definition)
		return func(seed string) *domain.Game { return domain.NewGame(scenario.Scenario, seed) }, err
	}
	id, _ := uuid.Parse(strings.TrimSpace(*request.Game)) // a bad id parses as zero, which no game has
	game, err := s.store.Games.Get(c.ctx, id, c.caller.PlayerID)
	if domain.CodeOf(err) == codes.NotFound {
		return nil, codes.InvalidField("game", "must be the id of a game, and %s is not", domain.Quote(*request.Game))
	}
	if err != nil {
		return nil, err
	}
	return game.Sandbox, nil
}
