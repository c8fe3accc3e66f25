package store

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/standings"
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
	if deadline := c.DeadlineOf(e); c.Status == ContestClosed || c.hasPassed(deadline) {
		return deadlinePassed(c.ID, deadline, c.Status == ContestClosed)
	}
	return nil
}

func (c *Contest) checkNotClosed() error {
	if c.Status == ContestClosed {
		return domain.Errorf(CodeContestClosed, "the contest %s has closed, and never reopens", domain.Quote(c.ID))
	}
	return nil
}

func deadlinePassed(contest string, deadline time.Time, closed bool) error {
	remedy := "; its staff can give you an extension"
	if closed {
		remedy = ""
	}
	return domain.Errorf(CodeContestClosed, "the deadline in the contest %s passed at %s%s", domain.Quote(contest), spellTime(deadline), remedy)
}

// CloseContest ends every deadline and closes a contest for good, for its organizer.
func (s *Store) CloseContest(ctx context.Context, id string, organizer uuid.UUID) (Contest, error) {
	err := s.asOrganizer(ctx, id, organizer, alone, func(tx pgx.Tx, c *Contest) error {
		if c.sealed {
			return nil
		}
		_, err := tx.Exec(ctx, `
			with extensions as (update contest_entrants set closes_at = $2 where contest_id = $1 and closes_at > $2)
			update contests set closes_at = least(closes_at, $2) where id = $1`, c.ID, c.now)
		if err != nil {
			return err
		}
		if err := settle(ctx, tx, c.ID); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `update contests set closed = true, next_deadline = null where id = $1`, c.ID)
		return err
	})
	if err != nil {
		return Contest{}, err
	}
	return s.Contest(ctx, id, organizer)
}

// moveDeadline sets the deadline of all who have no later one.
func (c *Contest) moveDeadline(ctx context.Context, tx pgx.Tx, asked time.Time) error {
	to, err := c.newDeadline(c.ClosesAt, asked)
	if err != nil || to.Equal(c.ClosesAt) {
		return err
	}
	if !c.hasPassed(to) && !to.After(c.OpensAt) {
		return invalid("closes_at", "must be after opens_at, which is %s", spellTime(c.OpensAt))
	}
	if _, err := tx.Exec(ctx, `update contests set closes_at = $2 where id = $1`, c.ID, to); err != nil {
		return err
	}
	return settle(ctx, tx, c.ID)
}

// extend sets one entrant's deadline. The contest's own takes an extension back.
func (c *Contest) extend(ctx context.Context, tx pgx.Tx, e *Entrant, asked time.Time) error {
	var extension time.Time
	switch {
	case asked.Equal(c.ClosesAt) && c.Status != ContestClosed:
	case asked.Equal(c.ClosesAt), asked.Equal(e.ExtendedTo):
		return nil
	default:
		var err error
		if extension, err = c.newDeadline(c.DeadlineOf(e), asked); err != nil || extension.Equal(c.DeadlineOf(e)) {
			return err
		}
		if extension.Before(c.ClosesAt) {
			return invalid("closes_at", "cannot be before the contest's own, %s; to take an extension back, use that time", spellTime(c.ClosesAt))
		}
	}
	if _, err := tx.Exec(ctx, `update contest_entrants set closes_at = $2 where id = $1`, e.ID, nullTime(extension)); err != nil {
		return err
	}
	return settle(ctx, tx, c.ID)
}

// newDeadline returns what a deadline becomes when another is asked for. One in the recent
// past becomes now, so that it does not precede moves that were in time.
func (c *Contest) newDeadline(present, asked time.Time) (time.Time, error) {
	switch {
	case asked.Equal(present):
		return present, nil
	case asked.Before(c.now.Add(-deadlineSlack)):
		return present, invalid("closes_at", "is in the past, as it is now %s; check the date, or end the whole contest with POST /v1/contests/%s/close", spellTime(c.now), c.ID)
	case c.hasPassed(asked) && c.hasPassed(present): // so ending a deadline is safe to repeat
		return present, nil
	case c.hasPassed(asked):
		return c.now, c.checkNotClosed()
	}
	return asked, c.checkNotClosed()
}

// latestDeadlineSQL is the latest_deadline that the contest c should have.
const latestDeadlineSQL = `greatest(c.closes_at, (select max(closes_at) from contest_entrants where contest_id = c.id and closes_at is not null))`

// nextDeadlineSQL is the contest c's first deadline after a moment, or null.
func nextDeadlineSQL(moment string) string {
	return `case when c.closed then null when c.closes_at > ` + moment + ` then c.closes_at
		else (select min(closes_at) from contest_entrants where contest_id = c.id and closes_at > ` + moment + `) end`
}

// settle brings a contest's results into line with its deadlines, and closes one with open
// access whose time is up. The lock must be held alone, so that no move is in flight.
func settle(ctx context.Context, tx pgx.Tx, contest string) error {
	var now time.Time
	if err := tx.QueryRow(ctx, `select clock_timestamp()`).Scan(&now); err != nil {
		return err
	}
	if err := standings.ApplyDeadlines(ctx, tx, contest, now); err != nil {
		return err
	}
	_, err := tx.Exec(ctx, `
		update contests c set latest_deadline = `+latestDeadlineSQL+`, next_deadline = `+nextDeadlineSQL("$2")+`,
		       closed = closed or not roster and `+latestDeadlineSQL+` <= $2
		where id = $1`, contest, now)
	return err
}

// settleContest waits for the moves in flight and then settles a contest, unless another
// request has done so meanwhile.
func (s *Store) settleContest(ctx context.Context, id string) error {
	leave, err := s.queueForContest(ctx, id, settleQueue)
	if err != nil {
		return err
	}
	defer leave()
	err = s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := lockContest(ctx, tx, id, alone); err != nil {
			return err
		}
		due, err := tx.Exec(ctx, `select from contests where id = $1 and next_deadline <= clock_timestamp()`, id)
		if err != nil || due.RowsAffected() == 0 {
			return err
		}
		return settle(ctx, tx, id)
	})
	if err != nil {
		return fmt.Errorf("settling a contest's deadline: %w", err)
	}
	return nil
}
