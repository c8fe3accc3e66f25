package domain

import (
	"slices"
	"strings"
	"sync"
)

// A Builtin is a scenario that every server has.
type Builtin struct {
	ID          string
	Title       string
	Description string
	Scenario    *Scenario
}

// DefaultScenario is the id of the scenario that is played when none is named.
const DefaultScenario = "default"

// Builtins returns the scenarios of the original game: the combinations of its
// --full, --water and --insane flags.
func Builtins() []Builtin { return slices.Clone(builtins()) }

// FindBuiltin returns the built-in scenario with an id, or a
// [CodeUnknownScenario] refusal.
func FindBuiltin(id string) (Builtin, error) {
	var ids []string
	for _, builtin := range builtins() {
		if builtin.ID == Canonical(id) {
			return builtin, nil
		}
		ids = append(ids, builtin.ID)
	}
	return Builtin{}, unknownName(CodeUnknownScenario, "scenario", id, Suggest(id, ids),
		"the built-in scenarios are "+strings.Join(ids, ", "))
}

var builtins = sync.OnceValue(func() []Builtin {
	var (
		single  = []string{"........"}
		dry     = slices.Repeat(single, 3)
		flooded = slices.Repeat([]string{"..~..~.."}, 3)

		test   = loneBees(3, 2, 3)
		full   = append(loneBees(3, 2, 3, 5, 7, 9, 11, 13), Wave{Turn: 15, Count: 8, Armor: 3})
		insane = slices.Concat(
			[]Wave{{Turn: 1, Count: 2, Armor: 4}},
			loneBees(4, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14),
			[]Wave{{Turn: 15, Count: 20, Armor: 4}})
	)
	return []Builtin{
		{DefaultScenario, "First Steps", "Two bees in one tunnel.", classic(single, test)},
		{"full", "Full Assault", "Fifteen bees in three tunnels, the last eight all at once.", classic(dry, full)},
		{"water", "Wet Feet", "Two bees in three partly flooded tunnels.", classic(flooded, test)},
		{"full-water", "Flooded Assault", "Fifteen bees in three partly flooded tunnels.", classic(flooded, full)},
		{"insane", "The Gauntlet", "Thirty-four tough bees in one tunnel.", classic(single, insane)},
		{"full-insane", "The Swarm", "Thirty-four tough bees in three tunnels.", classic(dry, insane)},
		{"water-insane", "The Deluge", "Thirty-four tough bees in three partly flooded tunnels.", classic(flooded, insane)},
	}
})

func loneBees(armor int, turns ...int) []Wave {
	waves := make([]Wave, len(turns))
	for i, turn := range turns {
		waves[i] = Wave{Turn: turn, Count: 1, Armor: armor}
	}
	return waves
}

func classic(tunnels []string, waves []Wave) *Scenario {
	scenario, err := NewScenario(Definition{Tunnels: tunnels, Waves: waves, Food: DefaultFood, MaxTurns: DefaultMaxTurns})
	if err != nil {
		panic("domain: invalid built-in scenario: " + err.Error())
	}
	return scenario
}
