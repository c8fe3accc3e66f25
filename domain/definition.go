package domain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The figures of the original game, which a definition file may leave out. For
// the food of another ruleset, see [Rules.DefaultFood].
const (
	DefaultFood     = 4
	DefaultMaxTurns = 200
	DefaultBeeArmor = 3
)

// How a layout draws its places.
const (
	dryPlace   = "."
	waterPlace = "~"
)

// A Definition describes a scenario. [NewScenario] makes it playable.
type Definition struct {
	// Ruleset is one of [Rulesets]. Empty means [Ruleset], and [Scenario.Definition]
	// always gives that one as empty.
	Ruleset string
	// Tunnels draws each tunnel from the queen to the hive: "." is a dry place
	// and "~" is water.
	Tunnels  []string
	Waves    []Wave
	Food     int
	MaxTurns int

	// AllowedAnts names the types that may be placed. Nil allows them all.
	AllowedAnts []string
	CustomAnts  []AntType
	// StandardAnts lets a stored game bring the figures that it began with.
	// Nil means the ruleset's own.
	StandardAnts []AntType
}

// A Wave is a group of bees that enter the colony together.
type Wave struct {
	Turn  int
	Count int
	Armor int
	// BeeType is the id of one of [Rules.BeeTypes]. Empty means the first.
	BeeType string
}

// Faults returns everything that is wrong with the definition, under the field
// names of its JSON form.
func (d Definition) Faults() Faults {
	_, faults := d.normalize()
	return faults
}

// normalize returns a deep copy that spells every name canonically and leaves
// nothing to a default, and the faults found on the way.
func (d Definition) normalize() (Definition, Faults) {
	var f Faults
	rules, err := FindRules(d.Ruleset)
	if err != nil {
		// What else is wrong depends on the ruleset.
		f.Add("ruleset", "must be %s, not %s", oneOf(Rulesets()), Quote(d.Ruleset))
		return d, f
	}
	d = d.clone()
	if d.Ruleset = rules.name; rules == classicRules {
		d.Ruleset = ""
	}
	if len(d.StandardAnts) == 0 {
		d.StandardAnts = rules.StandardAnts()
	}
	f.CheckRange("food", d.Food, 0, MaxFood)
	f.CheckRange("max_turns", d.MaxTurns, 1, MaxTurns)
	d.normalizeTunnels(&f)
	d.normalizeWaves(rules, &f)
	d.normalizeAnts(rules, &f)
	d.normalizeAllowedAnts(rules, &f)
	return d, f
}

func (d Definition) clone() Definition {
	d.Tunnels = slices.Clone(d.Tunnels)
	d.Waves = slices.Clone(d.Waves)
	d.AllowedAnts = slices.Clone(d.AllowedAnts)
	d.CustomAnts = cloneAnts(d.CustomAnts)
	d.StandardAnts = cloneAnts(d.StandardAnts)
	return d
}

func (d *Definition) normalizeTunnels(f *Faults) {
	if count := len(d.Tunnels); count < 1 || count > MaxTunnels {
		f.Add("tunnels", "must list 1 to %d tunnels, not %d", MaxTunnels, count)
		return
	}
	for i, tunnel := range d.Tunnels {
		tunnel = strings.TrimSpace(tunnel)
		d.Tunnels[i] = tunnel
		field := fmt.Sprintf("tunnels[%d]", i)
		if strings.Trim(tunnel, dryPlace+waterPlace) != "" {
			f.Add(field, "must hold only %q (dry) and %q (water), not %s", dryPlace, waterPlace, Quote(tunnel))
		} else if len(tunnel) < 1 || len(tunnel) > MaxTunnelLength {
			f.Add(field, "must have 1 to %d places, not %d", MaxTunnelLength, len(tunnel))
		}
	}
}

func (d *Definition) normalizeWaves(rules *Rules, f *Faults) {
	if count := len(d.Waves); count < 1 || count > MaxWaves {
		f.Add("waves", "must list 1 to %d waves, not %d", MaxWaves, count)
		return
	}
	bees := 0
	for i, wave := range d.Waves {
		field := fmt.Sprintf("waves[%d].", i)
		if d.MaxTurns >= 1 && wave.Turn >= d.MaxTurns {
			f.Add(field+"turn", "must be before max_turns, which is %d", d.MaxTurns)
		}
		f.CheckRange(field+"turn", wave.Turn, 0, MaxTurns-1)
		f.CheckRange(field+"count", wave.Count, 1, MaxBees)
		f.CheckRange(field+"armor", wave.Armor, 1, MaxFigure)
		d.Waves[i].BeeType = normalizeBeeType(rules, wave.BeeType, field+"bee_type", f)
		if wave.Count >= 1 && wave.Count <= MaxBees {
			bees += wave.Count
		}
	}
	if bees > MaxBees {
		f.Add("waves", "must hold at most %d bees in all, not %d", MaxBees, bees)
	}
}

func normalizeBeeType(rules *Rules, given, field string, f *Faults) string {
	id := cmp.Or(Canonical(given), rules.bees[0].ID)
	switch {
	case rules.beeType(id) != nil:
	case rules.namesBees():
		var ids []string
		for _, t := range rules.bees {
			ids = append(ids, t.ID)
		}
		f.Add(field, "must be %s, not %s", oneOf(ids), Quote(given))
	default:
		f.Add(field, needsModern)
	}
	return id
}

func (d *Definition) normalizeAnts(rules *Rules, f *Faults) {
	if len(d.CustomAnts) > MaxCustomAnts {
		f.Add("custom_ants", "must list at most %d ants, not %d", MaxCustomAnts, len(d.CustomAnts))
		d.CustomAnts = d.CustomAnts[:MaxCustomAnts] // bounds the work that is left
	}
	var taken []string
	normalize := func(list string, types []AntType) {
		for i := range types {
			t, field := &types[i], fmt.Sprintf("%s[%d]", list, i)
			t.ID = Canonical(t.ID)
			if t.Throw != nil {
				t.Throw.Effect = EffectType(Canonical(string(t.Throw.Effect)))
			}
			f.Nest(field, t.faults(rules))
			if slices.Contains(taken, t.ID) {
				f.Add(field+".id", "must be new, and %s is another ant's id", Quote(t.ID))
			}
			taken = append(taken, t.ID)
		}
	}
	normalize("standard_ants", d.StandardAnts)
	normalize("custom_ants", d.CustomAnts)
}

func (d *Definition) normalizeAllowedAnts(rules *Rules, f *Faults) {
	var defined []string
	for _, t := range slices.Concat(d.StandardAnts, d.CustomAnts) {
		defined = append(defined, t.ID)
	}
	if d.AllowedAnts == nil {
		d.AllowedAnts = defined
		return
	}
	ids, allowed := d.antIDsByName(rules, defined), []string{}
	for i, name := range d.AllowedAnts {
		id, known := ids[Canonical(name)]
		switch {
		case len(*f) >= maxFaults:
			return
		case !known:
			f.Add(fmt.Sprintf("allowed_ants[%d]", i), "must be a standard or custom ant: %s", unknownAntType(rules, name, defined))
		case !slices.Contains(allowed, id):
			allowed = append(allowed, id)
		}
	}
	d.AllowedAnts = allowed
}
