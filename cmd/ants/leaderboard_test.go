package main

import (
	"context"
	"crypto/rand"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestLeaderboardPrintsABoardWithItsFilters(t *testing.T) {
	t.Parallel()
	s := startServer(t, "--database-url", pgtest.URL(t))
	for _, name := range []string{"ada", "josé"} {
		wonGame(t, s.SignUp(t, name))
	}
	board := func(args ...string) antstest.Result {
		return runAnts(t, append([]string{"leaderboard", "--server", s.URL}, args...)...)
	}

	first := board("--limit=1").Succeeded(t)
	assert.Regexp(t, `(?m)^1 +10020 +won .* ada$`, first)
	assert.Regexp(t, `(?m)^1 .* josé$`, board(regexp.MustCompile(`--cursor=\S+`).FindString(first)).Succeeded(t))
	assert.Regexp(t, `^rank,.*\n1,josé,.*\n$`, board("Default", "--period=ALL", "--players=JOSÉ,nobody", "--format=csv").Succeeded(t))
	assert.Contains(t, board("full", "--date=2020-w53").Succeeded(t), "full, 2020-W53 (UTC)   Players: 0")
	board("--date=yesterday").FailedWith(t, "2026-W09")
	board("lake").FailedWith(t, "lake")
}

func TestAReaderCanBeGrantedTheReportsOfARestoredBackup(t *testing.T) {
	t.Parallel()
	original, restored, file := pgtest.URL(t), pgtest.EmptyURL(t), filepath.Join(t.TempDir(), "ants.dump")
	wonGame(t, startServer(t, "--database-url", original).SignUp(t, "ada"))
	runAnts(t, "admin", "--database-url", original, "backup", file).Succeeded(t)
	runAnts(t, "admin", "--database-url", restored, "restore", file).Succeeded(t)

	db, role := pgtest.Connect(t, restored), "Dashboard_"+rand.Text()
	runAnts(t, "admin", "--database-url", restored, "grant-reader", role).FailedWith(t, "there is no role")
	execSQL(t, db, `create role `+role)
	t.Cleanup(func() {
		_, err := db.Exec(context.WithoutCancel(t.Context()), strings.ReplaceAll(`reset role; drop owned by ROLE; drop role ROLE`, "ROLE", role))
		require.NoError(t, err)
	})
	assert.Contains(t, runAnts(t, "admin", "--database-url", restored, "grant-reader", role).Succeeded(t), "report_entries")

	execSQL(t, db, `set role `+role)
	assert.Equal(t, 4, pgtest.QueryInt(t, db, `
		select count(*) from report_entries e join report_games g on g.id = e.game_id join report_players p on p.id = g.player_id
		where rank = 1 and name = 'ada'`))
	assert.Equal(t, 3, pgtest.QueryInt(t, db, `select count(*) from pg_class where 'security_barrier=true' = any(reloptions) and relname like 'report%'`))
	_, err := db.Exec(t.Context(), `select seed from games`)
	assert.ErrorContains(t, err, "permission denied")
}
