package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
)

// SetScenarioHidden hides a published scenario from everyone, with its leaderboards,
// or shows it again. Nothing is erased. It reports false if the scenario was already so.
func (s *Store) SetScenarioHidden(ctx context.Context, id string, hidden bool) (changed bool, err error) {
	id = domain.Canonical(id)
	if _, builtin := builtinsByID()[id]; builtin {
		return false, domain.Errorf(CodeForbidden, "%s is built in; only a published scenario can be hidden", id)
	}
	err = s.pool.QueryRow(ctx, `
		with changed as (
			update scenarios set hidden_at = case when $2 then $3::timestamptz end where id = $1 and (hidden_at is not null) <> $2 returning id
		)
		select exists (select from changed) from scenarios where id = $1`, sendable(id), hidden, s.now()).Scan(&changed)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, domain.Errorf(CodeNotFound, "there is no published scenario %s", domain.Quote(id))
	}
	if err != nil {
		return false, fmt.Errorf("hiding or showing a scenario: %w", err)
	}
	return changed, nil
}

// SetContestOrganizer makes a player the organizer of a contest. It is for an operator.
func (s *Store) SetContestOrganizer(ctx context.Context, id string, organizer uuid.UUID) error {
	return s.inTransaction(ctx, func(tx pgx.Tx) error {
		if err := blockDeletion(ctx, tx, organizer); err != nil {
			return err
		}
		contest, err := lockAndReadContest(ctx, tx, id, organizer, alone)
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

// SetContestHidden hides a contest from everyone, or shows it again. Nothing is erased.
// It reports false if the contest was already so.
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

// RetireName gives a player another name, made up if it is nil, and keeps everyone
// from taking the old one. A retired name can be given out again only in this way.
func (s *Store) RetireName(ctx context.Context, playerID uuid.UUID, newName *string) (before, after Player, err error) {
	name := guestName()
	if newName != nil {
		if name, err = cleanName(*newName); err != nil {
			return Player{}, Player{}, err
		}
	}
	err = s.inTransaction(ctx, func(tx pgx.Tx) (err error) {
		if before, err = onePlayer(ctx, tx, noSuchPlayer(playerID.String()), selectPlayer+` for update`, playerID); err != nil {
			return err
		}
		if nameKey(name) == nameKey(before.Name) {
			return invalid("name", "must differ from the old one in more than case")
		}
		_, err = tx.Exec(ctx, `
			with freed as (delete from retired_names where name_key = $2)
			insert into retired_names values ($1) on conflict do nothing`, nameKey(before.Name), nameKey(name))
		if err != nil {
			return err
		}
		after, err = setName(ctx, tx, playerID, name)
		return err
	})
	return before, after, err
}
