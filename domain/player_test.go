package domain_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// A log is all that decides a game.
type log struct {
	scenario *domain.Scenario
	seed     string
	events   []domain.Event
}

func (l log) start() *domain.Game { return domain.NewGame(l.scenario, l.seed) }

// winningGames returns games won by a rule of thumb: meet the nearest bees with
// a hungry ant or, if they are a crowd, a fire ant, and spend the rest on
// harvesters.
func winningGames(tb testing.TB, scenario *domain.Scenario, count int) (wins []log) {
	tb.Helper()
	for seed := 0; len(wins) < count; seed++ {
		require.Less(tb, seed, 20*count, "too few wins")
		l := log{scenario: scenario, seed: strconv.Itoa(seed)}
		game := l.start()
		try := func(event domain.Event) {
			if game.Apply(event) == nil {
				l.events = append(l.events, event)
			}
		}
		for game.Status() == domain.Active {
			squares := game.Position().Places
			slices.SortStableFunc(squares, func(a, b domain.Square) int { return a.Step - b.Step })
			for _, square := range squares {
				if ant := ruleOfThumb(square, game.Turn(), 4+seed%2); ant != "" {
					if len(square.Ants) > 0 && game.Food() >= 4 {
						try(domain.Event{Type: domain.AntRemoved, Place: square.Name})
					}
					try(domain.Event{Type: domain.AntPlaced, AntType: ant, Place: square.Name})
				}
			}
			for _, square := range squares {
				if !square.Water && len(square.Bees) == 0 && square.Step < 6 && game.Turn() < 12 {
					try(domain.Event{Type: domain.AntPlaced, AntType: "harvester", Place: square.Name})
				}
			}
			try(advance)
		}
		if game.Status() == domain.Won {
			wins = append(wins, l)
		}
	}
	return wins
}

// ruleOfThumb lets the early bees come as far as a line, to save for harvesters.
// No one line suits every scenario.
func ruleOfThumb(square domain.Square, turn, line int) string {
	switch {
	case len(square.Bees) == 0 || square.Water || square.Step > line && turn < 12:
		return ""
	case len(square.Bees) == 1:
		return "hungry"
	default:
		return "fire"
	}
}
