package store

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var allTables = []string{"players", "games", "entries", "score_counts", "events"}

const emptyDerivedTables = `delete from games; delete from entries; delete from score_counts; update players set games_finished = 0, games_won = 0`

// dump returns every row of some tables as text.
func (s *server) dump(tables ...string) (rows []string) {
	s.tb.Helper()
	for _, table := range tables {
		rows = append(rows, s.texts(`select '`+table+`' || t::text from `+table+` t order by 1`)...)
	}
	return rows
}

func (s *server) repair() []Finding {
	s.tb.Helper()
	findings, err := s.Audit(s.tb.Context(), Audit{Repair: true})
	require.NoError(s.tb, err)
	return findings
}

// playHistory gives three players games of every kind over several days.
func (s *server) playHistory() {
	s.tb.Helper()
	s.loadPlayers(3)
	for i := range 8 {
		s.time.add(7*time.Hour + time.Millisecond)
		s.mustFinish(idOf(1+i%3), i/3)
	}
	s.play(s.create(timed(idOf(1))), thrower, advance)
	s.create(ranked(idOf(2)))
}

func TestAnAuditFindsAndRepairsEachKindOfDrift(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.playHistory()
	s.requireNoDrift()
	want := s.dump(allTables...)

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
		s.exec(c.sql)
		drifted := s.dump(allTables...)
		findings, err := s.Audit(t.Context(), Audit{})
		require.NoError(t, err, c.sql)
		require.NotEmpty(t, findings, c.sql)
		assert.Contains(t, findings[0].Problem, c.says, c.sql)
		assert.False(t, findings[0].Repaired)
		require.Equal(t, drifted, s.dump(allTables...), "looking changes nothing")

		for _, finding := range s.repair() {
			assert.True(t, finding.Repaired, finding.Problem)
		}
		require.Equal(t, want, s.dump(allTables...), c.sql)
	}
}

func TestAnAuditChecksEveryChecksumAndReportsProgress(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.loadPlayers(auditChunk + 1)
	s.exec(`update players set games_won = 1 where id = $1`, idOf(auditChunk+1))
	game := s.play(s.create(endless(idOf(1))), advance)
	s.allowDamage()
	s.exec(`update events set checksum = 0 where version = 1`)
	s.another().read(game) // loading checks only the newest

	var progress [][2]int
	findings, err := s.Audit(t.Context(), Audit{Progress: func(stage string, done, total int) {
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
			s := newServer(t)
			s.playHistory()
			if drift != "" {
				s.exec(drift)
			}
			admin, findings := s.another(), make([][]Finding, auditors)
			require.NoError(t, errors.Join(atOnce(auditors+players, func(i int) (err error) {
				if i < auditors {
					findings[i], err = admin.Audit(t.Context(), Audit{Repair: true})
					return err
				}
				for game := 0; game < 12 && err == nil; game++ {
					s.time.add(time.Hour)
					_, err = s.finish(idOf(1+i-auditors), game%styles)
				}
				return err
			})...))
			assert.Equal(t, drift != "", len(slices.Concat(findings...)) > 0, "found %v", findings)

			played := s.dump(allTables...)
			s.exec(emptyDerivedTables)
			s.repair()
			assert.Equal(t, played, s.dump(allTables...))
		})
	}
}
