package api

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"net/http"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/contests"
)

// @Summary		Read a contest's standings
// @Description	Each entrant's best attempt. Those with no finished round, and the disqualified, have no rank and come last. The staff have a row for every key, absent people included. Only they and that entrant see a disqualified row. As CSV without limit, it is every row.
// @Description
// @Description	Where the contest's visibility or standings withhold them, an entrant gets their own row with no rank, and anyone else but the staff gets none.
// @Produce		json,plain,text/csv
// @Param			format	query		string			false	"text is a table."	Enums(json, text, csv)
// @Param			raw		query		bool			false	"In CSV, gives keys exactly, for a gradebook's import. Otherwise an apostrophe keeps a spreadsheet from taking one for a number, a date or a formula."
// @Param			bom		query		bool			false	"In CSV, adds the byte order mark that Excel needs."
// @Success		200		{object}	wire.Standings	"A page of standings."
// @Router			/v1/contests/{id}/standings [get]
func (s *Server) getStandings(c *call) error {
	const list = "standings"
	format, raw := c.format(formatText, formatCSV), c.query.Flag("raw")
	last := params.Cursor(&c.query, list, parseStandingsCursor)
	query := contests.StandingsQuery{ContestID: c.param("id"), Viewer: c.caller.PlayerID, AfterPlace: last.place, AfterID: last.id, Limit: c.query.Limit()}
	if err := c.query.Err(); err != nil {
		return err
	}
	if c.wantsWholeCSV(format) {
		return s.sendWholeCSV(c, text.StandingsHeader(), func(ctx context.Context, out *csv.Writer) error {
			return s.store.Contests.EachStanding(ctx, query, func(contest *contests.Contest, e contests.Entrant) error {
				return out.Write(text.StandingsRecord(wire.NewStanding(e, contest.Rounds), raw))
			})
		})
	}
	page, err := s.store.Contests.GetStandings(c.ctx, query)
	if err != nil {
		return err
	}
	standings := wire.Standings{
		Items:  wire.Map(page.Items, func(e contests.Entrant) wire.Standing { return wire.NewStanding(e, page.Contest.Rounds) }),
		Paging: paginate(c, list, page.Page, func(e contests.Entrant) string { return fmt.Sprint(e.Place, " ", e.ID) }),
		Status: string(page.Contest.Status),
	}
	switch format {
	case formatCSV:
		return c.sendCSV(text.StandingsHeader(), wire.Map(standings.Items, func(s wire.Standing) []string { return text.StandingsRecord(s, raw) }))
	case formatText:
		return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.Text, Body: text.StandingsTable(page.Contest.ID, standings)})
	}
	return c.sendJSON(http.StatusOK, standings)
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
