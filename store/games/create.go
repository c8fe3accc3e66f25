package games

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/gamelog"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/scenarios"
)

// MaxTurnSeconds is the longest turn that a timed game may have.
const MaxTurnSeconds = 86_400

// A NewGame describes a game to create.
type NewGame struct {
	PlayerID   uuid.UUID
	Scenario   *domain.Scenario
	ScenarioID string // empty for an inline definition
	// Seed is chosen by the store if it is empty, and a game on a named scenario
	// is then ranked, unless that is a daily challenge's.
	Seed        string
	TurnSeconds int
	// Events are played at once, for a fork or an import. They need a Seed.
	Events     []domain.Event
	ForkedFrom uuid.UUID // zero unless it is a fork
	Imported   bool
	Key        *IdempotencyKey

	Round gate.Round // only for [Store.CreateIn]
}

// NewSeed returns 128 random bits in hex.
func NewSeed() string {
	var bits [16]byte
	_, _ = rand.Read(bits[:]) // it never fails
	return hex.EncodeToString(bits[:])
}

// Create stores a new game.
func (s *Store) Create(ctx context.Context, request NewGame) (Update, error) {
	update, err := s.create(ctx, request, func(rows *gamelog.Append) (gamelog.Result, error) {
		result, err := s.committer.Write(ctx, rows)
		if pg.WasRejected(err) { // perhaps for the sake of another game in the commit
			return s.committer.WriteAlone(ctx, rows)
		}
		return result, err
	})
	if err == nil {
		s.Remember(update.Game)
	}
	return update, err
}

// CreateIn stores a new game in the caller's transaction. Once that has committed, the
// caller should pass the game to [Store.Remember].
func (s *Store) CreateIn(ctx context.Context, tx pgx.Tx, request NewGame) (Update, error) {
	return s.create(ctx, request, func(rows *gamelog.Append) (gamelog.Result, error) { return gamelog.WriteIn(ctx, tx, rows) })
}

func (s *Store) create(ctx context.Context, request NewGame, write func(*gamelog.Append) (gamelog.Result, error)) (Update, error) {
	update, err := s.draftNewGame(ctx, request)
	if err != nil {
		return Update{}, err
	}
	rows := appendOf(nil, update.Game, request.Key)
	if err := meter.TakeStorage(ctx, storageOf(nil, update.Game, rows)); err != nil {
		return Update{}, err
	}
	result, err := write(rows)
	switch {
	case pg.Violates(err, "games_player_id_fkey"):
		return Update{}, accounts.PlayerDeleted()
	case err != nil:
		return Update{}, fmt.Errorf("creating a game: %w", err)
	case !result.Made:
		return Update{}, request.Key.reused()
	case result.Player == "":
		return Update{}, accounts.PlayerDeleted()
	}
	update.Game.setLabels(result.Labels)
	return update, nil
}

func (s *Store) draftNewGame(ctx context.Context, request NewGame) (Update, error) {
	now := s.db.Now() // before the id is drawn, so that the time in the id is no earlier
	game := &Game{
		Summary: Summary{
			ID: pg.NewID(), PlayerID: request.PlayerID, Ruleset: request.Scenario.Ruleset(), ScenarioID: request.ScenarioID,
			ForkedFrom: request.ForkedFrom, Imported: request.Imported, TurnSeconds: request.TurnSeconds, Round: request.Round, seed: request.Seed,
		},
		size: meter.SizeOf(request.Scenario),
	}
	if game.seed == "" {
		game.seed, game.Ranked = NewSeed(), request.ScenarioID != "" && !scenarios.IsDaily(request.ScenarioID)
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
	if err := meter.Spend(ctx, game.boardActions()+draft.update.Events[0].describingActions()); err != nil {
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
