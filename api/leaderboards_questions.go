package api

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/pg"
)

const defaultBuckets = 20

// @Summary	Read how a leaderboard's scores are spread
// @Description	Ranges of scores from the lowest to the highest, with no gap. All but the last are equally wide. They share one page unless you give a limit.
// @Produce	json,plain,text/csv
// @Param	period	query	string	false	"In UTC, with ISO weeks. It is all unless date implies another."	Enums(all, month, week, day)
// @Param	date	query	string	false	"A period's name, such as 2026-03, 2026-W09 or 2026-03-01, or with period any day in it. Now if left out."
// @Param	buckets	query	int	false	"The most ranges to make."	minimum(1)	maximum(200)	default(20)
// @Param	format	query	string	false	"text is a table. As CSV without limit, it is the whole list."	Enums(json, text, csv)
// @Param	bom	query	bool	false	"Begin CSV with the byte order mark that Excel needs."
// @Param	limit	query	int	false	"The size of a page."	minimum(1)	maximum(200)
// @Param	cursor	query	string	false	"A next_cursor."
// @Success	200	{object}	wire.Distribution	"The ranges."
// @Header	200	{string}	ETag	"Changes whenever the page does."
// @Router	/v1/leaderboards/{scenario}/distribution [get]
func (s *Server) getDistribution(c *call) error {
	const list = "distribution"
	format, board := c.format(formatText, formatCSV), c.board()
	buckets := optional.ValueOr(c.query.Number("buckets", 1, params.MaxLimit), defaultBuckets)
	limit := optional.ValueOr(c.query.Number("limit", 1, params.MaxLimit), params.MaxLimit)
	from := params.Cursor(&c.query, list, strconv.Atoi)
	if err := c.query.Err(); err != nil {
		return err
	}
	found, err := s.store.Boards.GetDistribution(c.ctx, board, buckets)
	if err != nil {
		return notFoundInPath(err)
	}
	page := pg.PageOf(slices.DeleteFunc(found.Buckets, func(b boards.Bucket) bool { return b.MinScore < from }), limit)
	distribution := wire.Distribution{
		Items:       wire.Map(page.Items, wire.NewBucket),
		Paging:      paginate(c, list, page, func(b boards.Bucket) string { return strconv.Itoa(b.MaxScore + 1) }),
		Period:      found.Board.PeriodName(),
		PlayerCount: found.PlayerCount,
	}
	return c.sendTagged(format, forms{
		json: distribution,
		text: func() []byte { return text.DistributionTable(found.Board.ScenarioID, distribution) },
		csv: func() ([]string, [][]string) {
			return text.BucketHeader(), wire.Map(distribution.Items, text.BucketRecord)
		},
	})
}

// @Summary	List a leaderboard's past winners
// @Description	The entries of rank 1 in each period that has ended, newest first. Players who tied are all listed, earliest first.
// @Produce	json,plain,text/csv
// @Param	period	query	string	false	"In UTC, with ISO weeks."	Enums(month, week, day)	default(week)
// @Param	format	query	string	false	"text is a table. As CSV without limit, it is the whole list."	Enums(json, text, csv)
// @Param	bom	query	bool	false	"Begin CSV with the byte order mark that Excel needs."
// @Success	200	{object}	wire.EntryList	"A page of entries."
// @Header	200	{string}	ETag	"Changes whenever the page does."
// @Router	/v1/leaderboards/{scenario}/winners [get]
func (s *Server) listWinners(c *call) error {
	t, err := c.readTimeline("winners")
	if err != nil {
		return err
	}
	return s.sendTimeline(c, t, "winners", s.store.Boards.ListWinners)
}

// @Summary	List a player's ranks over time
// @Description	Their entry in each period in which they have one, newest first.
// @Produce	json,plain,text/csv
// @Param	period	query	string	false	"In UTC, with ISO weeks."	Enums(month, week, day)	default(week)
// @Param	format	query	string	false	"text is a table. As CSV without limit, it is the whole list."	Enums(json, text, csv)
// @Param	bom	query	bool	false	"Begin CSV with the byte order mark that Excel needs."
// @Success	200	{object}	wire.EntryList	"A page of entries."
// @Header	200	{string}	ETag	"Changes whenever the page does."
// @Router	/v1/leaderboards/{scenario}/players/{name}/history [get]
func (s *Server) listHistory(c *call) error {
	t, err := c.readTimeline("history")
	if err != nil {
		return err
	}
	player, err := s.store.Accounts.FindPlayer(c.ctx, c.param("name"))
	if err != nil {
		return err
	}
	return s.sendTimeline(c, t, player.Name, func(ctx context.Context, query boards.TimelineQuery) (pg.Page[boards.Entry], error) {
		return s.store.Boards.ListHistory(ctx, player.ID, query)
	})
}

// A timeline is a request for entries from a scenario's months, weeks or days.
type timeline struct {
	boards.TimelineQuery
	list, format string
}

func (c *call) readTimeline(kind string) (timeline, error) {
	t := timeline{format: c.format(formatText, formatCSV)}
	t.ScenarioID, t.Limit = domain.Canonical(c.param("scenario")), c.query.Limit()
	t.Period = cmp.Or(boards.Period(c.query.Choice("period", string(boards.Month), string(boards.Week), string(boards.Day))), boards.Week)
	t.list = kind + "/" + t.ScenarioID + "/" + string(t.Period)
	if cursor := params.Cursor(&c.query, t.list, parseBoardCursor); cursor != nil {
		t.AfterPeriod, t.After = t.Period.NameAt(cursor.date), cursor.last
	}
	return t, c.query.Err()
}

func (s *Server) sendTimeline(c *call, t timeline, subject string, read func(context.Context, boards.TimelineQuery) (pg.Page[boards.Entry], error)) error {
	record := func(e boards.Entry) []string { return text.TimelineRecord(wire.NewEntry(e)) }
	if c.wantsWholeCSV(t.format) {
		return notFoundInPath(s.sendTaggedCSV(c, text.TimelineHeader(), everyPage(record, func(ctx context.Context, last *boards.Entry) (pg.Page[boards.Entry], error) {
			if t.Limit = downloadPage; last != nil {
				t.AfterPeriod, t.After = last.Period, last.EntryKey
			}
			return read(ctx, t.TimelineQuery)
		})))
	}

	page, err := read(c.ctx, t.TimelineQuery)
	if err != nil {
		return notFoundInPath(err)
	}
	entries := wire.EntryList{
		Items:  wire.Map(page.Items, wire.NewEntry),
		Paging: paginate(c, t.list, page, func(e boards.Entry) string { return boardCursor{e.FinishedAt, e.EntryKey}.String() }),
	}
	return c.sendTagged(t.format, forms{
		json: entries,
		text: func() []byte {
			return text.TimelineTable(t.ScenarioID+", "+subject+" by "+string(t.Period)+" (UTC)", entries)
		},
		csv: func() ([]string, [][]string) { return text.TimelineHeader(), wire.Map(page.Items, record) },
	})
}
