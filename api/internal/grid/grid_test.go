package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/grid"
	"github.com/antsvsbees/ants/domain"
)

// legalActions numbers a game's legal moves by the manual's formula.
func legalActions(g *grid.Grid, game *domain.Game) map[int]domain.Event {
	actions := map[int]domain.Event{}
	places, kinds := game.Scenario().Places(), g.Layout.AntTypes
	for _, move := range game.LegalMoves() {
		place := places[slices.IndexFunc(places, func(p domain.Place) bool { return p.Name == move.Place })]
		kind := len(kinds)
		if move.Type == domain.AntPlaced {
			kind = slices.Index(kinds, move.AntType)
		}
		actions[1+(place.Tunnel*g.Layout.Length+place.Step)*(len(kinds)+1)+kind] = move.Event
	}
	return actions
}

func TestMasksAndActionsAreTheLegalMoves(t *testing.T) {
	t.Parallel()
	var mostAnts []domain.AntType
	for i := range 16 {
		mostAnts = append(mostAnts, domain.AntType{ID: fmt.Sprint("own-", i), FoodCost: i, Armor: 1, Container: i%2 == 0})
	}
	for name, definition := range map[string]domain.Definition{
		"classic":       {},
		"the most ants": {Ruleset: domain.ModernRuleset, CustomAnts: mostAnts},
		"no ants":       {AllowedAnts: []string{}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			definition.Tunnels, definition.Waves = []string{"..", ".~...", "~.."}, []domain.Wave{{Turn: 2, Count: 3, Armor: 9}}
			definition.Food, definition.MaxTurns = 70, 30
			scenario, err := domain.NewScenario(definition)
			require.NoError(t, err)
			g, random := grid.New(scenario), rand.New(rand.NewPCG(1, 2))
			for seed := range 20 {
				for game := domain.NewGame(scenario, fmt.Sprint(seed)); game.Status() == domain.Active; {
					legal, want := legalActions(g, game), make([]byte, (g.Layout.ActionCount+7)/8)
					want[0] = 0x80
					for action := range legal {
						want[action/8] |= 0x80 >> (action % 8)
					}
					require.Equal(t, want, g.AppendMask(nil, game))

					action, twin := random.IntN(g.Layout.ActionCount), game.Clone()
					if event, ok := legal[action]; ok {
						require.NoError(t, twin.Apply(event))
					} else {
						require.NoError(t, twin.Advance())
					}
					g.Act(game, action)
					require.Equal(t, twin.Save(), game.Save())
				}
			}
		})
	}
}
