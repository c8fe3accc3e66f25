package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/domain"
)

func TestADifficultyChoosesAModernScenario(t *testing.T) {
	t.Parallel()
	for given, level := range map[string]string{
		"test": "test", "t": "test", "easy": "easy", "e": "easy", "normal": "normal", "n": "normal",
		"Hard": "hard", "h": "hard", "extra-hard": "extra-hard", "i": "extra-hard",
	} {
		for suffix, water := range map[string]bool{"": false, "-water": true} {
			command := Command{Difficulty: given, Water: water}
			require.NoError(t, command.Validate())
			builtin, err := domain.FindBuiltin(command.scenarioID())
			require.NoError(t, err)
			assert.Equal(t, "modern."+level+suffix, builtin.ID)
		}
	}
	for cause, command := range map[string]Command{
		`not "brutal"`:    {Difficulty: "brutal"},
		"the classic one": {Difficulty: "hard", Full: true},
		"--scenario":      {Difficulty: "hard", Scenario: "full"},
		"--game":          {Difficulty: "hard", Game: "x"},
	} {
		assert.ErrorContains(t, command.Validate(), cause)
	}
}

func TestAnAntAndAPlaceMayEachBeSeveralWords(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string][2]string{
		"fire 0_3": {"fire", "0_3"}, "fire ant 0_3": {"fire ant", "0_3"}, "fire ant 0 3": {"fire ant", "0_3"},
		"fire ant 0,3": {"fire ant", "0_3"}, "fire ant 0 , 3": {"fire ant", "0_3"}, "mark 2 0 3": {"mark 2", "0_3"},
		"fire tunnel 0 3": {"fire", "tunnel_0_3"}, "fire ant water_0_2": {"fire ant", "water_0_2"}, "water 0 2": {"water", "0_2"},
		"fire 3": {"fire", "3"}, "fire": {"", ""},
	} {
		ant, place := antAndPlace(strings.Fields(typed))
		assert.Equal(t, want, [2]string{ant, place}, typed)
	}
}

func TestAModernGameIsWon(t *testing.T) {
	t.Parallel()
	out := typeLines(t, Command{Flags: newServer(t), Difficulty: "t"},
		"ants\nplace Remover 0_0\nplace Harvester Ant 0_0\nnext 3\nplace ThrowerAnt 0_1\nnext 99\n")
	assertInOrder(t, out, "! doubled", "It must stay alive (or you lose)", "It burns your own ants", "remove move",
		"You place the harvester ant at 0_0.", "You won", "That is your best on modern.test")
}

func TestModernOutcomesAreTold(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	game, err := signIn(t, flags).CreateGame(t.Context(), nil, client.GameRequest{Definition: &client.Definition{
		Ruleset: new(domain.ModernRuleset), Tunnels: []string{"~....."}, Food: new(99),
		Waves: []client.Wave{{Count: 1, Armor: new(40), BeeType: new("boss")}, {Turn: 2, Count: 2, Armor: new(9), BeeType: new("wasp")}},
	}})
	require.NoError(t, err)
	out := typeLines(t, Command{Flags: flags, Game: game.ID},
		"p hungry 0_5\np Bodyguard 0_5\np queen 0_2\np laser 0_3\nn\nn\np scary 0_1\nr 0_3\nn\np Fire Ant 0_5\nn\np queen 0_0\n")
	assertInOrder(t, out, "The laser ant at 0_3 fires its beam.", "A beam burns the protector ant at 0_5.", "A boss is burned at 0_5.",
		"2 wasps enter at 0_5.", "The scary ant at 0_1 now does double damage.", "A boss backs away to 0_5.",
		"A boss is hurt back by the fire ant", "The queen ant at 0_0 drowns.", "your queen ant is dead")
}
