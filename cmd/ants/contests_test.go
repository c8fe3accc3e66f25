package main

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/store/pgtest"
)

func TestAdministeringAContest(t *testing.T) {
	t.Parallel()
	const contest = "/v1/contests/class"
	database := "--database-url=" + pgtest.URL(t)
	admin := func(args ...string) result { return runAnts(t, append([]string{"admin", database}, args...)...) }
	s := startServer(t, database)
	grace, ada, alan := s.signUp(t, "grace"), s.signUp(t, "ada"), s.signUp(t, "alan")
	grace.post(t, "/v1/contests", `{"id": "class", "scenario": "default", "rounds": 2, "closes_at": "2099-01-01T00:00:00Z"}`)
	ada.post(t, contest+"/join", "")
	game := "/v1/games/" + ada.post(t, contest+"/games", "").ID

	grace.send(t, http.MethodDelete, "/v1/me", "").succeeded(t)
	assert.Contains(t, admin("set-organizer", "class", "ada").stderr, "is an entrant")
	assert.Contains(t, admin("set-organizer", "CLASS", "Alan").succeeded(t), "now organizes the contest class")
	assert.Len(t, alan.get(t, contest+"/entrants").Items, 1)

	assert.Contains(t, admin("hide", "contest", "class").succeeded(t), "Hid the contest class")
	assert.Contains(t, admin("hide", "contest", "class").succeeded(t), "already hidden")
	for _, c := range []caller{alan, ada, s.anonymous()} {
		assert.Equal(t, http.StatusNotFound, c.statusOf(t, contest))
		assert.Equal(t, http.StatusNotFound, c.statusOf(t, contest+"/standings"))
		assert.Empty(t, c.get(t, "/v1/contests").Items)
		assert.Empty(t, c.get(t, "/v1/games?contest=class").Items)
	}
	assert.Equal(t, http.StatusNotFound, ada.send(t, http.MethodPost, contest+"/games", `{"round": 2}`).status)
	assert.Equal(t, http.StatusNotFound, s.anonymous().statusOf(t, game))
	ada.post(t, game+"/turns", winningTurns)

	assert.Contains(t, admin("unhide", "contest", "class").succeeded(t), "are back")
	assert.Equal(t, winningScore, ada.get(t, contest+"/standings").Items[0].Score)
	assert.Contains(t, admin("hide", "contest", "klass").stderr, `there is no contest "klass"`)
}

func TestAStoredRosterBecomesPrivate(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	execSQL(t, pgtest.Connect(t, databaseURL), release{dir: "testdata/release-2"}.read(t, "dump.sql"))
	stranger := startServer(t, "--database-url", databaseURL).anonymous()
	assert.Empty(t, stranger.get(t, "/v1/contests/week-9/standings").Items)
	assert.Empty(t, stranger.get(t, "/v1/games?contest=week-9").Items)
	assert.NotContains(t, stranger.get(t, "/v1/contests/week-9").text, `"secret"`)
	assert.NotEmpty(t, stranger.get(t, "/v1/contests/for-all/standings").Items)
}
