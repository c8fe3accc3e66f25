package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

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
	} {
		_, err := domain.Resume(scenario, c.position, "42")
		assert.Equal(t, []string{c.field}, fieldsOf(refusalOf(t, err).Faults), name)
	}
}
