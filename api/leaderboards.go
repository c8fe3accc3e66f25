package api

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/pg"
)

// @Summary	List leaderboards
// @Description	One for each listed scenario, with its leader.
// @Produce	json,plain,text/csv
// @Param	period	query	string	false	"In UTC, with ISO weeks. It is all unless date implies another."	Enums(all, month, week, day)
// @Param	date	query	string	false	"A period's name, such as 2026-03, 2026-W09 or 2026-03-01, or with period any day in it. Now if left out."
// @Param	format	query	string	false	"text is a table. As CSV without limit, it is the whole list."	Enums(json, text, csv)
// @Param	bom	query	bool	false	"Begin CSV with the byte order mark that Excel needs."
// @Success	200	{object}	wire.LeaderboardList	"A page of leaderboards."
// @Header	200	{string}	ETag	"Changes whenever the page does."
// @Router	/v1/leaderboards [get]
func (s *Server) listLeaderboards(c *call) error {
	format := c.format(formatText, formatCSV)
	query, list := s.readPeriodQuery(c, "leaderboards")
	if err := c.query.Err(); err != nil {
		return err
	}
	name := query.Period.NameAt(query.Date)
	record := func(o boards.Overview) []string { return text.SummaryRecord(name, wire.NewLeaderboardSummary(o)) }
	if c.wantsWholeCSV(format) {
		return s.sendTaggedCSV(c, text.SummaryHeader(), everyPage(record, func(ctx context.Context, last *boards.Overview) (pg.Page[boards.Overview], error) {
			if query.Limit = downloadPage; last != nil {
				query.After = last.ScenarioID
			}
			return s.store.Boards.ListOverviews(ctx, query)
		}))
	}

	page, err := s.store.Boards.ListOverviews(c.ctx, query)
	if err != nil {
		return err
	}
	summaries := wire.LeaderboardList{
		Items:  wire.Map(page.Items, wire.NewLeaderboardSummary),
		Paging: paginate(c, list, page, func(o boards.Overview) string { return params.DatedKey{At: query.Date, ID: o.ScenarioID}.String() }),
		Period: name,
	}
	return c.sendTagged(format, forms{
		json: summaries,
		text: func() []byte { return text.SummaryTable(summaries) },
		csv:  func() ([]string, [][]string) { return text.SummaryHeader(), wire.Map(page.Items, record) },
	})
}

// @Summary		Read a leaderboard
// @Description	Each player's best finished ranked game on a scenario. As CSV without limit or around, it is the whole board.
// @Produce		json,plain,text/csv
// @Param	period	query	string	false	"In UTC, with ISO weeks. It is all unless date implies another."	Enums(all, month, week, day)
// @Param	date	query	string	false	"A period's name, such as 2026-03, 2026-W09 or 2026-03-01, or with period any day in it. Now if left out."
// @Param			around		query		string				false	"Centre a full page on this player, by name or id. Not with cursor."
// @Param			players		query		string				false	"Only these players, with their true ranks: up to 200 names or ids, with commas between. They share one page unless you give a limit. Not with around."
// @Param			bom			query		bool				false	"Begin CSV with the byte order mark that Excel needs."
// @Param			format		query		string				false	"text is a table."		Enums(json, text, csv)
// @Success		200			{object}	wire.Leaderboard	"A page of entries."
// @Header	200	{string}	ETag	"Changes whenever the page does."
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
	if c.wantsWholeCSV(format) && query.Around == "" {
		return notFoundInPath(s.sendTaggedCSV(c, text.EntryHeader(), func(ctx context.Context, out *csv.Writer) error {
			return s.store.Boards.EachPage(ctx, query, func(entries []boards.Entry) error {
				return out.WriteAll(wire.Map(wire.Map(entries, wire.NewEntryOnBoard), text.EntryRecord))
			})
		}))
	}

	page, err := s.store.Boards.GetPage(c.ctx, query)
	if err != nil {
		return notFoundInPath(err)
	}
	board := wire.Leaderboard{
		Items:       wire.Map(page.Items, wire.NewEntryOnBoard),
		Period:      page.Board.PeriodName(),
		PlayerCount: page.PlayerCount,
		Paging:      paginate(c, list, page.Page, func(e boards.Entry) string { return boardCursor{page.Board.Date, e.EntryKey}.String() }),
	}
	return c.sendTagged(format, forms{
		json: board,
		text: func() []byte { return text.BoardTable(page.Board.ScenarioID, board) },
		csv:  func() ([]string, [][]string) { return text.EntryHeader(), wire.Map(board.Items, text.EntryRecord) },
	})
}

// @Summary		Read a player's rank
// @Description	One player's entry on a leaderboard. It is there as soon as the request that ended their game has returned.
// @Param	period	query	string	false	"In UTC, with ISO weeks. It is all unless date implies another."	Enums(all, month, week, day)
// @Param	date	query	string	false	"A period's name, such as 2026-03, 2026-W09 or 2026-03-01, or with period any day in it. Now if left out."
// @Success		200			{object}	wire.Entry	"The entry."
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

// @Summary		List a player's ranks
// @Description	Their entry on every leaderboard that has one, published scenarios included, by the scenario's id.
// @Tags			leaderboards
// @Param	period	query	string	false	"In UTC, with ISO weeks. It is all unless date implies another."	Enums(all, month, week, day)
// @Param	date	query	string	false	"A period's name, such as 2026-03, 2026-W09 or 2026-03-01, or with period any day in it. Now if left out."
// @Success		200		{object}	wire.EntryList	"A page of entries."
// @Router			/v1/players/{name}/entries [get]
func (s *Server) listPlayerEntries(c *call) error {
	query, list := s.readPeriodQuery(c, "entries")
	if err := c.query.Err(); err != nil {
		return err
	}
	player, err := s.store.Accounts.FindPlayer(c.ctx, c.param("name"))
	if err != nil {
		return err
	}
	entries, err := s.store.Boards.ListPlayerEntries(c.ctx, player.ID, query)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wire.EntryList{
		Items:  wire.Map(entries.Items, wire.NewEntry),
		Paging: paginate(c, list, entries, func(e boards.Entry) string { return params.DatedKey{At: query.Date, ID: e.ScenarioID}.String() }),
	})
}

// readPeriodQuery also returns the list's name in cursors. A cursor carries its date, so
// that paging past midnight stays in one period.
func (s *Server) readPeriodQuery(c *call, kind string) (query boards.PeriodQuery, list string) {
	period, date := readPeriod(&c.query)
	list = kind + "/" + string(period)
	cursor := params.Cursor(&c.query, list, params.ParseDatedKey)
	return boards.PeriodQuery{Period: period, Date: cmp.Or(date, cursor.At, s.store.DB.Now()), After: cursor.ID, Limit: c.query.Limit()}, list
}

// board reads which leaderboard a request is about.
func (c *call) board() boards.Board {
	period, date := readPeriod(&c.query)
	return boards.Board{ScenarioID: domain.Canonical(c.param("scenario")), Period: period, Date: date}
}

// readPeriod reads a leaderboard's period, and a moment in it that is zero for now.
func readPeriod(q *params.Query) (boards.Period, time.Time) {
	chosen := q.Choice("period", string(boards.AllTime), string(boards.Month), string(boards.Week), string(boards.Day))
	if q.Text("date") == "" {
		return cmp.Or(boards.Period(chosen), boards.AllTime), time.Time{}
	}
	named, start, ok := boards.ParsePeriod(q.Text("date"))
	period := cmp.Or(boards.Period(chosen), named)
	switch {
	case !ok:
		q.Faults.Add("date", "must be all, or %s, not %s", periodForms, domain.Quote(q.Text("date")))
	case period != named && (named != boards.Day || period == boards.AllTime):
		q.Faults.Add("date", "cannot be %s with period=%s; leave out period, or give a day with month, week or day", domain.Quote(q.Text("date")), period)
	}
	return period, start.Add(12 * time.Hour) // noon, so that 0001-01-01 is not taken for the zero time
}

const periodForms = "a real month, ISO week or day, such as 2026-03, 2026-W09 or 2026-03-01"

// readPlayers returns the list of players as it was given, and checks its length.
func readPlayers(q *params.Query) string {
	listed := strings.FieldsFunc(q.Text("players"), func(r rune) bool { return r == ',' })
	if len(listed) > params.MaxLimit {
		q.Faults.Add("players", "must name at most %d players, not %d", params.MaxLimit, len(listed))
	}
	return q.Text("players")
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
