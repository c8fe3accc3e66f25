package accounts

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// An Identity is a person, as an OpenID Connect provider vouches for them.
type Identity struct {
	Issuer, Subject string
	// RosterKey is the claim that rosters are matched on, if they have it. It can change.
	RosterKey string
}

// A SignIn is the player whom an identity leads to.
type SignIn struct {
	Player Player
	// Token is zero if the player is the one who was already present.
	Token Token
	// First says that the identity had no player until now.
	First bool
}

// SignIn finds an identity's player, and gives them a token with a label. An identity that has
// no player is linked to the one present, if there is one and they have no other, or else to a
// new one.
func (s *Store) SignIn(ctx context.Context, identity Identity, present uuid.UUID, label string) (result SignIn, err error) {
	if err := meter.TakeStorage(ctx, 2*meter.SmallRowBytes); err != nil {
		return SignIn{}, err
	}
	for {
		err = s.db.InTransaction(ctx, func(tx pgx.Tx) error {
			result, err = s.signIn(ctx, tx, identity, present, label)
			return err
		})
		// The next try sees a sign-in that was first, or makes up another name.
		if !pg.Violates(err, "identities_pkey") && !errors.Is(err, errSignUpConflict) {
			return result, err
		}
	}
}

func (s *Store) signIn(ctx context.Context, tx pgx.Tx, identity Identity, present uuid.UUID, label string) (result SignIn, err error) {
	var playerID uuid.UUID
	err = tx.QueryRow(ctx, `select player_id from identities where issuer = $1 and subject = $2`, identity.Issuer, identity.Subject).Scan(&playerID)
	if result.First = errors.Is(err, pgx.ErrNoRows); result.First {
		playerID, err = s.linkIdentity(ctx, tx, identity, present)
	}
	if err != nil {
		return SignIn{}, err
	}
	if result.Player, err = onePlayer(ctx, tx, PlayerDeleted(), selectPlayer+` for no key update`, playerID); err != nil {
		return SignIn{}, err
	}
	_, err = tx.Exec(ctx, `update identities set roster_key = $3 where issuer = $1 and subject = $2`, identity.Issuer, identity.Subject, identity.RosterKey)
	if err != nil || playerID == present {
		return result, err
	}
	result.Token = newToken(label, FullPowers, s.db.Now())
	return result, insertToken(ctx, tx, playerID, result.Token)
}

// linkIdentity gives an identity its player.
func (s *Store) linkIdentity(ctx context.Context, tx pgx.Tx, identity Identity, present uuid.UUID) (playerID uuid.UUID, err error) {
	link := func(playerID uuid.UUID) (bool, error) {
		tag, err := tx.Exec(ctx, `
			insert into identities (issuer, subject, player_id) values ($1, $2, $3) on conflict (player_id, issuer) do nothing`,
			identity.Issuer, identity.Subject, playerID)
		return tag.RowsAffected() > 0, err
	}
	if present != uuid.Nil {
		if err := LockPlayer(ctx, tx, present); err != nil {
			return uuid.Nil, err
		}
		if linked, err := link(present); linked || err != nil {
			return present, err
		}
	}
	playerID, name := pg.NewID(), guestName()
	tag, err := tx.Exec(ctx, `insert into players (id, name, name_key, created_at) values ($1, $2, $3, $4) on conflict (name_key) do nothing`,
		playerID, name, NameKey(name), s.db.Now())
	if err == nil && tag.RowsAffected() == 0 {
		err = errSignUpConflict
	}
	if err == nil {
		_, err = link(playerID)
	}
	return playerID, err
}

// FindIdentity returns a player's identity at a provider, or nil.
func (s *Store) FindIdentity(ctx context.Context, playerID uuid.UUID, issuer string) (*Identity, error) {
	found, err := pg.Collect(ctx, s.db, pgx.RowToAddrOfStructByPos[Identity], `
		select issuer, subject, roster_key from identities where player_id = $1 and issuer = $2`, playerID, issuer)
	if len(found) == 0 {
		return nil, err
	}
	return found[0], err
}

// UnlinkIdentities erases a player's identities, unless they are the last way in.
func (s *Store) UnlinkIdentities(ctx context.Context, playerID uuid.UUID) error {
	err := s.db.InTransaction(ctx, func(tx pgx.Tx) error {
		if err := LockPlayer(ctx, tx, playerID); err != nil {
			return err
		}
		tag, err := tx.Exec(ctx, `delete from identities where player_id = $1`, playerID)
		if err != nil || tag.RowsAffected() == 0 {
			return err
		}
		return requireWayIn(ctx, tx, playerID, "")
	})
	if err != nil {
		return fmt.Errorf("unlinking a sign-in: %w", err)
	}
	return nil
}

// requireWayIn fails if a player has neither a full token nor an identity at the issuer
// that the server signs in with.
func requireWayIn(ctx context.Context, tx pgx.Tx, playerID uuid.UUID, issuer string) error {
	var found bool
	err := tx.QueryRow(ctx, `
		select exists (select from tokens where player_id = $1 and `+isFullToken+`)
		    or exists (select from identities where player_id = $1 and issuer = $2)`, playerID, issuer).Scan(&found)
	if err == nil && !found {
		return domain.Errorf(codes.LastToken, "this is your last way in; first create another token with every scope and no expiry, or delete the account")
	}
	return err
}
