package steps

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/antsvsbees/ants/api/internal/grid"
	"github.com/antsvsbees/ants/api/internal/simulation"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/meter"
	"github.com/antsvsbees/ants/store/scenarios"
)

const (
	maxAnswerBytes = 16 << 20
	// eagerBytes is how much of an answer is written before all of it is known to fit.
	eagerBytes = 1 << 20
	answerEnd  = "]}\n"

	// Writing a result costs an action for so many of its bytes.
	resultBytesPerAction = 24
)

// An answer collects results. Past eagerBytes it only measures them and keeps their
// states, so that one which is too large is refused without having been built.
type answer struct {
	scenario *domain.Scenario
	view     string
	grid     *grid.Grid // nil in other views
	budget   *budget

	written  []byte
	deferred []deferredResult
	size     int          // of the whole answer, deferred results included
	scratch  bytes.Buffer // the latest result
	drawn    []byte       // its grid or mask
}

type deferredResult struct {
	saved   []byte
	refused int
}

func newAnswer(batch Batch, budget *budget) *answer {
	a := &answer{scenario: batch.Scenario, view: cmp.Or(domain.Canonical(batch.View), wire.BoardView), budget: budget}
	head := wire.Steps{Items: []wire.StepResult{}}
	if batch.Describe {
		head.Scenario = new(wire.NewScenario(batch.Site, scenarios.Scenario{Scenario: a.scenario}))
	}
	if a.view == wire.GridView {
		a.grid = grid.New(a.scenario)
		head.Layout = &a.grid.Layout
	}
	a.written, _ = json.Marshal(head) // it holds only numbers and strings
	a.written = bytes.TrimSuffix(a.written, []byte("]}"))
	a.size = len(a.written) + len(answerEnd)
	return a
}

func (a *answer) add(game *domain.Game, refused int) error {
	saved := game.Save()
	result := a.encode(game, saved, refused, a.budget.done == 0)
	if err := a.budget.spend(len(result) / resultBytesPerAction); err != nil {
		return err
	}
	switch a.size += len(result); {
	case a.size > maxAnswerBytes:
		return domain.Errorf(simulation.CodeTooMuchWork,
			"the answer would pass %d bytes after %d of %d items; ask for fewer, or for a smaller view", maxAnswerBytes, a.budget.done, a.budget.items)
	case a.size > eagerBytes && a.budget.done > 0:
		a.deferred = append(a.deferred, deferredResult{saved, refused})
	default:
		if a.budget.done == 0 { // the others are likely to be about as long
			a.written = slices.Grow(a.written, min(eagerBytes, len(result)*a.budget.items*9/8))
		}
		a.written = append(a.written, result...)
	}
	return nil
}

// encode returns a result as an item of the list. It is valid until the next call.
func (a *answer) encode(game *domain.Game, saved []byte, refused int, first bool) []byte {
	result := wire.StepResult{
		State: wire.StateEncoding.EncodeToString(saved), Status: game.Status(), EndReason: string(game.EndReason()),
		Turn: game.Turn(), Food: game.Food(), Score: game.Score(), RefusedMoves: refused,
	}
	switch a.view {
	case wire.BoardView:
		hive, queen, places := wire.NewBoard(game.Position())
		result.Hive, result.Queen, result.Places = &hive, &queen, places
	case wire.GridView:
		a.drawn = a.grid.AppendCells(a.drawn[:0], game)
		result.Grid = base64.StdEncoding.EncodeToString(a.drawn)
		a.drawn = a.grid.AppendMask(a.drawn[:0], game)
		result.Mask = base64.StdEncoding.EncodeToString(a.drawn)
	}
	a.scratch.Reset()
	if !first {
		a.scratch.WriteByte(',')
	}
	_ = wire.Encode(&a.scratch, result) // it holds only numbers and strings
	return bytes.TrimSuffix(a.scratch.Bytes(), []byte("\n"))
}

func (a *answer) finish() ([]byte, error) {
	// The deferred results are encoded a second time. One charge for all of them keeps the
	// batch from waiting in the fair queue while it holds a half-built answer.
	missing := a.size - len(a.written)
	if err := meter.Spend(a.budget.ctx, missing/resultBytesPerAction); err != nil {
		return nil, err
	}
	a.written = slices.Grow(a.written, missing)
	for _, result := range a.deferred {
		game, err := domain.Restore(a.scenario, result.saved)
		if err != nil {
			return nil, fmt.Errorf("restoring a state that was just saved: %v", err) //nolint:errorlint // it is our fault, not a refusal
		}
		a.written = append(a.written, a.encode(game, result.saved, result.refused, false)...)
	}
	return append(a.written, answerEnd...), nil
}
