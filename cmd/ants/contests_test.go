package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestAdministeringAContest(t *testing.T) {
	t.Parallel()
	const contest = "/v1/contests/class"
	database := "--database-url=" + pgtest.URL(t)
	admin := func(args ...string) antstest.Result {
		return runAnts(t, append([]string{"admin", database}, args...)...)
	}
	s := startServer(t, database)
	grace, ada, alan := s.SignUp(t, "grace"), s.SignUp(t, "ada"), s.SignUp(t, "alan")
	grace.Post(t, "/v1/contests", `{"id": "class", "scenario": "default", "rounds": 2, "closes_at": "2099-01-01T00:00:00Z"}`)
	ada.Post(t, contest+"/join", "")
	game := "/v1/games/" + ada.Post(t, contest+"/games", "").ID

	grace.Send(t, http.MethodDelete, "/v1/me", "").Succeeded(t)
	assert.Contains(t, admin("set-organizer", "class", "ada").Stderr, "is an entrant")
	assert.Contains(t, admin("set-organizer", "CLASS", "Alan").Succeeded(t), "now organizes the contest class")
	assert.Len(t, alan.Get(t, contest+"/entrants").Items, 1)

	assert.Contains(t, admin("hide", "contest", "class").Succeeded(t), "Hid the contest class")
	assert.Contains(t, admin("hide", "contest", "class").Succeeded(t), "already hidden")
	for _, c := range []antstest.Caller{alan, ada, s.Anonymous()} {
		assert.Equal(t, http.StatusNotFound, c.StatusOf(t, contest))
		assert.Equal(t, http.StatusNotFound, c.StatusOf(t, contest+"/standings"))
		assert.Empty(t, c.Get(t, "/v1/contests").Items)
		assert.Empty(t, c.Get(t, "/v1/games?contest=class").Items)
	}
	assert.Equal(t, http.StatusNotFound, ada.Send(t, http.MethodPost, contest+"/games", `{"round": 2}`).Status)
	assert.Equal(t, http.StatusNotFound, s.Anonymous().StatusOf(t, game))
	ada.Post(t, game+"/turns", winningTurns)

	assert.Contains(t, admin("unhide", "contest", "class").Succeeded(t), "are back")
	assert.Equal(t, winningScore, ada.Get(t, contest+"/standings").Items[0].Score)
	assert.Contains(t, admin("hide", "contest", "klass").Stderr, `there is no contest "klass"`)
}

func TestAStoredRosterBecomesPrivate(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	execSQL(t, pgtest.Connect(t, databaseURL), release{dir: "testdata/release-2"}.read(t, "dump.sql"))
	stranger := startServer(t, "--database-url", databaseURL).Anonymous()
	assert.Empty(t, stranger.Get(t, "/v1/contests/week-9/standings").Items)
	assert.Empty(t, stranger.Get(t, "/v1/games?contest=week-9").Items)
	assert.NotContains(t, stranger.Get(t, "/v1/contests/week-9").Text, `"secret"`)
	assert.NotEmpty(t, stranger.Get(t, "/v1/contests/for-all/standings").Items)
}
