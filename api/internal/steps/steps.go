// Package steps plays a batch of positions that the client holds.
package steps

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/api/internal/simulation"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/optional"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/meter"
)

// What work costs besides the engine's own count, in the store's actions.
const (
	actionsPerItem    = 15
	actionsPerMove    = 2
	actionsPerRefusal = 10
	actionsPerLookup  = 2000 // of a stored game

	// A short state can stand for a large game, so an item and each of its turns also
	// pay for the game's size in memory.
	gameBytesPerAction     = 128
	gameBytesPerTurnAction = 1024
)

// A Batch is what to play.
type Batch struct {
	Scenario *domain.Scenario
	View     string
	Describe bool
	Site     string // where a described scenario's pictures are, if anywhere
	Items    []wire.Step
	// Store has the games that items may start from, if Caller may read them.
	Store  *store.Store
	Caller uuid.UUID
}

// Run plays a batch and returns the JSON of [wire.Steps]. It counts its work on the
// meter of ctx, and stops early if ctx ends.
func Run(ctx context.Context, batch Batch) ([]byte, error) {
	p := player{Batch: batch, budget: budget{ctx: ctx, items: len(batch.Items)}}
	answer := newAnswer(batch, &p.budget)
	for i := range batch.Items {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		game, refused, err := p.play(&batch.Items[i])
		if err != nil {
			return nil, err
		}
		if err := answer.add(game, refused); err != nil {
			return nil, err
		}
		p.done++
	}
	return answer.finish()
}

// A budget holds one batch to [simulation.Budget]. It knows how many items are done, so
// that a refusal can say how many would fit.
type budget struct {
	ctx         context.Context
	items, done int
	spent       int
}

// spend counts work against both the batch's budget and the caller's meter.
func (b *budget) spend(actions int) error {
	if err := b.count(actions); err != nil {
		return err
	}
	return meter.Spend(b.ctx, actions)
}

// count leaves out the meter, for work that the store has already charged to it.
func (b *budget) count(actions int) error {
	if b.spent += actions; b.spent > simulation.Budget {
		return domain.Errorf(simulation.CodeTooMuchWork,
			"the budget of %d insects' actions ran out after %d of %d items; ask for fewer items or turns", simulation.Budget, b.done, b.items)
	}
	return nil
}

type player struct {
	Batch
	budget
	stored *storedGame
}

func (p *player) play(item *wire.Step) (game *domain.Game, refused int, err error) {
	if game, err = p.start(item); err != nil {
		return nil, 0, err
	}
	if err := p.spend(actionsPerItem + game.Size()/gameBytesPerAction + game.InsectCount()); err != nil {
		return nil, 0, err
	}
	if item.Reseed != "" && game.Status() == domain.Active {
		game.Reseed(string(item.Reseed))
	}
	for i, move := range item.Moves {
		before, cost := game.Actions(), actionsPerMove
		if try(game, move) != nil {
			// A move may be too dear in one position and not in the next, but a wrong name is a mistake.
			if _, err := p.Scenario.Resolve(move.Event()); err != nil {
				return nil, 0, p.atItem(domain.AtMove(i, err))
			}
			refused, cost = refused+1, actionsPerRefusal
		}
		if err := p.spend(game.Actions() - before + cost); err != nil {
			return nil, 0, err
		}
	}
	for left := optional.ValueOr(item.Count, 1); left > 0 && game.Status() == domain.Active; left-- {
		before := game.Actions()
		_ = game.Advance() // an active game cannot refuse
		if err := p.spend(game.Actions() - before + game.Size()/gameBytesPerTurnAction); err != nil {
			return nil, 0, err
		}
	}
	return game, refused, nil
}

func try(game *domain.Game, move replay.Move) error {
	if move.Turn != nil {
		if err := game.CheckTurn(*move.Turn); err != nil {
			return err
		}
	}
	return game.Apply(move.Event())
}

// atItem puts the item that is being played in front of a refusal's message.
func (p *player) atItem(err error) error {
	if refusal, ok := errors.AsType[*domain.Error](err); ok {
		refusal.Message = fmt.Sprintf("items[%d].%s", p.done, refusal.Message)
	}
	return err
}
