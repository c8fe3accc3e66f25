package store

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
)

// MaxTurnSeconds is the longest turn that a timed game may have.
const MaxTurnSeconds = 86_400

// A NewGame describes a game to create.
type NewGame struct {
	PlayerID   uuid.UUID
	Scenario   *domain.Scenario
	ScenarioID string // empty for an inline definition
	// Seed is chosen by the store if it is empty, and a game on a named scenario
	// is then ranked.
	Seed        string
	TurnSeconds int
	// Events are played at once, for a fork or an import. They need a Seed.
	Events []domain.Event
	Key    *Key
}

// NewSeed returns 128 random bits in hex.
func NewSeed() string {
	var bits [16]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return hex.EncodeToString(bits[:])
}

// CreateGame stores a new game.
func (s *Store) CreateGame(ctx context.Context, request NewGame) (Update, error) {
	update, err := s.draftNewGame(request)
	if err != nil {
		return Update{}, err
	}
	game := update.Game

	var batch pgx.Batch
	if key := request.Key; key != nil {
		batch.Queue(`insert into idempotency_keys (player_id, key, request_sha256, game_id, from_version, to_version, created_at)
			values ($1, $2, $3, $4, 0, $5, $6)`, game.PlayerID, key.Name, key.Request[:], game.ID, game.Version, game.CreatedAt)
	}
	batch.Queue(insertGame, rowOf(game).values()...)
	var events eventColumns
	events.add(game, 0)
	batch.Queue(`
		insert into events (game_id, version, type, at, data, checksum)
		select * from unnest($1::uuid[], $2::int[], $3::text[], $4::timestamptz[], $5::json[], $6::bigint[])`, events.values()...)
	var deleted bool
	batch.Queue(`select name, deleted_at is not null from players where id = $1`, game.PlayerID).
		QueryRow(func(row pgx.Row) error { return row.Scan(&game.Player, &deleted) })

	switch err := s.pool.SendBatch(ctx, &batch).Close(); {
	case sqlState(err) == uniqueViolation && request.Key != nil:
		return Update{}, request.Key.reused()
	case sqlState(err) == foreignKeyViolation, deleted:
		return Update{}, playerDeleted()
	case err != nil:
		return Update{}, fmt.Errorf("creating a game: %w", err)
	}
	s.publish(game)
	return update, nil
}

func (s *Store) draftNewGame(request NewGame) (Update, error) {
	game := &Game{
		Summary: Summary{
			ID: newID(), PlayerID: request.PlayerID, Ruleset: domain.Ruleset, ScenarioID: request.ScenarioID,
			TurnSeconds: request.TurnSeconds, seed: request.Seed,
		},
		scenarioBytes: scenarioBytes(request.Scenario),
	}
	if game.seed == "" {
		game.seed, game.Ranked = NewSeed(), request.ScenarioID != ""
	}
	var f domain.Faults
	f.CheckText("seed", request.Seed, min(1, len(request.Events)), domain.MaxSeedLength)
	f.CheckRange("turn_seconds", request.TurnSeconds, 0, MaxTurnSeconds)
	if err := f.Err(); err != nil {
		return Update{}, err
	}

	draft := Draft{update: Update{Game: game}, now: s.now()}
	created := &record{Event: domain.Event{Type: domain.GameCreated}, unixMilli: draft.now.UnixMilli()}
	draft.update.add(created.describe(1, 0, game.begin(request.Scenario, created)))
	for _, event := range request.Events {
		if err := draft.Apply(event); err != nil {
			return Update{}, err
		}
	}
	game.seal()
	return draft.update, nil
}
