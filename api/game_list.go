package api

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/params"
	"github.com/antsvsbees/ants/api/internal/text"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// A page of replays ends once it has passed either of these.
const (
	replayPageBytes   = 2 << 20
	replayPageActions = 1_000_000
	bytesPerMove      = 150
)

// @Summary	List games
// @Description	Without their boards. As CSV without limit, it is every game that matches.
// @Produce	json,text/csv
// @Param	player	query	string	false	"Only this player's, by name or id."
// @Param	scenario	query	string	false	"Only those on this scenario."
// @Param	contest	query	string	false	"Only those in this contest that you may see. Without it, no contest's games are listed."
// @Param	status	query	string	false	"Only those with this status; finished is won or lost."	Enums(active, won, lost, finished)
// @Param	ranked	query	bool	false	"Only ranked games, or only unranked ones."
// @Param	forked_from	query	string	false	"Only the forks of the game with this id."
// @Param	since	query	string	false	"Only those created at this time or later. A day, week or month in UTC, such as 2026-03-01, means its start."	format(date-time)
// @Param	until	query	string	false	"Only those created before this time, or by the end of this day, week or month in UTC."
// @Param	sort	query	string	false	"new is newest first. score is highest first, and needs player. moved lists active games by their last move, and takes no filter but player."	Enums(new, score, moved)	default(new)
// @Param	format	query	string	false	"csv is for a spreadsheet."	Enums(json, csv)
// @Param	bom	query	bool	false	"Begin CSV with the byte order mark that Excel needs."
// @Success	200	{object}	wire.GameList	"A page of games."
// @Router	/v1/games [get]
func (s *Server) listGames(c *call) error {
	format := c.format(formatCSV)
	query, err := s.visibleGames(c, "games")
	if err != nil {
		return err
	}
	record := func(game games.Summary) []string { return text.GameRecord(wire.NewGameSummary(game)) }
	if c.wantsWholeCSV(format) {
		query.Limit = downloadPage
		return s.sendWholeCSV(c, text.GameHeader(), func(ctx context.Context, out *csv.Writer) error {
			return s.store.Games.EachPage(ctx, query.Query, func(page []games.Summary) error { return out.WriteAll(wire.Map(page, record)) })
		})
	}

	page, err := s.store.Games.List(c.ctx, query.Query)
	if err != nil {
		return err
	}
	paging := paginate(c, query.list, page, gameCursorKey)
	if format == formatCSV {
		return c.sendCSV(text.GameHeader(), wire.Map(page.Items, record))
	}
	return c.sendJSON(http.StatusOK, wire.GameList{Items: wire.Map(page.Items, wire.NewGameSummary), Paging: paging})
}

// @Summary	List games with their replays
// @Description	The finished games that match, and whose replay you may have: a contest's only once it has closed. A page holds a few megabytes at most, so it may be shorter than limit.
// @Param	player	query	string	false	"Only this player's, by name or id."
// @Param	scenario	query	string	false	"Only those on this scenario."
// @Param	contest	query	string	false	"Only those in this contest that you may see. Without it, no contest's games are listed."
// @Param	status	query	string	false	"Only those with this status; finished is won or lost."	Enums(active, won, lost, finished)
// @Param	ranked	query	bool	false	"Only ranked games, or only unranked ones."
// @Param	forked_from	query	string	false	"Only the forks of the game with this id."
// @Param	since	query	string	false	"Only those created at this time or later. A day, week or month in UTC, such as 2026-03-01, means its start."	format(date-time)
// @Param	until	query	string	false	"Only those created before this time, or by the end of this day, week or month in UTC."
// @Param	sort	query	string	false	"new is newest first. score is highest first, and needs player."	Enums(new, score)	default(new)
// @Success	200	{object}	wire.ReplayList	"A page of replays."
// @Router	/v1/replays [get]
func (s *Server) listReplays(c *call) error {
	query, err := s.visibleGames(c, "replays")
	if err != nil {
		return err
	}
	replays := wire.ReplayList{Items: []wire.GameReplay{}}
	if query.Status = cmp.Or(query.Status, games.Finished); query.Status == domain.Active {
		return c.sendJSON(http.StatusOK, replays)
	}
	page, err := s.store.Games.List(c.ctx, query.Query)
	if err != nil {
		return err
	}
	var bytes, actions int
	for i, summary := range page.Items {
		if bytes > replayPageBytes || actions > replayPageActions {
			page = pg.PageOf(page.Items, i)
			break
		}
		game, err := s.store.Games.Get(c.ctx, summary.ID, c.caller.PlayerID)
		switch code := domain.CodeOf(err); {
		case code == codes.NotFound || code == domain.CodeUnknownRuleset:
			continue // deleted since it was listed, or played on a later release
		case errors.Is(err, games.ErrDamaged):
			s.logger.ErrorContext(c.ctx, "leaving a game out of a list of replays", "error", err)
			continue
		case err != nil:
			return err
		}
		file, err := s.replayOf(c.ctx, game)
		if domain.CodeOf(err) == codes.SeedHidden {
			return c.sendJSON(http.StatusOK, replays) // the contest has not closed, so no later page has any
		} else if err != nil {
			return err
		}
		replays.Items = append(replays.Items, wire.GameReplay{Game: wire.NewGameSummary(summary), Replay: *file})
		bytes += meter.SizeOf(game.Scenario()).Bytes + bytesPerMove*len(file.Moves)
		actions += game.ReplayActions() + meter.ActionsPerStoredEvent*game.Version
	}
	replays.Paging = paginate(c, query.list, page, gameCursorKey)
	return c.sendJSON(http.StatusOK, replays)
}

// gameFilters are the parameters of a [gameQuery], apart from paging.
func gameFilters(more ...string) []string {
	return append(more, "player", "scenario", "contest", "status", "ranked", "forked_from", "since", "until", "sort")
}

// A gameQuery is a request for a page of games.
type gameQuery struct {
	games.Query
	list string // its name in cursors
}

// visibleGames reads a request for games, and narrows it to those that the caller may see.
func (s *Server) visibleGames(c *call, list string) (query gameQuery, err error) {
	query = readGameQuery(&c.query, list)
	if err = c.query.Err(); err == nil && c.query.Text("contest") != "" {
		query.Query, err = s.store.Contests.NarrowGames(c.ctx, c.query.Text("contest"), c.caller.PlayerID, query.Query)
	}
	return query, err
}

func readGameQuery(q *params.Query, list string) gameQuery {
	query := gameQuery{list: list, Query: games.Query{
		Player:     q.Text("player"),
		ScenarioID: domain.Canonical(q.Text("scenario")),
		Status:     domain.Status(q.Choice("status", string(domain.Active), string(domain.Won), string(domain.Lost), string(games.Finished))),
		Ranked:     q.Boolean("ranked"),
		Limit:      q.Limit(),
	}}
	query.Since, _ = readSpan(q, "since")
	_, query.Until = readSpan(q, "until")
	if parent := q.Text("forked_from"); parent != "" {
		if query.ForkedFrom, _ = uuid.Parse(parent); query.ForkedFrom == uuid.Nil {
			q.Faults.Add("forked_from", "must be a game's id, which is a UUID, not %s", domain.Quote(parent))
		}
	}
	if sort := q.Choice("sort", "new", string(games.ByScore), string(games.ByLastMove)); sort != "" && sort != "new" {
		query.Sort, query.list = games.Sort(sort), list+"/"+sort
	}
	if query.Sort == games.ByScore && query.Player == "" {
		q.Faults.Add("sort", "can be score only with player; a leaderboard has everyone's best")
	}
	if query.Sort == games.ByLastMove {
		query.narrowToActive(q)
	}
	query.ResumeAfter(params.Cursor(q, query.list, parseGameCursor))
	return query
}

// narrowToActive refuses the filters that no index serves in the order of the last move.
func (query *gameQuery) narrowToActive(q *params.Query) {
	for _, filter := range []string{"scenario", "contest", "ranked", "forked_from", "since", "until"} {
		if q.Text(filter) != "" {
			q.Faults.Add(filter, "cannot go with sort=moved")
		}
	}
	if query.Status = cmp.Or(query.Status, domain.Active); query.Status != domain.Active {
		q.Faults.Add("status", "can only be active with sort=moved")
	}
}

// readSpan returns the start and end of a day, week or month, or a time as both. They are
// zero if the parameter is absent.
func readSpan(q *params.Query, name string) (start, end time.Time) {
	given := q.Text(name)
	if period, start, ok := boards.ParsePeriod(given); ok && period != boards.AllTime {
		return start, period.End(start)
	}
	moment, ok := params.ParseTime(given)
	switch {
	case given == "":
	case !ok:
		q.Faults.Add(name, "must be a time with its offset from UTC, such as 2026-03-01T12:00:00Z, or %s, not %s", periodForms, domain.Quote(given))
	case moment.IsZero():
		moment = moment.Add(time.Nanosecond) // so that it is not taken for absent
	}
	return moment, moment
}

func gameCursorKey(game games.Summary) string {
	return fmt.Sprint(game.ID, " ", game.Score, " ", game.UpdatedAt.Format(time.RFC3339Nano))
}

func parseGameCursor(key string) (last games.Summary, err error) {
	var id, moved string
	var score int32
	_, scanErr := fmt.Sscan(key, &id, &score, &moved)
	timeErr := last.UpdatedAt.UnmarshalText([]byte(moved))
	last.Score = int(score)
	last.ID, err = uuid.Parse(id)
	return last, cmp.Or(scanErr, timeErr, err)
}
