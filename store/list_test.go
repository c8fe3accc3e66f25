package store

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestGamesAreListedUnderEveryMixOfFilters(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	random := rand.New(rand.NewPCG(1, 2))
	players := []uuid.UUID{s.signUp("ada"), s.signUp("bob")}
	var games []Summary
	for range 40 {
		request := ranked(players[random.IntN(2)])
		request.ScenarioID = []string{"default", "pond", ""}[random.IntN(3)]
		request.Seed = []string{"", "own"}[random.IntN(2)]
		game := s.create(request)
		if style := random.IntN(styles + 1); style < styles {
			update, err := s.UpdateGame(t.Context(), ending(game, style))
			require.NoError(t, err)
			game = update.Game
		}
		games = append(games, game.Summary)
	}
	slices.Reverse(games)

	for _, player := range []string{"", "ada", "bob", "nobody"} {
		for _, scenario := range []string{"", "default", "pond", "full", "\x00\xff"} {
			for _, status := range []domain.Status{"", domain.Active, domain.Won, domain.Lost, Finished} {
				isRanked := []*bool{nil, new(true), new(false)}[random.IntN(3)]
				want := slices.DeleteFunc(slices.Clone(games), func(g Summary) bool {
					hasStatus := status == "" || g.Status == status || status == Finished && g.Status != domain.Active
					return player != "" && g.Player != player || scenario != "" && g.ScenarioID != scenario || !hasStatus || isRanked != nil && g.Ranked != *isRanked
				})
				query := GameQuery{Player: player, ScenarioID: scenario, Status: status, Ranked: isRanked, Limit: 4}
				for more := true; more; {
					page, err := s.Games(t.Context(), query)
					require.NoError(t, err)
					n := min(query.Limit, len(want))
					require.Equal(t, want[:n], page.Items, "%+v", query)
					if more = len(want) > n; more {
						query.Before, want = want[n-1].ID, want[n:]
					}
					assert.Equal(t, more, page.More)
				}
			}
		}
	}
}
