package gate

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/internal/standings"
)

// LatestDeadlineSQL is the latest_deadline that the contest c should have.
const LatestDeadlineSQL = `greatest(c.closes_at, (select max(closes_at) from contest_entrants where contest_id = c.id and closes_at is not null))`

// NextDeadlineSQL is the contest c's first deadline after a moment, or null.
func NextDeadlineSQL(moment string) string {
	return `case when c.closed then null when c.closes_at > ` + moment + ` then c.closes_at
		else (select min(closes_at) from contest_entrants where contest_id = c.id and closes_at > ` + moment + `) end`
}

// Settle brings a contest's results into line with its deadlines, and closes one with open
// access whose time is up. The lock must be held alone, so that no move is in flight.
func Settle(ctx context.Context, tx pgx.Tx, contest string) error {
	var now time.Time
	if err := tx.QueryRow(ctx, `select clock_timestamp()`).Scan(&now); err != nil {
		return err
	}
	if err := standings.ApplyDeadlines(ctx, tx, contest, now); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		update contests c set latest_deadline = `+LatestDeadlineSQL+`, next_deadline = `+NextDeadlineSQL("$2")+`,
		       closed = closed or not roster and `+LatestDeadlineSQL+` <= $2
		where id = $1`, contest, now)
	return err
}

// SettleIfDue waits for the moves in flight and then settles a contest, unless another
// request has done so meanwhile.
func (g *Gate) SettleIfDue(ctx context.Context, id string) error {
	leave, err := g.Queue(ctx, id, settleQueue)
	if err != nil {
		return err
	}
	defer leave()
	err = g.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := Lock(ctx, tx, id, Alone); err != nil {
			return err
		}
		due, err := tx.Exec(ctx, `select from contests where id = $1 and next_deadline <= clock_timestamp()`, id)
		if err != nil || due.RowsAffected() == 0 {
			return err
		}
		return Settle(ctx, tx, id)
	})
	if err != nil {
		return fmt.Errorf("settling a contest's deadline: %w", err)
	}
	return nil
}
