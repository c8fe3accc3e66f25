package domain

import "slices"

// challenges make a player answer the bees as they come, since there is never enough
// food to defend every tunnel.
func challenges() []Builtin {
	return []Builtin{
		{"challenge.flood", "Flood", "Your only weapon is the fire ant, which goes off at once in water. Bunch the bees, then sink it among them.",
			mustScenario(Definition{
				Ruleset: ModernRuleset, Tunnels: slices.Repeat([]string{"~~.~~~.~~~"}, 5), Food: 10, MaxTurns: DefaultMaxTurns,
				AllowedAnts: []string{"harvester", "fire", "wall", "slow", "scary"},
				Waves: slices.Concat(
					repeatWave(Wave{4, 2, 6, "bee"}, 1, 5),
					repeatWave(Wave{6, 3, 6, "bee"}, 1, 15),
					repeatWave(Wave{16, 4, 6, "bee"}, 1, 25),
					repeatWave(Wave{26, 5, 6, "bee"}, 1, 27)),
			})},
		{"challenge.giants", "Giants", "Six bosses, eight tunnels and no harvest. Spend no more on each than it takes.",
			mustScenario(Definition{
				Ruleset: ModernRuleset, Tunnels: slices.Repeat([]string{".........."}, 8), Food: 105, MaxTurns: DefaultMaxTurns,
				AllowedAnts: []string{"thrower", "short", "long", "queen", "wall", "slow", "scary"},
				Waves: []Wave{
					{0, 1, 40, "boss"}, {4, 1, 50, "boss"}, {8, 1, 60, "boss"},
					{12, 1, 70, "boss"}, {16, 1, 80, "boss"}, {20, 1, 90, "boss"},
				},
			})},
		{"challenge.crossfire", "Crossfire", "Your only weapon is the laser, which wears out and burns your own ants, in tunnels with little room.",
			mustScenario(Definition{
				Ruleset: ModernRuleset, Tunnels: slices.Repeat([]string{"....."}, 6), Food: 12, MaxTurns: DefaultMaxTurns,
				AllowedAnts: []string{"harvester", "laser", "wall"},
				Waves: slices.Concat(
					repeatWave(Wave{3, 1, 6, "wasp"}, 2, 7),
					repeatWave(Wave{9, 2, 6, "wasp"}, 2, 15),
					repeatWave(Wave{17, 3, 7, "wasp"}, 2, 23),
					repeatWave(Wave{25, 4, 7, "wasp"}, 2, 29)),
			})},
	}
}
