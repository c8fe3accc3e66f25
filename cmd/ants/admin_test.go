package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/store/pgtest"
)

func TestRebuildRestoresWhatIsDerived(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	database := "--database-url=" + databaseURL
	s := startServer(t, database)
	ada := s.signUp(t, "ada")
	ada.wonGame(t)
	game := s.signUp(t, "bob").wonGame(t)
	derived := func() string {
		return ada.get(t, "/v1/leaderboards/default").text + ada.get(t, "/v1/games").text + ada.get(t, "/v1/me").text
	}
	before := derived()

	execSQL(t, pgtest.Connect(t, databaseURL), `truncate games, entries, score_counts; update players set games_won = 7`)
	found := runAnts(t, "verify", database)
	assert.Equal(t, exitFailure, found.status)
	assert.Contains(t, found.stderr, "`ants admin rebuild` repairs")
	assert.NotEqual(t, before, derived())

	rebuilt := runAnts(t, "admin", "rebuild", database)
	assert.Contains(t, rebuilt.succeeded(t), "Repaired: game "+idOf(game))
	assert.Contains(t, rebuilt.stderr, "Checked 2 of 2 games\n")
	assert.Equal(t, before, derived())
	assert.Equal(t, allWell, runAnts(t, "verify", database).succeeded(t))
}

func TestAdminWorksOnThePrivatePostgresWithOrWithoutAServer(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	admin := func(args ...string) result {
		return startProcess(t, withEnv(antsCommand(t, append([]string{"admin"}, args...)...), "ANTS_DATA_DIR="+dir)).wait(t)
	}
	s := startServer(t, "--data-dir", dir)
	s.signUp(t, "ada").wonGame(t)
	bob, eve := s.signUp(t, "bob"), s.signUp(t, "eve")
	bobID := bob.get(t, "/v1/me").ID
	bob.wonGame(t)
	evesGame := eve.newGame(t)
	stream := s.anonymous().watch(t, evesGame)
	stream.next(t)

	ada := caller{s.url, strings.TrimSpace(admin("issue-token", "ADA", "--label", "found again").succeeded(t))}
	assert.Contains(t, ada.get(t, "/v1/me/tokens").text, "found again")
	assert.Contains(t, admin("delete-player", "eve").succeeded(t), "Deleted eve")
	assert.NotContains(t, stream.rest(t), "data:")
	assert.Equal(t, http.StatusNotFound, ada.statusOf(t, evesGame))
	assert.Equal(t, allWell, admin("rebuild").succeeded(t))
	again := admin("delete-player", "eve")
	assert.Equal(t, exitFailure, again.status)
	assert.Contains(t, again.stderr, `there is no player named "eve"`)
	s.stop(t).succeeded(t)

	ada.token = strings.TrimSpace(admin("issue-token", "ada").succeeded(t))
	assert.Equal(t, "Deleted bob ("+bobID+").\n", admin("delete-player", bobID).succeeded(t))
	assert.Equal(t, allWell, admin("rebuild").succeeded(t))
	assert.NoFileExists(t, dir+"/postgres/postmaster.pid", "Postgres is still running")

	s = startServer(t, "--data-dir", dir)
	assert.Contains(t, ada.on(s).get(t, "/v1/me").text, `"games_won":1`)
	assert.Len(t, ada.on(s).get(t, "/v1/leaderboards/default").Items, 1)
	assert.Contains(t, s.stop(t).succeeded(t), "Games are kept in "+dir+"\n")
}
