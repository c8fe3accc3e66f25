package games

import (
	"context"
	"fmt"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/meter"
)

// A change that draws on a hidden seed and is then not committed must tell its player
// nothing of the draws: not by its answer, by what it leaves of a budget, or by its time.
// So its turns are admitted and paid for at an estimate, nothing can stop them once they
// have begun, and the true cost is settled only after the commit.

const (
	maxProbedGames = 100_000
	// maxEstimate is about what the largest games cost from start to end.
	maxEstimate = 1_000_000
)

func (g *Game) drawsInSecret(change Change) bool {
	return change.Turns > 0 && g.Status == domain.Active && g.Seed() == ""
}

// estimateTurns prices turns from the board alone. The square is for beams.
func (g *Game) estimateTurns(turns int) int {
	insects := g.state.InsectCount()
	return min(turns*(meter.ActionsPerStoredEvent+insects*(meter.ActionsPerOutcome+insects/16)), maxEstimate)
}

// refuseBeforeDrawing finds the refusals that would otherwise come after the play, and so
// take a time that depends on it. It returns the game as it is stored.
//
// That takes reads, which an ordinary move is spared. One turn is too quick to time in one
// try, so it is checked only in a game where a try has been refused already.
func (s *Store) refuseBeforeDrawing(ctx context.Context, known *Game, change Change) (*Game, error) {
	if _, probed := s.probedGames.GetIfPresent(known.ID); !probed && change.Turns == 1 {
		return known, nil
	}
	if change.Key != nil {
		var used bool
		err := s.db.QueryRow(ctx, `select exists (select from idempotency_keys where player_id = $1 and key = $2)`, change.PlayerID, change.Key.Name).Scan(&used)
		if err != nil {
			return nil, fmt.Errorf("looking up an idempotency key: %w", err)
		}
		if used {
			return nil, change.Key.reused()
		}
	}
	current, err := s.loadLatest(ctx, s.db, known.ID, known)
	if err != nil {
		return nil, err
	}
	return current, contestRefusal(ctx, s.db, current)
}
