package store

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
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

// Player returns the player that a token stands for.
func (s *Store) Player(ctx context.Context, id uuid.UUID) (Player, error) {
	return onePlayer(ctx, s.pool, playerDeleted(), selectPlayer, id)
}

// PlayerNamed returns the player with a name, in any case or Unicode form, or with
// an id.
func (s *Store) PlayerNamed(ctx context.Context, name string) (Player, error) {
	return onePlayer(ctx, s.pool, noSuchPlayer(name), `select `+playerColumns+` from players where id = (`+playerIs(name, "$1")+`)`, playerKey(name))
}

// playerIs is SQL for the id of the player with a name or an id. The given parameter,
// such as $1, must hold the [playerKey] of the same text.
func playerIs(nameOrID, parameter string) string {
	if isPlayerID(nameOrID) {
		return `select id from players where id = ` + parameter + `::text::uuid and removed_at is null`
	}
	return `select id from players where name_key = ` + parameter
}

func playerKey(nameOrID string) string {
	if isPlayerID(nameOrID) {
		return strings.TrimSpace(nameOrID)
	}
	return nameKey(nameOrID)
}

// isPlayerID accepts only the form with dashes, which is too long to be a name.
func isPlayerID(text string) bool {
	text = strings.TrimSpace(text)
	return len(text) == len(uuid.Nil.String()) && uuid.Validate(text) == nil
}

// RenamePlayer changes a player's name, wherever it is shown.
func (s *Store) RenamePlayer(ctx context.Context, id uuid.UUID, name string) (Player, error) {
	name, err := cleanName(name)
	if err != nil {
		return Player{}, err
	}
	if err := takeStorage(ctx, smallRowBytes); err != nil {
		return Player{}, err
	}
	return setName(ctx, s.pool, id, name)
}

func setName(ctx context.Context, q querier, id uuid.UUID, name string) (Player, error) {
	player, err := onePlayer(ctx, q, playerDeleted(), `
		update players set name = $2, name_key = $3 where id = $1 and removed_at is null returning `+playerColumns, id, name, nameKey(name))
	if sqlState(err) == uniqueViolation {
		return Player{}, nameTaken(name)
	}
	return player, err
}

// lockPlayer takes the lock that guards a player's tokens, entries and counts.
// Locks are taken in one order: games, then their player, then score counts.
func lockPlayer(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	_, err := onePlayer(ctx, tx, playerDeleted(), selectPlayer+` for no key update`, id)
	return err
}

// blockDeletion keeps a player from being deleted until the transaction ends.
func blockDeletion(ctx context.Context, tx pgx.Tx, id uuid.UUID) error {
	locked, err := collectInIndexOrder(ctx, tx, pgx.RowTo[bool], `select true from players where id = $1 and removed_at is null for key share`, id)
	if err == nil && len(locked) == 0 {
		return playerDeleted()
	}
	return err
}

func onePlayer(ctx context.Context, q querier, ifNone error, sql string, args ...any) (Player, error) {
	rows, _ := q.Query(ctx, sql, args...) // CollectOneRow reports the error
	player, err := pgx.CollectOneRow(rows, pgx.RowToStructByPos[Player])
	if errors.Is(err, pgx.ErrNoRows) {
		return Player{}, ifNone
	}
	return player, err
}

func nameTaken(name string) error {
	return domain.Errorf(CodeNameTaken, "the name %s is taken; choose another", domain.Quote(name))
}
