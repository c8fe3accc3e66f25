package domain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

var advance = domain.Event{Type: domain.TurnAdvanced}

func builtin(tb testing.TB, id string) *domain.Scenario {
	tb.Helper()
	found, err := domain.FindBuiltin(id)
	require.NoError(tb, err)
	return found.Scenario
}

func rulesOf(tb testing.TB, name string) *domain.Rules {
	tb.Helper()
	found, err := domain.FindRules(name)
	require.NoError(tb, err)
	return found
}

func newScenario(tb testing.TB, definition domain.Definition) *domain.Scenario {
	tb.Helper()
	scenario, err := domain.NewScenario(definition)
	require.NoError(tb, err)
	return scenario
}

func refusalOf(tb testing.TB, err error) *domain.Error {
	tb.Helper()
	var refusal *domain.Error
	require.ErrorAs(tb, err, &refusal)
	return refusal
}

func fieldsOf(faults domain.Faults) (fields []string) {
	for _, fault := range faults {
		fields = append(fields, fault.Field)
	}
	return fields
}

// script reads moves such as "thrower 0_0, remove 0_0, advance 3, resign".
func script(moves string) (events []domain.Event) {
	for move := range strings.SplitSeq(moves, ",") {
		switch verb, object, _ := strings.Cut(strings.TrimSpace(move), " "); verb {
		case "":
		case "advance":
			count := 1
			_, _ = fmt.Sscan(object, &count)
			for range count {
				events = append(events, advance)
			}
		case "resign":
			events = append(events, domain.Event{Type: domain.GameResigned})
		case "remove":
			events = append(events, domain.Event{Type: domain.AntRemoved, Place: object})
		default:
			events = append(events, domain.Event{Type: domain.AntPlaced, AntType: verb, Place: object})
		}
	}
	return events
}

// play applies events that must all be accepted. It is quick enough to time.
func play(tb testing.TB, game *domain.Game, events []domain.Event) *domain.Game { //nolint:thelper // Helper would be timed too
	for i, event := range events {
		if err := game.Apply(event); err != nil {
			tb.Helper()
			tb.Fatalf("event %d, %v: %v", i, event, err)
		}
	}
	return game
}

func finish(tb testing.TB, game *domain.Game) *domain.Game {
	tb.Helper()
	for game.Status() == domain.Active {
		require.NoError(tb, game.Advance())
	}
	return game
}
