package games

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"math"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// Finished selects both won and lost games in a [Query]. No game has it as its status.
const Finished domain.Status = "finished"

// idClockSlack widens the range of ids that a time selects. The first release drew a
// game's id just before its CreatedAt, so the time in such an id may be a little earlier.
const idClockSlack = time.Second

// idDrawSlack is how long after its CreatedAt a game's id may have been drawn. A request
// that stalled for longer would have timed out.
const idDrawSlack = 5 * time.Second

// A Sort is an order of games. The zero value is newest first.
type Sort string

// ByScore is highest first, and then newest. It needs a Player.
const ByScore Sort = "score"

// A Query selects games. A filter left at its zero value matches all.
type Query struct {
	Player     string // a name or an id
	ScenarioID string
	Status     domain.Status
	Ranked     *bool
	ForkedFrom uuid.UUID
	Since      time.Time // the earliest CreatedAt
	Until      time.Time // every CreatedAt is before it
	Sort       Sort
	// Before, BeforeScore and BeforeMove are the ID, Score and UpdatedAt of the last game of the page before.
	Before      uuid.UUID
	BeforeScore int
	BeforeMove  time.Time
	Limit       int

	Contest ContestFilter // zero for the games outside contests
}

// ResumeAfter makes the query ask for the page that follows a game.
func (q *Query) ResumeAfter(last Summary) {
	q.Before, q.BeforeScore, q.BeforeMove = last.ID, last.Score, last.UpdatedAt
}

// A ContestFilter selects those of a contest's games that a viewer may see.
type ContestFilter struct {
	ID                string
	Viewer            uuid.UUID
	Entrant           uuid.UUID // only this one's games, if Viewer may see no others
	HidesAll          bool      // whether Viewer may see none
	HidesDisqualified bool      // whether to leave out the games of disqualified entrants, but for Viewer's own
}

// List returns a page of games.
func (s *Store) List(ctx context.Context, query Query) (pg.Page[Summary], error) {
	return query.page(ctx, s.db)
}

// EachPage passes on all of a query's games as they stood at one moment, since a move can change
// their order. It holds a connection throughout, so each must not wait for a client.
func (s *Store) EachPage(ctx context.Context, query Query, each func([]Summary) error) error {
	defer meter.OutsideQueue(ctx)()
	return s.db.InSnapshot(ctx, func(tx pgx.Tx) error {
		for {
			page, err := query.page(ctx, tx)
			if err = cmp.Or(err, meter.Spend(ctx, meter.ActionsPerRowShown*len(page.Items))); err != nil {
				return err
			}
			if err := each(page.Items); err != nil || !page.More {
				return err
			}
			query.ResumeAfter(page.Items[len(page.Items)-1])
		}
	})
}

func (q Query) page(ctx context.Context, db pg.Querier) (pg.Page[Summary], error) {
	if q.Contest.HidesAll {
		return pg.Page[Summary]{}, nil
	}
	settings, list := pg.AvoidSorting, listGames
	if q.Sort == ByLastMove {
		settings, list = pg.SortIncrementally, listByLastMove
	}
	sql, args := list(q)
	games, err := pg.CollectUnder(ctx, db, settings, scanSummary, sql, args)
	if err != nil {
		return pg.Page[Summary]{}, fmt.Errorf("listing games: %w", err)
	}
	return pg.PageOf(games, q.Limit), nil
}

// ReadSummaries returns games by id, whoever may see them. Those that are gone, or whose
// player is, are left out.
func (s *Store) ReadSummaries(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]*Summary, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	games, err := pg.CollectInIndexOrder(ctx, s.db, scanSummary, `
		select `+labelledColumns+` from unnest($1::uuid[]) as wanted, lateral (select `+Columns+` from games where id = wanted offset 0) g
		where player_id not in `+accounts.RemovedSQL, ids)
	if err != nil {
		return nil, fmt.Errorf("reading games: %w", err)
	}
	byID := make(map[uuid.UUID]*Summary, len(games))
	for i := range games {
		byID[games[i].ID] = &games[i]
	}
	return byID, nil
}

// labelledColumns are what scanSummary reads, given the [Columns] of a game g.
var labelledColumns = `g.*, (select name from players where id = g.player_id), ` + scenarios.PublishedTitleSQL("g.scenario")

func scanSummary(row pgx.CollectableRow) (Summary, error) {
	var r gameRow
	var labels gamelog.Labels
	err := r.scan(row, &labels.Player, &labels.ScenarioTitle)
	r.setLabels(labels)
	return r.Summary, err
}

// listGames merges one index scan for each status and each value of ranked.
func listGames(query Query) (string, pgx.NamedArgs) {
	scan, order := query.scanByID(), `id desc`
	if query.Sort == ByScore {
		scan, order = query.scanByScore(), `score desc, id desc`
	}
	sql := `
		select ` + labelledColumns + `
		from unnest(@statuses::text[]) as wanted_status, unnest(@rankings::bool[]) as wanted_ranked, lateral (` + scan + `) g
		order by ` + order + ` limit @limit`

	if query.Before == uuid.Nil {
		query.Before, query.BeforeScore = uuid.Max, math.MaxInt32
	}
	until := cmp.Or(query.Until, endOfTime)
	return sql, pgx.NamedArgs{
		"player": accounts.PlayerKey(query.Player), "scenario": pg.Sanitize(query.ScenarioID), "parent": query.ForkedFrom,
		"contest": query.Contest.ID, "entrant": query.Contest.Entrant, "viewer": query.Contest.Viewer,
		"statuses": query.statuses(), "rankings": query.rankings(),
		"since": query.Since, "oldest": firstIDAt(query.Since.Add(-idClockSlack)), "until": until, "newest": firstIDAt(until.Add(idDrawSlack)),
		"before": query.Before, "before_score": query.BeforeScore, "limit": query.Limit + 1,
	}
}

// endOfTime is later than any time that RFC 3339 can write, and still fits in an id.
var endOfTime = time.Date(10_001, time.January, 1, 0, 0, 0, 0, time.UTC)

func (q Query) scanByID() string {
	filter, order := q.index()
	return q.selectWhere(filter) + ` and id < @before order by ` + order + `, id desc limit @limit`
}

// scanByScore reads finished games in order from their index. It sorts those of a player
// that are active or in one contest, which are few.
func (q Query) scanByScore() string {
	filter, _ := q.index()
	sorted := q.selectWhere(filter) + ` and (score, id) < (@before_score, @before)`
	if q.Contest.ID != "" || q.ForkedFrom != uuid.Nil {
		return sorted
	}
	return `(` + sorted + ` and wanted_status = 'active' offset 0) union all (` + q.selectWhere(filter) + `
		and final_score is not null and (final_score, id) < (@before_score, @before)
		order by player_id desc, final_score desc, id desc limit @limit)`
}

// selectWhere adds the filters that every index shares to those of one.
func (q Query) selectWhere(filter string) string {
	if q.Contest.HidesDisqualified {
		filter += ` and entrant_id not in (
			select id from contest_entrants where contest_id = @contest and disqualified and player_id is distinct from @viewer)`
	}
	return `select ` + Columns + ` from games
		where ` + filter + ` and status = wanted_status and ranked = wanted_ranked and id >= @oldest and id < @newest
		  and created_at >= @since and created_at < @until and player_id not in ` + accounts.RemovedSQL
}

// index returns the filter and the leading sort keys that force a query onto its index.
//
// With "column = value", Postgres may walk the primary key and filter, which reads the
// whole table when few games match. With "column = any(array[value])" it does not know
// that the column is constant, so only the right index gives the order asked for.
func (q Query) index() (filter, order string) {
	byPlayer := `player_id = any(array[(` + accounts.PlayerIDSQL(q.Player, "@player") + `)])`
	switch {
	case q.ForkedFrom != uuid.Nil:
		return q.forksFilter(), `forked_from desc`
	case q.Contest.Entrant != uuid.Nil:
		return byPlayer + ` and contest = any(array[@contest]) and entrant_id = @entrant`, `player_id desc, contest desc`
	case q.Contest.ID != "" && q.Player != "":
		return byPlayer + ` and contest = any(array[@contest])`, `player_id desc, contest desc`
	case q.Contest.ID != "":
		return `contest = any(array[@contest])`, `contest desc`
	case q.Player != "" && q.ScenarioID != "":
		return byPlayer + ` and scenario = @scenario and contest is null`, `player_id desc`
	case q.Player != "":
		return byPlayer + ` and contest is null`, `player_id desc, contest desc`
	case q.ScenarioID != "":
		return `scenario = any(array[@scenario]) and scenario is not null and contest is null`, `scenario desc`
	default:
		return `contest is null`, `contest desc`
	}
}

// forksFilter leaves the forks' own index as the only one to choose: "is true" hides the other columns.
func (q Query) forksFilter() string {
	filter := `forked_from = any(array[@parent::uuid]) and forked_from is not null and @contest::text = ''` // no fork is in a contest
	if q.Player != "" {
		filter += ` and (player_id = (` + accounts.PlayerIDSQL(q.Player, "@player") + `)) is true`
	}
	if q.ScenarioID != "" {
		filter += ` and (scenario = @scenario) is true`
	}
	return filter
}

func (q Query) statuses() []string {
	switch q.Status {
	case "":
		return []string{string(domain.Active), string(domain.Won), string(domain.Lost)}
	case Finished:
		return []string{string(domain.Won), string(domain.Lost)}
	default:
		return []string{string(q.Status)}
	}
}

func (q Query) rankings() []bool {
	if q.Ranked == nil {
		return []bool{true, false}
	}
	return []bool{*q.Ranked}
}

// firstIDAt returns the lowest id that can be drawn at a moment. A version 7 UUID
// begins with 48 bits of milliseconds, so the indexes on id serve for time too.
func firstIDAt(moment time.Time) (id uuid.UUID) {
	binary.BigEndian.PutUint64(id[:], uint64(max(moment.UnixMilli(), 0))<<16)
	return id
}
