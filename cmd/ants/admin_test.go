package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestRebuildRestoresWhatIsDerived(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	database := "--database-url=" + databaseURL
	s := startServer(t, database)
	ada := s.SignUp(t, "ada")
	wonGame(t, ada)
	game := wonGame(t, s.SignUp(t, "bob"))
	derived := func() string {
		return ada.Get(t, "/v1/leaderboards/default").Text + ada.Get(t, "/v1/games").Text + ada.Get(t, "/v1/me").Text
	}
	before := derived()

	execSQL(t, pgtest.Connect(t, databaseURL), `truncate games, entries, score_counts; update players set games_won = 7`)
	found := runAnts(t, "verify", database)
	assert.Equal(t, exitFailure, found.Status)
	assert.Contains(t, found.Stderr, "`ants admin rebuild` repairs")
	assert.NotEqual(t, before, derived())

	rebuilt := runAnts(t, "admin", "rebuild", database)
	assert.Contains(t, rebuilt.Succeeded(t), "Repaired: game "+idOf(game))
	assert.Contains(t, rebuilt.Stderr, "Checked 2 of 2 games\n")
	assert.Equal(t, before, derived())
	assert.Equal(t, allWell, runAnts(t, "verify", database).Succeeded(t))
}

func TestAdminWorksOnThePrivatePostgresWithOrWithoutAServer(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	admin := func(args ...string) antstest.Result {
		return antstest.Start(t, withEnv(antsCommand(t, append([]string{"admin"}, args...)...), "ANTS_DATA_DIR="+dir)).Wait(t)
	}
	s := startServer(t, "--data-dir", dir)
	wonGame(t, s.SignUp(t, "ada"))
	bob, eve := s.SignUp(t, "bob"), s.SignUp(t, "eve")
	bobID := bob.Get(t, "/v1/me").ID
	wonGame(t, bob)
	evesGame := eve.NewGame(t)
	stream := s.Anonymous().Watch(t, evesGame)
	stream.Next(t)

	ada := s.As(strings.TrimSpace(admin("issue-token", "ADA", "--label", "found again").Succeeded(t)))
	assert.Contains(t, ada.Get(t, "/v1/me/tokens").Text, "found again")
	assert.Contains(t, admin("delete-player", "eve").Succeeded(t), "Deleted eve")
	assert.NotContains(t, rest(t, stream), "data:")
	assert.Equal(t, http.StatusNotFound, ada.StatusOf(t, evesGame))
	assert.Equal(t, allWell, admin("rebuild").Succeeded(t))
	again := admin("delete-player", "eve")
	assert.Equal(t, exitFailure, again.Status)
	assert.Contains(t, again.Stderr, `there is no player named "eve"`)
	s.Stop(t).Succeeded(t)

	ada.Token = strings.TrimSpace(admin("issue-token", "ada").Succeeded(t))
	assert.Equal(t, "Deleted bob ("+bobID+").\n", admin("delete-player", bobID).Succeeded(t))
	assert.Equal(t, allWell, admin("rebuild").Succeeded(t))
	assert.NoFileExists(t, dir+"/postgres/postmaster.pid", "Postgres is still running")

	s = startServer(t, "--data-dir", dir)
	assert.Contains(t, s.As(ada.Token).Get(t, "/v1/me").Text, `"games_won":1`)
	assert.Len(t, s.As(ada.Token).Get(t, "/v1/leaderboards/default").Items, 1)
	assert.Contains(t, s.Stop(t).Succeeded(t), "Games are kept in "+dir+"\n")
}
