package api

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"unicode/utf8"

	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/sheet"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/meter"
)

const (
	rosterRoute    = "/v1/contests/:id/roster"
	gradebookRoute = "/v1/contests/:id/gradebook"

	headerKept      = "Ants-Kept"
	headerUnmatched = "Ants-Unmatched"
)

// @Summary Add the keys in a class list
// @Description For the staff. The body is the file as a spreadsheet or an LMS saves or copies it, up to 8 MiB, with commas, semicolons or tabs. It adds all of the new keys or none, and leaves the others as they are.
// @Accept text/csv
// @Param body body string true "The file."
// @Param column query string false "The column of keys: its heading in any case, or its number from 1. If there are several, the refusal lists them in columns."
// @Param heading query bool false "Whether the first row is a heading. It is needed only if the refusal asks for it."
// @Param dry_run query bool false "Says what would be added, and adds nothing."
// @Success 200 {object} wire.RosterImport "What was added and skipped."
// @Failure 403 {object} wire.Problem
// @Failure 409 {object} wire.Problem "contest_closed"
// @x-example "Student ID\ns1234567\ns7654321\n"
// @Router /v1/contests/{id}/roster [post]
func (s *Server) importRoster(c *call) error {
	layout, enrol := sheet.Layout{Column: c.query.Text("column"), HasHeading: c.query.Boolean("heading")}, s.store.Contests.Enrol
	if c.dryRun {
		enrol = s.store.Contests.PreviewEnrolment
	}
	table, err := s.readTable(c, layout)
	if err != nil {
		return err
	}
	roster, err := table.Roster(c.keyFolder(), contests.MaxRoster)
	if err != nil {
		return err
	}
	enrolment, err := enrol(c.ctx, c.param("id"), c.caller.PlayerID, roster.Keys)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.NewRosterImport(roster, enrolment))
}

// @Summary Write marks into a gradebook
// @Description For the staff. The body is the file, as for a class list. It comes back with each entrant's mark, points × mean_score / full_score, and otherwise as it was. Nothing is stored.
// @Description
// @Description The disqualified get 0, and so do the absent if their cell is empty. A cell with a word in it is kept, and so is that of an entrant whose deadline has not passed.
// @Accept text/csv
// @Produce text/csv
// @Param body body string true "The file."
// @Param column query string false "The column of keys: its heading in any case, or its number from 1. If there are several, the refusal lists them in columns."
// @Param marks query string true "The heading, or the number, of the column to fill. It is added if it is missing."
// @Param full_score query number true "The mean_score that earns all the points."
// @Param points query number true "The highest mark."
// @Success 200 {string} string "The file with its marks. It is UTF-8 only if it was Unicode."
// @Header 200 {integer} Ants-Kept "How many entrants' cells were left as they were."
// @Header 200 {integer} Ants-Unmatched "How many entrants are not in the file."
// @Failure 403 {object} wire.Problem
// @x-example "Student ID\ns00001\n"
// @Router /v1/contests/{id}/gradebook [post]
func (s *Server) fillGradebook(c *call) error {
	heading, scale := c.query.Text("marks"), markScale{fullScore: c.query.Positive("full_score"), points: c.query.Positive("points")}
	if heading == "" {
		c.query.Faults.Add("marks", "is required: the heading of the column to fill")
	}
	table, err := s.readTable(c, sheet.Layout{Column: c.query.Text("column"), HasHeading: new(true)})
	if err != nil {
		return err
	}
	marks, query := make(map[string]sheet.Mark), contests.EntrantQuery{ContestID: c.param("id"), Viewer: c.caller.PlayerID}
	err = s.store.Contests.EachEntrant(c.ctx, query, func(contest *contests.Contest, e contests.Entrant) error {
		marks[accounts.NameKey(e.Key)] = scale.markOf(e, contest.Rounds)
		return nil
	})
	if err != nil {
		return err
	}
	book, err := table.Gradebook(heading, marks, c.keyFolder())
	if err != nil {
		return err
	}
	c.Response().Header().Set(headerKept, strconv.Itoa(book.Kept))
	c.Response().Header().Set(headerUnmatched, strconv.Itoa(book.Unmatched))
	contentType := respond.CSV
	if !utf8.Valid(book.File) {
		contentType = "text/csv" // with no charset
	}
	return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: contentType, Body: book.File})
}

// readTable checks the caller and the query, and only then reads the body.
func (s *Server) readTable(c *call, layout sheet.Layout) (*sheet.Table, error) {
	contest, err := s.store.Contests.GetForStaff(c.ctx, c.param("id"), c.caller.PlayerID)
	if err = cmp.Or(err, c.query.Err(), contest.CheckHasRoster("body")); err != nil {
		return nil, err
	}
	return sheet.Read(c.body, layout)
}

// keyFolder counts the work of folding a file's keys, and bounds it, since some characters
// fold to a dozen times their size. A full roster of the longest plain keys fits.
func (c *call) keyFolder() sheet.Identify {
	const maxFoldedBytes = 2 << 20
	total := 0
	return func(key string) (string, error) {
		folded, err := contests.FoldKey(key)
		c.meter.Add(meter.ActionsPerDownloadedRow + len(folded))
		if total += len(folded); total > maxFoldedBytes {
			return "", fmt.Errorf("takes the keys past their limit of %d bytes in all; check the column", maxFoldedBytes)
		}
		return folded, err
	}
}

// A markScale turns scores into marks.
type markScale struct{ fullScore, points float64 }

func (s markScale) markOf(e contests.Entrant, rounds int) sheet.Mark {
	if e.Disqualified {
		return sheet.Mark{Pending: !e.Late}
	}
	// Dividing last keeps an exact half of a hundredth exact, so that it rounds up.
	hundredths := math.Round(100 * s.points * float64(e.Best.Score) / (s.fullScore * float64(rounds)))
	return sheet.Mark{Points: min(hundredths/100, s.points), Absent: e.AttemptsUsed == 0, Pending: !e.Late}
}
