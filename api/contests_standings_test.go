package api_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/contests"
)

func TestTheBestAttemptCounts(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", `"rounds": 3, "attempts": 3`)
	ada := k.newEntrant("ada")
	best := func() wire.Standing {
		s := k.standings(ada.as(""))[0]
		assert.Equal(t, s, ada.progress().Standing)
		return wire.Standing{Rank: s.Rank, Score: s.Score, MeanScore: s.MeanScore, Wins: s.Wins, RoundsFinished: s.RoundsFinished, Attempt: s.Attempt, AttemptsUsed: s.AttemptsUsed}
	}
	ada.post(ada.open("")+"/turns", oneBee).is(http.StatusOK)
	assert.Equal(t, wire.Standing{AttemptsUsed: 1}, best())
	ada.resignRound(`{"attempt": 2}`)
	assert.Equal(t, wire.Standing{Rank: 1, RoundsFinished: 1, Attempt: 2, AttemptsUsed: 2}, best())
	ada.winRound(`{"attempt": 3}`)
	assert.Equal(t, wire.Standing{Rank: 1, Score: 10020, MeanScore: 3340, Wins: 1, RoundsFinished: 1, Attempt: 3, AttemptsUsed: 3}, best())
	ada.winRound(`{"attempt": 2}`)
	assert.Equal(t, wire.Standing{Rank: 1, Score: 10020, MeanScore: 3340, Wins: 1, RoundsFinished: 2, Attempt: 2, AttemptsUsed: 3}, best(), "the earlier of equals")
}

func TestTiesShareARankOnPagesOfAnySize(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster", "visibility": "public"`)
	codes := k.addKeys(numberedKeys(0, 9)...)
	for i, wins := range []int{1, 2, 1, 0, 1, 2, 0, -1} {
		e := k.enter(grace.signUp(fmt.Sprint("p", i)), codes[i].Code)
		for range wins {
			e.winRound("")
		}
		if wins == 0 {
			e.resignRound("")
		}
		assert.Equal(t, []int{1, 1, 2, 4, 2, 1, 6, 0}[i], e.progress().Rank)
	}
	whole := k.standings(grace)
	assert.Equal(t, []int{1, 1, 3, 3, 3, 6, 6, 0, 0, 0}, wire.Map(whole, func(s wire.Standing) int { return s.Rank }))
	assert.Equal(t, "p7", whole[7].Player, "the absent come last")
	for limit := 1; limit < 10; limit++ {
		assert.Equal(t, whole, allPages[wire.Standing](grace, fmt.Sprint(k.path, "/standings?limit=", limit)), limit)
	}
	rest := strings.Replace(nextLink(grace.get(k.path+"/standings?limit=3")), "limit=3", "format=csv", 1)
	assert.Equal(t, []string{"3", "3", "6", "6", "", "", ""}, grace.get(rest).column("rank"))
	assert.Len(t, k.standings(grace.as("")), 8, "only the organizer has the absent")
	assert.Regexp(t, `(?m)^3 +10020 +5010.0 +1 +1 +1 +p0 \(s00000\)$`, grace.get(k.path+"/standings?format=text").body)
}

func TestStandingsMayBeWithheldUntilTheClose(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", `"standings": "at_close"`)
	ada, bob := k.newEntrant("ada"), k.newEntrant("bob")
	ada.winRound("")
	bob.resignRound("")
	both := []string{"1 ada 10020", "2 bob 0"}

	assert.Equal(t, both, k.table(k.organizer))
	assert.Equal(t, []string{"0 bob 0"}, k.table(bob.client))
	assert.Zero(t, bob.progress().Rank)
	assert.Equal(t, []string{"bob"}, bob.get(k.path+"/standings?format=csv").column("player"))
	assert.Empty(t, k.table(bob.as("")))
	assert.NotContains(t, bob.get(nextLink(k.organizer.get(k.path+"/standings?limit=1"))).body, "ada")
	k.close()
	assert.Equal(t, both, k.table(bob.as("")))
}

func TestKeysStayTextInASpreadsheet(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	guarded := []string{"=1+1", "00123", "1/2", "'quoted", "-5", "+44 20", "@cmd", "1e5", "12345678901234567890", "(5)", "$5", "50%", "1:30", "TRUE", "Mar 3", "Jan/2020", "＝1", `"x"`}
	plain := []string{"ada@example.edu", `O'Brien, "Pat"`, "s0012", "Marina", "李雷"}
	k.addKeys(slices.Concat(guarded, plain)...)

	csv := grace.get(k.path + "/standings?format=csv")
	assert.True(t, strings.HasPrefix(csv.body, "rank,entrant,key,player,player_id,score,mean_score,wins,rounds_finished,attempt,attempts_used,disqualified\r\n"))
	assert.ElementsMatch(t, append(wire.Map(guarded, func(key string) string { return "'" + key }), plain...), csv.column("key"))
	assert.ElementsMatch(t, slices.Concat(guarded, plain), grace.with("Accept", "text/csv").get(k.path+"/standings?raw=true").column("key"))
	assert.Equal(t, "\uFEFF"+csv.body, grace.get(k.path+"/standings?format=csv&bom=true").body)
	assert.Len(t, grace.get(k.path+"/standings?format=csv&limit=2").column("key"), 2)
	grace.get(k.path+"/standings?format=csv&raw=maybe&bom=perhaps").invalid("raw", "bom")
}

func TestALargeContestStreamsAsOneCSV(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("open", "")
	k.organizer.exec(`
		insert into contest_entrants (id, contest_id, joined, attempt, score)
		select gen_random_uuid(), 'open', true, 1, n / 3 from generate_series(0, 10499) n`)
	ranks := k.organizer.with("Accept-Encoding", "gzip").get(k.path + "/standings?format=csv").column("rank")
	require.Len(t, ranks, 10_500)
	for i, rank := range ranks {
		require.Equal(t, fmt.Sprint(1+i/3*3), rank)
	}
}

func TestAWholeCSVHasEachEntrantOnceWhileScoresChange(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("open", "")
	k.organizer.exec(`
		insert into contest_entrants (id, contest_id, joined, attempt, score)
		select gen_random_uuid(), 'open', true, 1, n from generate_series(1, 6000) n`)
	query, seen := contests.StandingsQuery{ContestID: "open"}, make(map[uuid.UUID]int)
	require.NoError(t, k.organizer.server.Store.Contests.EachStanding(t.Context(), query, func(_ *contests.Contest, e contests.Entrant) error {
		if seen[e.ID]++; e.Rank == 1 {
			k.organizer.exec(`update contest_entrants set score = 7000 - score`)
		}
		return nil
	}))
	assert.Equal(t, slices.Repeat([]int{1}, 6000), slices.Collect(maps.Values(seen)))
}
