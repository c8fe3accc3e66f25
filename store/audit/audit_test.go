package audit_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/audit"
	"github.com/antsvsbees/ants/store/storetest"
)

var allTables = []string{"players", "games", "entries", "score_counts", "events"}

const emptyDerivedTables = `delete from games; delete from entries; delete from score_counts; update players set games_finished = 0, games_won = 0`

// playHistory gives three players games of every kind over several days.
func playHistory(s *storetest.Server) {
	s.TB.Helper()
	s.LoadPlayers(3)
	for i := range 8 {
		s.Time.Add(7*time.Hour + time.Millisecond)
		s.MustFinish(storetest.IDOf(1+i%3), i/3)
	}
	s.Play(s.Create(storetest.Timed(storetest.IDOf(1))), storetest.Thrower, storetest.Advance)
	s.Create(storetest.Ranked(storetest.IDOf(2)))
}

func TestAnAuditFindsAndRepairsEachKindOfDrift(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	playHistory(s)
	s.RequireNoDrift()
	want := s.Dump(allTables...)

	for _, c := range []struct{ sql, says string }{
		{`update games set food = food + 1 where status = 'won'`, "summary"},
		{`update games set turn_deadline = null`, "summary"},
		{`update games set state_checksum = 0 where status = 'active'`, "summary"},
		{`update games set version = version + 1 where status = 'active'`, "summary"},
		{`update games set finished_at = finished_at + interval '1 day'`, "summary"},
		{`update games set ranked = false`, "summary"},
		{`delete from games where status = 'lost'`, "summary"},
		{`update players set games_won = 7 where name = 'p3'`, `player "p3"`},
		{`update entries set turn = 99 where period = 'all'`, "entries or counts"},
		{`update entries set score = score + 5`, "entries or counts"},
		{`delete from entries where period = 'all'`, "entries or counts"},
		{`insert into entries select id, 'full', 'all', 1, created_at, id, 'won', 1, 1, 1 from players`, "entries or counts"},
		{`insert into entries values (gen_random_uuid(), 'default', 'all', 1, now(), gen_random_uuid(), 'won', 1, 1, 1)`, "does not exist"},
		{`update score_counts set players = players + 1`, "board of default"},
		{`delete from score_counts where period = 'all'`, "all board of default"},
		{`insert into score_counts values ('full', '2020-01', 5, 1)`, "2020-01 board of full"},
		{emptyDerivedTables, "summary"},
	} {
		s.Exec(c.sql)
		drifted := s.Dump(allTables...)
		findings, err := audit.Run(t.Context(), s.DB, audit.Options{})
		require.NoError(t, err, c.sql)
		require.NotEmpty(t, findings, c.sql)
		assert.Contains(t, findings[0].Problem, c.says, c.sql)
		assert.False(t, findings[0].Repaired)
		require.Equal(t, drifted, s.Dump(allTables...), "looking changes nothing")

		for _, finding := range s.Repair() {
			assert.True(t, finding.Repaired, finding.Problem)
		}
		require.Equal(t, want, s.Dump(allTables...), c.sql)
	}
}

func TestAnAuditChecksEveryChecksumAndReportsProgress(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.LoadPlayers(audit.AuditChunk + 1)
	s.Exec(`update players set games_won = 1 where id = $1`, storetest.IDOf(audit.AuditChunk+1))
	game := s.Play(s.Create(storetest.Endless(storetest.IDOf(1))), storetest.Advance)
	s.AllowDamage()
	s.Exec(`update events set checksum = 0 where version = 1`)
	s.Another().Read(game) // loading checks only the newest

	var progress [][2]int
	findings, err := audit.Run(t.Context(), s.DB, audit.Options{Progress: func(stage string, done, total int) {
		if stage == "players" {
			progress = append(progress, [2]int{done, total})
		}
	}})
	require.NoError(t, err)
	require.Len(t, findings, 2)
	assert.Contains(t, findings[0].Problem, "after event 1")
	assert.Contains(t, findings[1].Problem, "p501")
	assert.Equal(t, [][2]int{{500, 501}, {501, 501}}, progress)
}

func TestAuditsAreSafeBesidePlay(t *testing.T) {
	t.Parallel()
	for name, drift := range map[string]string{"healthy": "", "emptied": emptyDerivedTables} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const players, auditors = 3, 2
			s := storetest.NewServer(t)
			playHistory(s)
			if drift != "" {
				s.Exec(drift)
			}
			admin, findings := s.Another(), make([][]audit.Finding, auditors)
			require.NoError(t, errors.Join(storetest.AtOnce(auditors+players, func(i int) (err error) {
				if i < auditors {
					findings[i], err = audit.Run(t.Context(), admin.DB, audit.Options{Repair: true})
					return err
				}
				for game := 0; game < 12 && err == nil; game++ {
					s.Time.Add(time.Hour)
					_, err = s.Finish(storetest.IDOf(1+i-auditors), game%storetest.Styles)
				}
				return err
			})...))
			assert.Equal(t, drift != "", len(slices.Concat(findings...)) > 0, "found %v", findings)

			played := s.Dump(allTables...)
			s.Exec(emptyDerivedTables)
			s.Repair()
			assert.Equal(t, played, s.Dump(allTables...))
		})
	}
}
