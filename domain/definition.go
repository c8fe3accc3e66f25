package domain

import (
	"fmt"
	"slices"
	"strings"
)

// The figures of the original game, which a definition file may leave out.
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
	// Nil means those of [StandardAnts].
	StandardAnts []AntType
}

// A Wave is a group of bees that enter the colony together.
type Wave struct {
	Turn  int
	Count int
	Armor int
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
	d = d.clone()
	if len(d.StandardAnts) == 0 {
		d.StandardAnts = StandardAnts()
	}
	var f Faults
	f.CheckRange("food", d.Food, 0, MaxFood)
	f.CheckRange("max_turns", d.MaxTurns, 1, MaxTurns)
	d.normalizeTunnels(&f)
	d.checkWaves(&f)
	d.normalizeAnts(&f)
	d.normalizeAllowedAnts(&f)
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

func (d *Definition) checkWaves(f *Faults) {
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
		if wave.Count >= 1 && wave.Count <= MaxBees {
			bees += wave.Count
		}
	}
	if bees > MaxBees {
		f.Add("waves", "must hold at most %d bees in all, not %d", MaxBees, bees)
	}
}

func (d *Definition) normalizeAnts(f *Faults) {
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
			f.Nest(field, t.faults())
			if slices.Contains(taken, t.ID) {
				f.Add(field+".id", "must be new, and %s is another ant's id", Quote(t.ID))
			}
			taken = append(taken, t.ID)
		}
	}
	normalize("standard_ants", d.StandardAnts)
	normalize("custom_ants", d.CustomAnts)
}

func (d *Definition) normalizeAllowedAnts(f *Faults) {
	var defined []string
	for _, t := range slices.Concat(d.StandardAnts, d.CustomAnts) {
		defined = append(defined, t.ID)
	}
	if d.AllowedAnts == nil {
		d.AllowedAnts = defined
		return
	}
	ids, allowed := d.antIDsByName(), []string{}
	for i, name := range d.AllowedAnts {
		id, known := ids[Canonical(name)]
		switch {
		case len(*f) >= maxFaults:
			return
		case !known:
			f.Add(fmt.Sprintf("allowed_ants[%d]", i), "must be a standard or custom ant: %s", unknownAntType(name, defined))
		case !slices.Contains(allowed, id):
			allowed = append(allowed, id)
		}
	}
	d.AllowedAnts = allowed
}

// antIDsByName maps every canonical name of every defined ant to its id. A
// custom ant's id outranks a standard ant's alias.
func (d *Definition) antIDsByName() map[string]string {
	ids := make(map[string]string)
	for _, t := range d.StandardAnts {
		ids[t.ID] = t.ID
		for _, alias := range t.aliases() {
			ids[alias] = t.ID
		}
	}
	for _, t := range d.CustomAnts {
		ids[t.ID] = t.ID
	}
	return ids
}

func unknownAntType(name string, ids []string) *Error {
	choices := "the ant types are " + strings.Join(ids, ", ")
	if len(ids) == 0 {
		choices = "this scenario allows no ants"
	}
	return unknownName(CodeUnknownAntType, "ant type", name, Suggest(name, ids), choices)
}
