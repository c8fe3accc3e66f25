package domain_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// A chaos makes up scenarios and moves. Its figures are small, so that insects
// meet often.
type chaos struct {
	*rand.Rand
	rules *domain.Rules
}

func (c chaos) isModern() bool { return c.rules.Name() == domain.ModernRuleset }

func (c chaos) oneIn(n int) bool { return c.IntN(n) == 0 }

func (c chaos) sometimes(most int) int {
	if c.oneIn(3) {
		return 1 + c.IntN(most)
	}
	return 0
}

func (c chaos) definition() domain.Definition {
	d := domain.Definition{Ruleset: c.rules.Name(), Food: c.IntN(60), MaxTurns: 1 + c.IntN(30)}
	for range 1 + c.IntN(3) {
		tunnel := make([]byte, 1+c.IntN(7))
		for i := range tunnel {
			tunnel[i] = "....~"[c.IntN(5)]
		}
		d.Tunnels = append(d.Tunnels, string(tunnel))
	}
	for range 1 + c.IntN(5) {
		wave := domain.Wave{Turn: c.IntN(min(d.MaxTurns, 10)), Count: 1 + c.IntN(4), Armor: 1 + c.IntN(6)}
		if types := c.rules.BeeTypes(); types != nil {
			wave.BeeType, wave.Armor = types[c.IntN(len(types))].ID, wave.Armor+c.sometimes(20)
		}
		d.Waves = append(d.Waves, wave)
	}
	for i := range c.IntN(6) {
		d.CustomAnts = append(d.CustomAnts, c.antType(fmt.Sprint("custom-", i)))
	}
	if c.oneIn(2) {
		d.AllowedAnts = []string{}
		for _, ant := range slices.Concat(d.CustomAnts, c.rules.StandardAnts()) {
			if c.oneIn(2) {
				d.AllowedAnts = append(d.AllowedAnts, ant.ID)
			}
		}
	}
	return d
}

func (c chaos) antType(id string) domain.AntType {
	ant := domain.AntType{
		ID: id, FoodCost: c.IntN(3), Armor: 1 + c.IntN(4),
		Harvest: c.sometimes(3), Strike: c.sometimes(2), Blast: c.sometimes(4),
		Hidden: c.oneIn(4), Container: c.oneIn(3), Watersafe: c.oneIn(2),
	}
	effects := []domain.EffectType{domain.Slow, domain.Stun}
	if c.isModern() {
		ant.Beam, ant.Inspire, ant.Reflect, ant.Vital = c.sometimes(6), c.oneIn(4), c.oneIn(3), c.oneIn(12)
		effects = append(effects, domain.Scare)
	}
	if c.oneIn(4) {
		ant.Eat = &domain.Eat{DigestTurns: c.IntN(4)}
	}
	if !c.oneIn(3) {
		nearest := c.sometimes(3)
		ant.Throw = &domain.Throw{MinRange: nearest, MaxRange: nearest + c.IntN(6), Damage: c.sometimes(2)}
		if !c.oneIn(3) {
			ant.Throw.Effect = effects[c.IntN(len(effects))]
			ant.Throw.EffectTurns = 1 + c.IntN(domain.MaxEffectTurns)
		}
	}
	return ant
}

// event returns an event that may well be refused.
func (c chaos) event(moves []domain.Event) domain.Event {
	switch {
	case c.oneIn(300):
		return domain.Event{Type: domain.GameResigned}
	case c.oneIn(5):
		return advance
	default:
		return moves[c.IntN(len(moves))]
	}
}

// everyMove lists the moves in a scenario, legal or not, in the order of
// LegalMoves.
func everyMove(scenario *domain.Scenario) (moves []domain.Event) {
	ants := append(scenario.AntTypes(), domain.AntType{ID: "dragon"})
	for _, place := range append(scenario.Places(), domain.Place{Name: "9_9"}) {
		for _, ant := range ants {
			moves = append(moves, domain.Event{Type: domain.AntPlaced, AntType: ant.ID, Place: place.Name})
		}
		moves = append(moves, domain.Event{Type: domain.AntRemoved, Place: place.Name})
	}
	return moves
}

// randomGames yields count finished games of each ruleset, whose logs still hold
// the events that were refused. They are the same on every run.
func randomGames(t *testing.T, count int) iter.Seq[log] {
	t.Helper()
	var latest string
	t.Cleanup(func() { t.Log("stopped at", latest) })
	return func(yield func(log) bool) {
		for _, ruleset := range domain.Rulesets() {
			for seed := range count {
				if latest = fmt.Sprint("random game ", seed, " of ", ruleset); !yield(randomGame(t, ruleset, seed)) {
					return
				}
			}
		}
	}
}

func randomGame(tb testing.TB, ruleset string, seed int) log {
	tb.Helper()
	c := chaos{rand.New(rand.NewPCG(uint64(seed), 0)), rulesOf(tb, ruleset)}
	l := log{scenario: newScenario(tb, c.definition()), seed: strconv.Itoa(seed)}
	moves := everyMove(l.scenario)
	for game := l.start(); game.Status() == domain.Active; {
		require.Less(tb, game.Turn(), l.scenario.MaxTurns(), "the game does not end")
		event := c.event(moves)
		_ = game.Apply(event)
		l.events = append(l.events, event)
	}
	l.events = append(l.events, c.event(moves)) // one that comes too late
	return l
}
