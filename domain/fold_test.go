package domain_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestFoldingOutcomesGivesTheNextBoard(t *testing.T) {
	t.Parallel()
	seen := make(map[domain.OutcomeType]bool)
	foldRandomGames(t, func(outcomes []domain.Outcome) []domain.Outcome {
		for _, outcome := range outcomes {
			seen[outcome.Type] = true
		}
		return outcomes
	})
	assert.Len(t, seen, 17, "the random games have every type of outcome")
}

// Any event can be condensed, so the small random games test that too.
func TestFoldingCondensedOutcomesGivesTheNextBoard(t *testing.T) {
	t.Parallel()
	shortened := 0
	foldRandomGames(t, func(outcomes []domain.Outcome) []domain.Outcome {
		net := domain.Condense(outcomes)
		require.Equal(t, totalAmount(outcomes), totalAmount(net))
		shortened += len(outcomes) - len(net)
		return net
	})
	assert.Greater(t, shortened, 1000)
}

// foldRandomGames requires what relay makes of each event's outcomes to give the
// next board.
func foldRandomGames(t *testing.T, relay func([]domain.Outcome) []domain.Outcome) {
	t.Helper()
	for l := range randomGames(t, 150) {
		s := newScreen(l.scenario)
		game, outcomes := domain.RecordNewGame(l.scenario, l.seed)
		s.follow(t, relay(outcomes), game)
		_, events := l.accepted()
		for _, event := range events {
			outcomes, err := game.Record(event)
			require.NoError(t, err)
			s.follow(t, relay(outcomes), game)
		}
	}
}

func totalAmount(outcomes []domain.Outcome) (total domain.Sixteenths) {
	for _, o := range outcomes {
		total += sixteenths(o.Amount, o.AmountExact)
	}
	return total
}

// A screen is a frontend that knows no rules.
type screen struct {
	ants map[string][]domain.Ant
	bees map[string][]domain.Bee
	food int
}

func newScreen(scenario *domain.Scenario) *screen {
	return &screen{ants: map[string][]domain.Ant{}, bees: map[string][]domain.Bee{}, food: scenario.Definition().Food}
}

func (s *screen) follow(t *testing.T, outcomes []domain.Outcome, game *domain.Game) {
	t.Helper()
	for _, outcome := range outcomes {
		s.apply(outcome)
	}
	want, got := game.Position(), game.Position()
	got.Food, got.Queen = s.food, s.bees[domain.Queen]
	for i := range got.Places {
		square := &got.Places[i]
		square.Ants = append([]domain.Ant(nil), s.ants[square.Name]...)
		square.Bees = append([]domain.Bee(nil), s.bees[square.Name]...)
	}
	require.Equal(t, want, got)
}

// apply panics on an insect that is not where the outcome says.
func (s *screen) apply(o domain.Outcome) {
	ants, bees := s.ants[o.Place], s.bees[o.Place]
	ant := slices.IndexFunc(ants, func(a domain.Ant) bool { return a.ID == o.Ant })
	bee := slices.IndexFunc(bees, func(b domain.Bee) bool { return b.ID == o.Bee })
	switch o.Type {
	case domain.AntAppeared:
		at := len(ants)
		if o.Outer {
			at = 0
		}
		ants = slices.Insert(ants, at, domain.Ant{ID: o.Ant, Type: o.AntType, Armor: o.Armor})
	case domain.AntLeft, domain.AntDied:
		ants = slices.Delete(ants, ant, ant+1)
	case domain.AntStung, domain.AntDamaged:
		ants[ant].Armor, ants[ant].ArmorExact = o.Armor, o.ArmorExact
	case domain.AntDoubled:
		ants[ant].Doubled = true
	case domain.BeamFired:
		ants[ant].Shots = o.Shots
	case domain.DigestingChanged:
		ants[ant].Digesting = o.Digesting
	case domain.FoodChanged:
		s.food += o.Amount
	case domain.BeeEntered:
		bees = append(bees, domain.Bee{ID: o.Bee, Type: o.BeeType, Armor: o.Armor})
	case domain.BeeMoved:
		s.bees[o.To] = append(s.bees[o.To], bees[bee])
		bees = slices.Delete(bees, bee, bee+1)
	case domain.BeeDamaged:
		bees[bee].Armor, bees[bee].ArmorExact = o.Armor, o.ArmorExact
	case domain.EffectsChanged:
		bees[bee].Effects, bees[bee].EffectCount, bees[bee].WasScared = o.Effects, o.EffectCount, o.WasScared
	case domain.BeeDied:
		bees = slices.Delete(bees, bee, bee+1)
	}
	s.ants[o.Place], s.bees[o.Place] = ants, bees
}
