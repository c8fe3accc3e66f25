package contests

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
)

// deadlineSlack is how far back a new deadline may lie and still mean now. An earlier one
// is more likely a mistyped date than a slow clock.
const deadlineSlack = 5 * time.Minute

// DeadlineOf returns the moment from which an entrant can move no more.
func (c *Contest) DeadlineOf(e *Entrant) time.Time {
	if e.ExtendedTo.After(c.ClosesAt) {
		return e.ExtendedTo
	}
	return c.ClosesAt
}

func (c *Contest) hasPassed(deadline time.Time) bool { return !c.now.Before(deadline) }

// checkInTime refuses from an entrant's deadline on, and once the contest has closed.
func (c *Contest) checkInTime(e *Entrant) error {
	if deadline := c.DeadlineOf(e); c.Status == Closed || c.hasPassed(deadline) {
		return gate.DeadlinePassed(c.ID, deadline, c.Status == Closed)
	}
	return nil
}

func (c *Contest) checkNotClosed() error {
	if c.Status == Closed {
		return domain.Errorf(codes.ContestClosed, "the contest %s has closed, and never reopens", domain.Quote(c.ID))
	}
	return nil
}

// Close ends every deadline and closes a contest for good, for its organizer.
func (s *Store) Close(ctx context.Context, id string, organizer uuid.UUID) (Contest, error) {
	err := s.asStaff(ctx, id, organizer, Organizer, func(tx pgx.Tx, c *Contest) error {
		if c.sealed {
			return nil
		}
		_, err := tx.Exec(ctx, `
			with extensions as (update contest_entrants set closes_at = $2 where contest_id = $1 and closes_at > $2)
			update contests set closes_at = least(closes_at, $2) where id = $1`, c.ID, c.now)
		if err != nil {
			return err
		}
		if err := gate.Settle(ctx, tx, c.ID); err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, `update contests set closed = true, next_deadline = null where id = $1`, c.ID); err != nil {
			return err
		}
		return c.record(ctx, tx, LogEntry{Action: "closed"})
	})
	if err != nil {
		return Contest{}, err
	}
	return s.Get(ctx, id, organizer)
}

// settle follows a change of deadlines. After the contest's own has passed, shortening the
// last extension brings its end forward too.
func (c *Contest) settle(ctx context.Context, tx pgx.Tx) error {
	if err := gate.Settle(ctx, tx, c.ID); err != nil || !c.hasPassed(c.ClosesAt) || c.Status == Closed {
		return err
	}
	sooner, err := tx.Exec(ctx, `select from contests where id = $1 and latest_deadline < $2`, c.ID, c.lastDeadline)
	if err != nil || sooner.RowsAffected() == 0 {
		return err
	}
	return c.checkMayEndSooner()
}

// checkMayEndSooner keeps an assistant from closing a contest by way of its deadline.
func (c *Contest) checkMayEndSooner() error {
	if c.Roster || c.Role == Organizer {
		return nil
	}
	return domain.Errorf(codes.Forbidden, "the contest %s closes at its last deadline, so only its organizer may bring that forward", domain.Quote(c.ID))
}

// extend sets one entrant's deadline. The contest's own takes an extension back.
func (c *Contest) extend(ctx context.Context, tx pgx.Tx, e *Entrant, asked time.Time) error {
	var extension time.Time
	switch {
	case asked.Equal(c.ClosesAt) && c.Status != Closed:
	case asked.Equal(c.ClosesAt), asked.Equal(e.ExtendedTo):
		return nil
	default:
		var err error
		if extension, err = c.newDeadline(c.DeadlineOf(e), asked); err != nil || extension.Equal(c.DeadlineOf(e)) {
			return err
		}
		if extension.Before(c.ClosesAt) {
			return codes.InvalidField("closes_at", "cannot be before the contest's own, %s; to take an extension back, use that time", pg.Timestamp(c.ClosesAt))
		}
	}
	if _, err := tx.Exec(ctx, `update contest_entrants set closes_at = $2 where id = $1`, e.ID, nullTime(extension)); err != nil {
		return err
	}
	return c.settle(ctx, tx)
}

// newDeadline returns what a deadline becomes when another is asked for. One in the recent
// past becomes now, so that it does not precede moves that were in time.
func (c *Contest) newDeadline(present, asked time.Time) (time.Time, error) {
	switch {
	case asked.Equal(present):
		return present, nil
	case asked.Before(c.now.Add(-deadlineSlack)):
		return present, codes.InvalidField("closes_at", "is in the past, as it is now %s; check the date, or end the whole contest with POST /v1/contests/%s/close", pg.Timestamp(c.now), c.ID)
	case c.hasPassed(asked) && c.hasPassed(present): // so ending a deadline is safe to repeat
		return present, nil
	case c.hasPassed(asked):
		return c.now, c.checkNotClosed()
	}
	return asked, c.checkNotClosed()
}
