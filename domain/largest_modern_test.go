package domain_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// largestModernGames each make a great many hits on 1,000 bees.
func largestModernGames(tb testing.TB) map[string]log {
	tb.Helper()
	colony := func(tunnels int, beeType string, beam int) *domain.Scenario {
		return newScenario(tb, domain.Definition{
			Ruleset:  domain.ModernRuleset,
			Tunnels:  slices.Repeat([]string{strings.Repeat(".", domain.MaxTunnelLength)}, tunnels),
			Waves:    []domain.Wave{{Count: domain.MaxBees, Armor: domain.MaxFigure, BeeType: beeType}},
			MaxTurns: domain.MaxTurns,
			CustomAnts: []domain.AntType{
				{ID: "prism", Armor: domain.MaxFigure, Beam: beam, Reflect: true, Inspire: true},
				{ID: "lens", Armor: domain.MaxFigure, Beam: beam, Reflect: true, Container: true},
				{ID: "mirror", Armor: domain.MaxFigure, Reflect: true},
			},
		})
	}
	// played keeps the events that are accepted, since ants and bees die as it goes.
	played := func(scenario *domain.Scenario, events []domain.Event) log {
		l := log{scenario, "42", slices.Concat(events, script("advance 500"))}
		_, l.events = l.accepted()
		return l
	}
	fill := func(scenario *domain.Scenario) log {
		var events []domain.Event
		for _, place := range scenario.Places() {
			events = append(events, script("prism "+place.Name+", lens "+place.Name)...)
		}
		return played(scenario, events)
	}
	return map[string]log{
		"512 weak beams":   fill(colony(domain.MaxTunnels, "bee", 8)),
		"512 strong beams": fill(colony(domain.MaxTunnels, "boss", domain.MaxFigure)),
		"1000 reflections": played(colony(1, "bee", 0), script("mirror 0_31")),
	}
}

func TestTheLargestModernGamesStayWithinBounds(t *testing.T) {
	t.Parallel()
	for name, l := range largestModernGames(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, condensed := newScreen(l.scenario), false
			game, outcomes := domain.RecordNewGame(l.scenario, l.seed)
			for _, event := range l.events {
				more, err := game.Record(event)
				require.NoError(t, err)
				require.LessOrEqual(t, len(more), domain.MaxOutcomes)
				condensed = condensed || len(more) > 0 && more[0].Condensed
				outcomes = append(outcomes, more...)
			}
			s.follow(t, outcomes, game)
			assert.True(t, condensed)
			assert.NotEqual(t, domain.Active, game.Status())
			assert.Less(t, game.Size(), 64<<10)
			assert.Less(t, game.Actions(), 2_000_000)
		})
	}
}
