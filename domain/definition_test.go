package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/domain"
)

type definition = domain.Definition

func smallDefinition() definition {
	return definition{
		Tunnels: []string{".~."}, Waves: []domain.Wave{{Count: 1, Armor: 3}}, Food: 4, MaxTurns: 200,
		CustomAnts: []domain.AntType{{
			ID: "frost", Armor: 1, Eat: &domain.Eat{},
			Throw: &domain.Throw{MaxRange: 4, Effect: domain.Slow, EffectTurns: 2},
		}},
	}
}

func faultyFields(change func(*definition)) []string {
	d := smallDefinition()
	change(&d)
	return fieldsOf(d.Faults())
}

func TestEveryLimitAtAndPastItsBounds(t *testing.T) {
	t.Parallel()
	const ant, never = "custom_ants[0].", -1 // never: a length cannot be below 0
	for _, limit := range []struct {
		field     string
		low, high int
		set       func(d *definition, n int)
	}{
		{"food", 0, 100_000, func(d *definition, n int) { d.Food = n }},
		{"max_turns", 1, 500, func(d *definition, n int) { d.MaxTurns = n }},
		{"tunnels", 1, 8, func(d *definition, n int) { d.Tunnels = slices.Repeat(d.Tunnels, n) }},
		{"tunnels[0]", 1, 32, func(d *definition, n int) { d.Tunnels[0] = strings.Repeat("~", n) }},
		{"waves", 1, 200, func(d *definition, n int) { d.Waves = slices.Repeat(d.Waves, n) }},
		{"waves", never, 1000, func(d *definition, n int) { d.Waves = append(d.Waves, domain.Wave{Count: n - 1, Armor: 1}) }},
		{"waves[0].turn", 0, 199, func(d *definition, n int) { d.Waves[0].Turn = n }},
		{"waves[0].count", 1, 1000, func(d *definition, n int) { d.Waves[0].Count = n }},
		{"waves[0].armor", 1, 1000, func(d *definition, n int) { d.Waves[0].Armor = n }},
		{"custom_ants", never, 16, func(d *definition, n int) {
			for i := 1; i < n; i++ {
				d.CustomAnts = append(d.CustomAnts, domain.AntType{ID: fmt.Sprint(i), Armor: 1})
			}
		}},
		{ant + "id", 1, 32, func(d *definition, n int) { d.CustomAnts[0].ID = strings.Repeat("a", n) }},
		{ant + "name", never, 100, func(d *definition, n int) { d.CustomAnts[0].Name = strings.Repeat("é", n) }},
		{ant + "description", never, 2000, func(d *definition, n int) { d.CustomAnts[0].Description = strings.Repeat("\n", n) }},
		{ant + "food_cost", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].FoodCost = n }},
		{ant + "armor", 1, 1000, func(d *definition, n int) { d.CustomAnts[0].Armor = n }},
		{ant + "harvest", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].Harvest = n }},
		{ant + "strike", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].Strike = n }},
		{ant + "blast", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].Blast = n }},
		{ant + "eat.digest_turns", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].Eat.DigestTurns = n }},
		{ant + "throw.min_range", 0, 4, func(d *definition, n int) { d.CustomAnts[0].Throw.MinRange = n }},
		{ant + "throw.max_range", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].Throw.MaxRange = n }},
		{ant + "throw.damage", 0, 1000, func(d *definition, n int) { d.CustomAnts[0].Throw.Damage = n }},
		{ant + "throw.effect_turns", 1, 10, func(d *definition, n int) { d.CustomAnts[0].Throw.EffectTurns = n }},
	} {
		t.Run(limit.field, func(t *testing.T) {
			t.Parallel()
			at := func(n int) []string { return faultyFields(func(d *definition) { limit.set(d, n) }) }
			assert.Empty(t, at(limit.high))
			assert.Equal(t, []string{limit.field}, at(limit.high+1))
			if limit.low != never {
				assert.Empty(t, at(limit.low))
				assert.Equal(t, []string{limit.field}, at(limit.low-1))
			}
		})
	}
}

func TestFaultsOfForm(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		field  string
		change func(*definition)
	}{
		"unknown ground":          {"tunnels[0]", func(d *definition) { d.Tunnels[0] = ".x." }},
		"a standard ant's id":     {"custom_ants[0].id", func(d *definition) { d.CustomAnts[0].ID = "Wall" }},
		"an id used twice":        {"custom_ants[1].id", func(d *definition) { d.CustomAnts = slices.Repeat(d.CustomAnts, 2) }},
		"a dot in an id":          {"custom_ants[0].id", func(d *definition) { d.CustomAnts[0].ID = "a.b" }},
		"a leading hyphen":        {"custom_ants[0].id", func(d *definition) { d.CustomAnts[0].ID = "-a" }},
		"a line break in a name":  {"custom_ants[0].name", func(d *definition) { d.CustomAnts[0].Name = "a\nb" }},
		"reordered text":          {"custom_ants[0].name", func(d *definition) { d.CustomAnts[0].Name = "a\u202eb" }},
		"broken UTF-8":            {"custom_ants[0].name", func(d *definition) { d.CustomAnts[0].Name = "\xff" }},
		"a NUL in a description":  {"custom_ants[0].description", func(d *definition) { d.CustomAnts[0].Description = "\x00" }},
		"an unknown effect":       {"custom_ants[0].throw.effect", func(d *definition) { d.CustomAnts[0].Throw.Effect = "burn" }},
		"turns without an effect": {"custom_ants[0].throw.effect", func(d *definition) { d.CustomAnts[0].Throw.Effect = "" }},
		"an unknown allowed ant":  {"allowed_ants[1]", func(d *definition) { d.AllowedAnts = []string{"frost", "throwr"} }},
	} {
		assert.Equal(t, []string{c.field}, faultyFields(c.change), name)
	}
}

func TestAllFaultsComeAtOnce(t *testing.T) {
	t.Parallel()
	_, err := domain.NewScenario(definition{
		Food: -1, MaxTurns: 5, Tunnels: []string{".", ""}, Waves: []domain.Wave{{Turn: 5, Armor: 1}},
		CustomAnts: []domain.AntType{{ID: "a", Throw: &domain.Throw{MinRange: 1}}}, AllowedAnts: []string{"b"},
	})
	refusal := refusalOf(t, err)
	assert.Equal(t, domain.CodeInvalid, refusal.Code)
	assert.Equal(t, []string{
		"food", "tunnels[1]", "waves[0].turn", "waves[0].count",
		"custom_ants[0].armor", "custom_ants[0].throw.min_range", "allowed_ants[0]",
	}, fieldsOf(refusal.Faults))
	assert.Equal(t, "food must be from 0 to 100000, not -1; tunnels[1] must have 1 to 32 places, not 0; "+
		"waves[0].turn must be before max_turns, which is 5; and 4 more", refusal.Message)
}

func TestSpellingsAreMadeCanonical(t *testing.T) {
	t.Parallel()
	clean, loose := smallDefinition(), smallDefinition()
	clean.AllowedAnts, loose.AllowedAnts = []string{"scuba", "frost"}, []string{"ScubaThrower", " FROST", "scuba"}
	loose.Tunnels[0], loose.CustomAnts[0].ID, loose.CustomAnts[0].Throw.Effect = " .~.\r\n", "Frost ", "SLOW"
	assert.Equal(t, newScenario(t, clean).Definition(), newScenario(t, loose).Definition())
}

func TestAScenarioSharesNothingWithItsCallers(t *testing.T) {
	t.Parallel()
	given := smallDefinition()
	scenario := newScenario(t, given)
	for _, d := range []definition{given, scenario.Definition()} {
		d.Tunnels[0], d.Waves[0].Count, d.CustomAnts[0].Throw.Damage, d.CustomAnts[0].Eat.DigestTurns = "~", 9, 9, 9
	}
	scenario.AntTypes()[1].Throw.Damage = 9
	assert.Equal(t, newScenario(t, smallDefinition()), scenario)
}

func TestScenariosPlayAlikeUnlessAFigureDiffers(t *testing.T) {
	t.Parallel()
	renamed, stronger := smallDefinition(), smallDefinition()
	renamed.CustomAnts[0].Name, stronger.CustomAnts[0].Throw.Damage = "Jack Frost", 1
	scenario := newScenario(t, smallDefinition())
	assert.True(t, scenario.PlaysLike(newScenario(t, renamed)))
	assert.False(t, scenario.PlaysLike(newScenario(t, stronger)))
}
