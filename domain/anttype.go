package domain

import "slices"

// An AntType is a kind of ant: a cost, an armor and a set of traits. The engine
// knows the traits and nothing of particular types. A trait left at its zero
// value is one that the ant lacks. Beam, Inspire, Reflect and Vital need
// [ModernRuleset].
type AntType struct {
	ID          string
	Name        string
	Description string
	FoodCost    int
	Armor       int

	// What the ant does each turn, in this order.
	Harvest int // food gained
	Throw   *Throw
	Beam    int // damage to every insect from its place on, less with distance and use
	Strike  int // damage to every bee in its place
	Eat     *Eat
	Inspire bool // it doubles the damage of the ants behind it

	Blast     int  // damage to every bee in its place when it dies
	Reflect   bool // every bee in its place takes the damage that it takes
	Vital     bool // the game is lost if it dies
	Hidden    bool // as the outer ant, it neither blocks bees nor is stung
	Container bool // it covers one other ant and takes the stings
	Watersafe bool // it does not drown
}

// Throw is the trait of hitting one bee in the nearest place within range.
type Throw struct {
	MinRange    int
	MaxRange    int
	Damage      int
	Effect      EffectType // optional; given to a bee that survives
	EffectTurns int
}

// Eat is the trait of killing one bee in the ant's place, then resting.
type Eat struct {
	DigestTurns int
}

// An EffectType is a way of holding a bee back.
type EffectType string

// The effects that a throw can have.
const (
	Slow  EffectType = "slow"  // holds a bee on every other turn
	Stun  EffectType = "stun"  // holds a bee on every turn
	Scare EffectType = "scare" // turns a bee back, once in its life; needs [ModernRuleset]
)

// cloneAnts copies deeply, so that no caller shares a trait with a scenario.
func cloneAnts(types []AntType) []AntType {
	clones := make([]AntType, len(types))
	for i, t := range types {
		if t.Throw != nil {
			t.Throw = new(*t.Throw)
		}
		if t.Eat != nil {
			t.Eat = new(*t.Eat)
		}
		clones[i] = t
	}
	return clones
}

// A trait is one that an ant type has, under its name in JSON.
type trait struct {
	name    string
	figures []int
}

// traits lists the traits that the type has. Modern checksums depend on their
// order, names and figures.
func (t *AntType) traits() (traits []trait) {
	add := func(has bool, name string, figures ...int) {
		if has {
			traits = append(traits, trait{name, figures})
		}
	}
	add(t.Harvest != 0, "harvest", t.Harvest)
	if t.Throw != nil {
		add(true, "throw", t.Throw.MinRange, t.Throw.MaxRange, t.Throw.Damage)
	}
	add(t.Beam != 0, "beam", t.Beam)
	add(t.Strike != 0, "strike", t.Strike)
	if t.Eat != nil {
		add(true, "eat", t.Eat.DigestTurns)
	}
	add(t.Inspire, "inspire")
	add(t.Blast != 0, "blast", t.Blast)
	add(t.Reflect, "reflect")
	add(t.Vital, "vital")
	add(t.Hidden, "hidden")
	add(t.Container, "container")
	add(t.Watersafe, "watersafe")
	return traits
}

func (t *AntType) faults(rules *Rules) (f Faults) {
	for _, trait := range t.traits() {
		if !rules.allows(trait.name) {
			f.Add(trait.name, needsModern)
		}
	}
	f.CheckID("id", t.ID)
	f.CheckText("name", t.Name, 0, MaxTitleLength)
	f.CheckDescription("description", t.Description)
	f.CheckRange("food_cost", t.FoodCost, 0, MaxFigure)
	f.CheckRange("armor", t.Armor, 1, MaxFigure)
	f.CheckRange("harvest", t.Harvest, 0, MaxFigure)
	f.CheckRange("beam", t.Beam, 0, MaxFigure)
	f.CheckRange("strike", t.Strike, 0, MaxFigure)
	f.CheckRange("blast", t.Blast, 0, MaxFigure)
	if t.Throw != nil {
		f.Nest("throw", t.Throw.faults(rules))
	}
	if t.Eat != nil {
		f.CheckRange("eat.digest_turns", t.Eat.DigestTurns, 0, MaxFigure)
	}
	return f
}

func (t *Throw) faults(rules *Rules) (f Faults) {
	f.CheckRange("min_range", t.MinRange, 0, MaxFigure)
	f.CheckRange("max_range", t.MaxRange, 0, MaxFigure)
	f.CheckRange("damage", t.Damage, 0, MaxFigure)
	if t.MinRange > t.MaxRange && t.MaxRange >= 0 {
		f.Add("min_range", "must be at most max_range, which is %d", t.MaxRange)
	}
	switch {
	case t.Effect == "":
		if t.EffectTurns != 0 {
			f.Add("effect", "is required with effect_turns: %s", oneOf(rules.effects))
		}
	case slices.Contains(rules.effects, t.Effect):
		f.CheckRange("effect_turns", t.EffectTurns, 1, MaxEffectTurns)
	case slices.Contains(modernRules.effects, t.Effect):
		f.Add("effect", "%q %s", t.Effect, needsModern)
	default:
		f.Add("effect", "must be %s, not %s", oneOf(rules.effects), Quote(string(t.Effect)))
	}
	return f
}
