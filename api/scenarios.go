package api

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/picture"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// @Summary		List the standard ant types
// @Description	A ruleset's standard ants: by default, the twelve of the original game. A scenario may allow fewer and add its own.
// @Tags			scenarios
// @Param			ruleset	query		string				false	"classic-1, the default, or modern-1. More may be added."
// @Success		200		{object}	wire.AntTypeList	"A page of ant types."
// @Router			/v1/ant-types [get]
func (s *Server) listAntTypes(c *call) error {
	const list = "ant-types"
	rules, err := domain.FindRules(c.query.Choice("ruleset", domain.Rulesets()...))
	if err != nil {
		return err
	}
	types := rules.StandardAnts()
	seen := params.Cursor(&c.query, list, func(id string) (seen int, err error) {
		if seen = 1 + slices.IndexFunc(types, func(t domain.AntType) bool { return t.ID == id }); seen == 0 {
			err = errors.New("no such ant type")
		}
		return seen, err
	})
	types, limit := types[seen:], c.query.Limit()
	if err := c.query.Err(); err != nil {
		return err
	}
	page := pg.Page[domain.AntType]{Items: types[:min(limit, len(types))], More: len(types) > limit}
	return c.sendJSON(http.StatusOK, wire.AntTypeList{
		Items:  wire.NewAntTypes(s.siteURL(c), rules, page.Items),
		Paging: paginate(c, list, page, func(t domain.AntType) string { return t.ID }),
	})
}

// @Summary		List scenarios
// @Description	A page may stop short of limit to stay near 1 MB, and then has a next_cursor.
// @Param			q		query		string				false	"Only those that have each of these words, or a word that begins so, in their id, title or description."
// @Param			author	query		string				false	"Only this player's, by name or id."
// @Param			ruleset	query		string				false	"Only those of this ruleset: classic-1 or modern-1. More may be added."
// @Param			listed	query		bool				false	"false gives your own unlisted ones instead, and needs your token."
// @Param			sort	query		string				false	"id: the built-in ones, then the published ones by id. new: the newest first, and the built-in ones last."	Enums(id, new)	default(id)
// @Success		200		{object}	wire.ScenarioList	"A page of scenarios."
// @Failure		401		{object}	wire.Problem
// @Failure		403		{object}	wire.Problem		"insufficient_scope"
// @Router			/v1/scenarios [get]
func (s *Server) listScenarios(c *call) error {
	q := &c.query
	query := scenarios.Query{
		Words:       q.Text("q"),
		Author:      q.Text("author"),
		Ruleset:     q.Choice("ruleset", domain.Rulesets()...),
		Unlisted:    !optional.ValueOr(q.Boolean("listed"), true),
		NewestFirst: q.Choice("sort", "id", "new") == "new",
		Limit:       q.Limit(),
	}
	list, keyOf := "scenarios", func(last scenarios.Scenario) string { return last.ID }
	if query.NewestFirst {
		list, keyOf = "scenarios/new", func(last scenarios.Scenario) string { return params.DatedKey{At: last.CreatedAt, ID: last.ID}.String() }
		cursor := params.Cursor(q, list, params.ParseDatedKey)
		query.After, query.AfterCreated = cursor.ID, cursor.At
	} else {
		query.After = q.IDCursor(list)
	}
	if err := q.Err(); err != nil {
		return err
	}
	if query.Unlisted {
		if err := s.checkMayListUnlisted(c, query.Author); err != nil {
			return err
		}
		query.Author = c.caller.PlayerID.String()
	}

	page, err := s.store.Scenarios.List(c.ctx, query)
	if err != nil {
		return err
	}
	items, err := s.withPlayerCounts(c, page.Items...)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.ScenarioList{Items: items, Paging: paginate(c, list, page, keyOf)})
}

// checkMayListUnlisted refuses anyone but the author, who is the caller if none is named.
func (s *Server) checkMayListUnlisted(c *call, author string) error {
	if c.caller == (accounts.Caller{}) {
		return domain.Errorf(codes.Unauthenticated, "listed=false gives your own unlisted scenarios, so it needs your token")
	}
	if err := c.caller.Scopes.Require(accounts.ScopePublish); err != nil || author == "" {
		return err
	}
	player, err := s.store.Accounts.FindPlayer(c.ctx, author)
	if err != nil && domain.CodeOf(err) != codes.NotFound {
		return err
	}
	if player.ID != c.caller.PlayerID {
		return domain.Errorf(codes.Forbidden, "only their author may list unlisted scenarios; leave author out for your own")
	}
	return nil
}

func (s *Server) withPlayerCounts(c *call, scenarios ...scenarios.Scenario) ([]wire.Scenario, error) {
	counts, err := s.store.Boards.CountPlayers(c.ctx, scenarios)
	if err != nil {
		return nil, err
	}
	site, items := s.siteURL(c), make([]wire.Scenario, len(scenarios))
	for i, scenario := range scenarios {
		items[i] = wire.NewScenario(site, scenario)
		items[i].PlayerCount = counts[i]
	}
	return items, nil
}

func (s *Server) sendScenario(c *call, status int, scenario scenarios.Scenario) error {
	items, err := s.withPlayerCounts(c, scenario)
	if err != nil {
		return err
	}
	return c.sendJSON(status, items[0])
}

// @Summary		Read a scenario
// @Description	Its definition, and the figures of every ant that it allows.
// @Produce		json,image/svg+xml
// @Param			format	query		string			false	"svg gives a picture."	Enums(json, svg)
// @Success		200		{object}	wire.Scenario	"The scenario."
// @Header			200		{string}	ETag			"A digest of the answer."
// @Router			/v1/scenarios/{id} [get]
func (s *Server) getScenario(c *call) error {
	format := c.format(formatSVG)
	if err := c.query.Err(); err != nil {
		return err
	}
	scenario, err := s.store.Scenarios.Get(c.ctx, c.param("id"))
	if err != nil {
		return notFoundInPath(err)
	}
	if format == formatSVG {
		return c.drawAndSend(scenario.Scenario, func() []byte { return picture.Scenario(scenario) })
	}
	items, err := s.withPlayerCounts(c, scenario)
	if err != nil {
		return err
	}
	return c.sendTagged(format, forms{json: items[0]})
}

// @Summary		Publish a scenario
// @Description	Anyone can then play it by id, and it has its own leaderboards. Its definition never changes. A bad definition gets all of its faults at once.
// @Param			dry_run	query		bool				false	"Answers as publishing would, and stores nothing. It needs no token."
// @Param			body	body		replay.Publication	true	"The scenario."
// @Success		201		{object}	wire.Scenario		"The new scenario."
// @Header			201		{string}	Location			"The scenario's path."
// @Success		200		{object}	wire.Scenario		"You had already published exactly this."
// @Failure		409		{object}	wire.Problem		"name_taken"
// @x-example		{"id": "frost-gate", "title": "Frost Gate", "definition": {"tunnels": ["..~..~..", "......"], "waves": [{"turn": 4, "count": 3, "armor": 3}], "food": 10, "custom_ants": [{"id": "frost", "food_cost": 5, "armor": 2, "watersafe": true, "throw": {"min_range": 0, "max_range": 4, "damage": 1, "effect": "slow", "effect_turns": 2}}]}}
// @Router			/v1/scenarios [post]
func (s *Server) publishScenario(c *call) error {
	publish := s.store.Scenarios.Publish
	if c.dryRun {
		publish = s.store.Scenarios.DryRun
	}
	var request replay.Publication
	if err := cmp.Or(c.query.Err(), c.decode(&request)); err != nil {
		return err
	}
	scenario, err := request.Definition.Scenario()
	if err != nil {
		return err
	}
	published, created, err := publish(c.ctx, scenarios.Scenario{
		ID: request.ID, Title: request.Title, Description: request.Description, Unlisted: !optional.ValueOr(request.Listed, true),
		AuthorID: c.caller.PlayerID, Scenario: scenario,
	})
	if err != nil {
		return err
	}
	if !created {
		return s.sendScenario(c, http.StatusOK, published)
	}
	c.Response().Header().Set(echo.HeaderLocation, "/v1/scenarios/"+published.ID)
	return s.sendScenario(c, http.StatusCreated, published)
}

// @Summary		Change your scenario
// @Description	Changes its title, its description or whether lists show it. Its definition never changes.
// @Param			body	body		wire.ScenarioPatch	true	"What to change."
// @Success		200		{object}	wire.Scenario		"The scenario."
// @Failure		403		{object}	wire.Problem
// @x-example		{"title": "The Frost Gate"}
// @Router			/v1/scenarios/{id} [patch]
func (s *Server) updateScenario(c *call) error {
	var patch wire.ScenarioPatch
	if err := c.decode(&patch); err != nil {
		return err
	}
	scenario, err := s.store.Scenarios.Change(c.ctx, c.param("id"), c.caller.PlayerID, scenarios.Change(patch))
	if err != nil {
		return notFoundInPath(err)
	}
	return s.sendScenario(c, http.StatusOK, scenario)
}
