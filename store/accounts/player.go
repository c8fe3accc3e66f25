package accounts

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
)

// A Player is an account. The id is its identity; the name can change.
type Player struct {
	ID            uuid.UUID
	Name          string
	CreatedAt     time.Time
	GamesFinished int // ranked games only
	GamesWon      int
}

const (
	playerColumns = `id, name, created_at, games_finished, games_won`
	selectPlayer  = `select ` + playerColumns + ` from players where id = $1 and removed_at is null`
)

// GetPlayer returns the player that a token stands for.
func (s *Store) GetPlayer(ctx context.Context, id uuid.UUID) (Player, error) {
	return onePlayer(ctx, s.db, PlayerDeleted(), selectPlayer, id)
}

// FindPlayer returns the player with a name, in any case or Unicode form, or with
// an id.
func (s *Store) FindPlayer(ctx context.Context, name string) (Player, error) {
	return onePlayer(ctx, s.db, noSuchPlayer(name), `select `+playerColumns+` from players where id = (`+PlayerIDSQL(name, "$1")+`)`, PlayerKey(name))
}

// PlayerIDSQL is SQL for the id of the player with a name or an id. The given parameter,
// such as $1, must hold the [PlayerKey] of the same text.
func PlayerIDSQL(nameOrID, parameter string) string {
	if IsPlayerID(nameOrID) {
		return `select id from players where id = ` + parameter + `::text::uuid and removed_at is null`
	}
	return `select id from players where name_key = ` + parameter
}

// PlayerKey returns a name or an id as it is stored.
func PlayerKey(nameOrID string) string {
	if IsPlayerID(nameOrID) {
		return strings.TrimSpace(nameOrID)
	}
	return NameKey(nameOrID)
}

// IsPlayerID accepts only the form with dashes, which is too long to be a name.
func IsPlayerID(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) == len(uuid.Nil.String()) && uuid.Validate(text) == nil
}

// Rename changes a player's name, wherever it is shown.
func (s *Store) Rename(ctx context.Context, id uuid.UUID, name string) (Player, error) {
	name, err := cleanName(name)
	if err != nil {
		return Player{}, err
	}
	if err := meter.TakeStorage(ctx, meter.SmallRowBytes); err != nil {
		return Player{}, err
	}
	var player Player
	err = s.db.InTransaction(ctx, func(tx pgx.Tx) (err error) {
		player, err = setName(ctx, tx, id, name)
		return err
	})
	return player, err
}

func setName(ctx context.Context, tx pgx.Tx, id uuid.UUID, name string) (Player, error) {
	player, err := onePlayer(ctx, tx, PlayerDeleted(), `
		update players set name = $2, name_key = $3 where id = $1 and removed_at is null returning `+playerColumns, id, name, NameKey(name))
	if pg.SQLState(err) == pg.UniqueViolation {
		return Player{}, nameTaken(name)
	}
	return player, err
}

// LockPlayer takes the lock that guards a player's tokens, entries and counts.
// Locks are taken in one order: games, then their player, then score counts.
func LockPlayer(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	_, err := onePlayer(ctx, tx, PlayerDeleted(), selectPlayer+` for no key update`, id)
	return err
}

// BlockDeletion keeps a player from being deleted until the transaction ends.
func BlockDeletion(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	locked, err := pg.CollectInIndexOrder(ctx, tx, pgx.RowTo[bool], `select true from players where id = $1 and removed_at is null for key share`, id)
	if err == nil && len(locked) == 0 {
		return PlayerDeleted()
	}
	return err
}

func onePlayer(ctx context.Context, q pg.Querier, ifNone error, sql string, args ...any) (Player, error) {
	rows, _ := q.Query(ctx, sql, args...) // CollectOneRow reports the error
	player, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Player])
	if errors.Is(err, pgx.ErrNoRows) {
		return Player{}, ifNone
	}
	return player, err
}

func nameTaken(name string) error {
	return domain.Errorf(codes.NameTaken, "the name %s is taken; choose another", domain.Quote(name))
}

func noSuchPlayer(nameOrID string) error {
	if IsPlayerID(nameOrID) {
		return domain.Errorf(codes.NotFound, "there is no player with the id %s", PlayerKey(nameOrID))
	}
	return domain.Errorf(codes.NotFound, "there is no player named %s", domain.Quote(nameOrID))
}

// PlayerDeleted refuses a caller whose token has outlived its player.
func PlayerDeleted() error {
	return domain.Errorf(codes.Unauthenticated, "this token's player has been deleted; sign up again")
}
