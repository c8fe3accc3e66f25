package daily

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestSketchesAreLegalAndVaried(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	layouts, ants, assaults := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for range 365 {
		d := sketch(random)
		require.Empty(t, d.Faults())
		require.Empty(t, oneTunnelOf(d).Faults())
		layouts[fmt.Sprint(d.Tunnels)], ants[fmt.Sprint(d.AllowedAnts)], assaults[fmt.Sprint(d.Waves)] = true, true, true
	}
	for _, seen := range []map[string]bool{layouts, ants, assaults} {
		assert.Greater(t, len(seen), 250)
	}
}

func TestASeedGivesOneScenarioThatTheBotWins(t *testing.T) {
	t.Parallel()
	generate := func(seed byte) domain.Definition {
		scenario, err := Generate([32]byte{31: seed})
		require.NoError(t, err)
		return scenario.Definition()
	}
	first := generate(1)
	assert.Equal(t, first, generate(1))
	assert.NotEqual(t, first, generate(2))
	assert.True(t, botWins(first))
}

func TestAHopelessSketchIsDropped(t *testing.T) {
	t.Parallel()
	hopeless := sketch(rand.New(rand.NewPCG(1, 1)))
	hopeless.AllowedAnts = []string{"wall"}
	assert.False(t, ration(&hopeless))
}

func BenchmarkGenerate(b *testing.B) {
	for day := 0; b.Loop(); day++ {
		_, err := Generate([32]byte{byte(day), byte(day >> 8)})
		require.NoError(b, err)
	}
}
