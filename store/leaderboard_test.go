package store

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

func periodName(period Period, moment time.Time) string {
	year, week := moment.UTC().ISOWeek()
	return map[Period]string{Month: moment.UTC().Format("2006-01"), Week: fmt.Sprint(year, week), Day: moment.UTC().Format(time.DateOnly)}[period]
}

// plainSort works out a board from finished games without the database.
func plainSort(games []*Game, board Board) []Entry {
	games = slices.SortedFunc(slices.Values(games), func(a, b *Game) int {
		return cmp.Or(b.Score-a.Score, a.FinishedAt.Compare(b.FinishedAt), slices.Compare(a.PlayerID[:], b.PlayerID[:]), slices.Compare(a.ID[:], b.ID[:]))
	})
	entries, listed := []Entry{}, map[uuid.UUID]bool{}
	for _, g := range games {
		if listed[g.PlayerID] || periodName(board.Period, g.FinishedAt) != periodName(board.Period, board.Date) {
			continue
		}
		listed[g.PlayerID] = true
		entries = append(entries, Entry{
			EntryKey: EntryKey{g.Score, g.FinishedAt, g.PlayerID}, Player: g.Player, ScenarioID: g.ScenarioID, GameID: g.ID,
			Status: g.Status, Turn: g.Turn, FoodSpent: g.FoodSpent, BeesVanquished: g.BeesVanquished,
		})
		entries[len(entries)-1].Rank = 1 + slices.IndexFunc(entries, func(e Entry) bool { return e.Score == g.Score })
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
			s := newServer(t, "timezone", zone)
			servers := []*server{s, s.another("timezone", "Asia/Kathmandu")}
			var players []uuid.UUID
			for i := range 18 {
				players = append(players, s.signUp(fmt.Sprint("p", i)))
			}

			var games []*Game
			// Servers' clocks differ, so a later game may finish at an earlier moment.
			for _, m := range random.Perm(len(moments)) {
				s.time.set(moments[m])
				leaver, finished := players[random.IntN(len(players))], make([]*Game, gamesAtOnce)
				var who []uuid.UUID
				var how []int
				for range gamesAtOnce {
					who, how = append(who, players[random.IntN(len(players))]), append(how, random.IntN(styles))
				}
				require.NoError(t, errors.Join(atOnce(gamesAtOnce+1, func(i int) (err error) {
					if i == gamesAtOnce {
						return s.DeletePlayer(t.Context(), leaver)
					}
					if finished[i], err = servers[i%2].finish(who[i], how[i]); who[i] == leaver {
						return unlessDeleted(err)
					}
					return err
				})...))
				players = slices.DeleteFunc(players, func(id uuid.UUID) bool { return id == leaver })
				games = slices.DeleteFunc(append(games, finished...), func(g *Game) bool { return g == nil || g.PlayerID == leaver })
			}

			for _, period := range []Period{AllTime, Month, Week, Day} {
				for _, moment := range moments {
					board := Board{ScenarioID: domain.DefaultScenario, Period: period, Date: moment.Local()}
					servers[random.IntN(2)].requireBoard(board, plainSort(games, board), 1+random.IntN(7))
				}
			}
			s.requireNoDrift()
		})
	}
}

func (s *server) requireBoard(board Board, want []Entry, limit int) {
	s.tb.Helper()
	requirePage := func(query BoardQuery, from int) {
		query.Board, query.Limit = board, limit
		standings, err := s.Leaderboard(s.tb.Context(), query)
		require.NoError(s.tb, err)
		require.Equal(s.tb, pageOf(want[from:], limit), standings.Page, "%+v", query)
		require.Equal(s.tb, len(want), standings.PlayerCount)
	}
	requirePage(BoardQuery{}, 0)
	for i, entry := range want {
		requirePage(BoardQuery{After: &entry.EntryKey}, i+1)
		requirePage(BoardQuery{Around: entry.Player}, max(0, min(i-limit/2, len(want)-limit)))
		alone, err := s.Entry(s.tb.Context(), board, entry.Player)
		require.NoError(s.tb, err)
		require.Equal(s.tb, entry, alone)
	}
}

func TestOnlyFinishedRankedGamesAreEntered(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	s.play(s.create(ranked(ada)), thrower)
	seeded, inline := ranked(ada), ranked(ada)
	seeded.Seed, inline.ScenarioID = "0", ""
	s.play(s.create(seeded), resign)
	s.play(s.create(inline), resign)

	board := Board{ScenarioID: " Default "}
	s.requireBoard(board, []Entry{}, 5)
	_, err := s.Entry(t.Context(), board, "ada")
	requireCode(t, CodeNotFound, err)
	_, err = s.Leaderboard(t.Context(), BoardQuery{Board: board, Around: "ada", Limit: 5})
	requireCode(t, CodeNotFound, err)
	_, err = s.Entry(t.Context(), Board{ScenarioID: "lake"}, "ada")
	requireCode(t, domain.CodeUnknownScenario, err)
	assert.Zero(t, s.count(`select games_finished from players`))
}

func TestManyEndingsOnTheSameScoresDoNotDeadlock(t *testing.T) {
	t.Parallel()
	const players = 24
	s := newServer(t)
	servers := []*server{s, s.another()}
	s.loadPlayers(players)
	require.NoError(t, errors.Join(atOnce(players, func(i int) error {
		// Each improvement lowers one count and raises another, on four boards.
		for style := i % 2; style < styles; style++ {
			if _, err := servers[i/2%2].finish(idOf(1+i), style); err != nil {
				return err
			}
		}
		if i%3 == 0 {
			return s.DeletePlayer(t.Context(), idOf(1+i))
		}
		return nil
	})...))
	assert.Zero(t, servers[0].Stats().Conflicts+servers[1].Stats().Conflicts, "the victim of a deadlock would have been redone")
	assert.Equal(t, slices.Repeat([]string{"10020: 16"}, 4), s.texts(`select score || ': ' || players from score_counts`))
	s.requireNoDrift()
}
