package api

import (
	"context"
	"net/http"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/steps"
	"github.com/antsvsbees/ants/api/internal/wire"
)

// @Summary		Step many positions
// @Description	Each item starts from a seed, an earlier result's state or a stored game, makes its moves and advances its turns. Nothing is stored, and stepping a state twice gives the same result.
// @Description
// @Description	The budget is 20,000,000 actions and an answer of 16 MiB.
// @Tags			replays
// @Param			body	body		wire.StepsRequest	true	"The positions, and what to do in each."
// @Success		200		{object}	wire.Steps			"Where each item led."
// @Failure		403		{object}	wire.Problem			"insufficient_scope"
// @Failure		422		{object}	wire.Problem		"too_much_work, unknown_scenario, unknown_ant_type, unknown_place"
// @x-example		{"scenario": "default", "items": [{"seed": "42", "moves": [{"ant_type": "thrower", "place": "0_0"}], "count": 3}]}
// @Router			/v1/steps [post]
func (s *Server) takeSteps(c *call) error {
	var request wire.StepsRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	scenario, err := s.chooseScenario(c, request.Scenario, request.Definition)
	if err != nil {
		return err
	}
	return c.compute(func(ctx context.Context) error {
		answer, err := steps.Run(ctx, steps.Batch{
			Scenario: scenario.Scenario, View: request.View, Describe: request.Describe, Items: request.Items,
			Site: s.siteURL(c), Store: s.store, Caller: c.caller.PlayerID,
		})
		if err != nil {
			return err
		}
		return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.JSON, Body: answer})
	})
}
