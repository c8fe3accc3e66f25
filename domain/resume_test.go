package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestResumeRefusesAnImpossiblePosition(t *testing.T) {
	t.Parallel()
	scenario := builtin(t, domain.DefaultScenario)
	atTurn2 := func(board string) domain.Position { return domain.Position{Turn: 2, Places: readBoard(t, board)} }
	for name, c := range map[string]struct {
		position domain.Position
		field    string
	}{
		"a negative turn":             {domain.Position{Turn: -1}, "turn"},
		"active at max_turns":         {domain.Position{Turn: 200}, "turn"},
		"negative food":               {domain.Position{Food: -1}, "food"},
		"negative spending":           {domain.Position{FoodSpent: -1}, "food_spent"},
		"an unknown ending":           {domain.Position{EndReason: "won"}, "end_reason"},
		"active with a bee at queen":  {domain.Position{Turn: 2, Queen: []domain.Bee{{ID: 1, Armor: 3}}}, "queen"},
		"an unknown place":            {atTurn2("0_0 wall:4 | 1_0 wall:4"), "places[1]"},
		"an unknown ant":              {atTurn2("0_0 dragon:1"), "places[0]"},
		"two plain ants together":     {atTurn2("0_0 wall:4 fire:1"), "places[0]"},
		"a dead ant":                  {atTurn2("0_0 wall:0"), "places[0]"},
		"a bee still in the hive":     {atTurn2("0_7 #2:3"), "places[0]"},
		"a bee in two places":         {atTurn2("0_6 #1:3 | 0_7 #1:3"), "places[1]"},
		"an effect that is not known": {atTurn2("0_7 #1:3+burn1"), "places[0]"},
		"a fraction of armor":         {atTurn2("0_7 #1:2.5"), "places[0]"},
		"a scare":                     {atTurn2("0_7 #1:3+scare1"), "places[0]"},
		"a bee that was scared":       {atTurn2("0_7 #1:3?"), "places[0]"},
		"a wasp":                      {atTurn2("0_7 wasp#1:3"), "places[0]"},
		"a doubled ant":               {atTurn2("0_0 wall:4*"), "places[0]"},
		"a slain queen":               {domain.Position{EndReason: domain.QueenSlain}, "end_reason"},
	} {
		_, err := domain.Resume(scenario, c.position, "42")
		assert.Equal(t, []string{c.field}, fieldsOf(refusalOf(t, err).Faults), name)
	}
}

func TestResumeRefusesAnImpossibleModernPosition(t *testing.T) {
	t.Parallel()
	place := domain.Place{Name: "0_0"}
	bee := func(armor int, exact domain.Sixteenths) []domain.Square {
		return []domain.Square{{Place: place, Bees: []domain.Bee{{ID: 1, Armor: armor, ArmorExact: exact}}}}
	}
	for name, board := range map[string][]domain.Square{
		"a bee of another type than its wave": readBoard(t, "0_7 boss#1:3"),
		"shots with no beam":                  readBoard(t, "0_0 wall:4^1"),
		"more shots than any beam has":        readBoard(t, "0_0 laser:1^32001"),
		"an armor that is not its rounding":   bee(3, 8),
		"a negative exact armor":              bee(1, -8),
		"an exact armor that would wrap":      bee(1, 1<<16+8),
		"two ants with one id":                {{Place: place, Ants: []domain.Ant{{ID: 1, Type: "tank", Armor: 1}, {ID: 1, Type: "laser", Armor: 1}}}},
	} {
		_, err := domain.Resume(builtin(t, "modern.test"), domain.Position{Turn: 2, Places: board}, "42")
		assert.Equal(t, []string{"places[0]"}, fieldsOf(refusalOf(t, err).Faults), name)
	}
}

func TestResumeTellsFromTheHiveHowAQueenDied(t *testing.T) {
	t.Parallel()
	scenario := newScenario(t, domain.Definition{
		Ruleset: domain.ModernRuleset, Tunnels: []string{"~.."}, Food: 7, MaxTurns: 9,
		Waves: []domain.Wave{{Count: 1, Armor: 9}, {Turn: 1, Count: 2, Armor: 9}, {Turn: 5, Count: 4, Armor: 9}},
	})
	for moves, inHive := range map[string]int{"queen 0_2, advance": 6, "advance, queen 0_0": 4} {
		position := play(t, domain.NewGame(scenario, "42"), script(moves)).Position()
		require.Equal(t, domain.QueenSlain, position.EndReason)
		require.Equal(t, []int{1, inHive}, []int{position.Turn, countBees(position.Hive)})

		resumed, err := domain.Resume(scenario, position, "42")
		require.NoError(t, err)
		assert.Equal(t, position, resumed.Position(), moves)
		assert.Zero(t, resumed.BeesVanquished(), moves)
	}
}
