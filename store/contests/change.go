package contests

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/standings"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// A Change holds new values for a contest's settings. A nil one stays as it is.
type Change struct {
	Title            *string
	Description      *string
	ScenarioID       *string
	Rounds           *int
	Attempts         *int
	OpensAt          *time.Time
	ClosesAt         *time.Time
	SharedSeeds      *bool
	StandingsAtClose *bool
	Visibility       *gate.Visibility
}

// Check adds the faults that can be found without the database.
func (c *Change) Check(f *domain.Faults) {
	scenarios.CheckTexts(f, optional.ValueOr(c.Title, ""), optional.ValueOr(c.Description, ""))
	f.CheckRange("rounds", optional.ValueOr(c.Rounds, 1), 1, maxRounds)
	f.CheckRange("attempts", optional.ValueOr(c.Attempts, 1), 1, MaxAttempts)
}

// Change makes a change for the staff, all or nothing.
func (s *Store) Change(ctx context.Context, id string, caller uuid.UUID, change Change) (Contest, error) {
	var f domain.Faults
	change.Check(&f)
	if err := f.Err(); err != nil {
		return Contest{}, err
	}
	if change.ScenarioID != nil {
		scenario, err := s.scenarios.Get(ctx, *change.ScenarioID)
		if err != nil {
			return Contest{}, err
		}
		change.ScenarioID = &scenario.ID
	}
	err := s.asStaff(ctx, id, caller, Assistant, func(tx pgx.Tx, c *Contest) error {
		next, err := c.changed(change)
		if err != nil {
			return err
		}
		_, err = tx.Exec(ctx, `
			update contests set title = $2, description = $3, scenario = $4, rounds = $5, attempts = $6, opens_at = $7, closes_at = $8,
			       shared_seeds = $9, standings_at_close = $10, visibility = $11
			where id = $1`, c.ID, next.Title, next.Description, next.ScenarioID, next.Rounds, next.Attempts, next.OpensAt, next.ClosesAt,
			next.SharedSeeds, next.StandingsAtClose, string(next.Visibility))
		if err == nil && !next.ClosesAt.Equal(c.ClosesAt) {
			err = c.settle(ctx, tx)
		}
		if err != nil {
			return err
		}
		return c.recordChanges(ctx, tx, uuid.Nil, c.loggedFields(), next.loggedFields())
	})
	if err != nil {
		return Contest{}, err
	}
	return s.Get(ctx, id, caller)
}

// changed returns the settings after a change, if the contest allows it now.
func (c *Contest) changed(change Change) (next Settings, err error) {
	next = c.Settings
	assign(&next.Title, change.Title)
	assign(&next.Description, change.Description)
	assign(&next.ScenarioID, change.ScenarioID)
	assign(&next.Rounds, change.Rounds)
	assign(&next.Attempts, change.Attempts)
	assign(&next.OpensAt, change.OpensAt)
	assign(&next.SharedSeeds, change.SharedSeeds)
	assign(&next.StandingsAtClose, change.StandingsAtClose)
	assign(&next.Visibility, change.Visibility)
	if next.ClosesAt, err = c.newDeadline(c.ClosesAt, optional.ValueOr(change.ClosesAt, c.ClosesAt)); err != nil {
		return next, err
	}
	if next.ClosesAt.Before(c.ClosesAt) {
		if err := c.checkMayEndSooner(); err != nil {
			return next, err
		}
	}
	return next, c.checkRules(next)
}

func assign[T any](target, value *T) {
	if value != nil {
		*target = *value
	}
}

// checkRules keeps the terms on which rounds have been played from changing.
func (c *Contest) checkRules(next Settings) error {
	var f domain.Faults
	opensAnew, anyChanged := !next.OpensAt.Equal(c.OpensAt), next.Attempts != c.Attempts
	for _, rule := range []struct {
		name    string
		changed bool
	}{
		{"scenario", next.ScenarioID != c.ScenarioID}, {"rounds", next.Rounds != c.Rounds}, {"opens_at", opensAnew}, {"seeds", next.SharedSeeds != c.SharedSeeds},
	} {
		if anyChanged = anyChanged || rule.changed; rule.changed && c.Started {
			f.Add(rule.name, "cannot change, since a round has been started")
		}
	}
	if next.Attempts < c.Attempts && c.Started {
		f.Add("attempts", "cannot go below %d, since a round has been started", c.Attempts)
	}
	switch {
	case next.ClosesAt.After(next.OpensAt):
	case opensAnew:
		f.Add("opens_at", "must be before closes_at, which is %s", pg.Timestamp(next.ClosesAt))
	case !c.hasPassed(next.ClosesAt):
		f.Add("closes_at", "must be after opens_at, which is %s", pg.Timestamp(next.OpensAt))
	}
	if anyChanged {
		return cmp.Or(c.checkNotClosed(), f.Err())
	}
	return f.Err()
}

// An EntrantChange holds new values for an entrant. A nil one stays as it is.
type EntrantChange struct {
	Key          *string
	Disqualified *bool
	// ClosesAt is the entrant's own, later deadline. The contest's own takes an extension back.
	ClosesAt       *time.Time
	ExtraAttempts  *int
	VoidedAttempts *[]int
}

// ChangeEntrant makes a change for the staff, all or nothing.
func (s *Store) ChangeEntrant(ctx context.Context, id string, caller, entrant uuid.UUID, change EntrantChange) (changed Entrant, err error) {
	err = s.asStaff(ctx, id, caller, Assistant, func(tx pgx.Tx, c *Contest) error {
		before, err := c.entrant(ctx, tx, entrant)
		if err == nil && change.Key != nil {
			err = c.changeKey(ctx, tx, &before, *change.Key)
		}
		if err == nil && (change.ExtraAttempts != nil || change.VoidedAttempts != nil) {
			err = c.changeAttempts(ctx, tx, &before, change)
		}
		if err == nil && change.Disqualified != nil {
			_, err = tx.Exec(ctx, `update contest_entrants set disqualified = $2 where id = $1`, entrant, *change.Disqualified)
		}
		if err == nil && change.ClosesAt != nil {
			err = c.extend(ctx, tx, &before, *change.ClosesAt)
		}
		if err == nil {
			changed, err = c.entrant(ctx, tx, entrant)
		}
		if err != nil {
			return err
		}
		return c.recordChanges(ctx, tx, entrant, before.loggedFields(), changed.loggedFields())
	})
	return changed, err
}

func (c *Contest) changeAttempts(ctx context.Context, tx pgx.Tx, e *Entrant, change EntrantChange) error {
	var lastStarted int
	if err := tx.QueryRow(ctx, `select coalesce(max(attempt), 0) from contest_attempts where entrant_id = $1`, e.ID).Scan(&lastStarted); err != nil {
		return err
	}
	extra := optional.ValueOr(change.ExtraAttempts, e.ExtraAttempts)
	voided := slices.Compact(slices.Sorted(slices.Values(optional.ValueOr(change.VoidedAttempts, e.VoidedAttempts))))
	if extra == e.ExtraAttempts && slices.Equal(voided, e.VoidedAttempts) {
		return nil
	}
	var f domain.Faults
	f.CheckRange("extra_attempts", extra, 0, MaxAttempts)
	if lastStarted > c.Attempts+extra {
		f.Add("extra_attempts", "cannot go below %d, since attempt %d has been started; void it instead", lastStarted-c.Attempts, lastStarted)
	}
	for i, attempt := range optional.ValueOr(change.VoidedAttempts, nil) {
		f.CheckRange(fmt.Sprintf("voided_attempts[%d]", i), attempt, 1, c.Attempts+extra)
	}
	if err := cmp.Or(c.checkNotClosed(), f.Err()); err != nil {
		return err
	}
	var batch pgx.Batch
	batch.Queue(`update contest_entrants set extra_attempts = $2, voided_attempts = coalesce($3::int[], '{}') where id = $1`, e.ID, extra, voided)
	standings.QueueRecount(&batch, e.ID)
	return tx.SendBatch(ctx, &batch).Close()
}

// RemoveEntrant erases an entrant who has played no game, for the staff.
func (s *Store) RemoveEntrant(ctx context.Context, id string, caller, entrant uuid.UUID) error {
	return s.asStaff(ctx, id, caller, Assistant, func(tx pgx.Tx, c *Contest) error {
		e, err := c.entrant(ctx, tx, entrant)
		if err != nil {
			return err
		}
		if e.AttemptsUsed > 0 {
			return domain.Errorf(codes.Forbidden, "this entrant has played, and so cannot be removed; disqualify them instead")
		}
		_, err = tx.Exec(ctx, `
			with removed as (delete from contest_entrants where id = $2)
			update contests set entrant_count = entrant_count - 1 where id = $1`, c.ID, e.ID)
		if err == nil && !e.ExtendedTo.IsZero() {
			err = c.settle(ctx, tx)
		}
		if err != nil {
			return err
		}
		return c.record(ctx, tx, LogEntry{Action: "entrant_removed", Entrant: e.ID, From: e.Key})
	})
}
