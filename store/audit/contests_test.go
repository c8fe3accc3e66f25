package audit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/audit"
	"github.com/antsvsbees/ants/store/contests"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAnAuditRepairsAContestsResults(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.PlayContest()
	s.RequireNoDrift()
	want := s.Dump(storetest.ContestTables...)
	for _, drift := range []string{
		`delete from games`,
		`update games set round = 3 where round = 2`,
		`delete from contest_attempts`,
		`update contest_attempts set score = score + 1`,
		`insert into contest_attempts select id, 9, 0, 0, 0 from contest_entrants`,
		`update contest_entrants set score = 1`,
		`update contest_entrants set attempts_used = 0`,
		`update contest_rounds set score = 7 where game_id is not null`,
		`update contest_rounds set finished = not finished where game_id is not null`,
		`delete from contest_rounds where game_id is not null`,
		`update contest_rounds set cut_off = true where game_id is not null`,
		`update contests set next_deadline = null`,
		`update contests set entrant_count = 9`,
		`update contests set latest_deadline = now()`,
	} {
		s.Exec(drift)
		drifted := s.Dump(storetest.ContestTables...)
		findings, err := audit.Run(t.Context(), s.DB, audit.Options{})
		require.NoError(t, err)
		assert.NotEmpty(t, findings, drift)
		assert.Equal(t, drifted, s.Dump(storetest.ContestTables...), "checking changed something")
		for _, finding := range s.Repair() {
			assert.True(t, finding.Repaired, "%s: %s", drift, finding.Problem)
		}
		require.Equal(t, want, s.Dump(storetest.ContestTables...), drift)
	}
}

func TestAnAuditKeepsWhatUnfinishedRoundsCountedFor(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	organizer := s.Organize(1, 1)
	s.Play(s.NextRound(s.Enter("ada"), 1), storetest.WinningRound[:8]...)
	_, err := s.Contests.Close(t.Context(), "class", organizer)
	require.NoError(t, err)
	want := s.Dump(storetest.ContestTables...)
	s.Exec(`delete from contest_rounds`)
	require.NotEmpty(t, s.Repair())
	assert.Equal(t, want, s.Dump(storetest.ContestTables...))

	s.Exec(`update contests set counts_unfinished = false`) // as one that an earlier release closed
	require.NotEmpty(t, s.Repair())
	standings, err := s.Contests.GetStandings(t.Context(), contests.StandingsQuery{ContestID: "class", Limit: 1})
	require.NoError(t, err)
	assert.Zero(t, standings.Items[0].Best)
}

func TestAnAuditReportsGamesThatAContestDidNotDeal(t *testing.T) {
	t.Parallel()
	for damage, problem := range map[string]string{
		`update contests set secret = 'another'`:                                     "does not follow from the secret",
		`update contests set shared_seeds = true`:                                    "does not follow from the secret",
		`update contests set scenario = 'full'`:                                      "cannot be round 1",
		`update contest_rounds set game_id = gen_random_uuid() where won`:            "is a second game",
		`delete from events; delete from games`:                                      "is missing",
		`delete from contest_rounds; delete from contest_entrants where score > 100`: "an entrant who does not exist",
	} {
		t.Run(damage, func(t *testing.T) {
			t.Parallel()
			s := storetest.NewServer(t)
			won := s.PlayContest()
			seed := s.Texts(`select seed from games where id = $1`, won.ID)[0]
			s.Exec(damage)
			findings := s.Repair()
			assert.True(t, slices.ContainsFunc(findings, func(f audit.Finding) bool {
				return !f.Repaired && strings.Contains(f.Problem, won.ID.String()) && strings.Contains(f.Problem, problem)
			}), "%v", findings)
			for _, finding := range findings {
				assert.NotContains(t, finding.Problem, seed)
			}
		})
	}
}
