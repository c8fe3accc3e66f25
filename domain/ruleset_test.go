package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestFindingRules(t *testing.T) {
	t.Parallel()
	for given, want := range map[string]string{"": "classic-1", "classic-1": "classic-1", "Modern-1": "modern-1"} {
		assert.Equal(t, want, rulesOf(t, given).Name())
	}
	_, err := domain.FindRules("modern")
	assert.Equal(t, domain.CodeUnknownRuleset, domain.CodeOf(err))
	require.EqualError(t, err, `there is no ruleset "modern" here (did you mean "modern-1"?); this release plays classic-1 and modern-1`)
}

func TestAClassicDefinitionNamesNoRuleset(t *testing.T) {
	t.Parallel()
	named := smallDefinition()
	named.Ruleset = "Classic-1"
	scenario := newScenario(t, named)
	assert.Equal(t, newScenario(t, smallDefinition()), scenario)
	assert.Empty(t, scenario.Definition().Ruleset)
	assert.Equal(t, domain.Ruleset, scenario.Ruleset())
	assert.Empty(t, scenario.Rules().BeeTypes())
}

func TestModernFieldsNeedTheModernRuleset(t *testing.T) {
	t.Parallel()
	for field, change := range map[string]func(*definition){
		"waves[0].bee_type":           func(d *definition) { d.Waves[0].BeeType = "bee" },
		"custom_ants[0].beam":         func(d *definition) { d.CustomAnts[0].Beam = 1 },
		"custom_ants[0].inspire":      func(d *definition) { d.CustomAnts[0].Inspire = true },
		"custom_ants[0].reflect":      func(d *definition) { d.CustomAnts[0].Reflect = true },
		"custom_ants[0].vital":        func(d *definition) { d.CustomAnts[0].Vital = true },
		"custom_ants[0].throw.effect": func(d *definition) { d.CustomAnts[0].Throw.Effect = "Scare" },
	} {
		d := smallDefinition()
		change(&d)
		faults := d.Faults()
		require.Equal(t, []string{field}, fieldsOf(faults))
		assert.Contains(t, faults[0].Detail, `set ruleset to "modern-1"`)

		d.Ruleset = domain.ModernRuleset
		assert.Empty(t, d.Faults(), field)
	}
}

func TestFaultsOfAModernDefinition(t *testing.T) {
	t.Parallel()
	for want, change := range map[string]func(*definition){
		`ruleset must be "classic-1" or "modern-1", not "modern-2"`:                 func(d *definition) { d.Ruleset, d.Food = "modern-2", -1 },
		`waves[0].bee_type must be "bee", "wasp" or "boss", not "hornet"`:           func(d *definition) { d.Waves[0].BeeType = "hornet" },
		`custom_ants[0].beam must be from 0 to 1000, not 1001`:                      func(d *definition) { d.CustomAnts[0].Beam = 1001 },
		`custom_ants[0].beam must be from 0 to 1000, not -1`:                        func(d *definition) { d.CustomAnts[0].Beam = -1 },
		`custom_ants[0].throw.effect must be "slow", "stun" or "scare", not "burn"`: func(d *definition) { d.CustomAnts[0].Throw.Effect = "burn" },
		`custom_ants[0].id must be new, and "tank" is another ant's id`:             func(d *definition) { d.CustomAnts[0].ID = "tank" },
	} {
		d := smallDefinition()
		d.Ruleset = domain.ModernRuleset
		change(&d)
		assert.EqualError(t, d.Faults().Err(), want)
	}
}

func TestStandardIDsBelongToARuleset(t *testing.T) {
	t.Parallel()
	for ruleset, free := range map[string][]string{domain.Ruleset: {"tank", "queen", "laser"}, domain.ModernRuleset: {"bush", "stun"}} {
		for _, id := range free {
			assert.Empty(t, faultyFields(func(d *definition) { d.Ruleset, d.CustomAnts[0].ID = ruleset, id }))
		}
	}
}

func TestEveryModernFieldChangesTheDigest(t *testing.T) {
	t.Parallel()
	var scenarios []*domain.Scenario
	for i, change := range []func(*definition){
		func(*definition) {},
		func(d *definition) { d.Ruleset = "" },
		func(d *definition) { d.Waves[0].BeeType = "wasp" },
		func(d *definition) { d.CustomAnts[0].Beam = 1 },
		func(d *definition) { d.CustomAnts[0].Strike = 1 },
		func(d *definition) { d.CustomAnts[0].Inspire = true },
		func(d *definition) { d.CustomAnts[0].Reflect = true },
		func(d *definition) { d.CustomAnts[0].Vital = true },
		func(d *definition) { d.CustomAnts[0].Throw.Effect = domain.Scare },
	} {
		d := smallDefinition()
		d.Ruleset, d.AllowedAnts = domain.ModernRuleset, []string{"frost"}
		change(&d)
		scenario := newScenario(t, d)
		assert.False(t, slices.ContainsFunc(scenarios, scenario.PlaysLike), "change %d", i)
		scenarios = append(scenarios, scenario)
	}
}

func TestCostsAndArmorOfTheModernAnts(t *testing.T) {
	t.Parallel()
	var figures []string
	for _, ant := range rulesOf(t, domain.ModernRuleset).StandardAnts() {
		figures = append(figures, fmt.Sprint(ant.ID, " ", ant.FoodCost, ant.Armor))
	}
	assert.Equal(t, []string{
		"harvester 2 1", "thrower 3 1", "short 2 1", "long 2 1", "fire 5 3", "wall 4 4", "hungry 4 1", "protector 4 2",
		"tank 6 2", "scuba 6 1", "queen 7 1", "slow 6 1", "scary 6 1", "ninja 5 1", "laser 10 1",
	}, figures)
}

func TestTheModernBuiltins(t *testing.T) {
	t.Parallel()
	listed := domain.Builtins()[7:]
	for _, want := range []struct {
		level                 string
		tunnels, bees, bosses int
	}{
		{"test", 1, 2, 0}, {"easy", 2, 11, 1}, {"normal", 4, 67, 1}, {"hard", 4, 108, 1}, {"extra-hard", 4, 118, 2},
	} {
		for _, twin := range [][2]string{{"", ".........."}, {"-water", "..~..~..~."}} {
			b := listed[0]
			listed = listed[1:]
			require.Equal(t, "modern."+want.level+twin[0], b.ID)
			d := b.Scenario.Definition()
			assert.Equal(t, domain.ModernRuleset, d.Ruleset, b.ID)
			assert.Equal(t, slices.Repeat([]string{twin[1]}, want.tunnels), d.Tunnels, b.ID)
			assert.Equal(t, []int{2, 200, 15, want.bees}, []int{d.Food, d.MaxTurns, len(d.AllowedAnts), countBees(d.Waves)}, b.ID)
			assert.Equal(t, want.bosses, strings.Count(fmt.Sprint(d.Waves), "boss"), b.ID)
			assert.Equal(t, domain.QueenReached, finish(t, domain.NewGame(b.Scenario, "42")).EndReason(), "%s is lost with no ants", b.ID)
		}
	}
}
