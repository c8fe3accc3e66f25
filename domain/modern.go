package domain

// anyRange covers the longest tunnel.
const anyRange = MaxTunnelLength - 1

var modernRules = &Rules{
	name:        ModernRuleset,
	defaultFood: 2,
	ants: []AntType{
		{ID: "harvester", Name: "Harvester Ant", FoodCost: 2, Armor: 1, Harvest: 1,
			Description: "Gathers 1 food each turn."},
		{ID: "thrower", Name: "Thrower Ant", FoodCost: 3, Armor: 1, Throw: &Throw{MaxRange: anyRange, Damage: 1},
			Description: "Throws a leaf at the nearest bee ahead."},
		{ID: "short", Name: "Short Thrower", FoodCost: 2, Armor: 1, Throw: &Throw{MaxRange: 3, Damage: 1},
			Description: "Throws a leaf at the nearest bee up to 3 places ahead."},
		{ID: "long", Name: "Long Thrower", FoodCost: 2, Armor: 1, Throw: &Throw{MinRange: 5, MaxRange: anyRange, Damage: 1},
			Description: "Throws a leaf at the nearest bee 5 or more places ahead."},
		{ID: "fire", Name: "Fire Ant", FoodCost: 5, Armor: 3, Reflect: true, Blast: 3,
			Description: "Passes any damage that it takes to every bee in its place, and 3 more when it dies."},
		{ID: "wall", Name: "Wall Ant", FoodCost: 4, Armor: 4,
			Description: "Stands in the way, with 4 armor."},
		{ID: "hungry", Name: "Hungry Ant", FoodCost: 4, Armor: 1, Eat: &Eat{DigestTurns: 3},
			Description: "Swallows a bee in its place, or takes 8 armor off a boss, then digests for 3 turns."},
		{ID: "protector", Name: "Protector Ant", FoodCost: 4, Armor: 2, Container: true,
			Description: "Shelters another ant in its place and takes the stings for it."},
		{ID: "tank", Name: "Tank Ant", FoodCost: 6, Armor: 2, Container: true, Strike: 1,
			Description: "Shelters another ant, and does 1 damage each turn to every bee in its place."},
		{ID: "scuba", Name: "Scuba Thrower", FoodCost: 6, Armor: 1, Throw: &Throw{MaxRange: anyRange, Damage: 1}, Watersafe: true,
			Description: "A thrower that can stand in water."},
		{ID: "queen", Name: "Queen Ant", FoodCost: 7, Armor: 1, Throw: &Throw{MaxRange: anyRange, Damage: 1}, Inspire: true, Vital: true,
			Description: "A thrower that doubles the damage of the ants behind her. If she dies, you lose."},
		{ID: "slow", Name: "Slow Thrower", FoodCost: 6, Armor: 1, Throw: &Throw{MaxRange: anyRange, Effect: Slow, EffectTurns: 5},
			Description: "Does no damage, but its target acts only on odd turns for 5 turns."},
		{ID: "scary", Name: "Scary Thrower", FoodCost: 6, Armor: 1, Throw: &Throw{MaxRange: anyRange, Effect: Scare, EffectTurns: 2},
			Description: "Does no damage, but its target backs away for 2 turns. No bee is scared twice."},
		{ID: "ninja", Name: "Ninja Ant", FoodCost: 5, Armor: 1, Strike: 1, Hidden: true,
			Description: "Lets bees pass unaware, and does 1 damage each turn to all in its place."},
		{ID: "laser", Name: "Laser Ant", FoodCost: 10, Armor: 1, Beam: 2,
			Description: "Burns every insect from its place to the hive, ants too. The beam fades with distance and with use."},
	},
	nicknames: map[string]string{"bodyguard": "protector", "bodyguardant": "protector", "bodyguard ant": "protector"},
	bees: []BeeType{
		{ID: "bee", Name: "Bee", Sting: 1, Description: "Stings for 1."},
		{ID: "wasp", Name: "Wasp", Sting: 2, Description: "Stings for 2."},
		{ID: "boss", Name: "Boss", Sting: 2, MaxHit: 8, Description: "Stings for 2, and takes at most 8 damage from any one hit."},
	},
	traits: []string{
		"harvest", "throw", "beam", "strike", "eat", "inspire", "blast", "reflect", "vital", "hidden", "container", "watersafe",
	},
	effects: []EffectType{Slow, Stun, Scare},

	beesActByID:      true,
	slowHoldsOnEven:  true,
	drowningIsDamage: true,
	condenses:        true,
	format:           modernFormat{},
}
