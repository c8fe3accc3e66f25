package api

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/picture"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// @Summary		Create a game
// @Description	A game on a named scenario with no seed given is ranked, and its seed is hidden until it ends.
// @Param			body			body		wire.GameRequest	false	"Without one, a ranked game on the default scenario."
// @Success		201				{object}	wire.Update			"The new game."
// @Failure		422				{object}	wire.Problem		"unknown_scenario"
// @x-example		{"scenario": "default"}
// @Router			/v1/games [post]
func (s *Server) createGame(c *call) error { return s.create(c, s.describeNewGame) }

func (s *Server) describeNewGame(c *call) (games.NewGame, error) {
	var request wire.GameRequest
	if err := c.decode(&request); err != nil {
		return games.NewGame{}, err
	}
	scenario, err := s.chooseScenario(c, request.Scenario, request.Definition)
	return games.NewGame{
		Scenario: scenario.Scenario, ScenarioID: scenario.ID, Seed: string(request.Seed), TurnSeconds: optional.ValueOr(request.TurnSeconds, 0),
	}, err
}

// chooseScenario returns the inline scenario, or the named one, or the default.
func (s *Server) chooseScenario(c *call, id *string, definition *replay.Definition) (scenarios.Scenario, error) {
	if definition == nil {
		return s.store.Scenarios.Get(c.ctx, optional.ValueOr(id, domain.DefaultScenario))
	}
	scenario, err := wire.Compile(definition)
	return scenarios.Scenario{Scenario: scenario}, err
}

// @Summary		Read a game
// @Description	As it stands, or at any past position. Until its contest closes, a contest game is not_found for anyone but its player and the organizer.
// @Produce		json,plain,image/svg+xml
// @Param			version			query		int			false	"As it was after this event."			minimum(1)
// @Param			turn			query		int			false	"As this turn began. Not with version."	minimum(0)
// @Param			format			query		string		false	"text draws the board, and svg gives a picture."					Enums(json, text, svg)
// @Success		200				{object}	wire.Game	"The game."
// @Header			200				{string}	ETag		"The game's version, quoted; for a picture, a digest."
// @Router			/v1/games/{id} [get]
func (s *Server) getGame(c *call) error {
	version, turn, format := c.query.AtLeast("version", 1), c.query.AtLeast("turn", 0), c.format(formatText, formatSVG)
	c.query.Exclusive("version", "turn")
	game, err := s.gameInPath(c)
	if err != nil {
		return err
	}
	wanted := optional.ValueOr(version, game.Version)
	if turn != nil {
		if wanted, err = game.VersionAtTurn(*turn); err != nil {
			return err
		}
	}
	if format != formatSVG && wanted <= game.Version && respond.NotModified(c, etagOf(game, wanted, format)) {
		return nil
	}
	if game, err = s.store.Games.History(game).AtVersion(c.ctx, wanted); err != nil {
		return err
	}
	if format == formatSVG {
		return c.drawAndSend(game.Scenario(), func() []byte { return picture.Game(game) })
	}
	return c.sendGame(http.StatusOK, format, game, wire.NewGame(game))
}

// @Summary		Delete your game
// @Description	Erases an unranked game, for good. Its forks stay. A ranked game or a contest's cannot be deleted.
// @Param			If-Match		header		string				false	"Delete only if the game is at this version."
// @Success		204	"The game is gone."
// @Failure		403	{object}	wire.Problem
// @Failure		412	{object}	wire.Problem
// @Router			/v1/games/{id} [delete]
func (s *Server) deleteGame(c *call) error {
	id, err := c.id("game")
	versions, versionsErr := c.ifMatch()
	if err = cmp.Or(err, versionsErr); err != nil {
		return err
	}
	return c.sendNothing(s.store.Games.Delete(c.ctx, id, c.caller.PlayerID, versions))
}

// gameInPath loads the game that the path names. It first reports any fault in the
// query, so read the query before calling it.
func (s *Server) gameInPath(c *call) (*games.Game, error) {
	id, err := c.id("game")
	if err = cmp.Or(err, c.query.Err()); err != nil {
		return nil, err
	}
	game, err := s.store.Games.Get(c.ctx, id, c.caller.PlayerID)
	return game, c.hideIfOutOfScope(id, err)
}

// sendVersioned sends a body with the game's version as its ETag.
func (c *call) sendVersioned(game *games.Game, body any) error {
	return respond.SendJSON(c, respond.Response{Status: http.StatusOK, ContentType: respond.JSON, ETag: etagOf(game, game.Version, formatJSON)}, body)
}

// answeredNotModified answers 304 if the client has what [call.sendVersioned] would
// send, and reports whether it did.
func (c *call) answeredNotModified(game *games.Game) bool {
	return respond.NotModified(c, etagOf(game, game.Version, formatJSON))
}

// @Summary		List the legal moves
// @Description	Every placement and removal that the game would accept now. Each can be sent back as it is.
// @Success		200				{object}	wire.LegalMoves	"The moves, in board order."
// @Header			200				{string}	ETag			"The game's version, quoted."
// @Router			/v1/games/{id}/legal-moves [get]
func (s *Server) listLegalMoves(c *call) error {
	game, err := s.gameInPath(c)
	if err != nil {
		return err
	}
	etag := etagOf(game, game.Version, formatJSON)
	if game.MovesBlocked() {
		etag += blockedETagSuffix
	}
	if respond.NotModified(c, etag) {
		return nil
	}
	const actionsPerMove = 6
	moves := game.LegalMoves()
	if err := meter.Spend(c.ctx, actionsPerMove*len(moves)); err != nil {
		return err
	}
	response := respond.Response{Status: http.StatusOK, ContentType: respond.JSON, ETag: etag}
	return respond.SendJSON(c, response, wire.LegalMoves{Version: game.Version, Items: wire.Map(moves, func(legal domain.LegalMove) replay.Move {
		move := replay.MoveOf(legal.Event)
		move.Drowns = legal.Drowns
		return move
	})})
}

// @Summary		List a game's events
// @Description	Oldest first, each with its outcomes. A page holds whole events up to 20,000 outcomes or a few megabytes, so it may be shorter than limit.
// @Param			after			query		int				false	"Only events with versions above this."	minimum(0)
// @Success		200				{object}	wire.EventList	"A page of events."
// @Header			200				{string}	ETag			"The game's version, quoted."
// @Router			/v1/games/{id}/events [get]
func (s *Server) listEvents(c *call) error {
	const list = "events"
	after := max(optional.ValueOr(c.query.AtLeast("after", 0), 0), params.Cursor(&c.query, list, strconv.Atoi))
	limit := c.query.Limit()
	game, err := s.gameInPath(c)
	if err != nil || c.answeredNotModified(game) {
		return err
	}
	update, err := s.store.Games.History(game).EventsAfter(c.ctx, after, limit)
	if err != nil {
		return err
	}
	page := pg.Page[games.Event]{Items: update.Events, More: update.More}
	paging := paginate(c, list, page, func(event games.Event) string { return strconv.Itoa(event.Version) })
	return c.sendVersioned(game, wire.EventList{Items: wire.Map(page.Items, wire.NewEvent), Paging: paging})
}

// @Summary		Read a game's scenario
// @Description	The scenario that the game is played on, with the figures of every ant that it allows.
// @Success		200	{object}	wire.Scenario	"The scenario; without an id for an inline definition."
// @Router			/v1/games/{id}/scenario [get]
func (s *Server) getGameScenario(c *call) error {
	game, err := s.gameInPath(c)
	if err != nil {
		return err
	}
	scenario, err := s.store.Scenarios.AsShown(c.ctx, game.ScenarioID, game.Scenario())
	if err != nil {
		return err
	}
	return s.sendScenario(c, http.StatusOK, scenario)
}
