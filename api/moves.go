package api

import (
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/games"
)

// @Summary		Place an ant
// @Description	An ant that is not watersafe may be placed in water. It drowns, and the food is spent. If it is vital, the game is lost.
// @Tags			moves
// @Param			body			body		wire.PlaceRequest	true	"The ant and where it goes."
// @Success		200				{object}	wire.Update			"The game after the move."
// @Failure		409				{object}	wire.Problem	"game_over, wrong_turn, not_enough_food, place_occupied, too_many_moves, contest_closed, attempt_voided"
// @Failure		422				{object}	wire.Problem	"unknown_ant_type, unknown_place"
// @x-example		{"ant_type": "harvester", "place": "tunnel_0_0"}
// @Router			/v1/games/{id}/ants [post]
func (s *Server) placeAnt(c *call) error {
	var request wire.PlaceRequest
	return s.move(c, &request, func() games.Change {
		return oneMove(request.Turn, domain.Event{Type: domain.AntPlaced, AntType: request.AntType, Place: request.Place})
	})
}

// @Summary		Remove an ant
// @Description	Takes away a place's outer ant, with no refund and no blast. An ant inside it stays.
// @Tags			moves
// @Param			place			path		string		true	"A place's name, or its tunnel and step as in 0_3."
// @Param			turn			query		int			false	"Move only if the game is at this turn."	minimum(0)	maximum(500)
// @Success		200				{object}	wire.Update	"The game after the move."
// @Failure		409				{object}	wire.Problem	"game_over, wrong_turn, no_ant, too_many_moves, contest_closed, attempt_voided"
// @Failure		422				{object}	wire.Problem	"unknown_place"
// @Router			/v1/games/{id}/ants/{place} [delete]
func (s *Server) removeAnt(c *call) error {
	turn := c.query.Number("turn", 0, domain.MaxTurns)
	return s.move(c, &struct{}{}, func() games.Change {
		return oneMove(turn, domain.Event{Type: domain.AntRemoved, Place: c.param("place")})
	})
}

// @Summary		Make moves and advance turns
// @Description	Makes the moves, then advances count turns or until the game ends. If a move is refused, nothing is done, and move_index says which. If a move ends the game, the rest is skipped.
// @Tags			moves
// @Param			body			body		wire.TurnsRequest	false	"Without one, a single turn is advanced."
// @Success		200				{object}	wire.Update			"The game afterwards, with an event for each move and each turn."
// @Failure		409				{object}	wire.Problem	"game_over, wrong_turn, not_enough_food, place_occupied, no_ant, too_many_moves, contest_closed, attempt_voided"
// @Failure		422				{object}	wire.Problem	"unknown_ant_type, unknown_place"
// @x-example		{"moves": [{"ant_type": "harvester", "place": "0_2"}], "count": 1}
// @Router			/v1/games/{id}/turns [post]
func (s *Server) advanceTurns(c *call) error {
	var request wire.TurnsRequest
	return s.move(c, &request, func() games.Change { return planOf(request) })
}

func planOf(request wire.TurnsRequest) games.Change {
	turns := optional.ValueOr(request.Count, 1)
	return games.Change{Moves: len(request.Moves), Turns: turns, Play: func(d *games.Draft) error {
		if err := checkTurn(d, request.Turn); err != nil {
			return err
		}
		for i, move := range request.Moves {
			if err := applyIfTurn(d, move.Turn, move.Event()); err != nil {
				return domain.AtMove(i, err)
			}
			if d.Summary().Status != domain.Active {
				return nil // a vital ant has drowned
			}
		}
		for range turns {
			if err := d.Apply(domain.Event{Type: domain.TurnAdvanced}); err != nil || d.Summary().Status != domain.Active {
				return err
			}
		}
		return nil
	}}
}

// @Summary		Resign
// @Description	Ends the game as lost. A ranked game still counts, with the score that it has.
// @Tags			moves
// @Success		200				{object}	wire.Update	"The finished game."
// @Failure		409				{object}	wire.Problem	"game_over, contest_closed, attempt_voided"
// @Router			/v1/games/{id}/resign [post]
func (s *Server) resignGame(c *call) error {
	return s.move(c, &struct{}{}, func() games.Change { return oneMove(nil, domain.Event{Type: domain.GameResigned}) })
}

func oneMove(turn *int, event domain.Event) games.Change {
	return games.Change{Moves: 1, Play: func(d *games.Draft) error { return applyIfTurn(d, turn, event) }}
}

func applyIfTurn(d *games.Draft, turn *int, event domain.Event) error {
	if err := checkTurn(d, turn); err != nil {
		return err
	}
	return d.Apply(event)
}

func checkTurn(d *games.Draft, turn *int) error {
	if turn == nil {
		return nil
	}
	return d.CheckTurn(*turn)
}
