package gate

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/pg"
)

// DeadlinePassed refuses an entrant who is out of time.
func DeadlinePassed(contest string, deadline time.Time, closed bool) error {
	remedy := "; its staff can give you an extension"
	if closed {
		remedy = ""
	}
	return domain.Errorf(codes.ContestClosed, "the deadline in the contest %s passed at %s%s", domain.Quote(contest), pg.Timestamp(deadline), remedy)
}

// Disqualified refuses an entrant who has been disqualified.
func Disqualified(contest string) error {
	return domain.Errorf(codes.Forbidden, "this entrant has been disqualified from the contest %s; its staff can undo that", domain.Quote(contest))
}

// A VoidedError refuses a round or a move in an attempt that the staff have voided.
type VoidedError struct {
	Next    int // the attempt to play instead, or 0 if none is left
	refusal error
}

func (e *VoidedError) Error() string { return e.refusal.Error() }
func (e *VoidedError) Unwrap() error { return e.refusal }

// AttemptVoided returns a [*VoidedError]. It offers an attempt that is under way before a new one.
func AttemptVoided(ctx context.Context, q pg.Querier, entrant uuid.UUID, attempt int) error {
	var next int
	err := q.QueryRow(ctx, `
		select coalesce((
			select n from contest_entrants e join contests c on c.id = e.contest_id, generate_series(1, attempts + extra_attempts) n,
			lateral (select max(rounds_finished) as finished from contest_attempts where entrant_id = $1 and attempt = n) a
			where e.id = $1 and n <> all(voided_attempts) and coalesce(finished, 0) < rounds order by finished is null, n limit 1), 0)`, entrant).Scan(&next)
	if err != nil {
		return fmt.Errorf("finding an attempt to play: %w", err)
	}
	remedy := "you have none left, unless they grant another"
	if next > 0 {
		remedy = fmt.Sprint("play attempt ", next)
	}
	return &VoidedError{next, domain.Errorf(codes.AttemptVoided, "the staff have voided attempt %d; %s", attempt, remedy)}
}
