package api

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store"
)

// @ID				addEntrants
// @Summary		Add to a roster
// @Description	For the organizer. Each key gets a code, which is shown only here. A key that is already on the roster gets a new code if nobody has joined with it, so a lost answer can be asked for again. A roster holds up to 5,000 keys.
// @Tags			contests
// @Security		bearer
// @Param			id		path		string				true	"The contest's id."
// @Param			body	body		wire.RosterRequest	true	"The keys."
// @Success		201		{object}	wire.IssuedCodes	"Their entrants and codes."
// @Failure		403,404	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @x-example		{"keys": ["s1234567", "s7654321"]}
// @Router			/v1/contests/{id}/entrants [post]
func (s *Server) addEntrants(c *call) error {
	var request wire.RosterRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	entrants, err := s.store.AddEntrants(c.ctx, c.param("id"), c.caller.PlayerID, request.Keys)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, wire.IssuedCodes{Items: wire.Map(entrants, wire.NewIssuedCode)})
}

// @ID				listEntrants
// @Summary		List a contest's entrants
// @Description	For the organizer, in the order that they were added.
// @Tags			contests
// @Security		bearer
// @Param			id		path		string				true	"The contest's id."
// @Param			q		query		string				false	"Only those whose key or player's name holds this text, in any case."
// @Param			limit	query		int					false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			cursor	query		string				false	"A next_cursor."
// @Success		200		{object}	wire.EntrantList	"A page of entrants."
// @Failure		403,404	{object}	wire.Problem
// @Router			/v1/contests/{id}/entrants [get]
func (s *Server) listEntrants(c *call) error {
	const list = "entrants"
	query := store.EntrantQuery{
		ContestID: c.param("id"), Viewer: c.caller.PlayerID, Search: c.query.Text("q"), Limit: c.query.Limit(),
		After: params.Cursor(&c.query, list, func(number string) (int64, error) { return strconv.ParseInt(number, 10, 64) }),
	}
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := s.store.Entrants(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.EntrantList{
		Items:  wire.Map(page.Items, wire.NewEntrant),
		Paging: paginate(c, list, page, func(e store.Entrant) string { return strconv.FormatInt(e.Number, 10) }),
	})
}

// @ID				updateEntrant
// @Summary		Disqualify an entrant, or give them longer
// @Description	For the organizer. A disqualification can be made or undone at any time. An extension can be given until the contest has closed, and keeps it open until it runs out.
// @Tags			contests
// @Security		bearer
// @Param			id		path		string				true	"The contest's id."
// @Param			entrant	path		string				true	"The entrant's id."
// @Param			body	body		wire.EntrantPatch	true	"What to change."
// @Success		200		{object}	wire.Entrant		"The entrant afterwards."
// @Failure		403,404	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @x-example		{"closes_at": "2099-03-10T22:59:00.000Z"}
// @Router			/v1/contests/{id}/entrants/{entrant} [patch]
func (s *Server) updateEntrant(c *call) error {
	var patch wire.EntrantPatch
	id, err := c.entrantID()
	if err = cmp.Or(err, c.decode(&patch)); err != nil {
		return err
	}
	entrant, err := s.store.ChangeEntrant(c.ctx, c.param("id"), c.caller.PlayerID, id, patch.Change())
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewEntrant(entrant))
}

// @ID				removeEntrant
// @Summary		Remove an entrant
// @Description	For the organizer, while the entrant has no games.
// @Tags			contests
// @Security		bearer
// @Param			id		path	string	true	"The contest's id."
// @Param			entrant	path	string	true	"The entrant's id."
// @Success		204		"They are removed."
// @Failure		403,404	{object}	wire.Problem
// @Router			/v1/contests/{id}/entrants/{entrant} [delete]
func (s *Server) removeEntrant(c *call) error {
	id, err := c.entrantID()
	if err = cmp.Or(err, c.decodeNothing()); err != nil {
		return err
	}
	if err := s.store.RemoveEntrant(c.ctx, c.param("id"), c.caller.PlayerID, id); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// @ID				reissueCode
// @Summary		Give an entrant a new code
// @Description	For the organizer, when an entrant has lost their code or their token. The old code stops working. Whoever joins with the new one takes the entrant over, with the results so far.
// @Tags			contests
// @Security		bearer
// @Param			id		path		string			true	"The contest's id."
// @Param			entrant	path		string			true	"The entrant's id."
// @Success		200		{object}	wire.IssuedCode	"The new code."
// @Failure		403,404	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @Router			/v1/contests/{id}/entrants/{entrant}/code [post]
func (s *Server) reissueCode(c *call) error {
	id, err := c.entrantID()
	if err = cmp.Or(err, c.decodeNothing()); err != nil {
		return err
	}
	entrant, err := s.store.ReissueCode(c.ctx, c.param("id"), c.caller.PlayerID, id)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewIssuedCode(entrant))
}

func (c *call) entrantID() (uuid.UUID, error) { return c.idIn("entrant", "entrant") }
