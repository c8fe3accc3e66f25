package api

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain/replay"
)

// An import is paid for before it is played, since a false one is refused only afterwards.
func TestAnImportsPriceCoversItsHits(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		ruleset, wave, trait string
		ants, turns, atLeast int
	}{
		"reflections":   {"modern-1", `"turn": 0, "count": 1000, "armor": 1000`, `"reflect": true`, 1, 1, 1_000_000},
		"stings":        {"classic-1", `"turn": 0, "count": 9, "armor": 1`, `"watersafe": true`, 1, 100, 1800},
		"beams on ants": {"modern-1", `"turn": 99, "count": 1, "armor": 1`, `"beam": 10`, 32, 4, 1500},
	} {
		var moves []string
		for step := range c.ants {
			moves = append(moves, fmt.Sprintf(`{"ant_type": "odd", "place": "0_%d"}`, step))
		}
		file, err := replay.Parse(fmt.Appendf(nil, `{"format": 1, "ruleset": %q, "seed": 1, "turns": %d, "moves": [%s],
			"definition": {"tunnels": [%q], "waves": [{%s}], "custom_ants": [{"id": "odd", "food_cost": 0, "armor": 1000, %s}]}}`,
			c.ruleset, c.turns, strings.Join(moves, ","), strings.Repeat(".", c.ants), c.wave, c.trait))
		require.NoError(t, err, name)
		game, _, err := file.Play()
		require.NoError(t, err, name)
		assert.Greater(t, game.Actions(), c.atLeast, name)
		assert.GreaterOrEqual(t, maxActionsToPlay(file), game.Actions(), name)
	}
}
