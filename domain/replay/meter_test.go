package replay_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain/replay"
)

func TestAFalseReplayIsPaidForAsItIsPlayed(t *testing.T) {
	t.Parallel()
	const hits = 1_000_000 // each of 1,000 stings is reflected to every bee
	file, err := replay.Parse([]byte(`{"format": 1, "ruleset": "modern-1", "seed": 1, "turns": 1, "result": {"status": "won", "score": 1},
		"moves": [{"ant_type": "odd", "place": "0_0"}],
		"definition": {"tunnels": ["."], "waves": [{"turn": 0, "count": 1000, "armor": 1000}],
			"custom_ants": [{"id": "odd", "food_cost": 0, "armor": 1000, "reflect": true}]}}`))
	require.NoError(t, err)

	var payments []int
	_, _, err = file.PlayMetered(func(actions int) error {
		payments = append(payments, actions)
		return nil
	})
	require.ErrorContains(t, err, "result")
	require.Len(t, payments, 3, "the board, the move and the turn")
	assert.Greater(t, payments[0], 10_000, "a crowd is heavy work before its first turn")
	assert.Greater(t, payments[2], hits)

	overBudget := errors.New("over budget")
	for allowed := range payments {
		_, _, err := file.PlayMetered(func(int) error {
			if allowed--; allowed < 0 {
				return overBudget
			}
			return nil
		})
		require.ErrorIs(t, err, overBudget)
		assert.Equal(t, -1, allowed, "it stops at the first refusal")
	}
}
