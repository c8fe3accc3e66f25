package store

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
)

// Finished selects both won and lost games in a [GameQuery]. No game has it as its status.
const Finished domain.Status = "finished"

// idClockSlack widens the range of ids that a time selects. The first release drew a
// game's id just before its CreatedAt, so the time in such an id may be a little earlier.
const idClockSlack = time.Second

// A GameQuery selects games. A filter left at its zero value matches all.
type GameQuery struct {
	Player     string // a name or an id
	ScenarioID string
	Status     domain.Status
	Ranked     *bool
	// ContestID selects those of a contest's games that Viewer may see. Without it, no
	// contest's games are listed.
	ContestID string
	Viewer    uuid.UUID
	Since     time.Time // the earliest CreatedAt
	Before    uuid.UUID // the last game of the page before
	Limit     int

	entrant           uuid.UUID // only this one's games, if Viewer may see no others
	hidesDisqualified bool      // whether to leave out the games of disqualified entrants, but for Viewer's own
}

// Games lists games, newest first.
func (s *Store) Games(ctx context.Context, query GameQuery) (Page[Summary], error) {
	if query.ContestID != "" {
		if seesAny, err := s.narrowToViewer(ctx, &query); !seesAny {
			return Page[Summary]{}, err
		}
	}
	sql, args := listGames(query)
	games, err := collectInIndexOrder(ctx, s.pool, scanSummary, sql, args)
	if err != nil {
		return Page[Summary]{}, fmt.Errorf("listing games: %w", err)
	}
	return pageOf(games, query.Limit), nil
}

func scanSummary(row pgx.CollectableRow) (Summary, error) {
	var r gameRow
	var labels gamelog.Labels
	err := r.scan(row, &labels.Player, &labels.ScenarioTitle)
	r.setLabels(labels)
	return r.Summary, err
}

// listGames merges one index scan for each status and each value of ranked.
func listGames(query GameQuery) (string, pgx.NamedArgs) {
	filter, order := query.index()
	if query.hidesDisqualified {
		filter += ` and entrant_id not in (
			select id from contest_entrants where contest_id = @contest and disqualified and player_id is distinct from @viewer)`
	}
	sql := fmt.Sprintf(`
		select g.*, (select name from players where id = g.player_id), `+publishedTitle("g.scenario")+`
		from unnest(@statuses::text[]) as wanted_status, unnest(@rankings::bool[]) as wanted_ranked, lateral (
			select %s from games
			where %s and status = wanted_status and ranked = wanted_ranked and id >= @oldest and id < @before
			  and created_at >= @since and player_id not in (select id from players where removed_at is not null)
			order by %s, id desc limit @limit
		) g order by id desc limit @limit`, gameColumns, filter, order)
	return sql, pgx.NamedArgs{
		"player": playerKey(query.Player), "scenario": sendable(query.ScenarioID), "contest": query.ContestID, "entrant": query.entrant, "viewer": query.Viewer,
		"statuses": query.statuses(), "rankings": query.rankings(),
		"since": query.Since, "oldest": firstIDAt(query.Since.Add(-idClockSlack)), "before": cmp.Or(query.Before, uuid.Max), "limit": query.Limit + 1,
	}
}

// index returns the filter and the leading sort keys that force a query onto its index.
//
// With "column = value", Postgres may walk the primary key and filter, which reads the
// whole table when few games match. With "column = any(array[value])" it does not know
// that the column is constant, so only the right index gives the order asked for.
func (q GameQuery) index() (filter, order string) {
	byPlayer := `player_id = any(array[(` + playerIs(q.Player, "@player") + `)])`
	switch {
	case q.entrant != uuid.Nil:
		return byPlayer + ` and contest = any(array[@contest]) and entrant_id = @entrant`, `player_id desc, contest desc`
	case q.ContestID != "" && q.Player != "":
		return byPlayer + ` and contest = any(array[@contest])`, `player_id desc, contest desc`
	case q.ContestID != "":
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

func (q GameQuery) statuses() []string {
	switch q.Status {
	case "":
		return []string{string(domain.Active), string(domain.Won), string(domain.Lost)}
	case Finished:
		return []string{string(domain.Won), string(domain.Lost)}
	default:
		return []string{string(q.Status)}
	}
}

func (q GameQuery) rankings() []bool {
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
