package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/contests"
)

// @Summary		Create a contest
// @Description	You become its organizer, and cannot enter it. The server draws a secret from which every seed follows, and shows it to nobody until the close.
// @Param			body	body		wire.ContestRequest	true	"The contest."
// @Success		201		{object}	wire.Contest		"The new contest."
// @Header			201		{string}	Location			"The contest's path."
// @Success		200		{object}	wire.Contest		"You had already sent exactly this."
// @Failure		409		{object}	wire.Problem		"name_taken"
// @Failure		422		{object}	wire.Problem		"unknown_scenario"
// @x-example		{"id": "week-9", "title": "Week 9", "scenario": "full", "rounds": 20, "attempts": 3, "closes_at": "2099-03-08T22:59:00.000Z", "access": "roster"}
// @Router			/v1/contests [post]
func (s *Server) createContest(c *call) error {
	var request wire.ContestRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	contest, created, err := s.store.Contests.Create(c.ctx, c.caller.PlayerID, request.Settings())
	if err != nil || !created {
		return c.sendContest(contest, err)
	}
	c.Response().Header().Set(echo.HeaderLocation, "/v1/contests/"+contest.ID)
	return c.sendJSON(http.StatusCreated, wire.NewContest(contest))
}

// @Summary		List contests
// @Description	Those that anyone may join, and those that you are on the staff of or have joined. Newest first.
// @Param			status		query		string				false	"Only those with this status."	Enums(upcoming, open, grading, closed)
// @Param			organizer	query		string				false	"Only this player's, by name or id."
// @Param			mine		query		bool				false	"Only those that you are on the staff of or have joined. It needs a token."
// @Success		200			{object}	wire.ContestList	"A page of contests."
// @Failure		403	{object}	wire.Problem	"insufficient_scope"
// @Router			/v1/contests [get]
func (s *Server) listContests(c *call) error {
	const list = "contests"
	q := &c.query
	last := params.Cursor(q, list, params.ParseDatedKey)
	query := contests.Query{
		Viewer: c.caller.PlayerID, Organizer: q.Text("organizer"), Mine: q.Flag("mine"), Before: last.ID, BeforeCreated: last.At, Limit: q.Limit(),
		Status: contests.Status(q.Choice("status", string(contests.Upcoming), string(contests.Open), string(contests.Grading), string(contests.Closed))),
	}
	if err := q.Err(); err != nil {
		return err
	}
	if query.Mine && c.token() == "" {
		return errNoToken
	}
	if err := c.requireOneOf(accounts.ContestScopes); query.Mine && err != nil {
		return err
	}
	page, err := s.store.Contests.List(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.ContestList{
		Items: wire.Map(page.Items, wire.NewContest),
		Paging: paginate(c, list, page, func(contest contests.Contest) string {
			return params.DatedKey{At: contest.CreatedAt.UTC(), ID: contest.ID}.String()
		}),
	})
}

// @Summary		Read a contest
// @Description	With an entrant's token it has their progress, and once it has closed it has the secret, for those who may see it.
// @Success		200		{object}	wire.Contest	"The contest."
// @Router			/v1/contests/{id} [get]
func (s *Server) getContest(c *call) error {
	return c.sendContest(s.store.Contests.Get(c.ctx, c.param("id"), c.caller.PlayerID))
}

// @Summary		Change a contest
// @Description	For its staff. The deadline can be moved until the contest has closed, and a later one opens a contest that is grading again. Extensions stay as they are. Only the organizer may bring an open-access contest's deadline forward.
// @Param			body	body		wire.ContestPatch	true	"What to change."
// @Success		200		{object}	wire.Contest		"The contest afterwards."
// @Failure		403	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @Failure		422		{object}	wire.Problem	"unknown_scenario"
// @x-example		{"closes_at": "2099-03-09T22:59:00.000Z"}
// @Router			/v1/contests/{id} [patch]
func (s *Server) updateContest(c *call) error {
	var patch wire.ContestPatch
	if err := c.decode(&patch); err != nil {
		return err
	}
	return c.sendContest(s.store.Contests.Change(c.ctx, c.param("id"), c.caller.PlayerID, patch.Change()))
}

// @Summary		Close a contest
// @Description	For its organizer. It ends every deadline, makes the results final and reveals the secret. A closed contest never reopens. Safe to repeat.
// @Success		200		{object}	wire.Contest	"The closed contest."
// @Failure		403	{object}	wire.Problem
// @Router			/v1/contests/{id}/close [post]
func (s *Server) closeContest(c *call) error {
	if err := c.decodeNothing(); err != nil {
		return err
	}
	return c.sendContest(s.store.Contests.Close(c.ctx, c.param("id"), c.caller.PlayerID))
}

// @Summary		Delete a contest
// @Description	For its organizer, while it has no games or once it has closed. It erases the games and the keys, for good.
// @Success		204	"It is deleted."
// @Failure		403	{object}	wire.Problem
// @Router			/v1/contests/{id} [delete]
func (s *Server) deleteContest(c *call) error {
	return c.sendNothing(s.store.Contests.Delete(c.ctx, c.param("id"), c.caller.PlayerID))
}

func (c *call) sendContest(contest contests.Contest, err error) error {
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewContest(contest))
}
