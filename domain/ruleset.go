package domain

import (
	"cmp"
	"slices"
	"strings"
)

// Rules are one ruleset: its insects, the traits that it allows, and the few
// points on which the engine plays it differently. They never change.
type Rules struct {
	name        string
	defaultFood int

	ants      []AntType
	nicknames map[string]string // further names of standard ants, to their ids
	bees      []BeeType         // the first is a wave's default
	traits    []string
	effects   []EffectType

	beesActByID      bool // if false, they act in board order
	effectsStack     bool // if false, a bee has at most one of each type
	slowHoldsOnEven  bool // if false, a slow holds on odd turns
	drowningIsDamage bool // drowning records AntDamaged before AntDied
	condenses        bool // an event with over MaxOutcomes outcomes gives only net changes

	format format
}

var rulesets = []*Rules{classicRules, modernRules}

// Rulesets returns the names of the rulesets that this release plays, oldest first.
func Rulesets() []string {
	names := make([]string, len(rulesets))
	for i, rules := range rulesets {
		names[i] = rules.name
	}
	return names
}

// FindRules returns the ruleset with a name, or a [CodeUnknownRuleset] refusal.
// An empty name means [Ruleset].
func FindRules(name string) (*Rules, error) {
	wanted := cmp.Or(Canonical(name), Ruleset)
	for _, rules := range rulesets {
		if rules.name == wanted {
			return rules, nil
		}
	}
	return nil, unknownName(CodeUnknownRuleset, "ruleset", name, Suggest(name, Rulesets()),
		"this release plays "+strings.Join(Rulesets(), " and "))
}

// Name returns the ruleset's name, such as [ModernRuleset].
func (r *Rules) Name() string { return r.name }

// DefaultFood returns the starting food of a definition file that gives none.
func (r *Rules) DefaultFood() int { return r.defaultFood }

// StandardAnts returns the ant types that every scenario of the ruleset may allow.
func (r *Rules) StandardAnts() []AntType { return cloneAnts(r.ants) }

// IsStandardAnt reports whether an id is that of one of [Rules.StandardAnts].
func (r *Rules) IsStandardAnt(id string) bool {
	return slices.ContainsFunc(r.ants, func(t AntType) bool { return t.ID == id })
}

// BeeTypes returns the types that a wave may name, the default first. [Ruleset] has none.
func (r *Rules) BeeTypes() []BeeType {
	if !r.namesBees() {
		return nil
	}
	return slices.Clone(r.bees)
}

// namesBees is false for the classic rules, whose one type of bee has no id.
func (r *Rules) namesBees() bool { return r.bees[0].ID != "" }

// beeType returns the type with an id, or nil.
func (r *Rules) beeType(id string) *BeeType {
	for i := range r.bees {
		if r.bees[i].ID == id {
			return &r.bees[i]
		}
	}
	return nil
}

func (r *Rules) allows(trait string) bool { return slices.Contains(r.traits, trait) }

// needsModern is the fault of a field that only the modern ruleset has.
const needsModern = `is not in ` + Ruleset + `; set ruleset to "` + ModernRuleset + `" to use it`

// oneOf lists the values that a field may have, as in `"a", "b" or "c"`.
func oneOf[T ~string](values []T) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = Quote(string(value))
	}
	last := len(quoted) - 1
	return strings.Join(quoted[:last], ", ") + " or " + quoted[last]
}
