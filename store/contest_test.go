package store

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

var contestTables = []string{"contests", "contest_entrants", "contest_rounds", "contest_attempts", "games"}

// organize creates the open contest "class" on the default scenario.
func (s *server) organize(rounds, attempts int) (organizer uuid.UUID) {
	s.tb.Helper()
	organizer = s.signUp("organizer")
	_, _, err := s.CreateContest(s.tb.Context(), organizer, ContestSettings{
		ID: "class", ScenarioID: "default", Rounds: rounds, Attempts: attempts, ClosesAt: time.Now().AddDate(1, 0, 0),
	})
	require.NoError(s.tb, err)
	return organizer
}

func (s *server) enter(name string) uuid.UUID {
	s.tb.Helper()
	player := s.signUp(name)
	_, err := s.JoinContest(s.tb.Context(), "class", player, "")
	require.NoError(s.tb, err)
	return player
}

func (s *server) nextRound(player uuid.UUID, attempt int) *Game {
	s.tb.Helper()
	update, _, err := s.StartRound(s.tb.Context(), RoundRequest{ContestID: "class", PlayerID: player, Attempt: &attempt})
	require.NoError(s.tb, err)
	return update.Game
}

var winningRound = append([]domain.Event{thrower}, slices.Repeat([]domain.Event{advance}, 8)...)

// playContest gives one entrant rounds of every kind, and leaves another's to outlive them.
func (s *server) playContest() (won *Game) {
	s.tb.Helper()
	s.organize(3, 2)
	ada, gone := s.enter("ada"), s.enter("gone")
	won = s.play(s.nextRound(ada, 1), winningRound...)
	s.play(s.nextRound(ada, 1), resign)
	s.play(s.nextRound(ada, 2), thrower, advance)
	s.play(s.nextRound(gone, 1), winningRound...)
	s.nextRound(gone, 1)
	require.NoError(s.tb, s.DeletePlayer(s.tb.Context(), gone))
	return won
}

func TestAnAuditRepairsAContestsResults(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.playContest()
	s.requireNoDrift()
	want := s.dump(contestTables...)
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
		s.exec(drift)
		drifted := s.dump(contestTables...)
		findings, err := s.Audit(t.Context(), Audit{})
		require.NoError(t, err)
		assert.NotEmpty(t, findings, drift)
		assert.Equal(t, drifted, s.dump(contestTables...), "checking changed something")
		for _, finding := range s.repair() {
			assert.True(t, finding.Repaired, "%s: %s", drift, finding.Problem)
		}
		require.Equal(t, want, s.dump(contestTables...), drift)
	}
}

func TestAnAuditKeepsWhatUnfinishedRoundsCountedFor(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	organizer := s.organize(1, 1)
	s.play(s.nextRound(s.enter("ada"), 1), winningRound[:8]...)
	_, err := s.CloseContest(t.Context(), "class", organizer)
	require.NoError(t, err)
	want := s.dump(contestTables...)
	s.exec(`delete from contest_rounds`)
	require.NotEmpty(t, s.repair())
	assert.Equal(t, want, s.dump(contestTables...))

	s.exec(`update contests set counts_unfinished = false`) // as one that an earlier release closed
	require.NotEmpty(t, s.repair())
	standings, err := s.ContestStandings(t.Context(), StandingsQuery{ContestID: "class", Limit: 1})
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
			s := newServer(t)
			won := s.playContest()
			s.exec(damage)
			findings := s.repair()
			assert.True(t, slices.ContainsFunc(findings, func(f Finding) bool {
				return !f.Repaired && strings.Contains(f.Problem, won.ID.String()) && strings.Contains(f.Problem, problem)
			}), "%v", findings)
			for _, finding := range findings {
				assert.NotContains(t, finding.Problem, won.seed)
			}
		})
	}
}

func TestAGameWhoseSummaryHasLostItsContestIsNotPublic(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	won := s.playContest()
	s.exec(`update games set contest = null, entrant_id = null`)
	_, err := s.Game(t.Context(), won.ID)
	require.ErrorIs(t, err, ErrDamaged)
}

// Under repeatable read, the shared commit would check a deadline from before its lock.
func TestAContestMoveNeedsNoParticularDefaultIsolation(t *testing.T) {
	t.Parallel()
	s := newServer(t, "default_transaction_isolation", "serializable")
	s.organize(1, 1)
	game := s.play(s.nextRound(s.enter("ada"), 1), advance)
	assert.Equal(t, 2, game.Version)
	assert.EqualValues(t, 1, s.Stats().Conflicts, "it is redone in a transaction of the store's own")
}

func TestAContestMoveSharesACommit(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.organize(1, 1)
	s.play(s.play(s.nextRound(s.enter("ada"), 1), advance), resign)
	assert.Zero(t, s.Stats().Conflicts)
}
