package accounts

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/store/codes"
)

// RetireName gives a player another name, made up if it is nil, and keeps everyone
// from taking the old one. A retired name can be given out again only in this way.
func (s *Store) RetireName(ctx context.Context, playerID uuid.UUID, newName *string) (before, after Player, err error) {
	name := guestName()
	if newName != nil {
		if name, err = cleanName(*newName); err != nil {
			return Player{}, Player{}, err
		}
	}
	err = s.db.InTransaction(ctx, func(tx pgx.Tx) (err error) {
		if before, err = onePlayer(ctx, tx, noSuchPlayer(playerID.String()), selectPlayer+` for update`, playerID); err != nil {
			return err
		}
		if NameKey(name) == NameKey(before.Name) {
			return codes.InvalidField("name", "must differ from the old one in more than case")
		}
		_, err = tx.Exec(ctx, `
			with freed as (delete from retired_names where name_key = $2)
			insert into retired_names values ($1) on conflict do nothing`, NameKey(before.Name), NameKey(name))
		if err != nil {
			return err
		}
		after, err = setName(ctx, tx, playerID, name)
		return err
	})
	return before, after, err
}

// SetMayInvite says whether the codes of a player's rosters let new players onto a server that
// is closed to strangers.
func (s *Store) SetMayInvite(ctx context.Context, playerID uuid.UUID, may bool) error {
	_, err := s.db.Exec(ctx, `update players set may_invite = $2 where id = $1`, playerID, may)
	return err
}
