package api

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store"
)

// @ID				listAntTypes
// @Summary		List the standard ant types
// @Description	A ruleset's standard ants: by default, the twelve of the original game. A scenario may allow fewer and add its own.
// @Tags			scenarios
// @Param			ruleset	query		string				false	"classic-1, the default, or modern-1. More may be added."
// @Param			limit	query		int					false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			cursor	query		string				false	"A next_cursor."
// @Success		200		{object}	wire.AntTypeList	"A page of ant types."
// @Router			/v1/ant-types [get]
func (s *Server) listAntTypes(c *call) error {
	const list = "ant-types"
	rules, err := domain.FindRules(c.query.choice("ruleset", domain.Rulesets()...))
	if err != nil {
		return err
	}
	types := rules.StandardAnts()
	types = types[readCursor(&c.query, list, func(id string) (seen int, err error) {
		if seen = 1 + slices.IndexFunc(types, func(t domain.AntType) bool { return t.ID == id }); seen == 0 {
			err = errors.New("no such ant type")
		}
		return seen, err
	}):]
	limit := c.query.limit()
	if err := c.query.err(); err != nil {
		return err
	}
	page := store.Page[domain.AntType]{Items: types[:min(limit, len(types))], More: len(types) > limit}
	return c.sendJSON(http.StatusOK, wire.AntTypeList{
		Items:  replay.AntTypesOf(page.Items),
		Paging: paginate(c, list, page, func(t domain.AntType) string { return t.ID }),
	})
}

// @ID				listScenarios
// @Summary		List scenarios
// @Description	The built-in ones, then the published ones by id.
// @Tags			scenarios
// @Param			author	query		string				false	"Only this player's, by name."
// @Param			limit	query		int					false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			cursor	query		string				false	"A next_cursor."
// @Success		200		{object}	wire.ScenarioList	"A page of scenarios."
// @Router			/v1/scenarios [get]
func (s *Server) listScenarios(c *call) error {
	const list = "scenarios"
	query := store.ScenarioQuery{Author: c.query.text("author"), After: c.query.idCursor(list), Limit: c.query.limit()}
	if err := c.query.err(); err != nil {
		return err
	}
	page, err := s.store.Scenarios(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.ScenarioList{
		Items:  wire.Map(page.Items, wire.NewScenario),
		Paging: paginate(c, list, page, func(scenario store.Scenario) string { return scenario.ID }),
	})
}

// @ID				getScenario
// @Summary		Read a scenario
// @Description	Its definition, and the figures of every ant that it allows.
// @Tags			scenarios
// @Param			id	path		string			true	"The scenario's id."
// @Success		200	{object}	wire.Scenario	"The scenario."
// @Failure		404	{object}	wire.Problem
// @Router			/v1/scenarios/{id} [get]
func (s *Server) getScenario(c *call) error {
	scenario, err := s.store.Scenario(c.ctx, c.param("id"))
	if err != nil {
		return notFoundInPath(err)
	}
	return c.sendJSON(http.StatusOK, wire.NewScenario(scenario))
}

// @ID				publishScenario
// @Summary		Publish a scenario
// @Description	Anyone can then play it by id, and it has its own leaderboards. It never changes. A bad definition gets all of its faults at once.
// @Tags			scenarios
// @Security		bearer
// @Param			body	body		replay.Publication	true	"The scenario."
// @Success		201		{object}	wire.Scenario		"The new scenario."
// @Header			201		{string}	Location			"The scenario's path."
// @Success		200		{object}	wire.Scenario		"You had already published exactly this."
// @Failure		409		{object}	wire.Problem		"name_taken"
// @x-example		{"id": "frost-gate", "title": "Frost Gate", "definition": {"tunnels": ["..~..~..", "......"], "waves": [{"turn": 4, "count": 3, "armor": 3}], "food": 10, "custom_ants": [{"id": "frost", "food_cost": 5, "armor": 2, "watersafe": true, "throw": {"min_range": 0, "max_range": 4, "damage": 1, "effect": "slow", "effect_turns": 2}}]}}
// @Router			/v1/scenarios [post]
func (s *Server) publishScenario(c *call) error {
	var request replay.Publication
	if err := c.decode(&request); err != nil {
		return err
	}
	scenario, err := request.Definition.Scenario()
	if err != nil {
		return err
	}
	published, created, err := s.store.PublishScenario(c.ctx, store.Scenario{
		ID: request.ID, Title: request.Title, Description: request.Description, AuthorID: c.caller.PlayerID, Scenario: scenario,
	})
	if err != nil {
		return err
	}
	if !created {
		return c.sendJSON(http.StatusOK, wire.NewScenario(published))
	}
	c.Response().Header().Set(echo.HeaderLocation, "/v1/scenarios/"+published.ID)
	return c.sendJSON(http.StatusCreated, wire.NewScenario(published))
}
