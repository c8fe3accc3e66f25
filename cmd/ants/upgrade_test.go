//go:build releases

package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
)

const firstRelease, secondRelease = "c732e1c", "46de558"

// startRelease builds a released program from the repository's history, and serves with it.
func startRelease(t *testing.T, commit string, flags ...string) *server {
	t.Helper()
	source, err := exec.Command("../../.ci/released", commit).Output()
	require.NoError(t, err, "the clone must have commit %s", commit)
	program := filepath.Join(t.TempDir(), "ants")
	build := exec.Command("go", "build", "-gcflags=./...=-N -l", "-o", program, "./cmd/ants")
	build.Dir, build.Stderr = strings.TrimSpace(string(source)), os.Stderr
	require.NoError(t, build.Run())

	cmd := antsCommand(t, append([]string{"serve"}, flags...)...)
	cmd.Path = program
	return awaitServer(t, startProcess(t, cmd))
}

func TestServersOfEarlierReleasesFailClosedOnceTheDatabaseIsMigrated(t *testing.T) {
	t.Parallel()
	const contest, studentNumber = "/v1/contests/class", "s00123"
	databaseURL := pgtest.EmptyURL(t)
	database, db := "--database-url="+databaseURL, connect(t, databaseURL)
	first := startRelease(t, firstRelease, database)
	second := startRelease(t, secondRelease, database)

	grace, ada := second.signUp(t, "grace"), second.signUp(t, "ada")
	grace.post(t, "/v1/contests", `{"id": "class", "scenario": "default", "rounds": 3, "access": "roster", "closes_at": "2099-01-01T00:00:00Z"}`)
	code := grace.post(t, contest+"/entrants", fmt.Sprintf(`{"keys": [%q]}`, studentNumber)).Items[0].Code
	ada.post(t, contest+"/join", fmt.Sprintf(`{"code": %q}`, code))
	finished := "/v1/games/" + ada.post(t, contest+"/games", `{"round": 1}`).ID
	ada.post(t, finished+"/turns", winningTurns)
	active := "/v1/games/" + ada.post(t, contest+"/games", `{"round": 2}`).ID
	var seed string
	require.NoError(t, db.QueryRow(t.Context(), `select seed from games where id = $1`, idOf(finished)).Scan(&seed))

	// This is the danger. It also fills the old servers' caches of games and tokens.
	require.Contains(t, first.anonymous().get(t, finished+"/replay").text, seed)
	require.Contains(t, second.anonymous().get(t, contest+"/standings").text, "ada")
	for _, old := range []*server{first, second} {
		ada.on(old).get(t, finished)
		ada.on(old).post(t, active+"/turns", "")
	}
	eavesdropper := first.anonymous().watch(t, active)
	eavesdropper.next(t)

	current := startServer(t, database)
	requireRefusedByOldServers := func(method, path, body string) {
		t.Helper()
		for _, old := range []*server{first, second} {
			for _, c := range []caller{old.anonymous(), ada.on(old), grace.on(old)} {
				r := c.send(t, method, path, body)
				require.GreaterOrEqual(t, r.status, http.StatusBadRequest, "%s %s: %s", method, path, r.text)
				require.NotContains(t, r.text, seed)
			}
		}
	}
	requireClosedToAll := func() {
		t.Helper()
		events := queryInt(t, db, `select count(*) from events`)
		for _, path := range []string{
			finished, finished + "?version=2", finished + "/replay", finished + "/events", finished + "/stream", active, "/v1/games",
			"/v1/contests", contest, contest + "/standings", contest + "/standings?format=csv", contest + "/entrants", "/readyz",
		} {
			requireRefusedByOldServers(http.MethodGet, path, "")
		}
		for _, path := range []string{active + "/turns", active + "/resign", finished + "/forks"} {
			requireRefusedByOldServers(http.MethodPost, path, "")
		}
		requireRefusedByOldServers(http.MethodPost, contest+"/games", `{"round": 3}`)
		requireRefusedByOldServers(http.MethodPost, "/v1/simulations", fmt.Sprintf(`{"game": %q}`, idOf(finished)))
		requireRefusedByOldServers(http.MethodPatch, contest, `{"closes_at": "2001-01-01T00:00:00Z"}`)
		require.Equal(t, events, queryInt(t, db, `select count(*) from events`))
	}
	requireClosedToAll()
	assert.NotContains(t, current.anonymous().get(t, contest+"/standings").text, "ada")
	ada.on(current).post(t, active+"/turns", "")

	// Past its deadline, the second release would close the contest, which is now being graded.
	grace.on(current).send(t, http.MethodPatch, contest, fmt.Sprintf(`{"closes_at": %q}`, time.Now().Add(-time.Second).Format(time.RFC3339))).succeeded(t)
	time.Sleep(1500 * time.Millisecond) // for the old servers' background work, which gives no sign
	requireClosedToAll()
	graded := grace.on(current).get(t, contest)
	assert.Equal(t, "grading", graded.GameStatus)
	assert.NotContains(t, graded.text, `"secret":`)

	first.kill()
	overheard, _ := io.ReadAll(eavesdropper) // it is cut short
	assert.NotContains(t, string(overheard), "data:")
	assert.Equal(t, allWell, runAnts(t, "verify", database).succeeded(t))
}
