package api_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/quota"
	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain/replay"
)

// A probe is a request that names a game.
type probe struct {
	operation
	path, body string
}

// probesOf walks the spec for every way to name a game, so a new route is covered without being listed.
func probesOf(t *testing.T, id string) (probes []probe) {
	t.Helper()
	for _, o := range operations() {
		if strings.HasPrefix(o.path, "/v1/games/{id}") {
			path := strings.NewReplacer("{id}", id, "{place}", "0_0").Replace(o.path)
			require.NotContains(t, path, "{")
			probes = append(probes, probe{o, path, o.example()})
			for _, parameter := range o.parameters("query") {
				value := map[string]string{"format": "text", "version": "99", "turn": "99", "after": "99"}[parameter.Name]
				probes = append(probes, probe{o, path + "?" + parameter.Name + "=" + value, o.example()})
			}
		}
		if o.body() == nil {
			continue
		}
		for name, field := range o.body().Schema.Value.Properties {
			if name == "game" {
				probes = append(probes, probe{o, o.path, `{"game": "` + id + `"}`})
			} else if items := field.Value.Items; items != nil && items.Value.Properties["game"] != nil {
				probes = append(probes, probe{o, o.path, `{"scenario": "full", "` + name + `": [{"game": "` + id + `"}]}`})
			}
		}
	}
	return probes
}

// shown returns all of a reply but what differs from one request to the next.
func shown(r reply, id string) string {
	header := r.header.Clone()
	header.Del("X-Request-Id")
	header.Del("Date")
	return strings.ReplaceAll(encode([]any{r.status, header, r.body}), id, "ID")
}

func TestARivalsGameIsExactlyAsMissing(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	elsewhere := grace.onAnotherServer()
	k := grace.organize("class", `"scenario": "full", "seeds": "shared"`)
	ada, rival := k.newEntrant("ada"), k.newEntrant("rival")
	rival.resignRound("") // having finished the same round gives no right to see it
	outsider := grace.signUp("outsider")
	outsider.organize("other", "")

	for _, game := range []string{ada.resignRound("").ID, ada.start("").game().ID} {
		missing := probesOf(t, noSuchID)
		require.Greater(t, len(missing), 20)
		for i, p := range probesOf(t, game) {
			for _, c := range []client{rival.client, rival.on(elsewhere).with("If-None-Match", "*"), rival.with("If-Match", "99"), outsider, outsider.as("")} {
				r := c.try(p.operation, p.path, p.body)
				require.GreaterOrEqual(t, r.status, http.StatusBadRequest, "%s", r)
				require.Equal(t, shown(c.try(p.operation, missing[i].path, missing[i].body), noSuchID), shown(r, game), "%s", r)
			}
		}
		for _, c := range []client{ada.on(elsewhere), grace} {
			assert.Equal(t, "private, no-store", c.get("/v1/games/"+game).is(http.StatusOK).header.Get("Cache-Control"))
		}
		grace.post("/v1/games/"+game+"/resign", "").refused("forbidden")
	}
	rival.get(ada.path + "/rounds").refused("forbidden")
}

func TestNothingGivesAContestAwayBeforeTheClose(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	k := grace.organize("class", `"scenario": "full", "access": "roster", "visibility": "public"`)
	codes := k.addKeys("key-of-ada", "key-of-rival", "key-of-absentee")
	ada, rival := k.enter(grace.signUp("ada"), codes[0].Code), k.enter(grace.signUp("rival"), codes[1].Code)
	games := []string{ada.resignRound("").ID, ada.start("").game().ID}

	// everythingFor reads every route in every format, and tries every use of ada's games.
	everythingFor := func(c client) string {
		var seen strings.Builder
		note := func(r reply) { seen.WriteString(encode(r.header) + r.body) }
		for _, server := range servers {
			c := c.on(server)
			w := world{name: "ada", game: games[1], contests: func() worldContests { return worldContests{ada, ada, ada, ada} }}
			for _, o := range operations() {
				if o.method != http.MethodGet {
					continue
				}
				for _, query := range []string{"", "?format=text", "?format=csv", "?contest=class", "?player=ada", "?mine=true", "?q=key"} {
					note(c.try(o, w.pathFor(o)+query, ""))
				}
			}
			note(c.post(k.path+"/join", ""))
			note(k.join(c, codes[0].Code))
			note(c.get("/metrics"))
			for _, game := range games {
				for _, p := range probesOf(t, game) {
					note(c.try(p.operation, p.path, p.body))
				}
			}
		}
		return seen.String()
	}
	assistant := k.assistant("alan")
	live := ada.follow("/v1/games/" + games[1] + "/stream?after=0")
	toRival, toPublic, toOrganizer := everythingFor(rival.client), everythingFor(grace.as("")), everythingFor(grace)+everythingFor(assistant)
	toAda := everythingFor(ada.client) + encode(live.eventsTo(ada.version("/v1/games/"+games[1])))
	for _, game := range games {
		for _, c := range []client{ada.client, grace, assistant} {
			c.get("/v1/games/" + game + "/replay").refused("seed_hidden")
			c.post("/v1/games/"+game+"/forks", "").refused("seed_hidden")
		}
	}

	secrets := []string{k.close().Secret}
	for _, game := range games {
		secrets = append(secrets, string(read[replay.Replay](grace.get("/v1/games/"+game+"/replay")).Seed))
	}
	afterwards := everythingFor(rival.client) + everythingFor(grace.as(""))
	var log strings.Builder
	for _, c := range servers {
		c.server.stop()
		log.WriteString(c.server.log.String())
	}
	logs := log.String()

	holds := func(text string, parts ...string) []bool {
		return wire.Map(parts, func(part string) bool { return strings.Contains(text, part) })
	}
	assert.Equal(t, []bool{true, true, true}, holds(afterwards, secrets...), "the search can find them")
	assert.NotContains(t, holds(toRival+toPublic+toOrganizer+toAda+logs, secrets...), true)
	assert.NotContains(t, holds(toRival+toPublic, `"id":"`+games[0], `"id":"`+games[1], `"game":"`+games[0]), true)
	assert.NotContains(t, holds(toRival+toPublic+toAda+afterwards+logs, codes[0].Code, codes[2].Code), true)
	keys := []string{"key-of-ada", "key-of-rival", "key-of-absentee"}
	assert.Equal(t, []bool{true, true, true}, holds(toOrganizer, keys...))
	assert.Equal(t, []bool{true, false, false}, holds(toAda, keys...))
	assert.Equal(t, []bool{false, true, false}, holds(toRival+afterwards, keys...))
	assert.Equal(t, []bool{false, false, false}, holds(toPublic+logs, keys...))
}

func TestVisibilitySaysWhoSeesResults(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	k := grace.organize("class", `"access": "roster"`)
	codes := k.addKeys("s1", "s2")
	ada, bob, outsider := k.enter(grace.signUp("ada"), codes[0].Code), k.enter(grace.signUp("bob"), codes[1].Code), grace.signUp("outsider")
	grace.organize("other", "").enter(outsider, "")
	game := pathOf(ada.winRound(""))
	bob.resignRound("")
	// seenBy says what each of ada, the organizer, bob, an outsider and the public can have.
	seenBy := func() []string {
		return wire.Map([]client{ada.client, grace, bob.client, outsider, grace.as("")}, func(c client) (seen string) {
			contest := read[wire.Contest](c.get(k.path))
			for i, sees := range []bool{
				strings.Contains(c.get(k.path+"/standings").body+c.get(k.path+"/standings?format=csv").body, ada.id),
				contest.Me != nil && contest.Me.Rank > 0,
				c.get(ada.path+"/rounds").status == http.StatusOK,
				c.get(game).status == http.StatusOK,
				strings.Contains(c.get("/v1/games?contest=class").body, ada.id),
				contest.Secret != "",
			} {
				if sees {
					seen += []string{"row ", "rank ", "rounds ", "game ", "list ", "secret"}[i]
				}
			}
			return strings.TrimSpace(strings.Replace(seen, "rounds game list", "games", 1))
		})
	}
	show := func(visibility string) { grace.patch(k.path, `{"visibility": "`+visibility+`"}`).is(http.StatusOK) }
	assert.Equal(t, []string{"row games", "row games", "", "", ""}, seenBy(), "by default")
	show("entrants")
	assert.Equal(t, []string{"row rank games", "row games", "row rank", "", ""}, seenBy())
	show("public")
	assert.Equal(t, []string{"row rank games", "row games", "row rank", "row", "row"}, seenBy())

	k.close()
	const all, ranked = "row games secret", "row rank games secret"
	assert.Equal(t, []string{ranked, all, ranked, all, all}, seenBy())
	show("entrants")
	assert.Equal(t, []string{ranked, all, ranked, "", ""}, seenBy())
	show("private")
	assert.Equal(t, []string{all, all, "secret", "", ""}, seenBy())
	missing := probesOf(t, noSuchID)
	for i, p := range probesOf(t, strings.TrimPrefix(game, "/v1/games/")) {
		assert.Equal(t, bob.try(p.operation, missing[i].path, missing[i].body).status, bob.try(p.operation, p.path, p.body).status, p.path)
	}
}

func TestAStreamClosesWhenItsReaderLosesAccess(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada := k.newEntrant("ada")
	game := ada.open("")
	former := k.organizer.onAnotherServer().follow(game + "/stream")
	former.update()

	successor := ada.signUp("successor")
	require.NoError(t, ada.server.Store.Contests.SetOrganizer(t.Context(), "class", uuid.MustParse(read[wire.Player](successor.get("/v1/me")).ID)))
	former.closes()
	k.organizer.get(game).refused("not_found")
	successor.get(game).is(http.StatusOK)
}

func TestAGameIsNotCalledMissingWhileItsPlayersTokenCannotBeChecked(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("grace").organize("class", "").newEntrant("ada")
	game, elsewhere := ada.open(""), ada.onAnotherServer()
	ada.exec(`alter table tokens rename to lost`)
	elsewhere.get(game).refused("internal")
}

func TestAPrivateStreamClosesWhenItsTokenIsRevoked(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("grace").organize("class", "").newEntrant("ada")
	private, public := ada.open(""), ada.newGame("")
	spare := read[wire.IssuedToken](ada.post("/v1/me/tokens", ""))
	lost := ada.onAnotherServer().as(spare.Secret)
	revoked, kept, unaffected := lost.follow(private+"/stream"), ada.follow(private+"/stream"), lost.follow(public+"/stream")
	for _, s := range []stream{revoked, kept, unaffected} {
		s.update()
	}

	ada.delete("/v1/me/tokens/" + spare.ID).is(http.StatusNoContent)
	revoked.closes()
	assert.Equal(t, ada.post(private+"/turns", "").game(), kept.update())
	assert.Equal(t, ada.post(public+"/turns", "").game(), unaffected.update())
}

func TestARivalWhoIsOverBudgetLearnsNothing(t *testing.T) {
	t.Parallel()
	grace := startLimited(t, func(l *quota.Limits) { l.Work = quota.Rate{PerSecond: 1, Burst: 1000} }).signUp("grace")
	grace.publish("calm", calm).is(http.StatusCreated)
	k := grace.organize("class", `"scenario": "calm"`)
	ada, rival := k.newEntrant("ada"), k.newEntrant("rival")
	game := ada.post(ada.open("")+"/turns", `{"count": 300}`).game().ID // which is heavy to load

	rival.client = rival.onAnotherServer()
	rival.post("/v1/simulations", heavySimulation).is(http.StatusOK)
	rival.post("/v1/simulations", heavySimulation).refused("rate_limited")
	missing := probesOf(t, noSuchID)
	for i, p := range probesOf(t, game) {
		r := rival.try(p.operation, p.path, p.body)
		assert.Equal(t, rival.try(p.operation, missing[i].path, missing[i].body).status, r.status, "%s", r)
	}
}
