package api

import (
	"context"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
)

const actionsPerExportedEvent = 20

// @Summary		Export a game
// @Description	The whole game as one file, which any server can import. A ranked game can be exported once it is over, and a contest game once its contest has closed.
// @Tags			replays
// @Success		200				{object}	replay.Replay	"The replay."
// @Header			200				{string}	ETag			"The game's version, quoted."
// @Failure		409				{object}	wire.Problem	"seed_hidden"
// @Router			/v1/games/{id}/replay [get]
func (s *Server) exportReplay(c *call) error {
	game, err := s.gameInPath(c)
	if err != nil {
		return err
	}
	// Asking for the empty log checks that the seed is public, which must come before any 304.
	if _, _, err := game.Log(1); err != nil || c.answeredNotModified(game) {
		return err
	}
	file, err := s.replayOf(c.ctx, game)
	if err != nil {
		return err
	}
	return c.sendVersioned(game, file)
}

func (s *Server) replayOf(ctx context.Context, game *games.Game) (*replay.Replay, error) {
	if err := meter.Spend(ctx, game.ReplayActions()+actionsPerExportedEvent*game.Version); err != nil {
		return nil, err
	}
	seed, events, err := game.Log(game.Version)
	if err != nil {
		return nil, err
	}
	shown, err := s.store.Scenarios.AsShown(ctx, game.ScenarioID, game.Scenario())
	if err != nil {
		return nil, err
	}
	file, err := replay.New(shown.Scenario, seed, events)
	if err != nil {
		return nil, err
	}
	file.Scenario = game.ScenarioID
	return file, nil
}

// @Summary		Import a game
// @Description	Plays a replay as a new unranked game of yours. One with an illegal move, a false result, or an unknown format or ruleset is refused, and nothing is stored.
// @Param			body			body		replay.Replay	true	"A replay."
// @Success		201				{object}	wire.Update		"The new game."
// @Failure		409				{object}	wire.Problem	"game_over, not_enough_food, place_occupied, no_ant, too_many_moves"
// @Failure		422				{object}	wire.Problem	"unknown_ant_type, unknown_place"
// @x-example		{"format": 1, "ruleset": "classic-1", "definition": {"tunnels": ["........"], "waves": [{"turn": 2, "count": 1}, {"turn": 3, "count": 1}]}, "seed": "42", "moves": [{"ant_type": "thrower", "place": "tunnel_0_0", "turn": 0}], "turns": 8, "result": {"status": "won", "score": 10020}}
// @Router			/v1/replays [post]
func (s *Server) importReplay(c *call) error { return s.create(c, s.describeImport) }

func (s *Server) describeImport(c *call) (games.NewGame, error) {
	var file replay.Replay
	if err := c.decode(&file); err != nil {
		return games.NewGame{}, err
	}
	played, events, err := file.PlayMetered(func(actions int) error { return meter.Spend(c.ctx, actions) })
	if err != nil {
		return games.NewGame{}, err
	}
	game := games.NewGame{Scenario: played.Scenario(), Seed: string(file.Seed), Events: events, Imported: true}
	switch named, err := s.store.Scenarios.Get(c.ctx, file.Scenario); {
	case err == nil && named.Scenario.PlaysLike(game.Scenario):
		game.Scenario, game.ScenarioID = named.Scenario, named.ID
	case err != nil && domain.CodeOf(err) != domain.CodeUnknownScenario && domain.CodeOf(err) != domain.CodeUnknownRuleset:
		return games.NewGame{}, err
	}
	return game, nil
}

// @Summary		Fork a game
// @Description	Your own unranked, untimed copy of anyone's game from any version, as an undo or a "what if". It does not depend on the original afterwards. A ranked game can be forked once it is over, and a contest game once its contest has closed.
// @Tags			replays
// @Param			body			body		wire.ForkRequest	false	"Without one, the game as it stands."
// @Success		201				{object}	wire.Update			"The new game."
// @Failure		409				{object}	wire.Problem	"seed_hidden"
// @x-example		{"version": 1}
// @Router			/v1/games/{id}/forks [post]
func (s *Server) forkGame(c *call) error { return s.create(c, s.describeFork) }

func (s *Server) describeFork(c *call) (games.NewGame, error) {
	var request wire.ForkRequest
	if err := c.decode(&request); err != nil {
		return games.NewGame{}, err
	}
	parent, err := s.gameInPath(c)
	if err != nil {
		return games.NewGame{}, err
	}
	seed, events, err := parent.Log(optional.ValueOr(request.Version, parent.Version))
	return games.NewGame{Scenario: parent.Scenario(), ScenarioID: parent.ScenarioID, Seed: seed, Events: events, ForkedFrom: parent.ID}, err
}
