package games_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestPlansMadeWhileTablesWereTinyServeAMove(t *testing.T) {
	t.Parallel()
	for name, analyzedAt := range map[string]int{"never analyzed": 0, "analyzed at 1 game": 1, "analyzed at 2 games": 2, "analyzed at 60 games": 60} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := storetest.NewPlanServer(t)
			ada := s.SignUp("ada")
			game := s.Create(storetest.Endless(ada))
			if analyzedAt != 1 {
				s.MustFinish(ada, storetest.GiveUp)
			}
			for range analyzedAt - 2 {
				s.Create(storetest.Ranked(ada))
			}
			if analyzedAt > 0 {
				s.Exec(`analyze`)
			}
			for range 8 {
				s.Play(game, storetest.Advance)
				s.MustFinish(ada, storetest.GiveUp)
			}
			last := s.Create(storetest.Ranked(ada))
			s.LoadPlayers(5000)
			loadGames(s, 10_000)
			s.Exec(`insert into entries select id, 'default', 'all', 0, created_at, id, 'lost', 0, 0, 0 from players on conflict do nothing`)

			assert.Less(t, s.PagesRead("games", false, func() { s.Play(game, storetest.Advance) }), 25)
			assert.Less(t, s.PagesRead("players", false, func() { s.Play(game, storetest.Advance) }), 10)
			assert.Less(t, s.PagesRead("games", false, func() { s.Play(last, storetest.Resign) }), 50)
			last = s.Create(storetest.Ranked(ada))
			assert.Less(t, s.PagesRead("entries", false, func() { s.Play(last, storetest.Resign) }), 40)
		})
	}
}

func TestListingsReadOnlyWhatTheyReturn(t *testing.T) {
	t.Parallel()
	const games = 20_000
	s := storetest.NewPlanServer(t)
	s.LoadPlayers(1000)
	loadGames(s, games)
	s.Exec(`analyze`)
	requireIntendedIndexes(s, games)
	const scans = 6 // one for each status and each value of ranked
	for _, p := range listProbes(games) {
		read := func() { require.NoError(t, p.Run(s)) }
		read() // planning reads the ends of indexes too
		assert.Less(t, s.PagesRead("games", true, read), scans*6, p.Name)
		assert.Less(t, s.PagesRead("games", false, read), scans*storetest.PageSize, p.Name)
	}
}

func TestListingByLastMoveReadsOnlyTheLatestPeriods(t *testing.T) {
	t.Parallel()
	s := storetest.NewPlanServer(t)
	s.LoadPlayers(1000)
	loadGames(s, 20_000)
	s.Exec(`update games set status = 'active', updated_at = to_timestamp(60 * extract(epoch from created_at))`)
	s.Exec(`vacuum analyze`)
	for name, query := range map[string]games.Query{"first": {}, "deep": {BeforeMove: time.Unix(600_000, 0)}, "one player's": {Player: "p2"}} {
		query.Sort, query.Limit = games.ByLastMove, storetest.PageSize
		read := func() {
			page, err := s.Games.List(t.Context(), query)
			require.NoError(t, err)
			require.Len(t, page.Items, storetest.PageSize)
		}
		read()
		assert.Less(t, s.PagesRead("games", false, read), 2*storetest.PageSize, name)
	}
}
