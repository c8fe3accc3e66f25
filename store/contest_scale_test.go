package store

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

const fewEntrants, manyEntrants, roundsEach = 100, 5000, 100

// loadEntrants adds n entrants to "class", each of whom has finished so many rounds
// and won about half. Their games have rows but no logs.
func (s *server) loadEntrants(n, rounds int) {
	s.tb.Helper()
	s.loadPlayers(n)
	s.exec(`
		insert into contest_entrants (id, contest_id, key, player_id, joined)
		select md5(i::text)::uuid, 'class', 's' || i, `+numbered("i")+`, true from generate_series(1, $1::int) i`, n)
	s.exec(`
		with played as (
			select `+numbered("i * 1000 + round")+` as id, `+numbered("i")+` as player_id, md5(i::text)::uuid as entrant_id, round,
			       h % 2 = 0 as won, (case when h % 2 = 0 then 9000 else 0 end + h % 1400)::int as score
			from generate_series(1, $1::int) i, generate_series(1, $2::int) round, abs(hashint4(i * 1000 + round)::bigint) h
		), rounds as (
			insert into contest_rounds select entrant_id, 1, round, id, true, won, score from played
		)
		insert into games (id, player_id, contest, entrant_id, attempt, round, scenario, status, score, ruleset, seed, ranked, max_turns,
		                   created_at, updated_at, version, state_checksum, turn, food, food_spent, bees_vanquished)
		select id, player_id, 'class', entrant_id, 1, round, 'default', case when won then 'won' else 'lost' end, score, 'classic-1', '', false, 200,
		       now(), now(), 1, 0, 0, 0, 0, 0 from played`, n, rounds)
	s.exec(`
		insert into contest_attempts select entrant_id, 1, sum(score), count(*) filter (where won), count(*)
		from contest_rounds where entrant_id in (select id from contest_entrants where attempts_used = 0) group by entrant_id;
		update contest_entrants e set (attempt, score, wins, rounds_finished, attempts_used) = (1, a.score, a.wins, a.rounds_finished, 1)
		from contest_attempts a where a.entrant_id = e.id and attempts_used = 0;
		update contests set entrant_count = (select count(*) from contest_entrants)`)
}

// standingsProbes read the full pages at the top, the middle and the end of n entrants.
func standingsProbes(s *server, n int) []probe {
	all, err := s.ContestStandings(s.tb.Context(), StandingsQuery{ContestID: "class", Limit: n})
	require.NoError(s.tb, err)
	from := func(name string, first int) probe {
		query := StandingsQuery{ContestID: "class", Limit: pageSize}
		if first > 0 {
			query.AfterPlace, query.AfterID = all.Items[first-1].Place, all.Items[first-1].ID
		}
		return probe{name, func(s *server) error {
			page, err := s.ContestStandings(s.tb.Context(), query)
			if err == nil && page.Items[pageSize-1] != all.Items[first+pageSize-1] {
				err = fmt.Errorf("the page ends with %+v", page.Items[pageSize-1])
			}
			return err
		}}
	}
	return []probe{from("top", 0), from("middle", (n-pageSize)/2), from("last", n-pageSize)}
}

func TestPlansMadeWhileAContestWasTinyServeIt(t *testing.T) {
	t.Parallel()
	s := newPlanServer(t)
	for _, table := range contestTables {
		s.exec(`alter table ` + table + ` set (autovacuum_enabled = off)`)
	}
	s.organize(20, 1)
	ada := s.enter("ada")
	s.play(s.nextRound(ada, 1), resign)
	s.play(s.nextRound(s.enter("bob"), 1), resign)
	s.exec(`analyze`)
	playRound := func() {
		game := s.play(s.nextRound(ada, 1), advance)
		_, err := entrantStateOf(t.Context(), s.pool, &game.Summary, ada)
		require.NoError(t, err)
		s.play(game, resign)
	}
	readPage := func() {
		_, err := s.ContestStandings(t.Context(), StandingsQuery{ContestID: "class", Limit: 10})
		require.NoError(t, err)
	}
	for range 8 {
		playRound()
		readPage()
	}
	s.loadEntrants(5000, 2)

	for _, table := range []string{"contest_entrants", "contest_rounds", "contest_attempts", "players"} {
		assert.Less(t, s.pagesRead(table, false, playRound), 70, table)
	}
	assert.Less(t, s.pagesRead("games", false, playRound), 120)
	assert.Less(t, s.pagesRead("contest_entrants", false, readPage), 40)
}

// BenchmarkContest compares contests of 100 and of 5,000 entrants with 100 rounds
// each, and then moves in the larger with moves in ranked games beside it.
func BenchmarkContest(b *testing.B) {
	build := func(n int) *server {
		s := newServer(b)
		s.organize(roundsEach, maxContestAttempts)
		s.loadEntrants(n, roundsEach)
		s.exec(`vacuum analyze`)
		return s
	}
	small, large := build(fewEntrants), build(manyEntrants)
	b.Run("standings", func(b *testing.B) {
		compareSizes(b, small, large, standingsProbes(small, fewEntrants), standingsProbes(large, manyEntrants))
	})
	// While rounds are ending, the index alone cannot answer a count.
	b.Run("standings-before-vacuum", func(b *testing.B) {
		for _, s := range []*server{small, large} {
			s.exec(`alter table contest_entrants set (autovacuum_enabled = off); update contest_entrants set score = score + 1`)
		}
		compareSizes(b, small, large, standingsProbes(small, fewEntrants), standingsProbes(large, manyEntrants))
	})
	firstUnused := 1
	for _, clients := range []int{1, 32} {
		b.Run(fmt.Sprint("moves-", clients), func(b *testing.B) { large.compareMoves(b, clients, &firstUnused) })
	}
}

// compareMoves times so many entrants moving at once, in contest and ranked games by turns.
func (s *server) compareMoves(b *testing.B, clients int, nextPlayer *int) {
	b.Helper()
	var times [2]struct{ moves, endings []time.Duration }
	timed := func(games []*Game, event domain.Event) time.Duration {
		began := time.Now()
		require.NoError(b, errors.Join(atOnce(clients, func(i int) error { return s.try(games[i], event) })...))
		return time.Since(began)
	}
	for b.Loop() {
		players := make([]uuid.UUID, clients)
		for i := range players {
			players[i], *nextPlayer = idOf(1+*nextPlayer%manyEntrants), *nextPlayer+1
		}
		games := [2][]*Game{
			lists.Map(players, func(p uuid.UUID) *Game { return s.create(ranked(p)) }),
			lists.Map(players, func(p uuid.UUID) *Game { return s.nextRound(p, 2) }),
		}
		for turn := range 2 * 6 {
			kind := (turn + turn/2) % 2 // each goes first as often
			times[kind].moves = append(times[kind].moves, timed(games[kind], advance))
		}
		for kind := range games {
			times[kind].endings = append(times[kind].endings, timed(games[kind], resign))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(medianMicros(times[0].moves), "ranked-µs")
	b.ReportMetric(medianMicros(times[1].moves)/medianMicros(times[0].moves), "contest/ranked")
	b.ReportMetric(medianMicros(times[1].endings)/medianMicros(times[0].endings), "ending-contest/ranked")
}
