package games_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

const storedLogChecksum int64 = 447426920316175906

func TestTheStoredFormatNeverChanges(t *testing.T) {
	t.Parallel()
	scenario, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{"..~."}, Waves: []domain.Wave{{Turn: 2, Count: 1, Armor: 3}}, Food: 9, MaxTurns: 50,
		AllowedAnts: []string{"thrower", "frost", "glutton"},
		CustomAnts: []domain.AntType{
			{
				ID: "frost", Name: "Frost", Description: "Cold.", FoodCost: 5, Armor: 2, Watersafe: true,
				Throw: &domain.Throw{MinRange: 1, MaxRange: 4, Damage: 1, Effect: domain.Slow, EffectTurns: 2},
			},
			{ID: "glutton", Name: "Glutton", FoodCost: 7, Armor: 1, Harvest: 1, Strike: 3, Eat: &domain.Eat{}, Blast: 2, Hidden: true, Container: true},
		},
	})
	require.NoError(t, err)
	s := storetest.NewServer(t)
	s.LoadPlayers(1)
	game := s.Create(games.NewGame{PlayerID: storetest.IDOf(1), Scenario: scenario, ScenarioID: "pond", Seed: "42", TurnSeconds: 5})
	s.Play(game, storetest.Place("frost", "0_2"), storetest.Advance)
	s.Time.Add(5 * time.Second)
	tick(s)
	game = s.Play(game, domain.Event{Type: domain.AntRemoved, Place: "0_2"}, storetest.Resign)

	types, data := s.Texts(`select type from events order by version`), s.Texts(`select data::text from events order by version`)
	require.Len(t, types, len(games.StoredLog))
	for i, want := range games.StoredLog {
		assert.Equal(t, want.Type, types[i])
		assert.JSONEq(t, want.Data, data[i])
	}
	assert.Equal(t, []string{"1", "3", "4", "6"}, s.Texts(`select version::text from events where checksum is not null order by version`))
	assert.EqualValues(t, storedLogChecksum, s.Count(`select checksum from events where version = 6`))
	s.RequireSameGame(game, s.Another().Read(game))
}
