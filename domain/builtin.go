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

// Builtins returns the built-in scenarios. The seven of the original game come
// first.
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

var builtins = sync.OnceValue(func() []Builtin { return slices.Concat(classicBuiltins(), modernBuiltins(), challenges()) })

func mustScenario(definition Definition) *Scenario {
	scenario, err := NewScenario(definition)
	if err != nil {
		panic("domain: invalid built-in scenario: " + err.Error())
	}
	return scenario
}

// repeatWave returns a wave and its copies, every so many turns up to a last turn.
func repeatWave(wave Wave, every, lastTurn int) (waves []Wave) {
	for ; wave.Turn <= lastTurn; wave.Turn += every {
		waves = append(waves, wave)
	}
	return waves
}
