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
	database, db := "--database-url="+databaseURL, pgtest.Connect(t, databaseURL)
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
		events := pgtest.QueryInt(t, db, `select count(*) from events`)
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
		require.Equal(t, events, pgtest.QueryInt(t, db, `select count(*) from events`))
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

// The dump in testdata/release-2 has contests that are open, closed and hidden. These are the
// states that depend on when the upgrade is made.
func TestContestsOfTheSecondReleaseGoOnFromEveryState(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	database := "--database-url=" + databaseURL
	second := startRelease(t, secondRelease, database)
	grace, ada, bob, eve := second.signUp(t, "grace"), second.signUp(t, "ada"), second.signUp(t, "bob"), second.signUp(t, "eve")

	const upcoming, extended, overdue, public = "/v1/contests/upcoming", "/v1/contests/extended", "/v1/contests/overdue", "/v1/contests/public"
	settings := func(id, more string) string {
		return fmt.Sprintf(`{"id": %q, "scenario": "default", "rounds": 1, "closes_at": "2099-01-01T00:00:00Z", %s}`, id, more)
	}
	code := func(text string) string { return fmt.Sprintf(`{"code": %q}`, text) }
	enrol := func(contest, key string) reply {
		return grace.post(t, contest+"/entrants", fmt.Sprintf(`{"keys": [%q]}`, key)).Items[0]
	}
	leaveUnfinished := func(contest string, player caller, joining string) (game string) {
		player.post(t, contest+"/join", joining)
		game = "/v1/games/" + player.post(t, contest+"/games", "").ID
		require.Equal(t, 100, player.post(t, game+"/turns", `{"moves": [`+placeThrower+`], "count": 7}`).Score)
		return game
	}
	const roster, later = `"access": "roster"`, `"access": "roster", "opens_at": "2098-01-01T00:00:00Z"`
	for id, more := range map[string]string{"upcoming": later, "extended": roster, "overdue": roster, "public": `"access": "open"`} {
		grace.post(t, "/v1/contests", settings(id, more))
	}
	early, ill, late, cheat := enrol(upcoming, "early"), enrol(extended, "ill"), enrol(extended, "late"), enrol(extended, "cheat")
	illGame, lateGame, cheatGame := leaveUnfinished(extended, ada, code(ill.Code)), leaveUnfinished(extended, bob, code(late.Code)), leaveUnfinished(extended, eve, code(cheat.Code))
	grace.send(t, http.MethodPatch, extended+"/entrants/"+ill.ID, `{"closes_at": "2099-02-01T00:00:00Z"}`).succeeded(t)
	grace.send(t, http.MethodPatch, extended+"/entrants/"+cheat.ID, `{"closes_at": "2099-02-01T00:00:00Z", "disqualified": true}`).succeeded(t)
	reissued := grace.post(t, extended+"/entrants/"+ill.ID+"/code", "").Code
	leaveUnfinished(overdue, ada, code(enrol(overdue, "slow").Code))
	publicGame := leaveUnfinished(public, ada, "")

	// Three deadlines pass while no server runs.
	second.kill()
	execSQL(t, pgtest.Connect(t, databaseURL), `
		update contests set closes_at = now(), last_deadline = case id when 'extended' then last_deadline else now() end where id <> 'upcoming'`)
	current := startServer(t, database)
	grace, ada, bob, eve = grace.on(current), ada.on(current), bob.on(current), eve.on(current)
	scores := func(contest string) map[string]int {
		found := make(map[string]int)
		for _, row := range grace.get(t, contest+"/standings").Items {
			found[row.Player] = row.Score
		}
		return found
	}
	for contest, status := range map[string]string{upcoming: "upcoming", extended: "open", overdue: "closed", public: "closed"} {
		assert.Equal(t, status, grace.get(t, contest).GameStatus, contest)
	}

	assert.Equal(t, http.StatusOK, grace.post(t, "/v1/contests", settings("upcoming", later)).status, "a repeat is known")
	ada.post(t, upcoming+"/join", code(early.Code))
	assert.Equal(t, "contest_not_open", ada.send(t, http.MethodPost, upcoming+"/games", "").Code)

	assert.Equal(t, map[string]int{"ada": 0}, scores(overdue), "it closed under the old rule")
	assert.Equal(t, map[string]int{"ada": 0}, scores(public))
	current.anonymous().get(t, publicGame+"/replay")

	assert.Equal(t, map[string]int{"ada": 0, "bob": 100, "eve": 0}, scores(extended))
	assert.Equal(t, "contest_closed", bob.send(t, http.MethodPost, lateGame+"/turns", "").Code)
	assert.Equal(t, "forbidden", eve.send(t, http.MethodPost, cheatGame+"/turns", "").Code)
	assert.Equal(t, winningScore, ada.post(t, illGame+"/turns", `{"count": 20}`).Score)
	current.signUp(t, "ada-again").post(t, extended+"/join", code(reissued))
	assert.Equal(t, map[string]int{"ada-again": winningScore, "bob": 100, "eve": 0}, scores(extended))
	assert.Equal(t, allWell, runAnts(t, "verify", database).succeeded(t))
}
