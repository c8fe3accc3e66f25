package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

func keysOf(entrants []wire.Entrant) []string {
	return wire.Map(entrants, func(e wire.Entrant) string { return e.Key })
}

func numberedKeys(first, last int) []string {
	return wire.Map(span(first, last), func(n int) string { return fmt.Sprintf("s%05d", n) })
}

func TestAddingKeys(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	longest := strings.Repeat("\uFDFA", 254) // which folds to eighteen times its length
	first := k.addKeys("\uFEFF Zoë@example.edu\r", "", " \t", "00123", longest)
	require.Len(t, first, 3)
	assert.Equal(t, "Zoë@example.edu", first[0].Key)
	assert.Regexp(t, `^([0-9A-HJKMNP-TV-Z]{4}-){3}[0-9A-HJKMNP-TV-Z]{4}$`, first[0].Code)
	k.enter(grace.signUp("zoe"), first[0].Code)

	again := read[wire.IssuedCodes](grace.post(k.path+"/entrants", `{"keys": ["new", "00123", "ZOE\u0308@EXAMPLE.EDU", " NEW"]}`))
	assert.Equal(t, 1, again.Added)
	assert.Equal(t, []wire.IssuedCode{first[1], {ID: first[0].ID, Key: first[0].Key}}, again.Items[1:], "only a used code is gone")
	k.enter(grace.signUp("ada"), first[1].Code)

	assert.Equal(t, []string{"Zoë@example.edu", "00123", longest, "new"}, keysOf(allPages[wire.Entrant](grace, k.path+"/entrants?limit=3")))
	assert.Equal(t, []string{"Zoë@example.edu"}, keysOf(allPages[wire.Entrant](grace, k.path+"/entrants?q=EXAMPLE")))
	assert.Equal(t, []string{"00123"}, keysOf(allPages[wire.Entrant](grace, k.path+"/entrants?q=Ada")))
	assert.Empty(t, allPages[wire.Entrant](grace, k.path+"/entrants?q=%25"))
	assert.Equal(t, 4, read[wire.Contest](grace.get(k.path)).EntrantCount)
}

func TestTheStaffCanReadUnusedCodes(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	codes := k.addKeys("s1", "00123", "old")
	grace.exec(`update contest_entrants set code = null where key = 'old'`) // as the second release stored it
	ada := k.enter(grace.signUp("ada"), codes[0].Code)
	list := k.path + "/entrants?format=csv"
	assert.Equal(t, []string{"s1", "'00123", "old"}, grace.get(list).column("key"))
	assert.Equal(t, []string{"", grace.server.url + "/#/contests/class?code=" + codes[1].Code, ""}, grace.get(list).column("link"))
	assert.Equal(t, []string{"ada", "", ""}, grace.get(list).column("player"))
	assert.Equal(t, []string{"00123"}, grace.get(list+"&joined=false&raw=true&limit=1").column("key"))
	ada.get(list).refused("forbidden")

	reissued := ada.reissue()
	assert.Equal(t, []string{reissued, codes[1].Code, ""}, grace.get(list).column("code"))
	assert.Equal(t, reissued, allPages[wire.Entrant](grace, k.path+"/entrants")[0].Code)
	assert.Empty(t, k.addKeys("old")[0].Code)
	k.enter(grace.signUp("bob"), codes[2].Code)
}

func TestSigningUpAndJoiningDoesBothOrNeither(t *testing.T) {
	t.Parallel()
	nobody := startLimited(t, func(l *quota.Limits) {
		l.SignUps, l.CodeSignUps = quota.Rate{PerSecond: 1e-6, Burst: 2}, quota.Rate{PerSecond: 1e-6, Burst: 3}
	})
	grace := nobody.signUp("grace")
	k, open := grace.organize("class", `"access": "roster"`), grace.organize("open", "")
	codes := k.addKeys("s1", "s2", "s3", "s4")
	signUp := func(name, contest, code string) reply {
		return nobody.post("/v1/players", encode(wire.SignUpRequest{Name: &name, Contest: contest, Code: code}))
	}
	me := func(k contest, signedUp reply) *wire.Progress {
		return read[wire.Contest](nobody.as(read[wire.Account](signedUp).Token).get(k.path)).Me
	}
	assert.Equal(t, "eve", me(open, signUp("eve", "open", "")).Player)
	signUp("ada", "open", "").refused("rate_limited")

	signUp("ada", "", codes[0].Code).invalid("contest")
	signUp("ada", "klass", codes[0].Code).refused("not_found")
	signUp("ada", "class", "wrong").refused("forbidden")
	signUp("grace", "class", codes[0].Code).refused("name_taken")
	nobody.get("/v1/players/ada").refused("not_found")
	assert.Equal(t, "s1", me(k, signUp("ada", "CLASS", codes[0].Code)).Key)
	signUp("thief", "class", codes[0].Code).refused("forbidden")

	repeatable := `{"token": "ants_AAAAAAAAAAAAAAAAAAAAAAAAAA", "contest": "class", "code": "` + codes[1].Code + `"}`
	first := nobody.post("/v1/players", repeatable).is(http.StatusCreated)
	assert.Equal(t, first.body, nobody.post("/v1/players", repeatable).is(http.StatusOK).body)
	signUp("cy", "class", codes[2].Code).is(http.StatusCreated)
	signUp("di", "class", codes[3].Code).refused("rate_limited")
}

func TestBadKeysAddNothing(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	add := func(keys ...string) reply {
		return grace.post(k.path+"/entrants", encode(wire.RosterRequest{Keys: keys}))
	}
	assert.Contains(t, add("s1", "j\uFFFDrn").refused("invalid_request").Detail, "UTF-8")
	add("s1", "two\tcolumns", strings.Repeat("x", 255)).invalid("keys[1]", "keys[2]")
	add("", " ").invalid("keys")
	add(numberedKeys(1, 1001)...).invalid("keys")
	grace.post(grace.organize("open", "").path+"/entrants", `{"keys": ["s1"]}`).invalid("keys")
	assert.Zero(t, read[wire.Contest](grace.get(k.path)).EntrantCount)
}

func TestARosterHoldsFiveThousand(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	for first := 1; first < 5000; first += 1000 {
		k.addKeys(numberedKeys(first, first+999)...)
	}
	grace.post(k.path+"/entrants", `{"keys": ["s00001", "one more"]}`).invalid("keys")
	k.addKeys("s00001")
	assert.ElementsMatch(t, numberedKeys(1, 5000), grace.get(k.path+"/standings?format=csv").column("key"))
}

func TestJoining(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	ada, bob := grace.signUp("ada"), grace.signUp("bob")
	k := grace.organize("class", `"access": "roster", "opens_at": "2098-01-01T00:00:00Z"`)
	codes := k.addKeys("s1", "s2")
	other := grace.organize("other", `"access": "roster"`).addKeys("s1")[0].Code
	for _, wrong := range []string{"", "nonsense\x00", other} {
		k.join(ada, wrong).refused("forbidden")
	}
	k.join(grace, codes[0].Code).refused("forbidden")

	typed := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(codes[0].Code))
	joined := k.join(ada, typed).is(http.StatusOK)
	assert.Equal(t, "s1", read[wire.Contest](joined).Me.Key)
	assert.Equal(t, joined.body, k.join(ada, codes[0].Code).body)
	assert.Equal(t, joined.body, k.join(ada, "").body)
	ada.post(k.path+"/games", "").refused("contest_not_open")

	k.join(bob, codes[0].Code).refused("forbidden")
	k.join(ada, codes[1].Code).refused("forbidden")
	k.close()
	k.join(bob, codes[1].Code).refused("contest_closed")
	k.join(ada, codes[0].Code).is(http.StatusOK)
	grace.post(k.path+"/entrants", `{"keys": ["s3"]}`).refused("contest_closed")
}

func TestRemovingAnEntrant(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada, bob := k.newEntrant("ada"), k.newEntrant("bob")
	ada.open("")
	k.organizer.delete(ada.path).refused("forbidden")
	k.organizer.patch(bob.path, `{"closes_at": "`+fartherOff+`"}`).is(http.StatusOK)
	k.runOutOfTime()
	assert.Equal(t, "open", k.status())

	k.organizer.delete(bob.path).is(http.StatusNoContent)
	k.organizer.delete(bob.path).refused("not_found")
	contest := read[wire.Contest](bob.get(k.path))
	assert.Equal(t, "closed", contest.Status, "their extension went with them")
	assert.Equal(t, 1, contest.EntrantCount)
	assert.Nil(t, contest.Me)
}

func TestDisqualifying(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada, bob := k.newEntrant("ada"), k.newEntrant("bob")
	ada.winRound("")
	bob.resignRound("")
	game := ada.open("")
	legal, board := ada.get(game+"/legal-moves"), ada.get(game+"?format=text")

	assert.True(t, read[wire.Entrant](k.organizer.patch(ada.path, `{"disqualified": true}`)).Disqualified)
	assert.Equal(t, []string{"1 bob 0", "0 ada 10020"}, k.table(ada.client))
	ada.post(game+"/turns", "").refused("forbidden")
	ada.start(`{"attempt": 2}`).refused("forbidden")
	assert.Empty(t, read[wire.LegalMoves](ada.with("If-None-Match", legal.header.Get("ETag")).get(game+"/legal-moves")).Items)
	assert.Contains(t, ada.with("If-None-Match", board.header.Get("ETag")).get(game+"?format=text").body, "no more moves")
	k.join(bob.signUp("ada2"), ada.reissue()).refused("forbidden")

	k.organizer.patch(ada.path, `{"disqualified": false}`).is(http.StatusOK)
	ada.post(game+"/turns", "").is(http.StatusOK)
	k.close()
	assert.Equal(t, []string{"1 ada 10020", "2 bob 0"}, k.table(bob.client))
	k.organizer.patch(ada.path, `{"disqualified": true}`).is(http.StatusOK)
	assert.Equal(t, []string{"1 bob 0", "0 ada 10020"}, k.table(k.organizer))
	assert.Equal(t, []string{"1 bob 0"}, k.table(bob.client))
	assert.Equal(t, []string{"bob"}, bob.get(k.path+"/standings?format=csv").column("player"))
	bob.get(game).refused("not_found")
	bob.get(ada.path + "/rounds").refused("forbidden")
	for viewer, games := range map[*client]int{&bob.client: 1, &ada.client: 3, &k.organizer: 3} {
		assert.Len(t, allPages[wire.GameSummary](*viewer, "/v1/games?contest=class"), games)
	}
}

func TestANewCodeTakesAnEntrantOver(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	elsewhere := grace.onAnotherServer()
	k := grace.organize("class", `"access": "roster", "rounds": 3`)
	first := k.addKeys("s1")[0].Code
	old := k.enter(grace.signUp("ada"), first)
	startWon := func() reply { return old.with("Idempotency-Key", "first").post(k.path+"/games", "") }
	won := pathOf(startWon().game())
	old.post(won+"/turns", winningPlay).is(http.StatusOK)
	unfinished := old.open("")

	code := old.reissue()
	old.post(unfinished+"/turns", "").is(http.StatusOK) // the place is theirs until the code is used
	k.join(grace.signUp("thief"), first).refused("forbidden")
	heir := k.enter(elsewhere.signUp("ada-again"), code)

	assert.Equal(t, old.id, heir.id)
	assert.Equal(t, []wire.Attempt{{Attempt: 1, Score: winningScore, Wins: 1, RoundsFinished: 2}}, heir.progress().Attempts)
	assert.Equal(t, "resigned", grace.get(unfinished).game().EndReason)
	for _, r := range []reply{old.get(won), old.get(unfinished), old.post(unfinished+"/turns", ""), startWon(), heir.get(won)} {
		r.refused("not_found")
	}
	old.start("").refused("forbidden")
	k.join(old.client, code).refused("forbidden")
	assert.Nil(t, read[wire.Contest](old.get(k.path)).Me)
	assert.Empty(t, allPages[wire.GameSummary](old.client, "/v1/games?contest=class"))

	heir.start(`{"round": 1}`).refused("game_over")
	assert.Equal(t, 3, heir.winRound("").Round)
	hasGame := wire.Map(allPages[wire.Round](heir.client, heir.path+"/rounds?limit=2"), func(r wire.Round) bool { return r.Game != "" })
	assert.Equal(t, []bool{false, false, true}, hasGame)

	old.delete("/v1/me").is(http.StatusNoContent)
	assert.Equal(t, []string{"1 ada-again 20040"}, k.table(grace))
	grace.requireSound()
}

func TestATakeoverWaitsForAMoveInFlight(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	old := k.newEntrant("ada")
	heir, code, game := old.onAnotherServer().signUp("heir"), old.reissue(), old.open("")
	release := old.holdEvents()
	move := inBackground(func() reply { return old.post(game+"/turns", oneBee) })
	old.untilWaiting(1)
	joining := inBackground(func() reply { return k.join(heir, code) })
	old.untilWaiting(2)
	release()

	(<-move).is(http.StatusOK)
	assert.Equal(t, 100, read[wire.Contest](<-joining).Me.Score)
	assert.Equal(t, 2, heir.post(k.path+"/games", "").is(http.StatusCreated).game().Round)
	old.requireSound()
}

func TestATakeoverIsWholeBeforeAnyGameIsResigned(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", `"rounds": 1000, "attempts": 11`)
	old := k.newEntrant("ada")
	game := pathOf(old.post(old.open("")+"/turns", oneBee).game())
	old.exec(`insert into contest_rounds (entrant_id, attempt, round) select $1::uuid, a, r from generate_series(2, 11) a, generate_series(1, 1000) r`, old.id)
	release := old.hold(`select from games for update`)

	heir := k.enter(old.signUp("heir"), old.reissue())
	attempts := heir.progress().Attempts
	assert.Equal(t, []wire.Attempt{{Attempt: 1, Score: 100, RoundsFinished: 1}, {Attempt: 11, RoundsFinished: 1000}}, []wire.Attempt{attempts[0], attempts[10]})
	assert.Contains(t, k.join(old.client, heir.reissue()).refused("forbidden").Detail, "still being resigned")
	old.requireSound()
	release()
	old.post(game+"/turns", "").refused("not_found")

	old.onAnotherServer() // which sweeps as it starts
	storetest.Eventually(t, "the game is resigned", func() bool { return k.organizer.get(game).game().EndReason == "resigned" })
	assert.Equal(t, attempts, heir.progress().Attempts)
	old.requireSound()
}

func TestANewIdentityGainsNoAttemptAndMovesNoRow(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	elsewhere := grace.onAnotherServer()
	k := grace.organize("class", `"access": "roster", "attempts": 1`)
	codes := k.addKeys("s1", "s2", "s3")
	ada, bob, cy := k.enter(grace.signUp("ada"), codes[0].Code), k.enter(elsewhere.signUp("bob"), codes[1].Code), k.enter(grace.signUp("cy"), codes[2].Code)
	ada.winRound("")
	ada.open("") // and does not like the look of it
	bob.resignRound("")
	cy.resignRound("")
	rows := func() []string {
		return wire.Map(k.standings(elsewhere), func(s wire.Standing) string { return fmt.Sprint(s.Rank, s.Key, s.Entrant, s.Score, s.AttemptsUsed) })
	}
	before := rows()

	ada.on(elsewhere).delete("/v1/me").is(http.StatusNoContent)
	bob.patch("/v1/me", `{"name": "ada"}`).is(http.StatusOK)
	cy.patch("/v1/me", `{"name": "aaa"}`).is(http.StatusOK)
	again := grace.signUp("bob")
	k.join(again, codes[0].Code).refused("forbidden")
	k.join(again, "").refused("forbidden")
	again.post(k.path+"/games", "").refused("forbidden")
	assert.Empty(t, k.addKeys("s1")[0].Code)
	assert.Equal(t, before, rows())
	assert.Equal(t, wire.Standing{
		Rank: 1, Entrant: ada.id, Key: "s1", Score: winningScore, MeanScore: winningScore / 2, Wins: 1, RoundsFinished: 2, Attempt: 1, AttemptsUsed: 1,
	}, k.standings(grace)[0])

	heir := k.enter(again, ada.reissue())
	heir.start("").refused("no_rounds_left")
	heir.start(`{"round": 2}`).refused("game_over")
	assert.Equal(t, before, rows())
	grace.requireSound()
}

func TestDeletingAPlayerAfterTheCloseChangesNoRank(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	ada.post(ada.open("")+"/turns", oneBee).is(http.StatusOK)
	k.close()
	ada.delete("/v1/me").is(http.StatusNoContent)
	assert.Equal(t, []string{"1  100"}, k.table(k.organizer))
	k.organizer.requireSound()
}

func TestRacingPlayersNeverShareACode(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	k := grace.organize("class", `"access": "roster", "rounds": 10`)
	code := k.addKeys("s1")[0].Code
	for race := range 3 { // the later ones are takeovers, with a game to resign
		players := wire.Map(span(0, 5), func(i int) client { return servers[i%2].signUp(fmt.Sprint("p", race, "-", i)) })
		var winners []entrant
		for i, r := range storetest.AtOnce(len(players), func(i int) reply { return k.join(players[i], code) }) {
			if r.status == http.StatusOK {
				winners = append(winners, k.enter(players[i], ""))
			} else {
				r.refused("forbidden")
			}
		}
		require.Len(t, winners, 1)
		assert.Equal(t, race+1, winners[0].start("").game().Round)
		code = winners[0].reissue()
	}
	grace.requireSound()
}

func TestARacingPlayerIsOneEntrant(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	open, class := grace.organize("open", ""), grace.organize("class", `"access": "roster"`)
	codes, ada := class.addKeys(numberedKeys(1, 6)...), grace.signUp("ada")

	for _, r := range storetest.AtOnce(6, func(i int) reply { return open.join(ada.on(servers[i%2]), "") }) {
		assert.Equal(t, 1, read[wire.Contest](r).EntrantCount)
	}
	statuses := storetest.AtOnce(6, func(i int) int { return class.join(ada.on(servers[i%2]), codes[i].Code).status })
	assert.ElementsMatch(t, []int{200, 403, 403, 403, 403, 403}, statuses)
	for i, status := range statuses {
		if status != http.StatusOK {
			class.enter(grace.signUp(fmt.Sprint("owner", i)), codes[i].Code) // it was not used up
		}
	}
}
