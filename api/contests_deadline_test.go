package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestNoMoveLandsFromTheDeadlineOn(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	elsewhere := grace.onAnotherServer()
	k := grace.organize("class", "")
	ada := k.newEntrant("ada")
	game := ada.open("")
	placeWall := func() reply {
		return ada.with("Idempotency-Key", "wall").post(game+"/ants", `{"ant_type": "wall", "place": "0_1"}`)
	}
	inTime, legal := placeWall(), ada.get(game+"/legal-moves")
	streams := []stream{ada.follow(game + "/stream"), elsewhere.follow(game + "/stream")}

	k.runOutOfTime()
	for _, c := range []client{ada.client, ada.on(elsewhere), ada.with("Idempotency-Key", "late")} {
		for _, r := range []reply{
			c.post(game+"/turns", ""), c.post(game+"/resign", ""), c.delete(game + "/ants/0_1"), c.post(k.path+"/games", `{"round": 2}`),
			c.post(game+"/ants", thrower), // which there is no food for
		} {
			r.refused("contest_closed")
		}
	}
	assert.Equal(t, inTime.body, placeWall().body, "a repeat of a move that was in time")
	assert.Equal(t, 2, ada.version(game))
	assert.Empty(t, read[wire.LegalMoves](ada.with("If-None-Match", legal.header.Get("ETag")).get(game+"/legal-moves")).Items)
	for _, s := range append(streams, ada.follow(game+"/stream?after=0")) {
		assert.Equal(t, 2, s.update().Version)
		s.ends()
	}
	ada.get(game + "/stream?after=2").is(http.StatusNoContent)
	k.join(grace.signUp("bob"), "").refused("contest_closed")
}

func TestPostgresDecidesTheDeadline(t *testing.T) {
	t.Parallel()
	behind := startWith(t, setup{clock: clockAt(t, longAgo)})
	ahead := startWith(t, setup{database: behind.server.database, clock: clockAt(t, fartherOff)})
	k := ahead.signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	game := ada.open("")
	assert.Equal(t, "open", read[wire.Contest](ahead.get(k.path)).Status)
	ada.on(ahead).post(game+"/turns", "").is(http.StatusOK)

	k.runOutOfTime()
	ada.on(behind).post(game+"/turns", "").refused("contest_closed")
	assert.Equal(t, "closed", read[wire.Contest](behind.get(k.path)).Status)
}

func TestAnExtensionIsForOneEntrant(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada, bob := k.newEntrant("ada"), k.newEntrant("bob")
	extend := func(e entrant, deadline string) reply {
		return k.organizer.patch(e.path, `{"closes_at": "`+deadline+`"}`)
	}
	extend(ada, "2098-01-01T00:00:00Z").invalid("closes_at")
	extend(bob, fartherOff).is(http.StatusOK)
	assert.Empty(t, read[wire.Entrant](extend(bob, farOff)).ClosesAt, "taken back")
	assert.Equal(t, fartherOff, read[wire.Entrant](extend(ada, fartherOff)).ClosesAt)
	assert.Equal(t, []string{fartherOff, farOff}, []string{ada.progress().ClosesAt, bob.progress().ClosesAt})
	bobsGame := bob.open("")

	k.runOutOfTime()
	bob.post(bobsGame+"/turns", "").refused("contest_closed")
	ada.winRound("")
	contest := read[wire.Contest](bob.get(k.path))
	assert.Equal(t, "open", contest.Status)
	assert.Empty(t, contest.Secret)
	ada.get(bobsGame).refused("not_found")
	bob.get(bobsGame + "/replay").refused("seed_hidden")

	extend(bob, farOff).is(http.StatusOK) // late, but the contest has not closed
	assert.NotEmpty(t, read[wire.LegalMoves](bob.get(bobsGame+"/legal-moves")).Items)
	bob.winRound("")
	extend(ada, justNow()).is(http.StatusOK)
	extend(bob, justNow()).is(http.StatusOK)
	assert.Equal(t, "closed", read[wire.Contest](bob.get(k.path)).Status)
	extend(bob, farOff).refused("contest_closed")
}

func TestTheCloseWaitsForAMoveInFlight(t *testing.T) {
	t.Parallel()
	// Each says that the contest has closed, in its own way.
	for name, tell := range map[string]func(c client, k contest, game string) reply{
		"standings": func(c client, k contest, _ string) reply { return c.as("").get(k.path + "/standings") },
		"contest":   func(c client, k contest, _ string) reply { return c.as("").get(k.path) },
		"list":      func(c client, _ contest, _ string) reply { return c.as("").get("/v1/contests") },
		"game":      func(c client, _ contest, game string) reply { return c.as("").get(game) },
		"replay":    func(c client, _ contest, game string) reply { return c.as("").get(game + "/replay") },
		"games":     func(c client, _ contest, _ string) reply { return c.as("").get("/v1/games?contest=class") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := start(t).signUp("grace").organize("class", "")
			elsewhere, ada := k.organizer.onAnotherServer(), k.newEntrant("ada")
			game := ada.open("")
			release := ada.holdEvents()
			move := inBackground(func() reply { return ada.post(game+"/turns", winningPlay) })
			ada.untilWaiting(1)
			k.runOutOfTime()
			told := inBackground(func() reply { return tell(elsewhere, k, game) })
			ada.untilWaiting(2)
			release()

			first := (<-told).is(http.StatusOK)
			(<-move).is(http.StatusOK)
			assert.Equal(t, tell(ada.client, k, game).body, first.body)
			assert.Equal(t, []string{"1 ada 10020"}, k.table(elsewhere))
		})
	}
}

func TestAMoveThatWaitedForTheOrganizerSeesTheirChange(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	elsewhere, ada := k.organizer.onAnotherServer(), k.newEntrant("ada")
	game, ordinary := ada.open(""), ada.newGame("")
	release := ada.hold(`select from contests for update`)
	closing := inBackground(func() reply { return elsewhere.post(k.path+"/close", "") })
	ada.untilWaiting(1)
	move := inBackground(func() reply { return ada.post(game+"/turns", winningPlay) })
	ada.untilWaiting(2)

	ada.post(ordinary+"/turns", "").is(http.StatusOK) // the shared commit is not held up
	release()
	(<-closing).is(http.StatusOK)
	(<-move).refused("contest_closed")
}

func TestAStreamEndsAfterTheLastMoveThatWasInTime(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	elsewhere, ada := k.organizer.onAnotherServer(), k.newEntrant("ada")
	k.organizer.patch(k.newEntrant("bob").path, `{"closes_at": "`+fartherOff+`"}`).is(http.StatusOK) // so the contest stays open
	game := ada.open("")
	watching := elsewhere.follow(game + "/stream")
	watching.update()
	release := ada.holdEvents()
	move := inBackground(func() reply { return ada.post(game+"/turns", "") })
	ada.untilWaiting(1)
	k.runOutOfTime()
	ada.untilWaiting(2)
	release()

	(<-move).is(http.StatusOK)
	assert.Equal(t, 2, watching.update().Version)
	watching.ends()
}

func TestStandingsReadAfterTheCloseNeverChange(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	players := wire.Map(span(0, 5), func(i int) client { return servers[i%2].signUp(fmt.Sprint("p", i)) })
	for race := range 4 {
		k := grace.organize(fmt.Sprint("race-", race), `"rounds": 1000`)
		var wins atomic.Int64
		var playing sync.WaitGroup
		for _, player := range players {
			e := k.enter(player, "")
			playing.Go(func() {
				r := e.start("")
				for ; r.status == http.StatusCreated; r = e.start("") {
					if r = e.post(r.header.Get("Location")+"/turns", winningPlay); r.status != http.StatusOK {
						break
					}
					wins.Add(1)
				}
				assert.Equal(t, "contest_closed", r.problem().Code, "%s", r)
			})
		}
		storetest.Eventually(t, "games are being won", func() bool { return wins.Load() >= 6 })
		if race%2 == 0 {
			k.close()
		} else {
			k.runOutOfTime()
		}
		first := servers[race/2].get(k.path + "/standings")
		playing.Wait()

		standings := read[wire.Standings](first)
		assert.Equal(t, "closed", standings.Status)
		assert.Equal(t, first.body, servers[1-race/2].get(k.path+"/standings").body)
		for _, s := range standings.Items {
			wins.Add(-int64(s.Wins))
		}
		assert.Zero(t, wins.Load(), "every win that was acknowledged counts, and no other")
	}
	grace.requireSound()
}

func TestAnExtensionStaysUntilItIsTakenBack(t *testing.T) {
	t.Parallel()
	const extension = "2099-01-15T00:00:00.000Z"
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	k.setDeadline(ada.path, extension).is(http.StatusOK)
	k.setDeadline(k.path, fartherOff).is(http.StatusOK)
	assert.Equal(t, fartherOff, ada.progress().ClosesAt)
	overtaken := allPages[wire.Entrant](k.organizer, k.path+"/entrants?extended=true")[0]
	assert.Equal(t, []string{"", extension}, []string{overtaken.ClosesAt, overtaken.ExtendedTo})

	k.setDeadline(k.path, farOff).is(http.StatusOK)
	assert.Equal(t, extension, ada.progress().ClosesAt)
	k.setDeadline(ada.path, farOff).is(http.StatusOK)
	assert.Empty(t, allPages[wire.Entrant](k.organizer, k.path+"/entrants?extended=true"))
}

func TestAMistypedYearEndsNothing(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	k.setDeadline(ada.path, fartherOff).is(http.StatusOK)
	for _, past := range []string{longAgo, wire.Timestamp(time.Now().Add(-6 * time.Minute))} {
		k.setDeadline(k.path, past).invalid("closes_at")
		k.setDeadline(ada.path, past).invalid("closes_at")
	}
	assert.Equal(t, fartherOff, ada.progress().ClosesAt)

	k.organizer.exec(`update contests set closes_at = $1::timestamptz, next_deadline = $1::timestamptz`, longAgo)
	k.setDeadline(k.path, longAgo).is(http.StatusOK)
	assert.Empty(t, read[wire.Entrant](k.setDeadline(ada.path, longAgo)).ExtendedTo, "the contest's own deadline is always accepted")
}

func TestARosterIsGradedUntilItsOrganizerClosesIt(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	ada := k.enter(grace.signUp("ada"), k.addKeys("s1")[0].Code)
	game := ada.open("")
	k.runOutOfTime()

	grading := read[wire.Contest](ada.get(k.path))
	assert.Equal(t, []string{"grading", ""}, []string{grading.Status, grading.Secret})
	assert.Len(t, allPages[wire.Contest](ada.client, "/v1/contests?status=grading"), 1)
	assert.Empty(t, allPages[wire.Contest](ada.client, "/v1/contests?status=closed"))
	ada.post(game+"/turns", "").refused("contest_closed")
	grace.get(game + "/replay").refused("seed_hidden")

	late, bob := k.addKeys("s2")[0], grace.signUp("bob")
	assert.True(t, late.DeadlinePassed)
	assert.Contains(t, k.join(bob, late.Code).refused("contest_closed").Detail, "extension")
	k.setDeadline(k.path+"/entrants/"+late.ID, farOff).is(http.StatusOK)
	assert.Equal(t, "open", k.status())
	bobsGame := k.enter(bob, late.Code).open("")
	ada.post(game+"/turns", "").refused("contest_closed")

	ada.post(k.path+"/close", "").refused("forbidden")
	closed := k.close()
	assert.Equal(t, "closed", closed.Status)
	assert.Equal(t, closed, k.close(), "a repeat")
	assert.Equal(t, closed.Secret, read[wire.Contest](ada.get(k.path)).Secret)
	bob.post(bobsGame+"/turns", "").refused("contest_closed")
	k.setDeadline(ada.path, farOff).refused("contest_closed")
	grace.requireSound()
}

func TestAnUnfinishedRoundCountsFromItsEntrantsDeadline(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	codes := k.addKeys("s1", "s2", "s3")
	ada, bob, cy := k.enter(grace.signUp("ada"), codes[0].Code), k.enter(grace.signUp("bob"), codes[1].Code), k.enter(grace.signUp("cy"), codes[2].Code)
	ada.winRound("")
	game := pathOf(ada.post(ada.open("")+"/turns", oneBee).game())
	bob.post(bob.open("")+"/turns", oneBee).is(http.StatusOK)
	cy.post(cy.open("")+"/turns", oneBee).is(http.StatusOK)
	k.setDeadline(bob.path, fartherOff).is(http.StatusOK)
	scores := func() (all []int) {
		grace.requireSound()
		for _, e := range []entrant{ada, bob, cy} {
			standings := k.standings(grace)
			all = append(all, standings[slices.IndexFunc(standings, func(s wire.Standing) bool { return s.Entrant == e.id })].Score)
		}
		return all
	}
	assert.Equal(t, []int{winningScore, 0, 0}, scores())

	k.runOutOfTime()
	cy.delete("/v1/me").is(http.StatusNoContent) // before anyone has noticed the deadline
	assert.Equal(t, []int{winningScore + 100, 0, 100}, scores())
	round := allPages[wire.Round](ada.client, ada.path+"/rounds")[1]
	assert.Equal(t, wire.Round{Attempt: 1, Round: 2, Game: round.Game, Finished: true, Score: 100, CutOff: true}, round)

	k.setDeadline(ada.path, farOff).is(http.StatusOK)
	assert.Equal(t, []int{winningScore, 0, 100}, scores())
	assert.Equal(t, game, ada.open(""))
	ada.post(game+"/turns", `{"count": 50}`).is(http.StatusOK)
	k.close()
	assert.Equal(t, []int{2 * winningScore, 100, 100}, scores())
}
