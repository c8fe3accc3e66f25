package domain_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestLegalAtAgreesWithLegalMoves(t *testing.T) {
	t.Parallel()
	for l := range randomGames(t, 20) {
		game, types := l.start(), l.scenario.AntTypes()
		for _, event := range l.events {
			_ = game.Apply(event)
			var want, got []domain.Event
			for _, move := range game.LegalMoves() {
				want = append(want, move.Event)
			}
			for i, place := range l.scenario.Places() {
				placeable, removal := game.LegalAt(i)
				for kind := range types {
					if placeable>>kind&1 == 1 {
						got = append(got, domain.Event{Type: domain.AntPlaced, AntType: types[kind].ID, Place: place.Name})
					}
				}
				if removal {
					got = append(got, domain.Event{Type: domain.AntRemoved, Place: place.Name})
				}
			}
			require.Equal(t, want, got)
		}
	}
}
