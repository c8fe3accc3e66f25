package boards_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/storetest"
)

// Statistics always lag behind today's board, so Postgres takes it to be empty.
func TestABoardThatStatisticsMissIsStillReadByIndex(t *testing.T) {
	t.Parallel()
	const players = 9000
	s := storetest.NewPlanServer(t)
	s.LoadPlayers(players)
	loadBoard(s, players, boards.AllTime)
	s.Exec(`analyze`)
	loadBoard(s, players, boards.Day)
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		s.Exec(`set plan_cache_mode = ` + mode)
		for _, p := range boardProbes(s, players, boards.Day) {
			read := func() { require.NoError(t, p.Run(s)) }
			assert.Less(t, s.PagesRead("entries", true, read), 20, "%s with %s", p.Name, mode)
			assert.Less(t, s.PagesRead("entries", false, read), 3*storetest.PageSize, "%s with %s", p.Name, mode)
		}
	}
}

func TestAProfileReadsOnlyItsOwnEntries(t *testing.T) {
	t.Parallel()
	const players = 5000
	s := storetest.NewPlanServer(t)
	s.LoadPlayers(players)
	loadBoard(s, players, boards.AllTime)
	loadHistory(s, 20_000)
	s.Exec(`analyze`)
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		s.Exec(`set plan_cache_mode = ` + mode)
		for i, p := range friendProbes(players) {
			pages := s.PagesRead("entries", true, func() { require.NoError(t, p.Run(s)) })
			assert.Less(t, pages, []int{4 * storetest.PageSize, 20}[i], "%s with %s", p.Name, mode)
		}
	}
}

func TestQuestionsOverTimeReadOnlyWhatTheyReturn(t *testing.T) {
	t.Parallel()
	for _, analyzeFirst := range []bool{true, false} {
		s := storetest.NewPlanServer(t)
		s.MustFinish(s.SignUp("early"), storetest.Win)
		if analyzeFirst {
			s.Exec(`analyze`)
		}
		loadYears(s, 3000, 1000)
		if !analyzeFirst {
			s.Exec(`analyze`)
		}
		for _, p := range questionProbes(s) {
			read := func() { require.NoError(t, p.Run(s), p.Name) }
			read() // planning reads the ends of indexes too
			assert.Less(t, s.PagesRead("entries", false, read), 8*timelinePage, p.Name)
			assert.Less(t, s.PagesRead("score_counts", true, read), 12*timelinePage, p.Name)
		}
	}
}

func TestTheTopOfAReportReadsOnlyTheTop(t *testing.T) {
	t.Parallel()
	s := storetest.NewPlanServer(t)
	loadYears(s, 3000, 30)
	s.Exec(`analyze`)
	read := func() {
		assert.GreaterOrEqual(t, len(s.Texts(`select player from report_entries where scenario = 'full' and period = 'all' and rank <= 10`)), 10)
	}
	read() // planning reads the ends of indexes too
	assert.Less(t, s.PagesRead("entries", false, read), 60)
}
