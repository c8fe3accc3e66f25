package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
)

const (
	maxContestRounds   = 1000
	maxContestAttempts = 20
)

// CreateContest stores a contest. It reports false if the organizer has already
// sent exactly these settings.
func (s *Store) CreateContest(ctx context.Context, organizer uuid.UUID, settings ContestSettings) (contest Contest, created bool, err error) {
	settings.ID = domain.Canonical(settings.ID)
	var f domain.Faults
	settings.Check(&f)
	if err := f.Err(); err != nil {
		return Contest{}, false, err
	}
	scenario, err := s.Scenario(ctx, settings.ScenarioID)
	if err != nil {
		return Contest{}, false, err
	}
	settings.ScenarioID = scenario.ID
	if err := takeStorage(ctx, smallRowBytes+len(settings.Title)+len(settings.Description)); err != nil {
		return Contest{}, false, err
	}

	var now time.Time
	err = s.pool.QueryRow(ctx, `
		with clock as (select date_trunc('milliseconds', clock_timestamp()) as now), added as (
			insert into contests (id, title, description, organizer_id, scenario, rounds, attempts, roster, shared_seeds, standings_at_close,
			                      secret, request_sha256, created_at, opens_at, closes_at, latest_deadline)
			select $1, $2, $3, $4::uuid, $5, $6::int, $7::int, $8::bool, $9::bool, $10::bool, $11, $12::bytea,
			       now, coalesce($13::timestamptz, now), closes_at, closes_at
			from clock, (select $14::timestamptz as closes_at) given where now < closes_at
			on conflict do nothing returning id
		)
		select now, exists (table added) from clock`,
		settings.ID, settings.Title, settings.Description, organizer, settings.ScenarioID, settings.Rounds, settings.Attempts,
		settings.Roster, settings.SharedSeeds, settings.StandingsAtClose, NewSeed()+NewSeed(), settings.digest(),
		nullTime(settings.OpensAt), settings.ClosesAt).Scan(&now, &created)
	if violates(err, "contests_organizer_id_fkey") {
		return Contest{}, false, playerDeleted()
	}
	if err != nil {
		return Contest{}, false, fmt.Errorf("creating a contest: %w", err)
	}

	// If nothing was inserted, this is a repeat, the deadline has passed, or the id is taken.
	contest, err = s.Contest(ctx, settings.ID, organizer)
	switch {
	case created || err != nil && domain.CodeOf(err) != CodeNotFound:
		return contest, created, err
	case contest.viewerIsOrganizer() && bytes.Equal(contest.settingsDigest, settings.digest()):
		return contest, false, nil
	case !now.Before(settings.ClosesAt):
		return Contest{}, false, invalid("closes_at", "must be in the future, and it is now %s", spellTime(now))
	}
	return Contest{}, false, domain.Errorf(CodeNameTaken, "the contest id %s is taken; choose another", domain.Quote(settings.ID))
}

// Check adds the faults that can be found without the database.
func (c *ContestSettings) Check(f *domain.Faults) {
	f.CheckID("id", domain.Canonical(c.ID))
	checkTexts(f, c.Title, c.Description)
	f.CheckRange("rounds", c.Rounds, 1, maxContestRounds)
	f.CheckRange("attempts", c.Attempts, 1, maxContestAttempts)
	if !c.ClosesAt.After(c.OpensAt) {
		f.Add("closes_at", "must be after opens_at")
	}
}

// digest tells a repeated request from another one. It is stored, so it must not change.
func (c *ContestSettings) digest() []byte {
	digest := sha256.Sum256(fmt.Appendf(nil, "%x %x %s %d %d %d %d %t %t %t", c.Title, c.Description, c.ScenarioID, c.Rounds, c.Attempts,
		c.OpensAt.UnixMilli(), c.ClosesAt.UnixMilli(), c.Roster, c.SharedSeeds, c.StandingsAtClose))
	return digest[:]
}

// A ContestChange holds new values for a contest. A nil one stays as it is.
type ContestChange struct {
	Title       *string
	Description *string
	ClosesAt    *time.Time // now if it is in the past
}

// ChangeContest makes an organizer's change, all or nothing.
func (s *Store) ChangeContest(ctx context.Context, id string, organizer uuid.UUID, change ContestChange) (Contest, error) {
	title, description := optional.ValueOr(change.Title, ""), optional.ValueOr(change.Description, "")
	var f domain.Faults
	checkTexts(&f, title, description)
	if err := f.Err(); err != nil {
		return Contest{}, err
	}
	if err := takeStorage(ctx, smallRowBytes+len(title)+len(description)); err != nil {
		return Contest{}, err
	}
	mode := shared // a new title or description need not hold up moves
	if change.ClosesAt != nil {
		mode = alone
	}
	err := s.asOrganizer(ctx, id, organizer, mode, func(tx pgx.Tx, c *Contest) error {
		if change.ClosesAt != nil && c.wouldMove(c.ClosesAt, *change.ClosesAt) {
			if err := c.moveDeadline(ctx, tx, *change.ClosesAt); err != nil {
				return err
			}
		}
		_, err := tx.Exec(ctx, `update contests set title = coalesce($2, title), description = coalesce($3, description) where id = $1`,
			c.ID, change.Title, change.Description)
		return err
	})
	if err != nil {
		return Contest{}, err
	}
	return s.Contest(ctx, id, organizer)
}

// wouldMove reports whether setting a deadline to a time changes anything. It does not
// if both have passed, which makes "close now" safe to repeat.
func (c *Contest) wouldMove(deadline, to time.Time) bool {
	return !to.Equal(deadline) && (to.After(c.now) || deadline.After(c.now))
}

func (c *Contest) moveDeadline(ctx context.Context, tx pgx.Tx, to time.Time) error {
	if err := c.checkNotClosed(); err != nil {
		return err
	}
	if to = c.noEarlierThanNow(to); to.After(c.now) && !to.After(c.OpensAt) {
		return invalid("closes_at", "must be after opens_at, which is %s, or else in the past to close the contest now", spellTime(c.OpensAt))
	}
	// Extensions that the new deadline passes are removed. Otherwise they would take effect
	// again, unnoticed, if the deadline were later brought forward.
	_, err := tx.Exec(ctx, `
		with overtaken as (update contest_entrants set closes_at = null where contest_id = $1 and closes_at <= $2)
		update contests set closes_at = $2 where id = $1`, c.ID, to)
	if err != nil {
		return err
	}
	return updateLastDeadline(ctx, tx, c)
}

// noEarlierThanNow keeps a deadline from being set before moves that were in time.
func (c *Contest) noEarlierThanNow(deadline time.Time) time.Time {
	if deadline.Before(c.now) {
		return c.now
	}
	return deadline
}

// lastDeadlineOfContest is the latest_deadline that the contest c should have.
const lastDeadlineOfContest = `greatest(c.closes_at, (select max(closes_at) from contest_entrants where contest_id = c.id and closes_at is not null))`

func updateLastDeadline(ctx context.Context, tx pgx.Tx, c *Contest) error {
	_, err := tx.Exec(ctx, `update contests c set latest_deadline = `+lastDeadlineOfContest+` where id = $1`, c.ID)
	return err
}

// organizedContest reads a contest, and refuses anyone but its organizer.
func (s *Store) organizedContest(ctx context.Context, id string, caller uuid.UUID) (Contest, error) {
	contest, err := s.settledContest(ctx, id, caller)
	return contest, cmp.Or(err, contest.checkOrganizer())
}

func (c *Contest) checkOrganizer() error {
	if !c.viewerIsOrganizer() {
		return domain.Errorf(CodeForbidden, "only the organizer of the contest %s may do this", domain.Quote(c.ID))
	}
	return nil
}
