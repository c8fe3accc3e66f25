package api_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestCreatingAContest(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	const body = `{"id": " Week-9 ", "scenario": "FULL", "rounds": 20, "closes_at": "2099-03-08T23:59:00.123456-08:00"}`
	created := grace.post("/v1/contests", body).is(http.StatusCreated)
	contest := read[wire.Contest](created)
	assert.Equal(t, "/v1/contests/week-9", created.header.Get("Location"))
	assert.Regexp(t, `^[0-9a-f]{64}$`, contest.SecretSHA256)
	assert.Equal(t, wire.Contest{
		ID: "week-9", Organizer: "grace", OrganizerID: contest.OrganizerID, Scenario: "full", Rounds: 20, Attempts: 1,
		OpensAt: contest.CreatedAt, ClosesAt: "2099-03-09T07:59:00.123Z", Access: "open", Seeds: "own", Standings: "live", Visibility: "public", Role: "organizer", Status: "open",
		SecretSHA256: contest.SecretSHA256, CreatedAt: contest.CreatedAt,
	}, contest)

	assert.Equal(t, created.body, grace.post("/v1/contests", body).is(http.StatusOK).body)
	assert.Equal(t, created.body, grace.get("/v1/contests/WEEK-9").body)
	grace.post("/v1/contests", strings.Replace(body, "20", "21", 1)).refused("name_taken")
	grace.post("/v1/contests", strings.Replace(body, "{", `{"visibility": "private",`, 1)).refused("name_taken")
	grace.signUp("ada").post("/v1/contests", body).refused("name_taken")

	grace.patch("/v1/contests/week-9", `{"title": "New", "closes_at": "`+justNow()+`"}`).is(http.StatusOK)
	assert.Equal(t, "closed", read[wire.Contest](grace.post("/v1/contests", body).is(http.StatusOK)).Status, "a repeat after a change")
}

func TestABadContestGetsAllOfItsFaults(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	create := func(changes string) reply { return grace.post("/v1/contests", contestBody("x", changes)) }
	grace.post("/v1/contests", "").invalid("id", "scenario", "rounds", "closes_at")
	create(`"id": "a b", "title": "\u001b", "rounds": 1001, "attempts": 0, "access": "secret", "seeds": "mine", "standings": "never", "visibility": "all", "opens_at": "soon"`).
		invalid("id", "title", "rounds", "attempts", "access", "seeds", "standings", "visibility", "opens_at")
	create(`"scenario": "ful"`).refused("unknown_scenario")
	create(`"opens_at": "` + fartherOff + `"`).invalid("closes_at")
	assert.Contains(t, create(`"closes_at": "`+longAgo+`"`).refused("invalid_request").Detail, "future")
	create(`"closes_at": "9999-12-31T23:59:59-08:00"`).invalid("closes_at")
	for _, local := range []string{"2099-03-08T23:59:00", "2099-03-08 23:59", "2099-03-08", "2099-03-08T23:59:00.000"} {
		assert.Contains(t, create(`"closes_at": "`+local+`"`).refused("invalid_request").Detail, "no offset", local)
	}
	grace.get("/v1/contests/x").refused("not_found")
	grace.get("/v1/contests/%00").refused("not_found")

	k := grace.organize("x", `"access": " Roster ", "opens_at": "0000-01-01T00:00:00+01:00"`)
	for _, spelling := range []string{"2099-03-08t22:59:00z", "2099-03-08 23:59:00+01:00", " 2099-03-08T23:59+01:00", "2099-03-09T04:29:00+0530"} {
		assert.Equal(t, "2099-03-08T22:59:00.000Z", read[wire.Contest](grace.patch(k.path, `{"closes_at": "`+spelling+`"}`)).ClosesAt)
	}
}

func TestListingContests(t *testing.T) {
	t.Parallel()
	nobody := start(t)
	grace, ada := nobody.signUp("grace"), nobody.signUp("ada")
	grace.organize("a-closed", "").runOutOfTime()
	grace.organize("b-private", `"access": "roster"`)
	class := grace.organize("c-class", `"access": "roster"`)
	class.enter(ada, class.addKeys("s1")[0].Code)
	ada.organize("d-soon", `"opens_at": "2098-01-01T00:00:00Z"`)
	grace.organize("e-open", "")

	ids := func(c client, query string) string {
		return strings.Join(wire.Map(allPages[wire.Contest](c, "/v1/contests?limit=2&"+query), func(k wire.Contest) string { return k.ID[:1] }), "")
	}
	assert.Equal(t, "a", ids(nobody, "status=closed"))
	assert.Equal(t, "eda", ids(nobody, ""))
	assert.Equal(t, "edca", ids(ada, ""))
	assert.Equal(t, "edcba", ids(grace, ""))
	assert.Equal(t, "dc", ids(ada, "mine=true"))
	assert.Equal(t, "ec", ids(ada, "status=open"))
	assert.Equal(t, "d", ids(nobody, "status=upcoming"))
	assert.Equal(t, "ea", ids(nobody, "organizer=GRACE"))
	assert.Empty(t, ids(nobody, "organizer=nobody"))
	assert.Equal(t, "s1", allPages[wire.Contest](ada, "/v1/contests?mine=true")[1].Me.Key)
	assert.NotEmpty(t, allPages[wire.Contest](ada, "/v1/contests?status=closed")[0].Secret)
	nobody.get("/v1/contests?mine=true").refused("unauthenticated")
}

// Treated as no token, it would give an organizer standings with no keys.
func TestABadTokenIsRefusedWhereItWouldChangeTheAnswer(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", "")
	for _, path := range []string{"/v1/contests", k.path, k.path + "/standings?format=csv"} {
		grace.as(grace.token + "X").get(path).refused("unauthenticated")
	}
}

func TestChangingAContest(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"title": "Old", "description": "Words", "opens_at": "2098-01-01T00:00:00Z"`)
	changed := read[wire.Contest](grace.patch(k.path, `{"title": "", "closes_at": "`+fartherOff+`"}`))
	assert.Equal(t, []string{"", "Words", fartherOff}, []string{changed.Title, changed.Description, changed.ClosesAt})
	grace.patch(k.path, `{"title": "Lost", "closes_at": "2097-01-01T00:00:00Z"}`).invalid("closes_at")
	grace.patch(k.path, `{"id": "x", "access": "open"}`).invalid("id", "access")
	assert.Equal(t, changed, read[wire.Contest](grace.get(k.path)))

	closed := read[wire.Contest](k.setDeadline(k.path, justNow()))
	assert.Equal(t, "closed", closed.Status)
	closedAt, err := time.Parse(time.RFC3339, closed.ClosesAt)
	require.NoError(t, err)
	assert.WithinDuration(t, time.Now(), closedAt, storetest.Patience)

	assert.Equal(t, closed, read[wire.Contest](k.setDeadline(k.path, justNow())), "a repeat")
	grace.patch(k.path, `{"closes_at": "`+farOff+`"}`).refused("contest_closed")
	assert.Equal(t, "Final", read[wire.Contest](grace.patch(k.path, `{"title": "Final", "closes_at": "`+closed.ClosesAt+`"}`)).Title)
}

func TestAContestThatNobodyLookedAtDoesNotReopen(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	k.runOutOfTime()
	k.organizer.patch(ada.path, `{"closes_at": "`+farOff+`"}`).refused("contest_closed")
	k.organizer.patch(k.path, `{"closes_at": "`+farOff+`"}`).refused("contest_closed")
}

func TestDeletingAContest(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	elsewhere := grace.onAnotherServer()
	grace.delete(grace.organize("unused", "").path).is(http.StatusNoContent)

	k := grace.organize("class", `"access": "roster"`)
	ada := k.enter(grace.signUp("ada"), k.addKeys("s1", "s2")[0].Code)
	own, game := ada.newGame(""), pathOf(ada.winRound(""))
	ada.on(elsewhere).get(game).is(http.StatusOK)
	grace.delete(k.path).refused("forbidden")
	k.close()
	grace.delete(k.path).is(http.StatusNoContent)

	grace.delete(k.path).refused("not_found")
	ada.on(elsewhere).get(game).refused("not_found")
	ada.get(own).is(http.StatusOK)
	var left int
	require.NoError(t, grace.connect().QueryRow(t.Context(), `
		select (select count(*) from contests) + (select count(*) from contest_entrants) + (select count(*) from contest_rounds)
		     + (select count(*) from contest_attempts) + (select count(*) from contest_log) + (select count(*) from events where game_id <> $1)`, strings.TrimPrefix(own, "/v1/games/")).Scan(&left))
	assert.Zero(t, left)
	grace.organize("class", "")
	grace.requireSound()
}

func TestAnInterruptedDeletionOfAContestIsFinished(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	ada := k.enter(grace.signUp("ada"), k.addKeys("s1")[0].Code)
	game := pathOf(ada.winRound(""))
	k.close()
	grace.exec(`create trigger interrupt before delete on games for each statement execute function refuse_update()`)
	grace.delete(k.path).is(http.StatusNoContent)

	ada.get(game).refused("not_found")
	assert.Empty(t, allPages[wire.GameSummary](ada.client, "/v1/games?contest=class"))
	var keys int
	require.NoError(t, grace.connect().QueryRow(t.Context(), `select count(key) + count(folded_key) + count(key_sha256) + count(code) from contest_entrants`).Scan(&keys))
	assert.Zero(t, keys)
	grace.requireSound()

	grace.exec(`drop trigger interrupt on games`)
	grace.onAnotherServer() // which sweeps as it starts
	storetest.Eventually(t, "the id is free", func() bool { return grace.post("/v1/contests", contestBody("class", "")).status == http.StatusCreated })
}

func TestAContestOutlivesItsOrganizer(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	k.organizer.delete("/v1/me").is(http.StatusNoContent)
	game := pathOf(ada.winRound(""))

	assert.Empty(t, read[wire.Contest](ada.get(k.path)).Organizer)
	ada.as("").get(game).refused("not_found")
	impostor := ada.signUp("grace")
	impostor.get(k.path + "/entrants").refused("forbidden")
	impostor.get(game).refused("not_found")
}

func TestAnOrganizerHasNoSayOverAnotherContestsEntrants(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", `"access": "roster"`)
	ada := k.enter(k.organizer.signUp("ada"), k.addKeys("s1")[0].Code)
	other := ada.organize("other", `"access": "roster"`)
	path := other.path + "/entrants/" + ada.id
	for _, r := range []reply{ada.patch(path, `{"closes_at": "`+fartherOff+`"}`), ada.delete(path), ada.post(path+"/code", ""), ada.get(path + "/rounds")} {
		r.refused("not_found")
	}
}
