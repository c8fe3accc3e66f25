package api

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/respond"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
)

// @ID				listLeaderboards
// @Summary		List leaderboards
// @Description	One for each listed scenario, with its all-time leader.
// @Tags			leaderboards
// @Param			limit	query		int						false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			cursor	query		string					false	"A next_cursor."
// @Success		200		{object}	wire.LeaderboardList	"A page of leaderboards."
// @Router			/v1/leaderboards [get]
func (s *Server) listLeaderboards(c *call) error {
	const list = "leaderboards"
	query := boards.OverviewQuery{After: c.query.IDCursor(list), Limit: c.query.Limit()}
	if err := c.query.Err(); err != nil {
		return err
	}
	page, err := s.store.Boards.ListOverviews(c.ctx, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.LeaderboardList{
		Items:  wire.Map(page.Items, wire.NewLeaderboardSummary),
		Paging: paginate(c, list, page, func(o boards.Overview) string { return o.ScenarioID }),
	})
}

// @ID				getLeaderboard
// @Summary		Read a leaderboard
// @Description	Each player's best finished ranked game on a scenario. As CSV without limit or around, it is the whole board.
// @Tags			leaderboards
// @Produce		json,plain,text/csv
// @Param			scenario	path		string				true	"The scenario's id."
// @Param			period		query		string				false	"In UTC, with ISO weeks."										Enums(all, month, week, day)	default(all)
// @Param			date		query		string				false	"A day in the month, week or day to show; today if left out."	format(date)
// @Param			around		query		string				false	"Centre a full page on this player, by name or id. Not with cursor."
// @Param			players		query		string				false	"Only these players, with their true ranks: up to 200 names or ids, with commas between. They share one page unless you give a limit. Not with around."
// @Param			bom			query		bool				false	"Begin CSV with the byte order mark that Excel needs."
// @Param			format		query		string				false	"text is a table."		Enums(json, text, csv)
// @Param			limit		query		int					false	"The size of a page."	minimum(1)	maximum(200)	default(50)
// @Param			cursor		query		string				false	"A next_cursor."
// @Success		200			{object}	wire.Leaderboard	"A page of entries."
// @Failure		404			{object}	wire.Problem
// @Router			/v1/leaderboards/{scenario} [get]
func (s *Server) getLeaderboard(c *call) error {
	format := c.format(formatText, formatCSV)
	query := boards.Query{Board: c.board(), Around: c.query.Text("around"), Players: readPlayers(&c.query), Limit: c.query.Limit()}
	if query.Players != "" && c.query.Text("limit") == "" {
		query.Limit = params.MaxLimit
	}
	list := query.ScenarioID + "/" + string(query.Period)
	if cursor := params.Cursor(&c.query, list, parseBoardCursor); cursor != nil {
		query.After, query.Date = &cursor.last, cmp.Or(query.Date, cursor.date)
	}
	c.query.Exclusive("around", "cursor")
	c.query.Exclusive("around", "players")
	if err := c.query.Err(); err != nil {
		return err
	}
	if format == formatCSV && c.query.Text("limit") == "" && query.Around == "" {
		return s.sendWholeBoard(c, query)
	}

	page, err := s.store.Boards.GetPage(c.ctx, query)
	if err != nil {
		return notFoundInPath(err)
	}
	board := wire.Leaderboard{
		Items:       wire.Map(page.Items, wire.NewEntry),
		PlayerCount: page.PlayerCount,
		Paging:      paginate(c, list, page.Page, func(e boards.Entry) string { return boardCursor{page.Board.Date, e.EntryKey}.String() }),
	}
	switch format {
	case formatText:
		return respond.Send(c, respond.Response{Status: http.StatusOK, ContentType: respond.Text, Body: text.Table(boardHeading(page.Board), board)})
	case formatCSV:
		return c.sendEntries(page.Items)
	default:
		return c.sendJSON(http.StatusOK, board)
	}
}

// @ID				getEntry
// @Summary		Read a player's rank
// @Description	One player's entry on a leaderboard. It is there as soon as the request that ended their game has returned.
// @Tags			leaderboards
// @Param			scenario	path		string		true	"The scenario's id."
// @Param			name		path		string		true	"The player's name or id."
// @Param			period		query		string		false	"In UTC, with ISO weeks."										Enums(all, month, week, day)	default(all)
// @Param			date		query		string		false	"A day in the month, week or day to show; today if left out."	format(date)
// @Success		200			{object}	wire.Entry	"The entry."
// @Failure		404			{object}	wire.Problem
// @Router			/v1/leaderboards/{scenario}/players/{name} [get]
func (s *Server) getEntry(c *call) error {
	board := c.board()
	if err := c.query.Err(); err != nil {
		return err
	}
	entry, err := s.store.Boards.GetEntry(c.ctx, board, c.param("name"))
	if err != nil {
		return notFoundInPath(err)
	}
	return c.sendJSON(http.StatusOK, wire.NewEntry(entry))
}

// @ID				listPlayerEntries
// @Summary		List a player's ranks
// @Description	Their entry on every leaderboard that has one, published scenarios included, by the scenario's id.
// @Tags			leaderboards
// @Param			name	path		string			true	"The player's name or id."
// @Param			period	query		string			false	"In UTC, with ISO weeks."										Enums(all, month, week, day)	default(all)
// @Param			date	query		string			false	"A day in the month, week or day to show; today if left out."	format(date)
// @Param			limit	query		int				false	"The size of a page."											minimum(1)	maximum(200)	default(50)
// @Param			cursor	query		string			false	"A next_cursor."
// @Success		200		{object}	wire.EntryList	"A page of entries."
// @Failure		404		{object}	wire.Problem
// @Router			/v1/players/{name}/entries [get]
func (s *Server) listPlayerEntries(c *call) error {
	period, date := readPeriod(&c.query)
	list := "entries/" + string(period)
	cursor, limit := params.Cursor(&c.query, list, params.ParseDatedKey), c.query.Limit()
	if err := c.query.Err(); err != nil {
		return err
	}
	player, err := s.store.Accounts.FindPlayer(c.ctx, c.param("name"))
	if err != nil {
		return err
	}
	entries, err := s.store.Boards.ListPlayerEntries(c.ctx, boards.EntryQuery{
		PlayerID: player.ID, Period: period, Date: cmp.Or(date, cursor.At), After: cursor.ID, Limit: limit,
	})
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.EntryList{
		Items:  wire.Map(entries.Items, wire.NewEntry),
		Paging: paginate(c, list, entries.Page, func(e boards.Entry) string { return params.DatedKey{At: entries.Date, ID: e.ScenarioID}.String() }),
	})
}

// board reads which leaderboard a request is about.
func (c *call) board() boards.Board {
	period, date := readPeriod(&c.query)
	return boards.Board{ScenarioID: domain.Canonical(c.param("scenario")), Period: period, Date: date}
}

// readPeriod reads a leaderboard's period, and a moment in it that is zero for now.
func readPeriod(q *params.Query) (boards.Period, time.Time) {
	chosen := q.Choice("period", string(boards.AllTime), string(boards.Month), string(boards.Week), string(boards.Day))
	period := cmp.Or(boards.Period(chosen), boards.AllTime)
	if q.Text("date") == "" {
		return period, time.Time{}
	}
	day, err := time.Parse(time.DateOnly, q.Text("date"))
	if err != nil {
		q.Faults.Add("date", "must be a day such as 2026-03-01, not %s", domain.Quote(q.Text("date")))
	} else if period == boards.AllTime {
		q.Faults.Add("date", "needs period=month, week or day")
	}
	return period, day.Add(12 * time.Hour) // noon, so that 0001-01-01 is not taken for the zero time
}

// readPlayers returns the list of players as it was given, and checks its length.
func readPlayers(q *params.Query) string {
	listed := strings.FieldsFunc(q.Text("players"), func(r rune) bool { return r == ',' })
	if len(listed) > params.MaxLimit {
		q.Faults.Add("players", "must name at most %d players, not %d", params.MaxLimit, len(listed))
	}
	return q.Text("players")
}

func boardHeading(board boards.Board) string {
	if board.Period == boards.AllTime {
		return board.ScenarioID + ", all time"
	}
	return fmt.Sprintf("%s, the %s of %s (UTC)", board.ScenarioID, board.Period, board.Date.Format(time.DateOnly))
}

// A boardCursor carries its date, so that paging past midnight stays on one board.
type boardCursor struct {
	date time.Time
	last boards.EntryKey
}

func (c boardCursor) String() string {
	return fmt.Sprintf("%s %d %s %s", c.date.Format(time.DateOnly), c.last.Score, c.last.FinishedAt.Format(time.RFC3339Nano), c.last.PlayerID)
}

func parseBoardCursor(key string) (*boardCursor, error) {
	var date, finishedAt, player string
	var score uint32
	_, scanErr := fmt.Fscan(strings.NewReader(key), &date, &score, &finishedAt, &player)
	day, dayErr := time.Parse(time.DateOnly, date)
	finished, finishedErr := time.Parse(time.RFC3339, finishedAt)
	playerID, playerErr := uuid.Parse(player)
	last := boards.EntryKey{Score: int(min(score, 1<<30)), FinishedAt: finished, PlayerID: playerID}
	return &boardCursor{day, last}, cmp.Or(scanErr, dayErr, finishedErr, playerErr)
}
