package games

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/meter"
)

// A Summary is a game without its board. Times that do not apply are zero.
type Summary struct {
	ID         uuid.UUID
	PlayerID   uuid.UUID
	Player     string // the player's present name
	Ruleset    string
	ScenarioID string // empty for an inline definition
	// ScenarioTitle is the scenario's present title, if it has one to show.
	ScenarioTitle string
	Ranked        bool
	ForkedFrom    uuid.UUID  // zero unless it is a fork; that game may be gone
	Imported      bool       // whether it began as a replay file
	Round         gate.Round // zero unless it is in a contest

	Version        int // the number of events
	Status         domain.Status
	EndReason      domain.EndReason
	Turn           int
	MaxTurns       int
	Food           int
	FoodSpent      int
	BeesVanquished int
	Score          int

	TurnSeconds  int // 0 unless the game is timed
	TurnDeadline time.Time
	CreatedAt    time.Time
	UpdatedAt    time.Time
	FinishedAt   time.Time

	seed string
}

// Seed returns the seed, or "" while it is hidden: in any position of a ranked
// game but its last, and in all of a contest game's.
func (s *Summary) Seed() string {
	if s.Ranked && s.Status == domain.Active || s.InContest() {
		return ""
	}
	return s.seed
}

// SeedSHA256 returns the hex SHA-256 of the seed, hidden or not.
func (s *Summary) SeedSHA256() string {
	digest := sha256.Sum256([]byte(s.seed))
	return hex.EncodeToString(digest[:])
}

// A Game is a game as it stood at one version, with the log that led there. It
// is shared and never changes: do not write to its fields.
type Game struct {
	Summary
	state    *domain.Game
	last     *record
	checksum int64 // of state; set only at the last version of an append
	size     meter.ScenarioSize
	view     contestView
}

// Scenario returns the scenario that the game is played on.
func (g *Game) Scenario() *domain.Scenario { return g.state.Scenario() }

// Position returns the board.
func (g *Game) Position() domain.Position { return g.state.Position() }

// LegalMoves returns the moves that would be accepted.
func (g *Game) LegalMoves() []domain.LegalMove {
	if g.MovesBlocked() {
		return nil
	}
	return g.state.LegalMoves()
}

// Sandbox returns a copy of the position to play on, with the chance of the
// given seed in place of the game's own.
func (g *Game) Sandbox(seed string) *domain.Game {
	sandbox := g.state.Clone()
	sandbox.Reseed(seed)
	return sandbox
}

// begin resets a game to version 1. Its id, player, seed and settings stay.
func (g *Game) begin(scenario *domain.Scenario, created *record) []domain.Outcome {
	state, outcomes := domain.RecordNewGame(scenario, g.seed)
	g.state, g.last, g.Version, g.MaxTurns = state, created, 1, scenario.MaxTurns()
	g.CreatedAt, g.TurnDeadline, g.FinishedAt = created.time(), time.Time{}, time.Time{}
	g.summarize()
	return outcomes
}

// clone returns a copy, which may be changed until it is shared.
func (g *Game) clone() *Game {
	clone := *g
	clone.state = g.state.Clone()
	return &clone
}

// apply adds a record to a game that is not yet shared.
func (g *Game) apply(r *record) error {
	if err := g.state.Apply(r.Event); err != nil {
		return err
	}
	g.noteApplied(r)
	return nil
}

// applyAndDescribe is apply that also returns the event with its outcomes.
func (g *Game) applyAndDescribe(r *record) (Event, error) {
	turn := g.Turn
	outcomes, err := g.state.Record(r.Event)
	if err != nil {
		return Event{}, err
	}
	g.noteApplied(r)
	return r.describe(g.Version, turn, outcomes), nil
}

// noteApplied updates the summary after the engine has accepted a record.
func (g *Game) noteApplied(r *record) {
	g.last = r
	g.Version++
	g.summarize()
	switch {
	case g.Status != domain.Active:
		g.FinishedAt, g.TurnDeadline = g.UpdatedAt, time.Time{}
	case g.TurnSeconds > 0 && (r.Type == domain.TurnAdvanced || g.TurnDeadline.IsZero()):
		g.TurnDeadline = g.UpdatedAt.Add(time.Duration(g.TurnSeconds) * time.Second)
	}
}

func (g *Game) summarize() {
	state := g.state
	g.Status, g.EndReason, g.Turn, g.Score = state.Status(), state.EndReason(), state.Turn(), state.Score()
	g.Food, g.FoodSpent, g.BeesVanquished = state.Food(), state.FoodSpent(), state.BeesVanquished()
	g.UpdatedAt = g.last.time()
}

func (g *Game) updateChecksum() { g.checksum = int64(g.state.Checksum()) }
