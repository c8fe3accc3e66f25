package games

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
)

// keyLifetime is the promised 24 hours, and one for servers' clocks to differ.
const keyLifetime = 25 * time.Hour

// An IdempotencyKey is a player's name for one request. It is recorded
// with the request's events, and a second write with it is refused with
// [codes.KeyReused]. After any refusal, ask [Store.LookupIdempotencyKey] whether the request was
// a repeat.
type IdempotencyKey struct {
	Name    string
	Request [sha256.Size]byte // a digest of what is asked
}

// reused is the error for an append that was not made although nothing else could have
// stopped it. Without a key that would be a bug.
func (k *IdempotencyKey) reused() error {
	if k == nil {
		return errors.New("an append without a key failed under its game's lock")
	}
	return domain.Errorf(codes.KeyReused, "the idempotency key %s was used for a different request; use a new key for each", domain.Quote(k.Name))
}

// LookupIdempotencyKey returns what the request with a key did the first time. It reports
// false for an unused key, and refuses one that was used for another request.
func (s *Store) LookupIdempotencyKey(ctx context.Context, playerID uuid.UUID, key IdempotencyKey) (Update, bool, error) {
	var (
		same     bool
		gameID   uuid.UUID
		from, to int
	)
	err := s.db.QueryRow(ctx, `
		select request_sha256 = $3, game_id, from_version, to_version from idempotency_keys where player_id = $1 and key = $2`,
		playerID, key.Name, key.Request[:]).Scan(&same, &gameID, &from, &to)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return Update{}, false, nil
	case err != nil:
		return Update{}, false, fmt.Errorf("looking up an idempotency key: %w", err)
	case !same:
		return Update{}, false, key.reused()
	}

	if err := s.db.ConfirmDurable(ctx); err != nil {
		return Update{}, false, err
	}
	game, err := s.Get(ctx, gameID, playerID)
	if err != nil {
		return Update{}, false, err
	}
	update, err := s.History(game).repeat(ctx, from, to)
	return update, err == nil, err
}
