package domain_test

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestSummaries(t *testing.T) {
	t.Parallel()
	const classic, modern = domain.Ruleset, domain.ModernRuleset
	throwing := func(throw domain.Throw) domain.AntType { return domain.AntType{Throw: &throw} }
	for _, c := range []struct {
		ruleset string
		ant     domain.AntType
		want    string
	}{
		{classic, domain.AntType{}, "It blocks bees until they have stung through its armor."},
		{classic, domain.AntType{Harvest: 2, Container: true, Watersafe: true}, "It gathers 2 food each turn, shelters another ant and can stand in water."},
		{classic, throwing(domain.Throw{MaxRange: 31, Damage: 1}), "It hits the nearest bee ahead for 1 damage each turn."},
		{classic, throwing(domain.Throw{MaxRange: 1, Damage: 3}), "It hits the nearest bee up to 1 place ahead for 3 damage each turn."},
		{classic, throwing(domain.Throw{MinRange: 5, MaxRange: 99}), "It throws a harmless leaf at the nearest bee 5 or more places ahead."},
		{classic, throwing(domain.Throw{MinRange: 2, MaxRange: 2, Effect: domain.Stun, EffectTurns: 1}), "It stuns a bee exactly 2 places ahead for 1 turn."},
		{classic, throwing(domain.Throw{MinRange: 4, MaxRange: 10, Damage: 1, Effect: domain.Slow, EffectTurns: 3}),
			"It hits the nearest bee 4 to 10 places ahead for 1 damage each turn and slows that bee to half speed for 3 turns."},
		{modern, throwing(domain.Throw{Effect: domain.Scare, EffectTurns: 2}), "It scares a bee in its place into backing away for 2 turns (no bee is scared twice)."},
		{classic, domain.AntType{Eat: &domain.Eat{DigestTurns: 3}}, "It eats a bee in its place and digests for 3 turns after each meal."},
		{modern, domain.AntType{Eat: &domain.Eat{}}, "It eats a bee in its place (or up to 8 armor of a boss)."},
		{modern, domain.AntType{Beam: 2, Vital: true}, "It must stay alive (or you lose) and burns your own ants and every bee " +
			"from its place to the hive with a beam of 2 damage that fades with distance and use."},
	} {
		rules, err := domain.FindRules(c.ruleset)
		require.NoError(t, err)
		assert.Equal(t, c.want, rules.AntSummary(c.ant))
	}
}

func TestEveryTraitChangesTheSummary(t *testing.T) {
	t.Parallel()
	rules, err := domain.FindRules(domain.ModernRuleset)
	require.NoError(t, err)
	seen := map[string]bool{rules.AntSummary(domain.AntType{}): true}
	firstTrait, _ := reflect.TypeFor[domain.AntType]().FieldByName("Harvest")
	for i := firstTrait.Index[0]; i < reflect.TypeFor[domain.AntType]().NumField(); i++ {
		var ant domain.AntType
		switch trait := reflect.ValueOf(&ant).Elem().Field(i); trait.Kind() {
		case reflect.Bool:
			trait.SetBool(true)
		case reflect.Int:
			trait.SetInt(1)
		default:
			trait.Set(reflect.New(trait.Type().Elem()))
		}
		assert.NotContains(t, seen, rules.AntSummary(ant), "%+v", ant)
		seen[rules.AntSummary(ant)] = true
	}
}
