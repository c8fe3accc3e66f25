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
			                      secret, request_sha256, created_at, opens_at, closes_at, last_deadline)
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

	contest, err = s.Contest(ctx, settings.ID, organizer)
	switch {
	case created || err != nil && domain.CodeOf(err) != CodeNotFound:
		return contest, created, err
	case contest.viewerIsOrganizer() && bytes.Equal(contest.request, settings.digest()):
		return contest, false, nil
	case !now.Before(settings.ClosesAt):
		return Contest{}, false, invalid("closes_at", "must be in the future, and it is now %s", spellTime(now))
	}
	return Contest{}, false, domain.Errorf(CodeNameTaken, "the contest id %s is taken; choose another", domain.Quote(settings.ID))
}

// Check adds the faults that the settings have in themselves.
func (c *ContestSettings) Check(f *domain.Faults) {
	f.CheckID("id", domain.Canonical(c.ID))
	checkContestWords(f, c.Title, c.Description)
	f.CheckRange("rounds", c.Rounds, 1, maxContestRounds)
	f.CheckRange("attempts", c.Attempts, 1, maxContestAttempts)
	if !c.ClosesAt.After(c.OpensAt) {
		f.Add("closes_at", "must be after opens_at")
	}
}

func checkContestWords(f *domain.Faults, title, description string) {
	f.CheckText("title", title, 0, domain.MaxTitleLength)
	f.CheckDescription("description", description)
}

// digest is stored, so it must not change.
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
	title, description := *cmp.Or(change.Title, new("")), *cmp.Or(change.Description, new(""))
	var f domain.Faults
	checkContestWords(&f, title, description)
	if err := f.Err(); err != nil {
		return Contest{}, err
	}
	if err := takeStorage(ctx, smallRowBytes+len(title)+len(description)); err != nil {
		return Contest{}, err
	}
	mode := shared // new words need not hold up moves
	if change.ClosesAt != nil {
		mode = alone
	}
	err := s.asOrganizerWith(ctx, id, organizer, mode, func(tx pgx.Tx, c *Contest) error {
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

// wouldMove is false if both times have passed, which makes "close now" safe to repeat.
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
	// An extension that is overtaken goes, or it would come back unseen with an earlier deadline.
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

// lastDeadlineOfContest is the last_deadline that the contest c should have.
const lastDeadlineOfContest = `greatest(c.closes_at, (select max(closes_at) from contest_entrants where contest_id = c.id and closes_at is not null))`

func updateLastDeadline(ctx context.Context, tx pgx.Tx, c *Contest) error {
	_, err := tx.Exec(ctx, `update contests c set last_deadline = `+lastDeadlineOfContest+` where id = $1`, c.ID)
	return err
}

// asOrganizer runs work on a contest while no move is in flight.
func (s *Store) asOrganizer(ctx context.Context, id string, caller uuid.UUID, work func(pgx.Tx, *Contest) error) error {
	return s.asOrganizerWith(ctx, id, caller, alone, work)
}

func (s *Store) asOrganizerWith(ctx context.Context, id string, caller uuid.UUID, mode lockMode, work func(pgx.Tx, *Contest) error) error {
	// Asking first keeps a stranger from holding up the contest's moves.
	if _, err := s.organizedContest(ctx, id, caller); err != nil {
		return err
	}
	return s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := lockContest(ctx, tx, id, mode); err != nil {
			return err
		}
		contest, err := readContest(ctx, tx, id, caller)
		if err = cmp.Or(err, contest.checkOrganizer()); err != nil {
			return err
		}
		return work(tx, &contest)
	})
}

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

// SetContestOrganizer gives a contest to a player, for an operator.
func (s *Store) SetContestOrganizer(ctx context.Context, id string, organizer uuid.UUID) error {
	return s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := cmp.Or(keepPlayer(ctx, tx, organizer), lockContest(ctx, tx, id, alone)); err != nil {
			return err
		}
		contest, err := readContest(ctx, tx, id, organizer)
		if err != nil {
			return err
		}
		if contest.Me != nil {
			return domain.Errorf(CodeForbidden, "%s is an entrant in the contest %s, and so cannot organize it", domain.Quote(contest.Me.Player), domain.Quote(contest.ID))
		}
		_, err = tx.Exec(ctx, `update contests set organizer_id = $2 where id = $1`, contest.ID, organizer)
		return err
	})
}

// SetContestHidden makes a contest not found, or found again, for an operator. It
// reports false if it already was.
func (s *Store) SetContestHidden(ctx context.Context, id string, hidden bool) (changed bool, err error) {
	found, err := collect(ctx, s.pool, pgx.RowTo[bool], `
		with changed as (
			update contests set hidden_at = case when $2::bool then now() end
			where id = $1 and deleted_at is null and (hidden_at is not null) <> $2 returning id
		)
		select exists (table changed) from contests where id = $1 and deleted_at is null`, contestKey(id), hidden)
	if err != nil {
		return false, fmt.Errorf("hiding a contest: %w", err)
	}
	if len(found) == 0 {
		return false, noSuchContest(id)
	}
	return found[0], nil
}

// keepPlayer holds off a player's deletion until the transaction ends.
func keepPlayer(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	locked, err := collectInIndexOrder(ctx, tx, pgx.RowTo[bool], `select true from players where id = $1 and deleted_at is null for key share`, id)
	if err == nil && len(locked) == 0 {
		return playerDeleted()
	}
	return err
}

// invalid refuses one field.
func invalid(field, format string, args ...any) error {
	var f domain.Faults
	f.Add(field, format, args...)
	return f.Err()
}
