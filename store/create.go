package store

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/gamelog"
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
	Events     []domain.Event
	ForkedFrom uuid.UUID // zero unless it is a fork
	Key        *Key

	round Round
}

// NewSeed returns 128 random bits in hex.
func NewSeed() string {
	var bits [16]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return hex.EncodeToString(bits[:])
}

// CreateGame stores a new game.
func (s *Store) CreateGame(ctx context.Context, request NewGame) (Update, error) {
	update, err := s.draftNewGame(ctx, request)
	if err != nil {
		return Update{}, err
	}
	game := update.Game

	rows := appendOf(nil, game, request.Key)
	if err := takeStorage(ctx, storageOf(nil, game, rows)); err != nil {
		return Update{}, err
	}
	result, err := s.committer.Write(ctx, rows)
	if wasRejected(err) { // perhaps for the sake of another game in the commit
		result, err = gamelog.WriteAlone(ctx, s.pool, rows)
	}
	switch {
	case violates(err, "games_player_id_fkey"):
		return Update{}, playerDeleted()
	case err != nil:
		return Update{}, fmt.Errorf("creating a game: %w", err)
	case !result.Made:
		return Update{}, request.Key.reused()
	case result.Player == "":
		return Update{}, playerDeleted()
	}
	game.setLabels(result.Labels)
	s.publish(game)
	return update, nil
}

func (s *Store) draftNewGame(ctx context.Context, request NewGame) (Update, error) {
	now := s.now() // before the id is drawn, so that the time in the id is no earlier
	game := &Game{
		Summary: Summary{
			ID: newID(), PlayerID: request.PlayerID, Ruleset: request.Scenario.Ruleset(), ScenarioID: request.ScenarioID,
			ForkedFrom: request.ForkedFrom, TurnSeconds: request.TurnSeconds, Round: request.round, seed: request.Seed,
		},
		size: sizeOf(request.Scenario),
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

	draft := Draft{ctx: ctx, update: Update{Game: game}, now: now}
	created := newRecord(nil, domain.Event{Type: domain.GameCreated}, draft.now.UnixMilli(), false)
	draft.update.add(created.describe(1, 0, game.begin(request.Scenario, created)))
	if err := Spend(ctx, game.boardActions()+draft.update.Events[0].describingActions()); err != nil {
		return Update{}, err
	}
	for _, event := range request.Events {
		if err := draft.Apply(event); err != nil {
			return Update{}, err
		}
	}
	game.updateChecksum()
	return draft.update, nil
}
