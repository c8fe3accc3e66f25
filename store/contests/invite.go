package contests

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/pg"
)

// CodesInvite reports whether a contest's codes let new players onto a server that is closed
// to strangers.
func (s *Store) CodesInvite(ctx context.Context, id string) (invite bool, err error) {
	err = s.db.QueryRow(ctx, `
		select exists (select from contests c join players p on p.id = c.organizer_id where c.id = $1 and p.may_invite and p.removed_at is null)`,
		gate.ContestKey(id)).Scan(&invite)
	return invite, err
}

// JoinByKey is [Store.Join] for a player whose sign-in vouches for a roster key, which stands
// in for that entrant's code. It never takes an entrant over.
func (s *Store) JoinByKey(ctx context.Context, id string, player uuid.UUID, key string) (Contest, error) {
	err := s.asParticipant(ctx, id, player, func(tx pgx.Tx, c *Contest) error {
		if err := c.checkNotStaff(); err != nil || !c.Roster || c.Me != nil {
			return err
		}
		return c.claimEntrant(ctx, tx, key)
	})
	if err != nil && !pg.Violates(err, "contest_entrants_by_player") { // another request of theirs was first
		return Contest{}, err
	}
	return s.Join(ctx, id, player, "")
}

func (c *Contest) claimEntrant(ctx context.Context, tx pgx.Tx, key string) error {
	var id uuid.UUID
	var joined bool
	err := tx.QueryRow(ctx, `
		select id, joined from contest_entrants where key_sha256 = $2`+onlyIfInContest+` for no key update`, c.ID, keyDigest(key)).Scan(&id, &joined)
	if errors.Is(err, pgx.ErrNoRows) {
		return domain.Errorf(codes.Forbidden, "%s is not on the roster of the contest %s; join with a code from its staff", domain.Quote(key), domain.Quote(c.ID))
	}
	if err != nil {
		return err
	}
	e, err := c.entrant(ctx, tx, id)
	switch {
	case err != nil || e.PlayerID == c.viewer:
		return err
	case joined:
		return domain.Errorf(codes.Forbidden, "another player has joined as %s; if that was you, play as them, or ask the staff for a new code", domain.Quote(key))
	}
	if err := c.checkMayBecome(&e, false); err != nil {
		return err
	}
	return c.seat(ctx, tx, id)
}
