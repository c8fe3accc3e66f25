package client_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/domain"
)

func TestConvertedGamesPlayLikeTheServers(t *testing.T) {
	t.Parallel()
	ants := signUp(t, serve(t, newHandler(t, api.Config{})))
	file, err := os.ReadFile("../../docs/examples/scenarios/tide-pools.json")
	require.NoError(t, err)
	var custom client.Definition
	require.NoError(t, json.Unmarshal(file, &custom))

	for name, request := range map[string]client.GameRequest{
		"built-in": {Scenario: new("water-insane")},
		"modern":   {Scenario: new("modern.easy-water")},
		"beams, scares and doubling": {Definition: &client.Definition{
			Ruleset: new(domain.ModernRuleset), Tunnels: []string{"........"}, Food: new(500), MaxTurns: new(25),
			AllowedAnts: []string{"laser", "scary", "muse", "tank", "fire"}, CustomAnts: []client.AntType{{ID: "muse", Armor: 9, Inspire: new(true)}},
			Waves: []client.Wave{{Count: 2, Armor: new(40), BeeType: new("boss")}, {Turn: 5, Count: 9, BeeType: new("wasp")}},
		}},
		"custom": {Definition: &custom},
		"effects and digestion": {Definition: &client.Definition{
			Tunnels: []string{"............"}, Food: new(500), MaxTurns: new(25), AllowedAnts: []string{"stun", "slow", "hungry", "bush"},
			Waves: []client.Wave{{Turn: 0, Count: 2, Armor: new(9)}, {Turn: 5, Count: 9}},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			request.Seed = new("7")
			game, err := ants.CreateGame(t.Context(), nil, request)
			require.NoError(t, err)
			published, err := ants.GetGameScenario(t.Context(), game.ID, nil)
			require.NoError(t, err)
			scenario, err := published.Engine()
			require.NoError(t, err)

			local, random := domain.NewGame(scenario, "7"), rand.New(rand.NewPCG(1, 2))
			for local.Status() == domain.Active {
				var turn client.TurnsRequest
				for legal := local.LegalMoves(); len(legal) > 0 && len(turn.Moves) < 3; legal = local.LegalMoves() {
					event := legal[random.IntN(len(legal))].Event
					require.NoError(t, local.Apply(event))
					turn.Moves = append(turn.Moves, client.MoveOf(event))
				}
				if local.Status() == domain.Active { // a move may have ended the game
					require.NoError(t, local.Advance())
				}
				game, err = ants.AdvanceTurns(t.Context(), game.ID, nil, turn)
				require.NoError(t, err)
				assertSamePosition(t, local.Position(), game.Position())

				resumed, err := domain.Resume(scenario, game.Position(), "other chance")
				require.NoError(t, err)
				assert.Equal(t, local.LegalMoves(), resumed.LegalMoves())
				assert.Equal(t, game.Score, resumed.Score())
				assert.EqualValues(t, game.Status, resumed.Status())
			}
		})
	}
}

// assertSamePosition takes an empty hive to be the same whether or not it is nil.
func assertSamePosition(t *testing.T, want, got domain.Position) {
	t.Helper()
	want.Hive = append([]domain.Wave(nil), want.Hive...)
	assert.Equal(t, want, got)
}

func TestAScenarioThatAllowsNoAntsStaysSo(t *testing.T) {
	t.Parallel()
	scenario, err := (&client.Scenario{Ruleset: domain.Ruleset, Definition: client.Definition{
		Tunnels: []string{"."}, Waves: []client.Wave{{Count: 1}}, AllowedAnts: []string{},
	}}).Engine()
	require.NoError(t, err)
	assert.Empty(t, scenario.AntTypes())
}

func TestAnUnknownRulesetIsRefused(t *testing.T) {
	t.Parallel()
	_, err := (&client.Scenario{Ruleset: "classic-2"}).Engine()
	require.ErrorContains(t, err, `"classic-2"`)
}
