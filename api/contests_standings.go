package api

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"net/http"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store"
)

// @ID				getStandings
// @Summary		Read a contest's standings
// @Description	Each entrant's best attempt. Those with no finished round, and the disqualified, have no rank and come last. The organizer has a row for every key, absent people included. As CSV without limit, it is every row.
// @Description
// @Description	While standings are withheld until the close, an entrant gets their own row with no rank, and anyone else but the organizer gets none.
// @Tags			contests
// @Produce		json,plain,text/csv
// @Param			id		path		string			true	"The contest's id."
// @Param			format	query		string			false	"text is a table."	Enums(json, text, csv)
// @Param			raw		query		bool			false	"In CSV, gives keys exactly, for a gradebook's import. Otherwise an apostrophe keeps a spreadsheet from taking one for a number, a date or a formula."
// @Param			bom		query		bool			false	"In CSV, adds the byte order mark that Excel needs."
// @Param			limit	query		int				false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			cursor	query		string			false	"A next_cursor."
// @Success		200		{object}	wire.Standings	"A page of standings."
// @Failure		401,404	{object}	wire.Problem
// @Router			/v1/contests/{id}/standings [get]
func (s *Server) getStandings(c *call) error {
	const list = "standings"
	format, raw := c.format(formatText, formatCSV), c.query.Flag("raw")
	last := params.Cursor(&c.query, list, parseStandingsCursor)
	query := store.StandingsQuery{ContestID: c.param("id"), Viewer: c.caller.PlayerID, AfterPlace: last.place, AfterID: last.id, Limit: c.query.Limit()}
	if err := c.query.Err(); err != nil {
		return err
	}
	whole := format == formatCSV && c.query.Text("limit") == ""
	if whole {
		// A whole roster fits one page, so a score that changes cannot lose or repeat a key.
		query.Limit = store.MaxRoster
	}
	page, err := s.store.ContestStandings(c.ctx, query)
	if err != nil {
		return err
	}
	if whole && len(page.Items) > params.MaxLimit {
		return c.streamCSV(text.StandingsHeader(), func(out *csv.Writer) error { return s.writeAllStandings(c, out, query, page, raw) })
	}

	paging := paginate(c, list, page.Page, func(e store.Entrant) string { return fmt.Sprint(e.Place, " ", e.ID) })
	if format == formatCSV {
		return c.sendCSV(text.StandingsHeader(), func(out *csv.Writer) error { return writeStandings(out, page, raw) })
	}
	standings := wire.Standings{
		Items:  wire.Map(page.Items, func(e store.Entrant) wire.Standing { return wire.NewStanding(e, page.Contest.Rounds) }),
		Paging: paging, Status: string(page.Contest.Status),
	}
	if format == formatText {
		return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.Text, Body: text.StandingsTable(page.Contest.ID, standings)})
	}
	return c.sendJSON(http.StatusOK, standings)
}

func (s *Server) writeAllStandings(c *call, out *csv.Writer, query store.StandingsQuery, page store.ContestStandings, raw bool) error {
	for {
		c.extendWriteDeadline()
		err := writeStandings(out, page, raw)
		if err != nil || !page.More {
			return err
		}
		last := page.Items[len(page.Items)-1]
		query.AfterPlace, query.AfterID = last.Place, last.ID
		if page, err = readNextPage(c, query, s.store.ContestStandings); err != nil {
			return err
		}
	}
}

func writeStandings(out *csv.Writer, page store.ContestStandings, raw bool) error {
	for _, e := range page.Items {
		if err := out.Write(text.StandingsRecord(wire.NewStanding(e, page.Contest.Rounds), raw)); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

type standingsCursor struct {
	place int64
	id    uuid.UUID
}

func parseStandingsCursor(key string) (cursor standingsCursor, err error) {
	var id string
	_, scanErr := fmt.Sscan(key, &cursor.place, &id)
	cursor.id, err = uuid.Parse(id)
	return cursor, cmp.Or(scanErr, err)
}
