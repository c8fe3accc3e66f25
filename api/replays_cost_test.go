package api

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain/replay"
)

// An import is paid for before it is played, since a false one is refused only afterwards.
func TestAnImportsPriceCoversItsReflections(t *testing.T) {
	t.Parallel()
	file, err := replay.Parse([]byte(`{"format": 1, "ruleset": "modern-1", "seed": 1, "turns": 1, "moves": [{"ant_type": "mirror", "place": "0_0"}],
		"definition": {"tunnels": ["."], "waves": [{"turn": 0, "count": 1000, "armor": 1000}],
			"custom_ants": [{"id": "mirror", "food_cost": 0, "armor": 1000, "reflect": true}]}}`))
	require.NoError(t, err)
	game, _, err := file.Play()
	require.NoError(t, err)
	require.Greater(t, game.Actions(), 1_000_000)
	assert.GreaterOrEqual(t, mostActionsToPlay(file), game.Actions())
}
