package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/domain/replay"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestPlayingRounds(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	k.organizer.post(k.path+"/games", "").refused("forbidden")
	k.organizer.signUp("stranger").post(k.path+"/games", "").refused("forbidden")
	ada := k.newEntrant("ada")
	ada.start(`{"attempt": 3, "round": 0}`).invalid("attempt", "round")

	second := ada.start(`{"round": 2}`).is(http.StatusCreated).game()
	assert.Equal(t, fmt.Sprint("class", ada.id, 1, 2, false), fmt.Sprint(second.Contest, second.Entrant, second.Attempt, second.Round, second.Ranked))
	first := ada.start("").is(http.StatusCreated).game()
	assert.Equal(t, 1, first.Round)
	ada.post(pathOf(first)+"/turns", "").is(http.StatusOK)
	resumed := ada.start("").is(http.StatusOK).game()
	assert.Equal(t, []any{first.ID, 1, 0}, []any{resumed.ID, resumed.Turn, len(resumed.Events)})

	assert.Equal(t, first.ID, ada.resignRound("").ID)
	assert.Equal(t, second.ID, ada.winRound("").ID)
	ada.start("").refused("no_rounds_left")
	assert.Equal(t, second.ID, ada.start(`{"round": 2}`).is(http.StatusOK).game().ID)
	assert.Equal(t, 2, ada.start(`{"attempt": 2}`).is(http.StatusCreated).game().Attempt)

	assert.Equal(t, []wire.Round{
		{Attempt: 1, Round: 1, Game: first.ID, Finished: true},
		{Attempt: 1, Round: 2, Game: second.ID, Finished: true, Won: true, Score: winningScore},
	}, allPages[wire.Round](ada.client, ada.path+"/rounds?attempt=1&limit=1"))
	assert.Equal(t, []wire.Attempt{{Attempt: 1, Score: winningScore, Wins: 1, RoundsFinished: 2}, {Attempt: 2}}, ada.progress().Attempts)
	assert.Zero(t, read[wire.Leaderboard](ada.get("/v1/leaderboards/default")).PlayerCount)
	assert.Zero(t, read[wire.Player](ada.get("/v1/me")).GamesFinished)
	ada.requireSound()
}

func TestAKeyRepeatsTheStartOfARound(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("grace").organize("class", "").newEntrant("ada")
	keyed := ada
	keyed.client = ada.with("Idempotency-Key", "start")
	first := keyed.start("").is(http.StatusCreated)
	for range 3 { // while it is active, when the next is due, and when none is left
		assert.Equal(t, first.body, keyed.start("").is(http.StatusCreated).body)
		if ada.progress().RoundsFinished < 2 {
			ada.winRound("")
		}
	}
	keyed.start(`{"attempt": 2}`).refused("idempotency_key_reused")
	assert.Equal(t, 1, ada.progress().AttemptsUsed)
}

func TestSeedsFollowFromTheSecret(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	for _, seeds := range []string{"own", "shared"} {
		k := grace.organize(seeds, `"seeds": "`+seeds+`"`)
		promised := read[wire.Contest](grace.get(k.path)).SecretSHA256
		ada := k.newEntrant("ada-" + seeds)
		games := []wire.Update{ada.winRound(""), ada.start(`{"attempt": 2}`).game(), k.newEntrant("bob-" + seeds).resignRound(`{"round": 2}`)}
		secret := k.close().Secret
		assert.Equal(t, promised, fmt.Sprintf("%x", sha256.Sum256([]byte(secret))))

		for _, game := range games {
			mac := hmac.New(sha256.New, []byte(secret))
			fmt.Fprintf(mac, "%d:%d", game.Attempt, game.Round)
			if seeds == "own" {
				fmt.Fprint(mac, ":", game.Entrant)
			}
			exported := grace.as("").get(pathOf(game) + "/replay")
			seed := string(read[replay.Replay](exported).Seed)
			assert.Equal(t, hex.EncodeToString(mac.Sum(nil)), seed)
			assert.Equal(t, game.SeedSHA256, fmt.Sprintf("%x", sha256.Sum256([]byte(seed))))
			assert.Empty(t, grace.get(pathOf(game)).game().Seed)
			assert.Equal(t, game.Score, grace.post("/v1/replays", exported.body).game().Score)
			assert.Empty(t, grace.post(pathOf(game)+"/forks", "").game().Contest)
		}
	}
}

func TestRacingRequestsGetOneGameForARound(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	k := grace.organize("class", `"rounds": 6`)
	ada := k.newEntrant("ada")
	for round := 1; round <= 6; round++ {
		bodies := []string{"", "", fmt.Sprintf(`{"round": %d}`, round)}
		replies := storetest.AtOnce(6, func(i int) reply { return ada.on(servers[i%2]).post(k.path+"/games", bodies[i%3]) })
		assert.ElementsMatch(t, []int{201, 200, 200, 200, 200, 200}, wire.Map(replies, func(r reply) int { return r.status }))
		for _, r := range replies {
			require.Equal(t, replies[0].game().ID, r.game().ID)
		}
		ada.resignRound("")
	}
	assert.Len(t, allPages[wire.GameSummary](grace, "/v1/games?contest=class"), 6)
}

func TestAnEntrantsGamesMayEndAllAtOnce(t *testing.T) {
	t.Parallel()
	grace := start(t).signUp("grace")
	servers := []client{grace, grace.onAnotherServer()}
	k := grace.organize("class", `"rounds": 12`)
	ada := k.newEntrant("ada")
	storetest.AtOnce(24, func(i int) wire.Update {
		player := ada
		player.client = ada.on(servers[i/2%2])
		return player.winRound(fmt.Sprintf(`{"attempt": %d, "round": %d}`, 1+i%2, 1+i/2))
	})
	all := wire.Attempt{Attempt: 1, Score: 12 * winningScore, Wins: 12, RoundsFinished: 12}
	assert.Equal(t, all, ada.progress().Attempts[0])
	assert.Equal(t, all.Score, ada.progress().Attempts[1].Score)
	grace.requireSound()
}

func TestListingAContestsGames(t *testing.T) {
	t.Parallel()
	k := start(t).signUp("grace").organize("class", "")
	ada, bob := k.newEntrant("ada"), k.newEntrant("bob")
	won, active, lost := ada.winRound("").ID, ada.start("").game().ID, bob.resignRound("").ID
	ordinary := ada.win().ID
	ids := func(c client, query string) []string {
		return wire.Map(allPages[wire.GameSummary](c, "/v1/games?limit=1&"+query), func(g wire.GameSummary) string { return g.ID })
	}
	assert.Equal(t, []string{active, won}, ids(ada.client, "contest=CLASS"))
	assert.Empty(t, ids(ada.client, "contest=class&player=bob"))
	assert.Empty(t, ids(ada.as(""), "contest=class"))
	assert.Equal(t, []string{lost, active, won}, ids(k.organizer, "contest=class"))

	k.close()
	for query, want := range map[string][]string{
		"": {ordinary}, "player=ada": {ordinary}, "scenario=default": {ordinary}, "ranked=false": {}, "contest=none": {},
		"contest=class": {lost, active, won}, "contest=class&player=ada&scenario=default": {active, won}, "contest=class&status=finished": {lost, won},
		"contest=class&scenario=full": {}, "contest=class&ranked=true": {},
	} {
		assert.Equal(t, want, ids(ada.as(""), query), query)
	}
}
