package domain

import (
	"maps"
	"slices"
	"strings"
)

// names returns the canonical names of an ant type: its id, its id with "ant" on
// the end, and its name with and without spaces, which gives its class name in the
// original game.
func (t *AntType) names() []string {
	names := []string{t.ID, t.ID + "ant"}
	if name := Canonical(t.Name); name != "" {
		names = append(names, name, strings.ReplaceAll(name, " ", ""))
	}
	return names
}

// antIDsByName maps every canonical name of the usable ants to its id. Where
// names clash, a custom ant's id comes first, then a standard ant's names, then a
// custom ant's other names, then the ruleset's nicknames. Stored scenarios
// depend on that order.
func (d *Definition) antIDsByName(rules *Rules, usable []string) map[string]string {
	ids := make(map[string]string)
	for _, t := range d.StandardAnts {
		for _, name := range t.names() {
			ids[name] = t.ID
		}
	}
	for _, t := range d.CustomAnts {
		ids[t.ID] = t.ID
	}
	maps.DeleteFunc(ids, func(_, id string) bool { return !slices.Contains(usable, id) })

	fallbacks := maps.Clone(rules.nicknames)
	maps.Copy(fallbacks, customNames(d.CustomAnts, usable))
	for name, id := range fallbacks {
		if _, taken := ids[name]; !taken && slices.Contains(usable, id) {
			ids[name] = id
		}
	}
	return ids
}

// customNames maps the names of the usable custom ants to their ids, and a name
// that two of them share to "".
func customNames(types []AntType, usable []string) map[string]string {
	ids := make(map[string]string)
	for _, t := range types {
		if !slices.Contains(usable, t.ID) {
			continue
		}
		for _, name := range append(t.names(), t.ID+" ant") {
			if other, taken := ids[name]; taken && other != t.ID {
				ids[name] = ""
			} else {
				ids[name] = t.ID
			}
		}
	}
	return ids
}

// unknownAntType builds the refusal for a name that is none of the ants with the
// given ids.
func unknownAntType(rules *Rules, name string, ids []string) *Error {
	choices := "the ant types are " + strings.Join(ids, ", ")
	if len(ids) == 0 {
		choices = "this scenario allows no ants"
	}
	if hint := hintFor(rules, Canonical(name)); hint != "" {
		choices = hint + "; " + choices
	}
	return unknownName(CodeUnknownAntType, "ant type", name, Suggest(name, ids), choices)
}

// removerNames are those of the original game's tool for removing, which it lists
// among the ants.
var removerNames = []string{"remover", "antremover", "ant remover", "removerant", "remover ant"}

// hintFor explains a name that someone who knows the original game might try.
func hintFor(rules *Rules, name string) string {
	if slices.Contains(removerNames, name) {
		return "to take an ant away, make a remove move on its place"
	}
	if standardNames[rules][name] {
		return ""
	}
	for _, other := range rulesets {
		if standardNames[other][name] {
			return "that ant is in the ruleset " + other.name + ", and this scenario is " + rules.name
		}
	}
	return ""
}

// standardNames has the names of each ruleset's standard ants.
var standardNames = func() map[*Rules]map[string]bool {
	all := make(map[*Rules]map[string]bool)
	for _, rules := range rulesets {
		all[rules] = make(map[string]bool)
		for _, t := range rules.ants {
			for _, name := range t.names() {
				all[rules][name] = true
			}
		}
		for name := range rules.nicknames {
			all[rules][name] = true
		}
	}
	return all
}()
