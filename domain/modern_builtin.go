package domain

import "slices"

// modernBuiltins are the course's five difficulties, each dry and with water.
func modernBuiltins() (all []Builtin) {
	for _, level := range []struct {
		id, title, description string
		tunnels                int
		waves                  []Wave
	}{
		{"test", "Test", "Two bees in one tunnel", 1, testAssault},
		{"easy", "Easy", "Ten bees and wasps and then a boss, in two tunnels", 2, easyAssault},
		{"normal", "Normal", "Sixty-six bees and wasps and then a boss, in four tunnels", 4, normalAssault},
		{"hard", "Hard", "Over a hundred bees and wasps and then a boss, in four tunnels", 4, hardAssault},
		{"extra-hard", "Extra Hard", "The toughest bees and wasps, with two bosses, in four tunnels", 4, extraHardAssault},
	} {
		scenario := func(layout string) *Scenario {
			return mustScenario(Definition{
				Ruleset: ModernRuleset, Tunnels: slices.Repeat([]string{layout}, level.tunnels), Waves: level.waves,
				Food: modernRules.defaultFood, MaxTurns: DefaultMaxTurns,
			})
		}
		id := "modern." + level.id
		all = append(all,
			Builtin{id, level.title, level.description + ".", scenario("..........")},
			Builtin{id + "-water", level.title + " with Water", level.description + " with water.", scenario("..~..~..~.")})
	}
	return all
}

// Each line is one turn's waves: the turn, the count, the armor and the type.
var (
	testAssault = []Wave{
		{2, 1, 3, "bee"},
		{3, 1, 3, "bee"},
	}

	easyAssault = []Wave{
		{3, 1, 3, "bee"},
		{4, 1, 3, "wasp"},
		{5, 1, 3, "bee"},
		{7, 1, 3, "bee"},
		{8, 1, 3, "wasp"},
		{9, 1, 3, "bee"},
		{11, 1, 3, "bee"},
		{12, 1, 3, "wasp"},
		{13, 1, 3, "bee"},
		{15, 1, 3, "bee"},
		{16, 1, 15, "boss"},
	}

	normalAssault = []Wave{
		{3, 1, 3, "bee"},
		{5, 1, 3, "bee"},
		{6, 1, 2, "wasp"},
		{7, 2, 3, "bee"}, {7, 1, 1, "wasp"},
		{9, 2, 3, "bee"}, {9, 1, 2, "wasp"},
		{10, 1, 1, "wasp"},
		{11, 2, 3, "bee"},
		{12, 1, 2, "wasp"}, {12, 1, 3, "wasp"}, {12, 1, 2, "wasp"},
		{13, 2, 3, "bee"}, {13, 4, 3, "wasp"},
		{14, 1, 3, "wasp"}, {14, 1, 2, "wasp"},
		{15, 2, 3, "bee"}, {15, 4, 3, "wasp"},
		{16, 2, 5, "bee"},
		{17, 4, 3, "wasp"},
		{18, 2, 5, "bee"},
		{20, 2, 5, "bee"}, {20, 2, 3, "wasp"},
		{21, 1, 5, "wasp"},
		{22, 2, 5, "bee"},
		{23, 2, 3, "wasp"}, {23, 1, 5, "wasp"},
		{24, 2, 6, "bee"},
		{25, 1, 5, "wasp"},
		{26, 2, 6, "bee"}, {26, 2, 3, "wasp"},
		{28, 2, 6, "bee"}, {28, 2, 6, "wasp"},
		{29, 2, 3, "wasp"}, {29, 2, 6, "wasp"},
		{30, 2, 6, "bee"}, {30, 2, 6, "wasp"}, {30, 1, 50, "boss"},
	}

	hardAssault = []Wave{
		{3, 1, 3, "bee"},
		{5, 2, 3, "bee"}, {5, 1, 2, "wasp"},
		{7, 2, 3, "bee"}, {7, 3, 1, "wasp"},
		{8, 1, 2, "wasp"},
		{9, 3, 3, "bee"}, {9, 3, 1, "wasp"},
		{10, 3, 3, "wasp"},
		{11, 3, 3, "bee"}, {11, 3, 1, "wasp"},
		{12, 3, 3, "wasp"},
		{13, 3, 3, "bee"}, {13, 6, 3, "wasp"},
		{14, 3, 3, "wasp"},
		{15, 3, 3, "bee"}, {15, 6, 3, "wasp"},
		{16, 3, 5, "bee"},
		{17, 6, 3, "wasp"},
		{18, 3, 5, "bee"},
		{20, 3, 5, "bee"}, {20, 2, 3, "wasp"},
		{21, 2, 6, "wasp"},
		{22, 3, 5, "bee"}, {22, 2, 3, "wasp"},
		{23, 2, 6, "wasp"},
		{24, 3, 6, "bee"}, {24, 2, 3, "wasp"},
		{25, 2, 6, "wasp"},
		{26, 3, 6, "bee"}, {26, 2, 3, "wasp"},
		{28, 3, 6, "bee"}, {28, 2, 3, "wasp"}, {28, 4, 8, "wasp"},
		{29, 4, 8, "wasp"},
		{30, 3, 6, "bee"}, {30, 4, 8, "wasp"}, {30, 1, 65, "boss"},
	}

	extraHardAssault = []Wave{
		{3, 2, 3, "bee"},
		{5, 2, 3, "bee"}, {5, 1, 2, "wasp"},
		{7, 2, 3, "bee"}, {7, 4, 2, "wasp"},
		{9, 3, 3, "bee"}, {9, 4, 2, "wasp"},
		{10, 4, 3, "wasp"},
		{11, 3, 3, "bee"}, {11, 4, 2, "wasp"},
		{12, 4, 3, "wasp"},
		{13, 3, 3, "bee"}, {13, 3, 4, "wasp"}, {13, 3, 3, "wasp"},
		{14, 4, 3, "wasp"},
		{15, 3, 3, "bee"}, {15, 3, 4, "wasp"}, {15, 3, 3, "wasp"}, {15, 1, 10, "boss"},
		{16, 3, 6, "bee"},
		{17, 3, 4, "wasp"}, {17, 3, 3, "wasp"},
		{18, 3, 6, "bee"},
		{20, 3, 6, "bee"}, {20, 2, 3, "wasp"},
		{21, 2, 8, "wasp"},
		{22, 3, 6, "bee"}, {22, 2, 3, "wasp"},
		{23, 2, 8, "wasp"},
		{24, 3, 6, "bee"}, {24, 2, 3, "wasp"},
		{25, 2, 8, "wasp"},
		{26, 4, 6, "bee"}, {26, 2, 3, "wasp"},
		{28, 4, 6, "bee"}, {28, 2, 3, "wasp"}, {28, 4, 10, "wasp"},
		{29, 4, 10, "wasp"},
		{30, 4, 6, "bee"}, {30, 4, 10, "wasp"}, {30, 1, 75, "boss"},
	}
)
