// Package simulation plays a fixed plan of moves, or the built-in bot, over many seeds.
package simulation

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/meter"
)

// Budget is the work that one simulation may do, in insects' actions. Each turn
// and each move costs one, and one more for each insect in the colony. In a modern
// game each hit costs one as well.
const Budget = 20_000_000

// refusalCost is what a refused move costs besides, for wording the refusal.
const refusalCost = 10

// What the meter is charged to begin a run.
const (
	seedingCost          = 30
	bytesCopiedPerAction = 64
)

// CodeTooMuchWork refuses a simulation, or a batch of steps, that is over its budget.
const CodeTooMuchWork domain.Code = "too_much_work"

// A Plan is what to simulate.
type Plan struct {
	// Start returns the position to play from, with the chance of a seed.
	Start func(seed string) *domain.Game
	Moves []replay.Move
	Bot   bool // in place of Moves
	Runs  int
	Seed  string
}

// Run plays the plan, on the context's meter. It stops early if ctx ends. Nobody can tell
// beforehand what the bot will cost, so it plays as many of the runs as fit.
func Run(ctx context.Context, plan Plan) (wire.Simulation, error) {
	first := plan.Start(plan.Seed)
	// Turns are charged after they are played, and one in a crowded game can be a million
	// hits. Charging an action for each byte sends such a game to the fair queue first.
	if err := meter.Spend(ctx, first.Size()); err != nil {
		return wire.Simulation{}, err
	}
	play, err := plan.player(ctx, first)
	if err != nil {
		return wire.Simulation{}, err
	}
	simulation, total := wire.Simulation{}, 0
	for number := range plan.Runs {
		if err := ctx.Err(); err != nil {
			return wire.Simulation{}, err
		}
		seed := runSeed(plan.Seed, number)
		game := plan.Start(seed)
		refused, err := play(ctx, game)
		if budget, ranOut := errors.AsType[overBudgetError](err); ranOut {
			if plan.Bot && number > 0 {
				break
			}
			err = domain.Errorf(CodeTooMuchWork, "%v after %d of %d runs; ask for fewer, or on a smaller scenario", budget, number, plan.Runs)
		}
		if err != nil {
			return wire.Simulation{}, err
		}
		simulation.Results = append(simulation.Results, wire.Run{
			Seed: seed, Status: game.Status(), Turn: game.Turn(), Score: game.Score(), RefusedMoves: refused,
		})
		if total += game.Score(); game.Status() == domain.Won {
			simulation.Wins++
		}
	}
	simulation.Runs = len(simulation.Results)
	simulation.MeanScore = float64(total) / float64(simulation.Runs)
	return simulation, nil
}

// A playFunc plays a game to its end, and returns how many moves were refused.
type playFunc func(context.Context, *domain.Game) (refused int, err error)

func (p Plan) player(ctx context.Context, start *domain.Game) (playFunc, error) {
	if p.Bot {
		return newBotPlayer(ctx, start.Scenario()), nil
	}
	player, err := newPlayer(start, p.Moves)
	return player.play, err
}

// overBudgetError is the budget that a player has run out of.
type overBudgetError int

func (b overBudgetError) Error() string {
	return fmt.Sprintf("the budget of %d insects' actions ran out", int(b))
}

func runSeed(seed string, number int) string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d:%s", number, seed))
	return hex.EncodeToString(digest[:16])
}

type plannedMove struct {
	turn   int
	event  domain.Event
	missed bool // its turn was over before the start
}

type player struct {
	moves []plannedMove
	work  int // as Budget counts it
}

// newPlayer sorts the moves by turn, and refuses a name that the scenario does not have.
func newPlayer(start *domain.Game, moves []replay.Move) (*player, error) {
	planned := make([]plannedMove, len(moves))
	for i, move := range moves {
		event, err := start.Scenario().Resolve(move.Event())
		if err != nil {
			return nil, domain.AtMove(i, err)
		}
		turn := optional.ValueOr(move.Turn, start.Turn())
		planned[i] = plannedMove{turn: turn, event: event, missed: turn < start.Turn()}
	}
	slices.SortStableFunc(planned, func(a, b plannedMove) int { return cmp.Compare(a.turn, b.turn) })
	return &player{moves: planned}, nil
}

// play plays a game to its end and returns how many moves were refused. One game
// is short enough to finish before the budget is looked at. The meter is charged
// what the engine really does, and not by Budget's formula.
func (p *player) play(ctx context.Context, game *domain.Game) (refused int, err error) {
	if err := meter.Spend(ctx, seedingCost+game.Size()/bytesCopiedPerAction); err != nil {
		return 0, err
	}
	moves, hitsBefore := p.moves, game.Hits()
	for game.Status() == domain.Active {
		actionsBefore, refusedBefore := game.Actions(), refused
		cost := 1 + game.InsectCount()
		for ; len(moves) > 0 && moves[0].turn <= game.Turn() && game.Status() == domain.Active; moves = moves[1:] {
			if p.work += cost; moves[0].missed || game.Apply(moves[0].event) != nil {
				p.work += refusalCost
				refused++
			}
		}
		p.work += 1 + game.InsectCount()
		_ = game.Advance() // it is refused only if a move has ended the game
		if err := meter.Spend(ctx, game.Actions()-actionsBefore+refusalCost*(refused-refusedBefore)); err != nil {
			return 0, err
		}
	}
	if game.Scenario().Ruleset() != domain.Ruleset {
		p.work += game.Hits() - hitsBefore
	}
	if p.work > Budget {
		return 0, overBudgetError(Budget)
	}
	return refused, nil
}
