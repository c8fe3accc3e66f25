package boards_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// moments straddle the ends of periods. 2026 ends on a Thursday, so its last ISO
// week runs on to Sunday 3 January.
var moments = func() (moments []time.Time) {
	for _, day := range []int{28, 32, 35} { // a Monday, New Year's Day, a Monday
		midnight := time.Date(2026, time.December, day, 0, 0, 0, 0, time.UTC)
		moments = append(moments, midnight.Add(-time.Millisecond), midnight)
	}
	return moments
}()

func periodName(period boards.Period, moment time.Time) string {
	year, week := moment.UTC().ISOWeek()
	return map[boards.Period]string{
		boards.AllTime: "all", boards.Month: moment.UTC().Format("2006-01"), boards.Week: fmt.Sprintf("%d-W%02d", year, week), boards.Day: moment.UTC().Format(time.DateOnly),
	}[period]
}

// plainSort works out a board from finished games without the database.
func plainSort(played []*games.Game, board boards.Board) []boards.Entry {
	played = slices.SortedFunc(slices.Values(played), func(a, b *games.Game) int {
		return cmp.Or(b.Score-a.Score, a.FinishedAt.Compare(b.FinishedAt), slices.Compare(a.PlayerID[:], b.PlayerID[:]), slices.Compare(a.ID[:], b.ID[:]))
	})
	entries, listed := []boards.Entry{}, map[uuid.UUID]bool{}
	for _, g := range played {
		if listed[g.PlayerID] || periodName(board.Period, g.FinishedAt) != periodName(board.Period, board.Date) {
			continue
		}
		listed[g.PlayerID] = true
		entries = append(entries, boards.Entry{
			EntryKey: boards.EntryKey{Score: g.Score, FinishedAt: g.FinishedAt, PlayerID: g.PlayerID}, Player: g.Player, ScenarioID: g.ScenarioID, GameID: g.ID, Period: periodName(board.Period, board.Date),
			Status: g.Status, Turn: g.Turn, FoodSpent: g.FoodSpent, BeesVanquished: g.BeesVanquished,
		})
	}
	for i := range entries {
		e := &entries[i]
		e.Rank, e.PlayerCount = 1, len(entries)
		for _, other := range entries {
			if other.Score > e.Score {
				e.Rank++
			} else if other.Score < e.Score {
				e.Beaten++
			}
		}
	}
	return entries
}

func TestLeaderboardsEqualAPlainSort(t *testing.T) {
	t.Parallel()
	for seed, zone := range []string{"Pacific/Kiritimati", "Pacific/Marquesas"} {
		t.Run(zone, func(t *testing.T) {
			t.Parallel()
			const gamesAtOnce = 14
			random := rand.New(rand.NewPCG(uint64(seed), 61))
			s := storetest.NewServer(t, "timezone", zone)
			servers := []*storetest.Server{s, s.Another("timezone", "Asia/Kathmandu")}
			var players []uuid.UUID
			for i := range 18 {
				players = append(players, s.SignUp(fmt.Sprint("p", i)))
			}

			var played []*games.Game
			// Servers' clocks differ, so a later game may finish at an earlier moment.
			for _, m := range random.Perm(len(moments)) {
				s.Time.Set(moments[m])
				leaver, finished := players[random.IntN(len(players))], make([]*games.Game, gamesAtOnce)
				var who []uuid.UUID
				var how []int
				for range gamesAtOnce {
					who, how = append(who, players[random.IntN(len(players))]), append(how, random.IntN(storetest.Styles))
				}
				require.NoError(t, errors.Join(storetest.AtOnce(gamesAtOnce+1, func(i int) (err error) {
					if i == gamesAtOnce {
						return s.DeletePlayer(t.Context(), leaver)
					}
					if finished[i], err = servers[i%2].Finish(who[i], how[i]); who[i] == leaver {
						return storetest.UnlessDeleted(err)
					}
					return err
				})...))
				players = slices.DeleteFunc(players, func(id uuid.UUID) bool { return id == leaver })
				played = slices.DeleteFunc(append(played, finished...), func(g *games.Game) bool { return g == nil || g.PlayerID == leaver })
			}

			for _, period := range []boards.Period{boards.AllTime, boards.Month, boards.Week, boards.Day} {
				for _, moment := range moments {
					board := boards.Board{ScenarioID: domain.DefaultScenario, Period: period, Date: moment.Local()}
					requireBoard(servers[random.IntN(2)], board, plainSort(played, board), 1+random.IntN(7))
				}
			}
			s.RequireNoDrift()
		})
	}
}

func requireBoard(s *storetest.Server, board boards.Board, want []boards.Entry, limit int) {
	s.TB.Helper()
	requirePage := func(query boards.Query, from int) {
		query.Board, query.Limit = board, limit
		standings, err := s.Boards.GetPage(s.TB.Context(), query)
		require.NoError(s.TB, err)
		require.Equal(s.TB, pg.PageOf(want[from:], limit), standings.Page, "%+v", query)
		require.Equal(s.TB, len(want), standings.PlayerCount)
	}
	requirePage(boards.Query{}, 0)
	for i, entry := range want {
		requirePage(boards.Query{After: &entry.EntryKey}, i+1)
		requirePage(boards.Query{Around: entry.Player}, max(0, min(i-limit/2, len(want)-limit)))
		alone, err := s.Boards.GetEntry(s.TB.Context(), board, entry.Player)
		require.NoError(s.TB, err)
		require.Equal(s.TB, entry, alone)
	}
}

func TestOnlyFinishedRankedGamesAreEntered(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	s.Play(s.Create(storetest.Ranked(ada)), storetest.Thrower)
	seeded, inline := storetest.Ranked(ada), storetest.Ranked(ada)
	seeded.Seed, inline.ScenarioID = "0", ""
	s.Play(s.Create(seeded), storetest.Resign)
	s.Play(s.Create(inline), storetest.Resign)

	board := boards.Board{ScenarioID: " Default "}
	requireBoard(s, board, []boards.Entry{}, 5)
	_, err := s.Boards.GetEntry(t.Context(), board, "ada")
	storetest.RequireCode(t, codes.NotFound, err)
	_, err = s.Boards.GetPage(t.Context(), boards.Query{Board: board, Around: "ada", Limit: 5})
	storetest.RequireCode(t, codes.NotFound, err)
	_, err = s.Boards.GetEntry(t.Context(), boards.Board{ScenarioID: "lake"}, "ada")
	storetest.RequireCode(t, domain.CodeUnknownScenario, err)
	assert.Zero(t, s.Count(`select games_finished from players`))
}

func TestManyEndingsOnTheSameScoresDoNotDeadlock(t *testing.T) {
	t.Parallel()
	const players = 24
	s := storetest.NewServer(t)
	servers := []*storetest.Server{s, s.Another()}
	s.LoadPlayers(players)
	require.NoError(t, errors.Join(storetest.AtOnce(players, func(i int) error {
		// Each improvement lowers one count and raises another, on four boards.
		for style := i % 2; style < storetest.Styles; style++ {
			if _, err := servers[i/2%2].Finish(storetest.IDOf(1+i), style); err != nil {
				return err
			}
		}
		if i%3 == 0 {
			return s.DeletePlayer(t.Context(), storetest.IDOf(1+i))
		}
		return nil
	})...))
	assert.Zero(t, servers[0].Games.Stats().Conflicts+servers[1].Games.Stats().Conflicts, "the victim of a deadlock would have been redone")
	assert.Equal(t, slices.Repeat([]string{"10020: 16"}, 4), s.Texts(`select score || ': ' || players from score_counts`))
	s.RequireNoDrift()
}
