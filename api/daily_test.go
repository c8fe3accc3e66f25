package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/storetest"
)

// daily returns today's challenge, with c standing in for the organizer that it lacks.
func (c client) daily() contest {
	c.tb.Helper()
	id := read[wire.Contest](c.get("/v1/daily")).ID
	return contest{c, id, "/v1/contests/" + id}
}

func (k contest) dateIn(days int) string {
	day, err := time.Parse("daily."+time.DateOnly, k.id)
	require.NoError(k.organizer.tb, err)
	return day.AddDate(0, 0, days).Format(time.DateOnly)
}

// earlier stores the challenge of some days before, on the default scenario and still open.
func (k contest) earlier(days int) contest {
	id := "daily." + k.dateIn(-days)
	k.organizer.exec(`
		insert into contests select (jsonb_populate_record(c, jsonb_build_object('id', $2::text, 'scenario', 'default', 'entrant_count', 0))).*
		from contests c where id = $1`, k.id, id)
	return contest{k.organizer, id, "/v1/contests/" + id}
}

func TestTheDailyChallenge(t *testing.T) {
	t.Parallel()
	// The server's own clock has no say in which day it is.
	visitor := startWith(t, setup{clock: clockAt(t, "2099-01-01T12:00:00Z")})
	k := visitor.daily()

	t.Run("is today's contest of one game", func(t *testing.T) {
		c := visitor.in(t)
		daily := read[wire.Contest](c.get("/v1/daily?date=" + k.dateIn(0)))
		assert.Equal(t, wire.Contest{
			ID: k.id, Scenario: k.id, Rounds: 1, Attempts: 1, OpensAt: k.dateIn(0) + "T00:00:00.000Z", ClosesAt: k.dateIn(1) + "T00:00:00.000Z",
			Access: "open", Seeds: "own", Standings: "live", Visibility: "public", Status: "open",
			Title: daily.Title, Description: daily.Description, SecretSHA256: daily.SecretSHA256, CreatedAt: daily.CreatedAt,
		}, daily)
		assert.Equal(t, daily, read[wire.Contest](c.get("/v1/contests/"+strings.ToUpper(k.id))))
	})

	t.Run("of another day cannot be made", func(t *testing.T) {
		c := visitor.in(t).signUp("early")
		for _, date := range []string{k.dateIn(1), k.dateIn(-30), "0001-01-01", "9999-12-31"} {
			id := "daily." + date
			for _, path := range []string{"/v1/daily?date=" + date, "/v1/daily/scores?date=" + date, "/v1/contests/" + id, "/v1/scenarios/" + id} {
				c.get(path).refused("not_found")
			}
			c.post("/v1/contests/"+id+"/join", "").refused("not_found")
			c.post("/v1/games", `{"scenario": "`+id+`"}`).refused("unknown_scenario")
			c.post("/v1/contests", contestBody(id, "")).invalid("id")
			c.publish(id, calm).invalid("id")
		}
		for _, date := range []string{"tomorrow", "2026-02-30", "2026-03"} {
			c.get("/v1/daily?date=" + date).invalid("date")
		}
	})

	t.Run("is in no list, ranks no other game and has no staff", func(t *testing.T) {
		e := k.enter(visitor.in(t).signUp("lister"), "")
		for _, list := range []string{"contests?", "contests?mine=true", "contests?status=open", "scenarios?sort=new", "scenarios?q=daily", "leaderboards?"} {
			assert.NotContains(t, e.get("/v1/"+list+"&limit=200").is(http.StatusOK).body, "daily.")
		}
		practice := e.post("/v1/games", `{"scenario": " `+strings.ToUpper(k.id)+`"}`).game()
		assert.False(t, e.post(pathOf(practice)+"/resign", "").game().Ranked)
		assert.Zero(t, read[wire.Leaderboard](e.get("/v1/leaderboards/"+k.id)).PlayerCount)
		e.patch("/v1/scenarios/"+k.id, `{"listed": true}`).refused("forbidden")
		e.post(k.path+"/close", "").refused("forbidden")
	})

	t.Run("gives each entrant one game of their own", func(t *testing.T) {
		ada, grace := k.enter(visitor.in(t).signUp("ada"), ""), k.enter(visitor.in(t).signUp("grace"), "")
		first, second := ada.resignRound(""), grace.resignRound("")
		assert.NotEqual(t, first.SeedSHA256, second.SeedSHA256)
		ada.get(pathOf(second)).refused("not_found")
		ada.start("").refused("no_rounds_left")
		ada.start(`{"attempt": 2}`).invalid("attempt")
		grace.do(http.MethodDelete, "/v1/me", "").is(http.StatusNoContent)
		assert.Equal(t, []wire.ScoreCount{{Score: 0, Players: 2}}, read[wire.DailyScores](ada.get("/v1/daily/scores")).Items)
	})

	t.Run("counts a streak, and a game that midnight cut off", func(t *testing.T) {
		k := k
		k.organizer = visitor.in(t)
		mei := k.organizer.signUp("mei")
		streakOn := func(days int) int { return *read[wire.Contest](mei.get("/v1/daily?date=" + k.dateIn(days))).Me.Streak }
		for days := 4; days >= 1; days-- {
			past := k.earlier(days)
			switch e := past.enter(mei, ""); days {
			case 1:
				mei.post(e.open("")+"/turns", oneBee).is(http.StatusOK)
				past.newEntrant("omar").winRound("")
			case 3: // joining is not playing
			default:
				e.resignRound("")
			}
			past.runOutOfTime()
		}
		today := k.enter(mei, "")
		game := today.open("")
		assert.Equal(t, 2, streakOn(0), "today's is not over")
		mei.post(game+"/resign", "").is(http.StatusOK)
		assert.Equal(t, []int{1, 0, 1, 2, 3}, []int{streakOn(-4), streakOn(-3), streakOn(-2), streakOn(-1), streakOn(0)})
		assert.Equal(t, 3, *read[wire.Contest](k.join(mei, "")).Me.Streak)
		assert.Equal(t, []wire.ScoreCount{{Score: winningScore, Players: 1}, {Score: 100, Players: 1}},
			read[wire.DailyScores](mei.get("/v1/daily/scores?date="+k.dateIn(-1))).Items)
		assert.Nil(t, k.organizer.signUp("host").organize("other", "").enter(mei, "").progress().Streak)
	})

	t.Run("is not in the feed", func(t *testing.T) {
		c := visitor.in(t).signUp("announcer")
		c.organize("last", "").close()
		var feed string
		storetest.Eventually(t, "the feed has caught up", func() bool { feed = c.get("/v1/feed").body; return strings.Contains(feed, `"last"`) })
		assert.NotContains(t, feed, "daily.")
	})
	visitor.requireSound()
}

func TestTheDailyChallengeInvitesNobody(t *testing.T) {
	t.Parallel()
	config := setup{}
	config.InvitedOnly = true
	c := startWith(t, config)
	k := c.daily()
	for _, code := range []string{"", "K7QM-2X9D-4TBW-8HRC"} {
		c.post("/v1/players", fmt.Sprintf(`{"contest": %q, "code": %q}`, k.id, code)).refused("sign_up_closed")
	}
}
