package api_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestEveryStaffRouteAsEachKindOfCaller(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	keys := k.addKeys("s00001", "s2")
	ada, former, assistant := k.enter(grace.signUp("ada"), keys[0].Code), k.assistant("former"), k.assistant("alan")
	game, stranger := ada.open(""), grace.signUp("stranger")
	stranger.organize("other", "").organizer.do(http.MethodPut, "/v1/contests/other/staff/former", "").is(http.StatusOK)
	watching := former.onAnotherServer().follow(game + "/stream")
	watching.update()
	grace.delete(k.path + "/staff/former").is(http.StatusNoContent)
	watching.closes()

	forAnyPlayer := []string{"getContest", "getStandings", "joinContest", "listRounds", "startRound"}
	forTheOrganizer := []string{"addAssistant", "closeContest", "deleteContest", "removeAssistant"}
	staffRoutes := slices.DeleteFunc(slices.Clone(operations()), func(o operation) bool {
		return !strings.HasPrefix(o.path, "/v1/contests/") || slices.Contains(forAnyPlayer, o.OperationID)
	})
	require.GreaterOrEqual(t, len(staffRoutes), 14)
	for _, o := range staffRoutes {
		path := strings.NewReplacer("{id}", k.id, "{entrant}", k.addKeys("s2")[0].ID, "{player}", "stranger").Replace(o.path)
		log := grace.get(k.path + "/log").body
		for _, c := range []client{former, ada.client, stranger} {
			c.try(o, path, o.example()).refused("forbidden")
		}
		assert.Equal(t, log, grace.get(k.path+"/log").body)
		if r := assistant.try(o, path, o.example()); slices.Contains(forTheOrganizer, o.OperationID) {
			r.refused("forbidden")
		} else {
			assert.Less(t, r.status, http.StatusMultipleChoices, "%s", r)
		}
	}

	assistant.get(game).is(http.StatusOK)
	assistant.get(ada.path + "/rounds").is(http.StatusOK)
	assistant.post(game+"/resign", "").refused("forbidden")
	assert.Equal(t, k.standings(grace), k.standings(assistant))
	former.get(game).refused("not_found")
	former.get(ada.path + "/rounds").refused("forbidden")
	assert.Empty(t, k.standings(former))
}

func TestChangingTheStaff(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	add := func(name string) reply { return k.organizer.do(http.MethodPut, k.path+"/staff/"+name, "") }
	staff := func() []string {
		return wire.Map(read[wire.Staff](k.organizer.get(k.path+"/staff")).Items, func(m wire.Member) string { return m.Player + " " + m.Role })
	}
	zoe, alan := k.assistant("zoe"), k.assistant("alan")
	k.newEntrant("ada")
	assert.Equal(t, add("ALAN").body, add(read[wire.Player](alan.get("/v1/me")).ID).is(http.StatusOK).body)
	assert.Equal(t, "organizer", read[wire.Member](add("grace")).Role)
	add("nobody").refused("not_found")
	add("ada").refused("forbidden")
	k.join(alan, "").refused("forbidden")
	k.organizer.delete(k.path + "/staff/grace").refused("forbidden")
	k.organizer.delete(k.path + "/staff/ada").is(http.StatusNoContent)
	assert.Equal(t, []string{"grace organizer", "alan assistant", "zoe assistant"}, staff())

	zoe.patch(k.path, `{"title": "New"}`).is(http.StatusOK)
	zoe.delete("/v1/me").is(http.StatusNoContent)
	assert.Equal(t, []string{"grace organizer", "alan assistant"}, staff())
	assert.NotContains(t, alan.get(k.path+"/log").is(http.StatusOK).body, "zoe")
}

func TestAPlayerWhoIsNamedAnAssistantAcceptsOrLeaves(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", `"access": "roster"`)
	alan, zoe, code := k.assistant("alan"), k.assistant("zoe"), k.addKeys("s1")[0].Code
	listed := func(c client) []wire.Contest {
		return append(allPages[wire.Contest](c, "/v1/contests"), allPages[wire.Contest](c, "/v1/contests?mine=true")...)
	}
	k.organizer.do(http.MethodPut, k.path+"/staff/alan", "").is(http.StatusOK)
	zoe.do(http.MethodPut, k.path+"/staff/alan", "").refused("forbidden")
	assert.Empty(t, listed(alan), "nobody else can put a contest in his lists")
	alan.do(http.MethodPut, k.path+"/staff/ALAN", "").is(http.StatusOK)
	assert.Equal(t, []string{"assistant", "assistant"}, wire.Map(listed(alan), func(c wire.Contest) string { return c.Role }))
	assert.Empty(t, listed(zoe))

	zoe.delete(k.path + "/staff/alan").refused("forbidden")
	assert.Contains(t, k.join(alan, code).refused("forbidden").Detail, "may leave")
	alan.delete(k.path + "/staff/alan").is(http.StatusNoContent)
	alan.do(http.MethodPut, k.path+"/staff/alan", "").refused("forbidden")
	assert.Empty(t, listed(alan))
	last := read[wire.ContestLog](zoe.get(k.path + "/log")).Items[0]
	assert.Equal(t, "alan assistant_removed", last.Player+" "+last.Action)
	k.join(alan, code).is(http.StatusOK)
}

func TestNobodyRacesIntoBeingBothStaffAndEntrant(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	elsewhere := k.organizer.onAnotherServer()
	for race := range 6 {
		name := fmt.Sprint("p", race)
		player := elsewhere.signUp(name)
		statuses := storetest.AtOnce(2, func(i int) int {
			if i == 0 {
				return k.join(player, "").status
			}
			return k.organizer.do(http.MethodPut, k.path+"/staff/"+name, "").status
		})
		assert.ElementsMatch(t, []int{http.StatusOK, http.StatusForbidden}, statuses)
	}
}

func TestAnAssistantCannotCloseAContestByItsDeadline(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("open", "")
	ada, assisted := k.newEntrant("ada"), contest{k.assistant("alan"), k.id, k.path}
	assisted.setDeadline(k.path, justNow()).refused("forbidden")
	assisted.setDeadline(k.path, "2098-01-01T00:00:00Z").refused("forbidden")
	for _, deadline := range []string{fartherOff, farOff, fartherOff} {
		assisted.setDeadline(ada.path, deadline).is(http.StatusOK)
	}

	k.runOutOfTime()
	assisted.setDeadline(ada.path, justNow()).refused("forbidden")
	assisted.organizer.delete(ada.path).refused("forbidden")
	assert.Equal(t, "open", k.status())

	class := grace.organize("class", `"access": "roster"`)
	graded := read[wire.Contest](class.assistant("zoe").patch(class.path, `{"closes_at": "`+justNow()+`"}`))
	assert.Equal(t, []string{"grading", ""}, []string{graded.Status, graded.Secret})
}

func TestTheRulesChangeUntilARoundIsStarted(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"opens_at": "2098-01-01T00:00:00Z"`)
	ada := k.newEntrant("ada")
	grace.patch(k.path, `{"rounds": 0, "attempts": 21, "seeds": "mine"}`).invalid("rounds", "attempts", "seeds")
	grace.patch(k.path, `{"scenario": "ful"}`).refused("unknown_scenario")
	grace.patch(k.path, `{"opens_at": "`+fartherOff+`"}`).invalid("opens_at")

	const rules = `{"scenario": "FULL", "rounds": 5, "attempts": 1, "seeds": "shared", "opens_at": "` + longAgo + `"}`
	changed := read[wire.Contest](grace.patch(k.path, rules))
	assert.Equal(t, "full 5 1 shared open false", strings.TrimSpace(fmt.Sprintln(changed.Scenario, changed.Rounds, changed.Attempts, changed.Seeds, changed.Status, changed.Started)))
	assert.Equal(t, "full", ada.start("").game().Scenario)

	assert.True(t, read[wire.Contest](grace.patch(k.path, rules)).Started, "a repeat")
	grace.patch(k.path, `{"attempts": 3, "standings": "at_close"}`).is(http.StatusOK)
	ada.delete("/v1/me").is(http.StatusNoContent) // which erases the only game
	grace.patch(k.path, `{"scenario": "default", "rounds": 6, "attempts": 2, "seeds": "own", "opens_at": "2002-01-01T00:00:00Z"}`).
		invalid("scenario", "rounds", "attempts", "seeds", "opens_at")
	k.close()
	grace.patch(k.path, `{"attempts": 4}`).refused("contest_closed")
	grace.requireSound()
}

func TestARoundThatWaitedForTheStaffGetsTheirScenario(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	release := ada.hold(`select from contests for update`)
	changing := inBackground(func() reply { return k.organizer.patch(k.path, `{"scenario": "full"}`) })
	ada.untilWaiting(1)
	starting := inBackground(func() reply { return ada.start("") })
	ada.untilWaiting(2)
	release()

	(<-changing).is(http.StatusOK)
	assert.Equal(t, "full", (<-starting).game().Scenario)
}

func TestCorrectingAKey(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	typo := k.addKeys("s1x", "s2")[0]
	rename := func(key string) reply { return grace.patch(k.path+"/entrants/"+typo.ID, `{"key": "`+key+`"}`) }
	for _, bad := range []string{"S2", " ", "j\uFFFDrn"} {
		rename(bad).invalid("key")
	}
	rename(" s1\u200E").is(http.StatusOK)
	assert.Equal(t, []wire.IssuedCode{{ID: typo.ID, Key: "s1", Code: typo.Code}}, k.addKeys("S1"))
	assert.NotEqual(t, typo.ID, k.addKeys("s1x")[0].ID)
	grace.patch(grace.organize("open", "").newEntrant("ada").path, `{"key": "s1"}`).invalid("key")
}

func TestVoidingAnAttemptAndGrantingAnother(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", `"attempts": 1`)
	ada := k.newEntrant("ada")
	change := func(body string) reply { return k.organizer.patch(ada.path, body) }
	won, game := ada.winRound(""), ada.open("")
	legal := ada.get(game + "/legal-moves")

	change(`{"voided_attempts": [1, 2], "extra_attempts": -1}`).invalid("extra_attempts", "voided_attempts[0]", "voided_attempts[1]")
	assert.Equal(t, []int{1}, read[wire.Entrant](change(`{"voided_attempts": [1, 1]}`)).VoidedAttempts)
	assert.Equal(t, []string{"0 ada 0"}, k.table(k.organizer))
	assert.Empty(t, read[wire.LegalMoves](ada.with("If-None-Match", legal.header.Get("ETag")).get(game+"/legal-moves")).Items)
	assert.Contains(t, ada.start("").refused("attempt_voided").Detail, "none left")
	ada.start(`{"attempt": 2}`).invalid("attempt")

	change(`{"extra_attempts": 2}`).is(http.StatusOK)
	for _, r := range []reply{ada.start(""), ada.post(game+"/turns", ""), ada.post(game+"/resign", "")} {
		assert.Equal(t, 2, r.refused("attempt_voided").Attempt)
	}
	assert.NotEqual(t, won.SeedSHA256, ada.resignRound(`{"attempt": 3}`).SeedSHA256)
	assert.Equal(t, 3, ada.start("").refused("attempt_voided").Attempt, "the one that is under way")
	assert.Len(t, allPages[wire.Round](ada.client, ada.path+"/rounds"), 3)
	me := ada.progress()
	assert.Equal(t, []any{3, 3, 0, true}, []any{me.AttemptsAllowed, me.Attempt, me.Score, me.Attempts[0].Voided})
	change(`{"extra_attempts": 1}`).invalid("extra_attempts")
	ada.requireSound()

	change(`{"voided_attempts": []}`).is(http.StatusOK)
	assert.Equal(t, []string{"1 ada 10020"}, k.table(k.organizer))
	ada.post(game+"/turns", "").is(http.StatusOK)
	k.close()
	change(`{"voided_attempts": [1]}`).refused("contest_closed")
	change(`{"extra_attempts": 3}`).refused("contest_closed")
}

func TestVoidingRacesSafelyWithMovesOnTwoServers(t *testing.T) {
	t.Parallel()
	const voidings = 4
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	k := grace.organize("class", `"attempts": 1, "rounds": 1000`)
	ada := k.newEntrant("ada")
	var wins [voidings + 2]atomic.Int64 // by attempt, as they were acknowledged
	var playing sync.WaitGroup
	for _, server := range servers {
		playing.Go(func() {
			player := ada.on(server)
			for attempt := 1; attempt > 0; {
				r := player.post(k.path+"/games", fmt.Sprintf(`{"attempt": %d}`, attempt))
				if r.status < http.StatusBadRequest {
					r = player.post(pathOf(r.game())+"/turns", winningPlay)
				}
				switch {
				case r.status == http.StatusOK:
					wins[attempt].Add(1)
				case r.problem().Code == "attempt_voided":
					attempt = r.problem().Attempt
				case r.problem().Code == "contest_closed":
					return
				default: // the other server was first to play that round
					assert.Equal(t, "game_over", r.problem().Code, "%s", r)
				}
			}
			assert.Fail(t, "no attempt was offered")
		})
	}
	var winsAtVoiding []int
	for attempt := 1; attempt <= voidings; attempt++ {
		storetest.Eventually(t, "games are being won", func() bool { return wins[attempt].Load() >= 2 })
		servers[attempt%2].patch(ada.path, fmt.Sprintf(`{"voided_attempts": %s, "extra_attempts": %d}`, encode(span(1, attempt)), attempt)).is(http.StatusOK)
		winsAtVoiding = append(winsAtVoiding, ada.progress().Attempts[attempt-1].Wins)
	}
	storetest.Eventually(t, "the last attempt has a win", func() bool { return wins[voidings+1].Load() >= 1 })
	k.close()
	playing.Wait()

	me := ada.progress()
	assert.Equal(t, winsAtVoiding, wire.Map(me.Attempts[:voidings], func(a wire.Attempt) int { return a.Wins }), "no move landed after the voiding")
	for _, a := range me.Attempts {
		assert.EqualValues(t, wins[a.Attempt].Load(), a.Wins)
	}
	assert.Equal(t, []int{voidings + 1, int(wins[voidings+1].Load()) * winningScore}, []int{me.Attempt, me.Score})
	seeds := wire.Map(allPages[wire.GameSummary](grace, "/v1/games?contest=class"), func(g wire.GameSummary) string { return g.SeedSHA256 })
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(seeds))), len(seeds), "no seed was met twice")
	grace.requireSound()
}

func TestTheLogSaysWhoChangedWhat(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	alan, keys := k.assistant("alan"), k.addKeys("s1x", "gone")
	path := k.path + "/entrants/" + keys[0].ID
	for range 2 { // a repeat changes nothing
		k.addKeys("gone")
		alan.patch(k.path, `{"title": "Week 9", "visibility": "private", "seeds": "shared"}`).is(http.StatusOK)
		alan.patch(path, `{"key": "s1", "closes_at": "`+fartherOff+`", "disqualified": true, "voided_attempts": [2, 1], "extra_attempts": 1}`).is(http.StatusOK)
	}
	alan.patch(path, `{"key": "refused", "closes_at": "`+longAgo+`"}`).invalid("closes_at")
	code := read[wire.IssuedCode](alan.post(path+"/code", "")).Code
	alan.delete(k.path + "/entrants/" + keys[1].ID).is(http.StatusNoContent)
	grace.delete(k.path + "/staff/alan").is(http.StatusNoContent)
	k.close()

	log := allPages[wire.LogEntry](grace, k.path+"/log?limit=4")
	slices.Reverse(log)
	assert.Equal(t, []string{
		"grace created []: >", "grace assistant_added []: >alan", "grace entrants_added []: >2",
		"alan title []: >Week 9", "alan seeds []: own>shared",
		"alan key [s1]: s1x>s1", "alan closes_at [s1]: >" + fartherOff, "alan disqualified [s1]: false>true",
		"alan voided_attempts [s1]: >1, 2", "alan extra_attempts [s1]: 0>1",
		"alan code_replaced [s1]: >", "alan entrant_removed []: gone>", "grace assistant_removed []: >alan", "grace closed []: >",
	}, wire.Map(log, func(e wire.LogEntry) string {
		return fmt.Sprintf("%s %s [%s]: %s>%s", e.Player, e.Action, e.Key, e.From, e.To)
	}))
	assert.NotContains(t, encode(log), code)
}
