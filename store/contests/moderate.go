package contests

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/scenarios"
)

// SetOrganizer makes a player the organizer of a contest. It is for an operator.
func (s *Store) SetOrganizer(ctx context.Context, id string, organizer uuid.UUID) error {
	if scenarios.IsDaily(id) {
		return domain.Errorf(codes.Forbidden, "a daily challenge has no organizer; hide it if it must go")
	}
	return s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := accounts.BlockDeletion(ctx, tx, organizer); err != nil {
			return err
		}
		contest, err := lockAndReadContest(ctx, tx, id, organizer, gate.Alone)
		if err != nil {
			return err
		}
		if err := contest.checkNotEntrant(); err != nil || contest.Role == Organizer {
			return err
		}
		_, err = tx.Exec(ctx, `
			with promoted as (delete from contest_assistants where contest_id = $1 and player_id = $2),
			logged as (insert into contest_log (contest_id, action, member_id) values ($1, 'organizer', $2))
			update contests set organizer_id = $2 where id = $1`, contest.ID, organizer)
		return err
	})
}

// SetHidden hides a contest from everyone, or shows it again. Nothing is erased.
// It reports false if the contest was already so.
func (s *Store) SetHidden(ctx context.Context, id string, hidden bool) (changed bool, err error) {
	err = s.db.WriteRow(ctx, `
		with changed as (
			update contests set hidden_at = case when $2::bool then now() end
			where id = $1 and deleted_at is null and (hidden_at is not null) <> $2 returning id
		)
		select exists (table changed) from contests where id = $1 and deleted_at is null`, gate.ContestKey(id), hidden).Scan(&changed)
	if errors.Is(err, pgx.ErrNoRows) {
		return false, noSuchContest(id)
	}
	if err != nil {
		return false, fmt.Errorf("hiding a contest: %w", err)
	}
	return changed, nil
}
