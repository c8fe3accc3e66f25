package domain

import "slices"

var classicRules = &Rules{
	name:        Ruleset,
	defaultFood: DefaultFood,
	ants: []AntType{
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
	},
	nicknames: map[string]string{"bodyguard": "bush", "bodyguardant": "bush", "bodyguard ant": "bush"},
	bees:      []BeeType{{Sting: 1}},
	traits:    []string{"harvest", "throw", "strike", "eat", "blast", "hidden", "container", "watersafe"},
	effects:   []EffectType{Slow, Stun},

	effectsStack: true,
	format:       classicFormat{},
}

// classicBuiltins are the combinations of the original game's --full, --water and
// --insane flags.
func classicBuiltins() []Builtin {
	var (
		single  = []string{"........"}
		dry     = slices.Repeat(single, 3)
		flooded = slices.Repeat([]string{"..~..~.."}, 3)

		test   = repeatWave(Wave{Turn: 2, Count: 1, Armor: 3}, 1, 3)
		full   = slices.Concat(test, repeatWave(Wave{Turn: 5, Count: 1, Armor: 3}, 2, 13), []Wave{{Turn: 15, Count: 8, Armor: 3}})
		insane = slices.Concat(
			[]Wave{{Turn: 1, Count: 2, Armor: 4}},
			repeatWave(Wave{Turn: 3, Count: 1, Armor: 4}, 1, 14),
			[]Wave{{Turn: 15, Count: 20, Armor: 4}})
	)
	classic := func(tunnels []string, waves []Wave) *Scenario {
		return mustScenario(Definition{Tunnels: tunnels, Waves: waves, Food: DefaultFood, MaxTurns: DefaultMaxTurns})
	}
	return []Builtin{
		{DefaultScenario, "First Steps", "Two bees in one tunnel.", classic(single, test)},
		{"full", "Full Assault", "Fifteen bees in three tunnels, the last eight all at once.", classic(dry, full)},
		{"water", "Wet Feet", "Two bees in three partly flooded tunnels.", classic(flooded, test)},
		{"full-water", "Flooded Assault", "Fifteen bees in three partly flooded tunnels.", classic(flooded, full)},
		{"insane", "The Gauntlet", "Thirty-four tough bees in one tunnel.", classic(single, insane)},
		{"full-insane", "The Swarm", "Thirty-four tough bees in three tunnels.", classic(dry, insane)},
		{"water-insane", "The Deluge", "Thirty-four tough bees in three partly flooded tunnels.", classic(flooded, insane)},
	}
}
