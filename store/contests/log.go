package contests

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// A LogEntry is one change that the staff made.
type LogEntry struct {
	Number   int64 // for paging
	At       time.Time
	PlayerID uuid.UUID // who made it; zero for the server's operator, or if they were deleted
	Player   string
	Action   string    // the field that changed, or what was done
	Entrant  uuid.UUID // zero if it is not about one
	Key      string    // the entrant's present one
	From, To string

	member uuid.UUID // who joined or left the staff; it is read back as their name in To
}

// A LogQuery selects a page of a contest's log.
type LogQuery struct {
	ContestID string
	Viewer    uuid.UUID // it must be on the staff
	Before    int64     // the Number of the last entry of the page before, or 0
	Limit     int
}

// ListLog lists what the staff have changed, newest first.
func (s *Store) ListLog(ctx context.Context, query LogQuery) (pg.Page[LogEntry], error) {
	c, err := s.GetForStaff(ctx, query.ContestID, query.Viewer)
	if err != nil {
		return pg.Page[LogEntry]{}, err
	}
	entries, err := pg.CollectInIndexOrder(ctx, s.db, pgx.RowToStructByPos[LogEntry], `
		select number, at, p.id, coalesce(p.name, ''), action, entrant_id, coalesce((select key from contest_entrants where id = l.entrant_id), ''),
		       old_value, coalesce((select name from players where id = l.member_id), new_value)
		from contest_log l left join lateral (select id, name from players where id = l.player_id and removed_at is null offset 0) p on true
		where contest_id = $1 and number < $2 order by number desc limit $3`, c.ID, cmp.Or(query.Before, math.MaxInt64), query.Limit+1)
	if err != nil {
		return pg.Page[LogEntry]{}, fmt.Errorf("reading a contest's log: %w", err)
	}
	return pg.PageOf(entries, query.Limit), nil
}

// record logs what the viewer did, and charges them for the room that it takes.
func (c *Contest) record(ctx context.Context, tx pgx.Tx, e LogEntry) error {
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes+len(e.From)+2*len(e.To)); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		insert into contest_log (contest_id, player_id, action, entrant_id, member_id, old_value, new_value) values ($1, $2, $3, $4, $5, $6, $7)`,
		c.ID, c.viewer, e.Action, zeronull.UUID(e.Entrant), zeronull.UUID(e.member), e.From, e.To)
	return err
}

// A field is something that the staff can change, with its name and value as the API spells them.
type field struct{ name, value string }

// recordChanges logs each field that differs, of an entrant or else of the contest.
func (c *Contest) recordChanges(ctx context.Context, tx pgx.Tx, entrant uuid.UUID, before, after []field) error {
	for i, now := range after {
		if now == before[i] {
			continue
		}
		if err := c.record(ctx, tx, LogEntry{Action: now.name, Entrant: entrant, From: before[i].value, To: now.value}); err != nil {
			return err
		}
	}
	return nil
}

func (c *Settings) loggedFields() []field {
	seeds, standings := "own", "live"
	if c.SharedSeeds {
		seeds = "shared"
	}
	if c.StandingsAtClose {
		standings = "at_close"
	}
	return []field{
		{"title", c.Title}, {"description", c.Description}, {"scenario", c.ScenarioID},
		{"rounds", strconv.Itoa(c.Rounds)}, {"attempts", strconv.Itoa(c.Attempts)},
		{"opens_at", pg.Timestamp(c.OpensAt)}, {"closes_at", pg.Timestamp(c.ClosesAt)},
		{"seeds", seeds}, {"standings", standings}, {"visibility", string(c.Visibility)},
	}
}

func (e *Entrant) loggedFields() []field {
	return []field{
		{"key", e.Key}, {"closes_at", pg.Timestamp(e.ExtendedTo)}, {"disqualified", strconv.FormatBool(e.Disqualified)},
		{"voided_attempts", strings.Join(lists.Map(e.VoidedAttempts, strconv.Itoa), ", ")}, {"extra_attempts", strconv.Itoa(e.ExtraAttempts)},
	}
}
