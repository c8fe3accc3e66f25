package steps_test

import (
	"context"
	"encoding/json"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/simulation"
	"github.com/antsvsbees/ants/api/internal/steps"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/domain/replay"
)

// swarm is a batch of new games whose boards each take about 40 kB.
func swarm(t *testing.T, view string, items, turns int) steps.Batch {
	t.Helper()
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: slices.Repeat([]string{strings.Repeat(".", 32)}, 2), Waves: []domain.Wave{{Count: 1000, Armor: 3}}, MaxTurns: 99,
	})
	require.NoError(t, err)
	return steps.Batch{Scenario: scenario, View: view, Items: newGames(items, turns)}
}

func newGames(count, turns int) []wire.Step {
	items := make([]wire.Step, count)
	for i := range items {
		items[i] = wire.Step{Seed: replay.Seed(strconv.Itoa(i)), Count: &turns}
	}
	return items
}

func results(tb testing.TB, batch steps.Batch) []wire.StepResult {
	tb.Helper()
	body, err := steps.Run(tb.Context(), batch)
	require.NoError(tb, err)
	var answer wire.Steps
	require.NoError(tb, json.Unmarshal(body, &answer))
	return answer.Items
}

func TestALargeAnswerHasWhatSmallOnesWould(t *testing.T) {
	t.Parallel()
	batch := swarm(t, wire.BoardView, 40, 1)
	batch.Items[39].Moves = []replay.Move{{Action: "remove", Place: "0_0"}}
	whole, items := results(t, batch), batch.Items
	require.Len(t, whole, len(items))
	for i := range items {
		batch.Items = items[i : i+1]
		require.Equal(t, results(t, batch)[0], whole[i])
	}
}

// It is not parallel, since it reads the whole process's memory.
func TestAnAnswerThatIsTooLargeIsRefusedWithoutBeingBuilt(t *testing.T) {
	ctx := &heapWatcher{Context: t.Context()}
	_, err := steps.Run(ctx, swarm(t, wire.BoardView, 1024, 0))
	assert.Equal(t, simulation.CodeTooMuchWork, domain.CodeOf(err))
	require.ErrorContains(t, err, "16777216 bytes")
	assert.Less(t, slices.Max(ctx.heap)-ctx.heap[0], uint64(6<<20))
	assert.Greater(t, len(ctx.heap), 8)
}

// A heapWatcher notes the live heap now and then, when it is asked between items whether to go on.
type heapWatcher struct {
	context.Context
	asked int
	heap  []uint64
}

func (w *heapWatcher) Err() error {
	if w.asked%40 == 0 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		w.heap = append(w.heap, stats.HeapAlloc)
	}
	w.asked++
	return nil
}

func TestABatchHasABudget(t *testing.T) {
	t.Parallel()
	_, err := steps.Run(t.Context(), swarm(t, wire.NoView, 1024, 99))
	assert.Equal(t, simulation.CodeTooMuchWork, domain.CodeOf(err))
	assert.ErrorContains(t, err, "20000000 insects' actions ran out")
}

func TestABatchStopsWhenItsContextEnds(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := steps.Run(ctx, swarm(t, wire.NoView, 1, 1))
	assert.ErrorIs(t, err, context.Canceled)
}

// BenchmarkRun steps 1,024 games that are under way, from their states.
func BenchmarkRun(b *testing.B) {
	full, err := domain.FindBuiltin("full")
	require.NoError(b, err)
	batch := steps.Batch{Scenario: full.Scenario, Items: newGames(1024, 7)}
	for i := range batch.Items {
		batch.Items[i].Moves = []replay.Move{{AntType: "harvester", Place: "0_0"}, {AntType: "harvester", Place: "1_0"}}
	}
	for i, result := range results(b, batch) {
		batch.Items[i] = wire.Step{State: &result.State, Moves: []replay.Move{{AntType: "thrower", Place: "2_0"}}}
	}
	for _, batch.View = range []string{wire.NoView, wire.GridView, wire.BoardView} {
		b.Run(batch.View, func(b *testing.B) {
			for b.Loop() {
				if _, err := steps.Run(b.Context(), batch); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(batch.Items)), "ns/item")
		})
	}
}
