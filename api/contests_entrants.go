package api

import (
	"cmp"
	"context"
	"encoding/csv"
	"net/http"
	"strconv"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/contests"
)

// @Summary		Add to a roster
// @Description	For the staff. Each new key gets a code. One that is already on the roster stays as it is, and gives the same code. A roster holds up to 5,000 keys.
// @Param			body	body		wire.RosterRequest	true	"The keys."
// @Success		201		{object}	wire.IssuedCodes	"Their entrants and codes."
// @Failure		403	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @x-example		{"keys": ["s1234567", "s7654321"]}
// @Router			/v1/contests/{id}/entrants [post]
func (s *Server) addEntrants(c *call) error {
	var request wire.RosterRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	enrolment, err := s.store.Contests.AddEntrants(c.ctx, c.param("id"), c.caller.PlayerID, request.Keys)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusCreated, wire.IssuedCodes{Items: wire.Map(enrolment.Entrants, wire.NewIssuedCode), Added: len(enrolment.Added)})
}

// @Summary		List a contest's entrants
// @Description	For the staff, in the order that they were added, with each unused code. As CSV it also has each code's link, and without limit it is every row.
// @Produce		json,text/csv
// @Param			q		query		string				false	"Only those whose key or player's name holds this text, in any case."
// @Param joined query bool false "Only those whom someone has, or has not, joined as."
// @Param extended query bool false "Only those with, or without, an extension."
// @Param format query string false "csv suits a mail merge." Enums(json, csv)
// @Param raw query bool false "In CSV, gives keys exactly. Otherwise an apostrophe keeps a spreadsheet from taking one for a number, a date or a formula."
// @Param bom query bool false "In CSV, adds the byte order mark that Excel needs."
// @Success		200		{object}	wire.EntrantList	"A page of entrants."
// @Failure		403	{object}	wire.Problem
// @Router			/v1/contests/{id}/entrants [get]
func (s *Server) listEntrants(c *call) error {
	const list = "entrants"
	format, raw := c.format(formatCSV), c.query.Flag("raw")
	query := contests.EntrantQuery{
		ContestID: c.param("id"), Viewer: c.caller.PlayerID, Search: c.query.Text("q"), Limit: c.query.Limit(),
		Joined: c.query.Boolean("joined"), Extended: c.query.Boolean("extended"),
		After: params.Cursor(&c.query, list, parseRowNumber),
	}
	if err := c.query.Err(); err != nil {
		return err
	}
	contestPage := s.siteURL(c) + "/#/contests/" + domain.Canonical(query.ContestID)
	record := func(e contests.Entrant) []string { return text.EntrantRecord(wire.NewEntrant(e), contestPage, raw) }
	if c.wantsWholeCSV(format) {
		return s.sendWholeCSV(c, text.EntrantsHeader(), func(ctx context.Context, out *csv.Writer) error {
			return s.store.Contests.EachEntrant(ctx, query, func(_ *contests.Contest, e contests.Entrant) error { return out.Write(record(e)) })
		})
	}
	page, err := s.store.Contests.ListEntrants(c.ctx, query)
	if err != nil {
		return err
	}
	paging := paginate(c, list, page, func(e contests.Entrant) string { return strconv.FormatInt(e.Number, 10) })
	if format == formatCSV {
		return c.sendCSV(text.EntrantsHeader(), wire.Map(page.Items, record))
	}
	return c.sendJSON(http.StatusOK, wire.EntrantList{Items: wire.Map(page.Items, wire.NewEntrant), Paging: paging})
}

// @Summary		Change an entrant
// @Description	For the staff. A key can be corrected, and a disqualification made or undone, at any time. An extension can be given until the contest has closed, keeps it open until it runs out, and stays until it is taken back.
// @Param			body	body		wire.EntrantPatch	true	"What to change."
// @Success		200		{object}	wire.Entrant		"The entrant afterwards."
// @Failure		403	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @x-example		{"closes_at": "2099-03-10T22:59:00.000Z"}
// @Router			/v1/contests/{id}/entrants/{entrant} [patch]
func (s *Server) updateEntrant(c *call) error {
	var patch wire.EntrantPatch
	id, err := c.entrantID()
	if err = cmp.Or(err, c.decode(&patch)); err != nil {
		return err
	}
	entrant, err := s.store.Contests.ChangeEntrant(c.ctx, c.param("id"), c.caller.PlayerID, id, patch.Change())
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewEntrant(entrant))
}

// @Summary		Remove an entrant
// @Description	For the staff, while the entrant has no games.
// @Success		204		"They are removed."
// @Failure		403	{object}	wire.Problem
// @Router			/v1/contests/{id}/entrants/{entrant} [delete]
func (s *Server) removeEntrant(c *call) error {
	id, err := c.entrantID()
	if err != nil {
		return err
	}
	return c.sendNothing(s.store.Contests.RemoveEntrant(c.ctx, c.param("id"), c.caller.PlayerID, id))
}

// @Summary		Give an entrant a new code
// @Description	For the staff, when an entrant has lost their code or their token. The old code stops working. Whoever joins with the new one takes the entrant over, with the results so far.
// @Success		200		{object}	wire.IssuedCode	"The new code."
// @Failure		403	{object}	wire.Problem
// @Failure		409		{object}	wire.Problem	"contest_closed"
// @Router			/v1/contests/{id}/entrants/{entrant}/code [post]
func (s *Server) reissueCode(c *call) error {
	id, err := c.entrantID()
	if err = cmp.Or(err, c.decodeNothing()); err != nil {
		return err
	}
	entrant, err := s.store.Contests.ReissueCode(c.ctx, c.param("id"), c.caller.PlayerID, id)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewIssuedCode(&entrant))
}

func (c *call) entrantID() (uuid.UUID, error) { return c.idIn("entrant", "entrant") }
