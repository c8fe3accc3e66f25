package boards_test

import (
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
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

// A history is random play on a server, with the ranked games that should still count.
type history struct {
	*storetest.Server
	players []uuid.UUID
	played  []*games.Game
}

// playAtRandom also renames and deletes players, and hides a scenario that has entries. It
// leaves the clock at the last of the moments.
func playAtRandom(t *testing.T, seed uint64) history {
	t.Helper()
	random, h := rand.New(rand.NewPCG(seed, 27)), history{Server: storetest.NewServer(t)}
	for i := range 11 {
		h.players = append(h.players, h.SignUp(fmt.Sprint("p", i)))
	}
	pond := h.PublishAs(h.players[0], "pond")
	for _, m := range random.Perm(len(moments)) {
		h.Time.Set(moments[m])
		for range 7 {
			h.played = append(h.played, h.MustFinish(h.players[random.IntN(len(h.players))], random.IntN(storetest.Styles)))
		}
	}
	h.Play(h.Create(games.NewGame{PlayerID: h.players[1], Scenario: pond.Scenario, ScenarioID: pond.ID}), storetest.Resign)
	_, err := h.Scenarios.SetHidden(t.Context(), pond.ID, true)
	require.NoError(t, err)

	leaver, renamed := h.played[0].PlayerID, h.played[len(h.played)-1].PlayerID
	_, err = h.Accounts.Rename(t.Context(), renamed, "another")
	require.NoError(t, err)
	require.NoError(t, h.DeletePlayer(t.Context(), leaver))
	h.played = lists.Map(slices.DeleteFunc(h.played, func(g *games.Game) bool { return g.PlayerID == leaver }), h.Read)
	h.Time.Set(moments[len(moments)-1])
	return h
}

// boardsOf returns the boards of one kind that the moments fall in, newest first.
func boardsOf(period boards.Period) (found []boards.Board) {
	for _, moment := range slices.Backward(moments) {
		found = append(found, boards.Board{ScenarioID: domain.DefaultScenario, Period: period, Date: moment})
	}
	return slices.CompactFunc(found, func(a, b boards.Board) bool { return periodName(period, a.Date) == periodName(period, b.Date) })
}

func TestEveryQuestionAgreesWithTheGames(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		h := playAtRandom(t, seed)
		var everyEntry []boards.Entry
		for _, period := range []boards.Period{boards.AllTime, boards.Month, boards.Week, boards.Day} {
			var entries []boards.Entry
			for _, board := range boardsOf(period) {
				want := plainSort(h.played, board)
				h.checkOverview(board, want)
				h.checkDistribution(board, want)
				entries = append(entries, want...)
			}
			if period != boards.AllTime {
				h.checkTimelines(period, entries, 1+int(seed))
			}
			everyEntry = append(everyEntry, entries...)
		}
		h.checkReports(everyEntry)

		_, err := h.Boards.ListWinners(t.Context(), boards.TimelineQuery{ScenarioID: "pond", Period: boards.Day, Limit: 1})
		storetest.RequireCode(t, domain.CodeUnknownScenario, err)
		_, err = h.Boards.ListHistory(t.Context(), h.players[1], boards.TimelineQuery{ScenarioID: "pond", Period: boards.Day, Limit: 1})
		storetest.RequireCode(t, domain.CodeUnknownScenario, err)
		_, err = h.Boards.GetDistribution(t.Context(), boards.Board{ScenarioID: "pond"}, 1)
		storetest.RequireCode(t, domain.CodeUnknownScenario, err)
	}
}

func (h history) checkOverview(board boards.Board, want []boards.Entry) {
	h.TB.Helper()
	page, err := h.Boards.ListOverviews(h.TB.Context(), boards.PeriodQuery{Period: board.Period, Date: board.Date, Limit: 2})
	require.NoError(h.TB, err)
	assert.Equal(h.TB, []boards.Overview{{ScenarioID: board.ScenarioID, PlayerCount: len(want), Leader: &want[0]}, {ScenarioID: "full"}}, page.Items)
}

func (h history) checkDistribution(board boards.Board, want []boards.Entry) {
	h.TB.Helper()
	for _, buckets := range []int{1, 2, 20, 200} {
		d, err := h.Boards.GetDistribution(h.TB.Context(), board, buckets)
		require.NoError(h.TB, err)
		require.LessOrEqual(h.TB, len(d.Buckets), buckets)
		require.Equal(h.TB, len(want), d.PlayerCount)
		next := want[len(want)-1].Score
		for _, b := range d.Buckets {
			inside := slices.DeleteFunc(slices.Clone(want), func(e boards.Entry) bool { return e.Score < b.MinScore || e.Score > b.MaxScore })
			require.Equal(h.TB, boards.Bucket{MinScore: next, MaxScore: b.MaxScore, Players: len(inside)}, b)
			next = b.MaxScore + 1
		}
		require.Equal(h.TB, want[0].Score+1, next)
	}
}

// checkTimelines takes every entry of one kind, newest board first.
func (h history) checkTimelines(period boards.Period, entries []boards.Entry, limit int) {
	h.TB.Helper()
	check := func(belongs func(boards.Entry) bool, list func(boards.TimelineQuery) (pg.Page[boards.Entry], error)) {
		query, got := boards.TimelineQuery{ScenarioID: " Default", Period: period, Limit: limit}, []boards.Entry{}
		for {
			page, err := list(query)
			require.NoError(h.TB, err)
			if got = append(got, page.Items...); !page.More {
				break
			}
			query.AfterPeriod, query.After = got[len(got)-1].Period, got[len(got)-1].EntryKey
		}
		assert.Equal(h.TB, slices.DeleteFunc(slices.Clone(entries), func(e boards.Entry) bool { return !belongs(e) }), got, period)
	}
	present := periodName(period, h.DB.Now())
	check(func(e boards.Entry) bool { return e.Rank == 1 && e.Period != present },
		func(q boards.TimelineQuery) (pg.Page[boards.Entry], error) {
			return h.Boards.ListWinners(h.TB.Context(), q)
		})
	for _, player := range h.players {
		check(func(e boards.Entry) bool { return e.PlayerID == player },
			func(q boards.TimelineQuery) (pg.Page[boards.Entry], error) {
				return h.Boards.ListHistory(h.TB.Context(), player, q)
			})
	}
}

func (h history) checkReports(entries []boards.Entry) {
	h.TB.Helper()
	assert.ElementsMatch(h.TB, lists.Map(entries, func(e boards.Entry) string {
		kind, _, _ := boards.ParsePeriod(e.Period)
		return fmt.Sprintf("%s %s %s %d %.1f %d %s %d %s", e.ScenarioID, e.Period, kind, e.Rank, e.Percentile(), e.PlayerCount, e.Player, e.Score, e.GameID)
	}), h.Texts(`select concat_ws(' ', scenario, period, period_kind, rank, percentile, player_count, player, score, game_id) from report_entries`))

	assert.ElementsMatch(h.TB, lists.Map(h.played, func(g *games.Game) string { return fmt.Sprintf("%s %s %s %d", g.ID, g.Player, g.Status, g.Score) }),
		h.Texts(`select concat_ws(' ', id, player, status, score) from report_games where scenario = 'default'`))
	assert.ElementsMatch(h.TB, h.Texts(`select concat_ws(' ', player, count(*), count(*) filter (where status = 'won')) from report_games group by player`),
		h.Texts(`select concat_ws(' ', name, games_finished, games_won) from report_players`))
}

func TestEveryPeriodsNameIsSQLsAndReadsBack(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	first := time.Date(2019, time.December, 20, 23, 59, 59, 0, time.UTC)
	for _, period := range []boards.Period{boards.Month, boards.Week, boards.Day} {
		for day, name := range s.Texts(`select period_of($1, $2::timestamptz + day * interval '24 hours') from generate_series(0, 3000) day`, string(period), first) {
			moment := first.AddDate(0, 0, day)
			require.Equal(t, name, period.NameAt(moment.Local()))
			kind, start, ok := boards.ParsePeriod(name)
			require.True(t, ok && kind == period && !moment.Before(start) && moment.Before(period.End(start)), name)
			require.NotEqual(t, name, period.NameAt(start.Add(-1)))
		}
	}
	for _, name := range []string{"", "2026", "2025-W53", "2026-W00", "2026-W54", "2026-13", "2026-02-30", "03/01/2026", "week"} {
		_, _, ok := boards.ParsePeriod(name)
		assert.False(t, ok, name)
	}
}
