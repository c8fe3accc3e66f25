package games

import (
	"time"

	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/antsvsbees/ants/domain"
)

// A gameRow is a row of the games table.
type gameRow struct {
	Summary
	checksum int64
}

// Columns are those of the games table that are not generated, in the order that scan reads them.
const Columns = `id, player_id, ruleset, scenario, seed, ranked, max_turns, turn_seconds, created_at,
	version, state_checksum, status, end_reason, turn, food, food_spent, bees_vanquished, score, turn_deadline, updated_at, finished_at, forked_from, imported,
	contest, entrant_id, attempt, round`

// scan reads Columns and then any more.
func (r *gameRow) scan(row interface{ Scan(...any) error }, more ...any) error {
	var (
		scenario, endReason, contest zeronull.Text
		turnSeconds, attempt, round  zeronull.Int4
		deadline, finished           zeronull.Timestamptz
	)
	err := row.Scan(append([]any{
		&r.ID, &r.PlayerID, &r.Ruleset, &scenario, &r.seed, &r.Ranked, &r.MaxTurns, &turnSeconds, &r.CreatedAt,
		&r.Version, &r.checksum, &r.Status, &endReason, &r.Turn, &r.Food, &r.FoodSpent, &r.BeesVanquished, &r.Score,
		&deadline, &r.UpdatedAt, &finished, &r.ForkedFrom, &r.Imported, &contest, &r.Round.EntrantID, &attempt, &round,
	}, more...)...)
	r.ScenarioID, r.EndReason, r.TurnSeconds = string(scenario), domain.EndReason(endReason), int(turnSeconds)
	r.CreatedAt, r.UpdatedAt = r.CreatedAt.UTC(), r.UpdatedAt.UTC()
	r.TurnDeadline, r.FinishedAt = time.Time(deadline).UTC(), time.Time(finished).UTC()
	r.Round.ContestID, r.Round.Attempt, r.Round.Number = string(contest), int(attempt), int(round)
	return err
}
