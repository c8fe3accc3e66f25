package domain

import "strings"

// An AntType is a kind of ant: a cost, an armor and a set of traits. The engine
// knows the traits and nothing of particular types. A trait left at its zero
// value is one that the ant lacks.
type AntType struct {
	ID          string
	Name        string
	Description string
	FoodCost    int
	Armor       int

	// What the ant does each turn, in this order.
	Harvest int // food gained
	Throw   *Throw
	Strike  int // damage to every bee in its place
	Eat     *Eat

	Blast     int  // damage to every bee in its place when it dies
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
	Slow EffectType = "slow" // holds a bee on odd turns
	Stun EffectType = "stun" // holds a bee on every turn
)

// StandardAnts returns the twelve ant types of the original game.
func StandardAnts() []AntType {
	return []AntType{
		{ID: "harvester", Name: "Harvester Ant", FoodCost: 2, Armor: 1, Harvest: 1,
			Description: "Gathers 1 food each turn."},
		{ID: "thrower", Name: "Thrower Ant", FoodCost: 4, Armor: 1, Throw: &Throw{MaxRange: 10, Damage: 1},
			Description: "Throws a leaf at the nearest bee up to 10 places ahead."},
		{ID: "short", Name: "Short Thrower", FoodCost: 3, Armor: 1, Throw: &Throw{MaxRange: 2, Damage: 1},
			Description: "Throws a leaf at the nearest bee up to 2 places ahead."},
		{ID: "long", Name: "Long Thrower", FoodCost: 3, Armor: 1, Throw: &Throw{MinRange: 4, MaxRange: 10, Damage: 1},
			Description: "Throws a leaf at the nearest bee 4 to 10 places ahead."},
		{ID: "scuba", Name: "Scuba Thrower", FoodCost: 5, Armor: 1, Throw: &Throw{MaxRange: 10, Damage: 1}, Watersafe: true,
			Description: "A thrower that can stand in water."},
		{ID: "slow", Name: "Slow Thrower", FoodCost: 4, Armor: 1, Throw: &Throw{MaxRange: 10, Effect: Slow, EffectTurns: 3},
			Description: "Does no damage, but its target acts only on even turns for 3 turns."},
		{ID: "stun", Name: "Stun Thrower", FoodCost: 6, Armor: 1, Throw: &Throw{MaxRange: 10, Effect: Stun, EffectTurns: 1},
			Description: "Does no damage, but its target loses a turn."},
		{ID: "fire", Name: "Fire Ant", FoodCost: 4, Armor: 1, Blast: 3,
			Description: "Explodes when it dies, doing 3 damage to every bee in its place."},
		{ID: "wall", Name: "Wall Ant", FoodCost: 4, Armor: 4,
			Description: "Stands in the way, and takes 4 stings to bring down."},
		{ID: "ninja", Name: "Ninja Ant", FoodCost: 6, Armor: 1, Strike: 1, Hidden: true,
			Description: "Lets bees pass unaware, and does 1 damage each turn to all in its place."},
		{ID: "hungry", Name: "Hungry Ant", FoodCost: 4, Armor: 1, Eat: &Eat{DigestTurns: 3},
			Description: "Swallows a bee in its place whole, then digests for 3 turns."},
		{ID: "bush", Name: "Bush Ant", FoodCost: 4, Armor: 2, Container: true,
			Description: "Shelters another ant in its place and takes the stings for it."},
	}
}

// aliases returns the other canonical names of a standard ant: its class name
// in the original game, and its id with "ant" on the end.
func (t *AntType) aliases() []string {
	aliases := []string{t.ID + "ant"}
	if name := Canonical(t.Name); name != "" {
		aliases = append(aliases, name, strings.ReplaceAll(name, " ", ""))
	}
	return aliases
}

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

func (t *AntType) faults() (f Faults) {
	f.CheckID("id", t.ID)
	f.CheckText("name", t.Name, 0, MaxTitleLength)
	f.CheckDescription("description", t.Description)
	f.CheckRange("food_cost", t.FoodCost, 0, MaxFigure)
	f.CheckRange("armor", t.Armor, 1, MaxFigure)
	f.CheckRange("harvest", t.Harvest, 0, MaxFigure)
	f.CheckRange("strike", t.Strike, 0, MaxFigure)
	f.CheckRange("blast", t.Blast, 0, MaxFigure)
	if t.Throw != nil {
		f.Nest("throw", t.Throw.faults())
	}
	if t.Eat != nil {
		f.CheckRange("eat.digest_turns", t.Eat.DigestTurns, 0, MaxFigure)
	}
	return f
}

func (t *Throw) faults() (f Faults) {
	f.CheckRange("min_range", t.MinRange, 0, MaxFigure)
	f.CheckRange("max_range", t.MaxRange, 0, MaxFigure)
	f.CheckRange("damage", t.Damage, 0, MaxFigure)
	if t.MinRange > t.MaxRange && t.MaxRange >= 0 {
		f.Add("min_range", "must be at most max_range, which is %d", t.MaxRange)
	}
	switch t.Effect {
	case "":
		if t.EffectTurns != 0 {
			f.Add("effect", "is required with effect_turns: %q or %q", Slow, Stun)
		}
	case Slow, Stun:
		f.CheckRange("effect_turns", t.EffectTurns, 1, MaxEffectTurns)
	default:
		f.Add("effect", "must be %q or %q, not %s", Slow, Stun, Quote(string(t.Effect)))
	}
	return f
}
