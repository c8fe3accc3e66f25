package games_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestGamesAreListedUnderEveryMixOfFilters(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	random := rand.New(rand.NewPCG(1, 2))
	players := []uuid.UUID{s.SignUp("ada"), s.SignUp("bob")}
	var listed []games.Summary
	for range 40 {
		request := storetest.Ranked(players[random.IntN(2)])
		request.ScenarioID = []string{"default", "pond", ""}[random.IntN(3)]
		request.Seed = []string{"", "own"}[random.IntN(2)]
		game := s.Create(request)
		if style := random.IntN(storetest.Styles + 1); style < storetest.Styles {
			update, err := s.Games.Update(t.Context(), storetest.Ending(game, style))
			require.NoError(t, err)
			game = update.Game
		}
		listed = append(listed, game.Summary)
	}
	slices.Reverse(listed)

	for _, player := range []string{"", "ada", "bob", "nobody"} {
		for _, scenario := range []string{"", "default", "pond", "full", "\x00\xff"} {
			for _, status := range []domain.Status{"", domain.Active, domain.Won, domain.Lost, games.Finished} {
				isRanked := []*bool{nil, new(true), new(false)}[random.IntN(3)]
				want := slices.DeleteFunc(slices.Clone(listed), func(g games.Summary) bool {
					hasStatus := status == "" || g.Status == status || status == games.Finished && g.Status != domain.Active
					return player != "" && g.Player != player || scenario != "" && g.ScenarioID != scenario || !hasStatus || isRanked != nil && g.Ranked != *isRanked
				})
				query := games.Query{Player: player, ScenarioID: scenario, Status: status, Ranked: isRanked, Limit: 4}
				for more := true; more; {
					page, err := s.Games.List(t.Context(), query)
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

func TestADownloadHasEachGameOnceThoughMovesChangeTheirOrder(t *testing.T) {
	t.Parallel()
	for _, order := range []games.Sort{games.ByLastMove, games.ByScore} {
		s := storetest.NewServer(t)
		ada := s.SignUp("ada")
		oldest, middle, newest := s.Create(storetest.Ranked(ada)), s.Create(storetest.Ranked(ada)), s.Create(storetest.Ranked(ada))
		var got []uuid.UUID
		err := s.Games.EachPage(t.Context(), games.Query{Player: "ada", Sort: order, Limit: 1}, func(page []games.Summary) (err error) {
			if got = append(got, page[0].ID); len(got) == 1 {
				s.Time.Add(time.Second)
				_, err = s.Games.Update(t.Context(), storetest.Ending(oldest, storetest.Styles-1))
			}
			return err
		})
		require.NoError(t, err)
		require.Positive(t, s.Read(oldest).Score)
		assert.Equal(t, []uuid.UUID{newest.ID, middle.ID, oldest.ID}, got, order)
	}
}
