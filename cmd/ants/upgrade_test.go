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

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

const firstRelease, secondRelease = "c732e1c", "46de558"

// startRelease builds a released program from the repository's history, and serves with it.
func startRelease(t *testing.T, commit string, flags ...string) *antstest.Server {
	t.Helper()
	source, err := exec.Command("../../.ci/released", commit).Output()
	require.NoError(t, err, "the clone must have commit %s", commit)
	program := filepath.Join(t.TempDir(), "ants")
	build := exec.Command("go", "build", "-gcflags=./...=-N -l", "-o", program, "./cmd/ants")
	build.Dir, build.Stderr = strings.TrimSpace(string(source)), os.Stderr
	require.NoError(t, build.Run())

	cmd := antsServe(t, flags...)
	cmd.Path = program
	return antstest.Serve(t, cmd)[0]
}

func TestServersOfEarlierReleasesFailClosedOnceTheDatabaseIsMigrated(t *testing.T) {
	t.Parallel()
	const contest, studentNumber = "/v1/contests/class", "s00123"
	databaseURL := pgtest.EmptyURL(t)
	database, db := "--database-url="+databaseURL, pgtest.Connect(t, databaseURL)
	first := startRelease(t, firstRelease, database)
	second := startRelease(t, secondRelease, database)

	grace, ada := second.SignUp(t, "grace"), second.SignUp(t, "ada")
	grace.Post(t, "/v1/contests", `{"id": "class", "scenario": "default", "rounds": 3, "access": "roster", "closes_at": "2099-01-01T00:00:00Z"}`)
	code := grace.Post(t, contest+"/entrants", fmt.Sprintf(`{"keys": [%q]}`, studentNumber)).Items[0].Code
	ada.Post(t, contest+"/join", fmt.Sprintf(`{"code": %q}`, code))
	finished := "/v1/games/" + ada.Post(t, contest+"/games", `{"round": 1}`).ID
	ada.Post(t, finished+"/turns", winningTurns)
	active := "/v1/games/" + ada.Post(t, contest+"/games", `{"round": 2}`).ID
	var seed string
	require.NoError(t, db.QueryRow(t.Context(), `select seed from games where id = $1`, idOf(finished)).Scan(&seed))

	// This is the danger. It also fills the old servers' caches of games and tokens.
	require.Contains(t, first.Anonymous().Get(t, finished+"/replay").Text, seed)
	require.Contains(t, second.Anonymous().Get(t, contest+"/standings").Text, "ada")
	for _, old := range []*antstest.Server{first, second} {
		old.As(ada.Token).Get(t, finished)
		old.As(ada.Token).Post(t, active+"/turns", "")
	}
	eavesdropper := first.Anonymous().Watch(t, active)
	eavesdropper.Next(t)

	current := startServer(t, database)
	requireRefusedByOldServers := func(method, path, body string) {
		t.Helper()
		for _, old := range []*antstest.Server{first, second} {
			for _, c := range []antstest.Caller{old.Anonymous(), old.As(ada.Token), old.As(grace.Token)} {
				r := c.Send(t, method, path, body)
				require.GreaterOrEqual(t, r.Status, http.StatusBadRequest, "%s %s: %s", method, path, r.Text)
				require.NotContains(t, r.Text, seed)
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
	assert.NotContains(t, current.Anonymous().Get(t, contest+"/standings").Text, "ada")
	current.As(ada.Token).Post(t, active+"/turns", "")

	// Past its deadline, the second release would close the contest, which is now being graded.
	current.As(grace.Token).Send(t, http.MethodPatch, contest, fmt.Sprintf(`{"closes_at": %q}`, time.Now().Add(-time.Second).Format(time.RFC3339))).Succeeded(t)
	time.Sleep(1500 * time.Millisecond) // for the old servers' background work, which gives no sign
	requireClosedToAll()
	graded := current.As(grace.Token).Get(t, contest)
	assert.Equal(t, "grading", graded.GameStatus)
	assert.NotContains(t, graded.Text, `"secret":`)

	first.Kill(t)
	overheard, _ := io.ReadAll(eavesdropper) // it is cut short
	assert.NotContains(t, string(overheard), "data:")
	assert.Equal(t, allWell, runAnts(t, "verify", database).Succeeded(t))
}

// The dump in testdata/release-2 has contests that are open, closed and hidden. These are the
// states that depend on when the upgrade is made.
func TestContestsOfTheSecondReleaseGoOnFromEveryState(t *testing.T) {
	t.Parallel()
	databaseURL := pgtest.EmptyURL(t)
	database := "--database-url=" + databaseURL
	second := startRelease(t, secondRelease, database)
	grace, ada, bob, eve := second.SignUp(t, "grace"), second.SignUp(t, "ada"), second.SignUp(t, "bob"), second.SignUp(t, "eve")

	const upcoming, extended, overdue, public = "/v1/contests/upcoming", "/v1/contests/extended", "/v1/contests/overdue", "/v1/contests/public"
	settings := func(id, more string) string {
		return fmt.Sprintf(`{"id": %q, "scenario": "default", "rounds": 1, "closes_at": "2099-01-01T00:00:00Z", %s}`, id, more)
	}
	code := func(text string) string { return fmt.Sprintf(`{"code": %q}`, text) }
	enrol := func(contest, key string) antstest.Reply {
		return grace.Post(t, contest+"/entrants", fmt.Sprintf(`{"keys": [%q]}`, key)).Items[0]
	}
	leaveUnfinished := func(contest string, player antstest.Caller, joining string) (game string) {
		player.Post(t, contest+"/join", joining)
		game = "/v1/games/" + player.Post(t, contest+"/games", "").ID
		require.Equal(t, 100, player.Post(t, game+"/turns", `{"moves": [`+placeThrower+`], "count": 7}`).Score)
		return game
	}
	const roster, later = `"access": "roster"`, `"access": "roster", "opens_at": "2098-01-01T00:00:00Z"`
	for id, more := range map[string]string{"upcoming": later, "extended": roster, "overdue": roster, "public": `"access": "open"`} {
		grace.Post(t, "/v1/contests", settings(id, more))
	}
	early, ill, late, cheat := enrol(upcoming, "early"), enrol(extended, "ill"), enrol(extended, "late"), enrol(extended, "cheat")
	illGame, lateGame, cheatGame := leaveUnfinished(extended, ada, code(ill.Code)), leaveUnfinished(extended, bob, code(late.Code)), leaveUnfinished(extended, eve, code(cheat.Code))
	grace.Send(t, http.MethodPatch, extended+"/entrants/"+ill.ID, `{"closes_at": "2099-02-01T00:00:00Z"}`).Succeeded(t)
	grace.Send(t, http.MethodPatch, extended+"/entrants/"+cheat.ID, `{"closes_at": "2099-02-01T00:00:00Z", "disqualified": true}`).Succeeded(t)
	reissued := grace.Post(t, extended+"/entrants/"+ill.ID+"/code", "").Code
	leaveUnfinished(overdue, ada, code(enrol(overdue, "slow").Code))
	publicGame := leaveUnfinished(public, ada, "")

	// Three deadlines pass while no server runs.
	second.Kill(t)
	execSQL(t, pgtest.Connect(t, databaseURL), `
		update contests set closes_at = now(), last_deadline = case id when 'extended' then last_deadline else now() end where id <> 'upcoming'`)
	current := startServer(t, database)
	grace, ada, bob, eve = current.As(grace.Token), current.As(ada.Token), current.As(bob.Token), current.As(eve.Token)
	scores := func(contest string) map[string]int {
		found := make(map[string]int)
		for _, row := range grace.Get(t, contest+"/standings").Items {
			found[row.Player] = row.Score
		}
		return found
	}
	for contest, status := range map[string]string{upcoming: "upcoming", extended: "open", overdue: "closed", public: "closed"} {
		assert.Equal(t, status, grace.Get(t, contest).GameStatus, contest)
	}

	assert.Equal(t, http.StatusOK, grace.Post(t, "/v1/contests", settings("upcoming", later)).Status, "a repeat is known")
	ada.Post(t, upcoming+"/join", code(early.Code))
	assert.Equal(t, "contest_not_open", ada.Send(t, http.MethodPost, upcoming+"/games", "").Code)

	assert.Equal(t, map[string]int{"ada": 0}, scores(overdue), "it closed under the old rule")
	assert.Equal(t, map[string]int{"ada": 0}, scores(public))
	current.Anonymous().Get(t, publicGame+"/replay")

	assert.Equal(t, map[string]int{"ada": 0, "bob": 100, "eve": 0}, scores(extended))
	assert.Equal(t, "contest_closed", bob.Send(t, http.MethodPost, lateGame+"/turns", "").Code)
	assert.Equal(t, "forbidden", eve.Send(t, http.MethodPost, cheatGame+"/turns", "").Code)
	assert.Equal(t, winningScore, ada.Post(t, illGame+"/turns", `{"count": 20}`).Score)
	current.SignUp(t, "ada-again").Post(t, extended+"/join", code(reissued))
	assert.Equal(t, map[string]int{"ada-again": winningScore, "bob": 100, "eve": 0}, scores(extended))
	assert.Equal(t, allWell, runAnts(t, "verify", database).Succeeded(t))
}
