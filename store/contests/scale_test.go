package contests_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/gate"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/storetest"
)

const fewEntrants, manyEntrants, roundsEach = 100, 5000, 100

// loadEntrants adds n entrants to "class", each of whom has finished so many rounds
// and won about half. Their games have rows but no logs.
func loadEntrants(s *storetest.Server, n, rounds int) {
	s.TB.Helper()
	s.LoadPlayers(n)
	s.Exec(`
		insert into contest_entrants (id, contest_id, key, player_id, joined)
		select md5(i::text)::uuid, 'class', 's' || i, `+storetest.Numbered("i")+`, true from generate_series(1, $1::int) i`, n)
	s.Exec(`
		with played as (
			select `+storetest.Numbered("i * 1000 + round")+` as id, `+storetest.Numbered("i")+` as player_id, md5(i::text)::uuid as entrant_id, round,
			       h % 2 = 0 as won, (case when h % 2 = 0 then 9000 else 0 end + h % 1400)::int as score
			from generate_series(1, $1::int) i, generate_series(1, $2::int) round, abs(hashint4(i * 1000 + round)::bigint) h
		), rounds as (
			insert into contest_rounds select entrant_id, 1, round, id, true, won, score from played
		)
		insert into games (id, player_id, contest, entrant_id, attempt, round, scenario, status, score, ruleset, seed, ranked, max_turns,
		                   created_at, updated_at, version, state_checksum, turn, food, food_spent, bees_vanquished)
		select id, player_id, 'class', entrant_id, 1, round, 'default', case when won then 'won' else 'lost' end, score, 'classic-1', '', false, 200,
		       now(), now(), 1, 0, 0, 0, 0, 0 from played`, n, rounds)
	s.Exec(`
		insert into contest_attempts select entrant_id, 1, sum(score), count(*) filter (where won), count(*)
		from contest_rounds where entrant_id in (select id from contest_entrants where attempts_used = 0) group by entrant_id;
		update contest_entrants e set (attempt, score, wins, rounds_finished, attempts_used) = (1, a.score, a.wins, a.rounds_finished, 1)
		from contest_attempts a where a.entrant_id = e.id and attempts_used = 0;
		update contests set entrant_count = (select count(*) from contest_entrants)`)
}

// standingsProbes read the full pages at the top, the middle and the end of n entrants.
func standingsProbes(s *storetest.Server, n int) []storetest.Probe {
	all, err := s.Contests.GetStandings(s.TB.Context(), contests.StandingsQuery{ContestID: "class", Limit: n})
	require.NoError(s.TB, err)
	from := func(name string, first int) storetest.Probe {
		query := contests.StandingsQuery{ContestID: "class", Limit: storetest.PageSize}
		if first > 0 {
			query.AfterPlace, query.AfterID = all.Items[first-1].Place, all.Items[first-1].ID
		}
		return storetest.Probe{Name: name, Run: func(s *storetest.Server) error {
			page, err := s.Contests.GetStandings(s.TB.Context(), query)
			if err == nil && !assert.ObjectsAreEqual(page.Items[storetest.PageSize-1], all.Items[first+storetest.PageSize-1]) {
				err = fmt.Errorf("the page ends with %+v", page.Items[storetest.PageSize-1])
			}
			return err
		}}
	}
	return []storetest.Probe{from("top", 0), from("middle", (n-storetest.PageSize)/2), from("last", n-storetest.PageSize)}
}

func TestPlansMadeWhileAContestWasTinyServeIt(t *testing.T) {
	t.Parallel()
	s := storetest.NewPlanServer(t)
	for _, table := range storetest.ContestTables {
		s.Exec(`alter table ` + table + ` set (autovacuum_enabled = off)`)
	}
	s.Organize(20, 1)
	ada := s.Enter("ada")
	s.Play(s.NextRound(ada, 1), storetest.Resign)
	s.Play(s.NextRound(s.Enter("bob"), 1), storetest.Resign)
	s.Exec(`analyze`)
	playRound := func() {
		game := s.Play(s.NextRound(ada, 1), storetest.Advance)
		require.NoError(t, gate.CheckMove(t.Context(), s.DB, gate.Game{ID: game.ID, PlayerID: ada, Round: game.Round}))
		s.Play(game, storetest.Resign)
	}
	readPage := func() {
		_, err := s.Contests.GetStandings(t.Context(), contests.StandingsQuery{ContestID: "class", Limit: 10})
		require.NoError(t, err)
	}
	for range 8 {
		playRound()
		readPage()
	}
	loadEntrants(s, 5000, 2)

	for table, most := range map[string]int{"contest_entrants": 90, "contest_rounds": 70, "contest_attempts": 70, "players": 70, "games": 120} {
		assert.Less(t, s.PagesRead(table, false, playRound), most, table)
	}
	assert.Less(t, s.PagesRead("contest_entrants", false, readPage), 40)
}

func TestLatePagesHaveTrueRanksWithoutCountingEntrants(t *testing.T) {
	t.Parallel()
	const entrants = 1000
	s := storetest.NewPlanServer(t)
	s.Exec(`alter table contest_entrants set (autovacuum_enabled = off)`)
	s.Organize(1, 1)
	loadEntrants(s, entrants, 1)
	// Scores change, with long ties, near misses and wide gaps, and some entrants drop out.
	s.Exec(`update contest_entrants set score = case number % 4 when 0 then 4096 when 1 then number % 200 else score * number end, disqualified = number % 50 = 0`)
	s.Exec(`update contest_entrants set score = score + number % 2`)
	// An older transaction, even in another test's database, would keep the old rows alive.
	updated := s.Texts(`select pg_current_xact_id()::text`)[0]
	s.Await(func() bool {
		return s.Count(`select (pg_snapshot_xmin(pg_current_snapshot()) > $1::text::xid8)::int`, updated) == 1
	})

	var got []string
	query := contests.StandingsQuery{ContestID: "class", Limit: storetest.PageSize - 1}
	for more := true; more; {
		var page contests.Standings
		var err error
		read := func() { page, err = s.Contests.GetStandings(t.Context(), query) }
		read() // the first reader clears away the old rows
		assert.Less(t, s.PagesRead("contest_entrants", false, read), 4*storetest.PageSize, "after %d", len(got))
		require.NoError(t, err)
		got = append(got, lists.Map(page.Items, func(e contests.Entrant) string { return fmt.Sprint(e.Rank) })...)
		last := page.Items[len(page.Items)-1]
		more, query.AfterPlace, query.AfterID = page.More, last.Place, last.ID
	}
	assert.Equal(t, s.Texts(`select (rank() over (order by score desc))::text from contest_entrants where not disqualified order by score desc`), got)
}

func TestPlaceCountsDoNotWaitAndCanBeRebuilt(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.Organize(1, 1)
	s.Play(s.NextRound(s.Enter("ada"), 1), storetest.WinningRound...)
	release := s.Hold(`select from contest_place_counts for update`)
	s.Play(s.NextRound(s.Enter("bob"), 1), storetest.WinningRound...)
	release()
	cy := s.Enter("cy")
	s.Play(s.NextRound(cy, 1), storetest.Resign)
	s.RequireNoDrift()

	s.Exec(`delete from contest_place_counts where shift = 12`)
	assert.Len(t, s.Repair(), 1)
	s.RequireNoDrift()
	contest, err := s.Contests.Get(t.Context(), "class", cy)
	require.NoError(t, err)
	assert.Equal(t, 3, contest.Me.Rank)
}

// BenchmarkContest compares contests of 100 and of 5,000 entrants with 100 rounds
// each, and then moves in the larger with moves in ranked games beside it.
func BenchmarkContest(b *testing.B) {
	build := func(n int) *storetest.Server {
		s := storetest.NewServer(b)
		s.Organize(roundsEach, contests.MaxAttempts)
		loadEntrants(s, n, roundsEach)
		s.Exec(`vacuum analyze`)
		return s
	}
	small, large := build(fewEntrants), build(manyEntrants)
	b.Run("standings", func(b *testing.B) {
		storetest.CompareSizes(b, small, large, standingsProbes(small, fewEntrants), standingsProbes(large, manyEntrants))
	})
	// While rounds are ending, the index alone cannot answer a count.
	b.Run("standings-before-vacuum", func(b *testing.B) {
		for _, s := range []*storetest.Server{small, large} {
			s.Exec(`alter table contest_entrants set (autovacuum_enabled = off); update contest_entrants set score = score + 1`)
		}
		storetest.CompareSizes(b, small, large, standingsProbes(small, fewEntrants), standingsProbes(large, manyEntrants))
	})
	firstUnused := 1
	for _, clients := range []int{1, 32} {
		b.Run(fmt.Sprint("moves-", clients), func(b *testing.B) { compareMoves(b, large, clients, &firstUnused) })
	}
}

// BenchmarkDeadline times the first read after a deadline that cuts off a round for every entrant.
func BenchmarkDeadline(b *testing.B) {
	for _, entrants := range []int{manyEntrants, contests.MaxEntrants} {
		b.Run(fmt.Sprint(entrants), func(b *testing.B) {
			s := storetest.NewServer(b)
			s.Organize(1, 1)
			loadEntrants(s, entrants, 1)
			for b.Loop() {
				b.StopTimer()
				s.Exec(`
					update contest_rounds set finished = false, cut_off = false, won = false, score = 0;
					update contests set closed = false, closes_at = now(), latest_deadline = now(), next_deadline = now()`)
				b.StartTimer()
				_, err := s.Contests.Get(b.Context(), "class", uuid.Nil)
				require.NoError(b, err)
			}
		})
	}
}

// compareMoves times so many entrants moving at once, in contest and ranked games by turns.
func compareMoves(b *testing.B, s *storetest.Server, clients int, nextPlayer *int) {
	b.Helper()
	var times [2]struct{ moves, endings []time.Duration }
	timed := func(games []*games.Game, event domain.Event) time.Duration {
		began := time.Now()
		require.NoError(b, errors.Join(storetest.AtOnce(clients, func(i int) error { return s.Try(games[i], event) })...))
		return time.Since(began)
	}
	for b.Loop() {
		players := make([]uuid.UUID, clients)
		for i := range players {
			players[i], *nextPlayer = storetest.IDOf(1+*nextPlayer%manyEntrants), *nextPlayer+1
		}
		games := [2][]*games.Game{
			lists.Map(players, func(p uuid.UUID) *games.Game { return s.Create(storetest.Ranked(p)) }),
			lists.Map(players, func(p uuid.UUID) *games.Game { return s.NextRound(p, 2) }),
		}
		for turn := range 2 * 6 {
			kind := (turn + turn/2) % 2 // each goes first as often
			times[kind].moves = append(times[kind].moves, timed(games[kind], storetest.Advance))
		}
		for kind := range games {
			times[kind].endings = append(times[kind].endings, timed(games[kind], storetest.Resign))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(storetest.MedianMicros(times[0].moves), "ranked-µs")
	b.ReportMetric(storetest.MedianMicros(times[1].moves)/storetest.MedianMicros(times[0].moves), "contest/ranked")
	b.ReportMetric(storetest.MedianMicros(times[1].endings)/storetest.MedianMicros(times[0].endings), "ending-contest/ranked")
}
