package games

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// Finished selects both won and lost games in a [Query]. No game has it as its status.
const Finished domain.Status = "finished"

// idClockSlack widens the range of ids that a time selects. The first release drew a
// game's id just before its CreatedAt, so the time in such an id may be a little earlier.
const idClockSlack = time.Second

// A Query selects games. A filter left at its zero value matches all.
type Query struct {
	Player     string // a name or an id
	ScenarioID string
	Status     domain.Status
	Ranked     *bool
	Since      time.Time // the earliest CreatedAt
	Before     uuid.UUID // the last game of the page before
	Limit      int

	contest ContestFilter
}

// A ContestFilter selects those of a contest's games that a viewer may see.
type ContestFilter struct {
	ID                string
	Viewer            uuid.UUID
	Entrant           uuid.UUID // only this one's games, if Viewer may see no others
	HidesDisqualified bool      // whether to leave out the games of disqualified entrants, but for Viewer's own
}

// ListInContest is [Store.List] for a contest's games. The caller decides who may see which.
func (s *Store) ListInContest(ctx context.Context, query Query, filter ContestFilter) (pg.Page[Summary], error) {
	query.contest = filter
	return s.List(ctx, query)
}

// List lists the games outside contests, newest first.
func (s *Store) List(ctx context.Context, query Query) (pg.Page[Summary], error) {
	sql, args := listGames(query)
	games, err := pg.CollectInIndexOrder(ctx, s.db, scanSummary, sql, args)
	if err != nil {
		return pg.Page[Summary]{}, fmt.Errorf("listing games: %w", err)
	}
	return pg.PageOf(games, query.Limit), nil
}

func scanSummary(row pgx.CollectableRow) (Summary, error) {
	var r gameRow
	var labels gamelog.Labels
	err := r.scan(row, &labels.Player, &labels.ScenarioTitle)
	r.setLabels(labels)
	return r.Summary, err
}

// listGames merges one index scan for each status and each value of ranked.
func listGames(query Query) (string, pgx.NamedArgs) {
	filter, order := query.index()
	if query.contest.HidesDisqualified {
		filter += ` and entrant_id not in (
			select id from contest_entrants where contest_id = @contest and disqualified and player_id is distinct from @viewer)`
	}
	sql := fmt.Sprintf(`
		select g.*, (select name from players where id = g.player_id), `+scenarios.PublishedTitleSQL("g.scenario")+`
		from unnest(@statuses::text[]) as wanted_status, unnest(@rankings::bool[]) as wanted_ranked, lateral (
			select %s from games
			where %s and status = wanted_status and ranked = wanted_ranked and id >= @oldest and id < @before
			  and created_at >= @since and player_id not in (select id from players where removed_at is not null)
			order by %s, id desc limit @limit
		) g order by id desc limit @limit`, gameColumns, filter, order)
	return sql, pgx.NamedArgs{
		"player": accounts.PlayerKey(query.Player), "scenario": pg.Sanitize(query.ScenarioID), "contest": query.contest.ID, "entrant": query.contest.Entrant, "viewer": query.contest.Viewer,
		"statuses": query.statuses(), "rankings": query.rankings(),
		"since": query.Since, "oldest": firstIDAt(query.Since.Add(-idClockSlack)), "before": cmp.Or(query.Before, uuid.Max), "limit": query.Limit + 1,
	}
}

// index returns the filter and the leading sort keys that force a query onto its index.
//
// With "column = value", Postgres may walk the primary key and filter, which reads the
// whole table when few games match. With "column = any(array[value])" it does not know
// that the column is constant, so only the right index gives the order asked for.
func (q Query) index() (filter, order string) {
	byPlayer := `player_id = any(array[(` + accounts.PlayerIDSQL(q.Player, "@player") + `)])`
	switch {
	case q.contest.Entrant != uuid.Nil:
		return byPlayer + ` and contest = any(array[@contest]) and entrant_id = @entrant`, `player_id desc, contest desc`
	case q.contest.ID != "" && q.Player != "":
		return byPlayer + ` and contest = any(array[@contest])`, `player_id desc, contest desc`
	case q.contest.ID != "":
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
