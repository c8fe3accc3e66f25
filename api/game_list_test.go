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
	"github.com/antsvsbees/ants/domain"
)

func (c client) gameIDs(query string) []string {
	c.tb.Helper()
	return wire.Map(allPages[wire.GameSummary](c, "/v1/games?"+query), func(g wire.GameSummary) string { return g.ID })
}

func TestFilteringGamesByRankEndAndAge(t *testing.T) {
	t.Parallel()
	now := clockAt(t, "2020-03-01T12:00:00Z")
	ada := startWith(t, setup{clock: now}).signUp("ada")
	won := ada.win().ID
	now.Add(time.Hour)
	lost, active := ada.lose().ID, ada.post("/v1/games", "").game().ID
	practice := ada.post("/v1/games", `{"seed": 1}`).game().ID
	for query, want := range map[string][]string{
		"status=finished":                             {lost, won},
		"ranked=false":                                {practice},
		"ranked=TRUE&limit=1":                         {active, lost, won},
		"since=2020-03-01T13:00:00Z&limit=1":          {practice, active, lost},
		"since=2020-03-01T13:00:00.001Z":              {},
		"since=2020-03-01t15:00:00+02:00&ranked=true": {active, lost},
		"since=0001-01-01T00:00:00Z&status=finished":  {lost, won},
		"since=9999-01-01T00:00:00Z":                  {},
	} {
		assert.Equal(t, want, ada.gameIDs(query), query)
	}
	ada.get("/v1/games?ranked=maybe&since=2020-03-01T13:00:00&status=over").invalid("ranked", "since", "status")
}

func TestAPlayersGamesByScoreDateAndParent(t *testing.T) {
	t.Parallel()
	// Ids are drawn by the real clock, which this one must stay near.
	began := time.Now().UTC().Truncate(time.Second)
	now := clockAt(t, began.Format(time.RFC3339))
	ada := startWith(t, setup{clock: now}).signUp("007")
	won, lost := ada.win(), ada.lose().ID
	now.Add(time.Hour)
	fork := ada.post(pathOf(won)+"/forks", fmt.Sprintf(`{"version": %d}`, won.Version-1)).game()
	require.Equal(t, []any{domain.Active, 100}, []any{fork.Status, fork.Score})
	active, again := ada.post("/v1/games", `{"scenario": "full"}`).game().ID, ada.win().ID
	theirs := ada.signUp("bob").post(pathOf(won)+"/forks", "").game().ID

	split := began.Add(time.Hour).Format(time.RFC3339)
	for query, want := range map[string][]string{
		"player=007&sort=score&limit=1":                    {again, won.ID, fork.ID, active, lost},
		"player=007&sort=Score&scenario=default&limit=2":   {again, won.ID, fork.ID, lost},
		"player=007&sort=score&until=" + split:             {won.ID, lost},
		"player=bob&sort=score":                            {theirs},
		"until=" + split:                                   {lost, won.ID},
		"until=0001-01-01T00:00:00Z":                       {},
		"forked_from=" + won.ID + "&limit=1":               {theirs, fork.ID},
		"forked_from=" + won.ID + "&player=007":            {fork.ID},
		"forked_from=" + won.ID + "&player=bob&sort=score": {theirs},
		"forked_from=" + won.ID + "&scenario=full":         {},
		"forked_from=" + lost:                              {},
		"status=lost&since=" + began.Format(time.DateOnly) + "&until=" + began.Format(time.DateOnly): {lost},
		"until=" + began.AddDate(0, 0, -1).Format(time.DateOnly):                                     {},
	} {
		assert.Equal(t, want, ada.gameIDs(query), query)
	}
	file := ada.get("/v1/games?player=007&sort=score&format=csv")
	assert.Equal(t, []string{"10020", "10020", "100", "0", "0"}, file.column("score"))
	assert.Equal(t, "'007", file.column("player")[0])
	assert.Equal(t, []string{again}, ada.get(nextLink(ada.get("/v1/games?format=csv&limit=1"))).column("id"))

	ada.get("/v1/games?sort=score&forked_from=7&until=tomorrow").invalid("sort", "forked_from", "until")
	ada.get(nextLink(ada.get("/v1/games?player=007&limit=1")) + "&sort=score").invalid("cursor")
}

func TestTheListOfReplaysHasOnlyThoseThatMayBeExported(t *testing.T) {
	t.Parallel()
	c := start(t)
	ada := c.signUp("ada")
	won, lost := ada.win(), ada.lose()
	ada.newGame("")
	ada.newGame(`{"seed": 1}`)
	listed := allPages[wire.GameReplay](c, "/v1/replays?limit=1")
	require.Len(t, listed, 2)
	for i, game := range []wire.Update{lost, won} {
		assert.Equal(t, game.GameSummary, listed[i].Game)
		assert.JSONEq(t, c.get(pathOf(game)+"/replay").body, encode(listed[i].Replay))
	}
	assert.Equal(t, listed[1:], allPages[wire.GameReplay](c, "/v1/replays?status=won&player=ada"))
	assert.Empty(t, allPages[wire.GameReplay](c, "/v1/replays?status=active"))

	k := ada.organize("class", `"visibility": "private"`)
	bob := k.newEntrant("bob")
	bob.winRound("")
	const rounds = "/v1/replays?contest=class"
	for _, viewer := range []client{ada, bob.client, c} {
		assert.JSONEq(t, `{"items": []}`, viewer.get(rounds).body, "the seed is hidden until the close")
	}
	k.close()
	assert.Len(t, allPages[wire.GameReplay](ada, rounds), 1)
	assert.Len(t, allPages[wire.GameReplay](bob.client, rounds+"&player=bob&sort=score"), 1)
	assert.Empty(t, allPages[wire.GameReplay](c, rounds), "the contest is private")
}

func TestAPageOfLongReplaysEndsEarly(t *testing.T) {
	t.Parallel()
	const games = 5
	ada := start(t).signUp("ada")
	const pair = `{"ant_type": "wall", "place": "0_0"}, {"action": "remove", "place": "0_0"}`
	game := ada.newGameOn(`{"tunnels": [".."], "waves": [{"turn": 9, "count": 1}], "food": 10000}`)
	ada.post(game+"/turns", `{"count": 0, "moves": [`+strings.Repeat(pair+",", 2499)+pair+`]}`).is(http.StatusOK)
	ada.post(game+"/resign", "").is(http.StatusOK)
	for range games - 1 {
		ada.post(game+"/forks", "").is(http.StatusCreated)
	}
	first := ada.get("/v1/replays?limit=200")
	shown := len(read[wire.ReplayList](first).Items)
	assert.Less(t, shown, games)
	assert.Len(t, allPages[wire.GameReplay](ada, nextLink(first)), games-shown)
}

func TestAPlayerDeletesOnlyTheirOwnUnrankedGames(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	elsewhere, bob := ada.onAnotherServer(), ada.signUp("bob")
	create := func() reply { return ada.with("Idempotency-Key", "create").post("/v1/games", `{"seed": 1}`) }
	created := create().game()
	game := pathOf(created)
	fork := bob.post(game+"/forks", "").game()
	assert.Equal(t, []string{"", created.ID}, []string{created.ForkedFrom, fork.ForkedFrom})
	live := elsewhere.follow(game + "/stream")
	live.update()

	bob.delete(game).refused("forbidden")
	ada.delete(ada.newGame("")).refused("forbidden")
	ada.delete(pathOf(ada.win())).refused("forbidden")
	ada.delete(game).is(http.StatusNoContent)

	live.closes()
	ada.delete(game).refused("not_found")
	elsewhere.post(game+"/turns", "").refused("not_found")
	elsewhere.get(game).refused("not_found")
	create().refused("not_found")
	assert.Equal(t, []string{fork.ID}, ada.gameIDs("ranked=false"))
	assert.Equal(t, fork.GameSummary, elsewhere.get(pathOf(fork)).game().GameSummary)
	assert.Equal(t, fork.GameSummary, read[wire.GameList](ada.get("/v1/games?player=bob")).Items[0])
}

func TestActiveGamesAreListedByTheirLastMove(t *testing.T) {
	t.Parallel()
	now := clockAt(t, "2020-03-01T12:09:58Z")
	ada := startWith(t, setup{clock: now}).signUp("ada")
	bob := ada.signUp("bob")
	create := func(c client) string { return c.post("/v1/games", "").game().ID }
	oldest, idle, twin, bobs := create(ada), create(ada), create(ada), create(bob)
	ada.win()
	for _, move := range []struct {
		player client
		game   string
	}{{ada, idle}, {bob, bobs}, {ada, oldest}} { // the first is in one period of the index, and the others in the next
		now.Add(time.Second)
		move.player.post("/v1/games/"+move.game+"/turns", "").is(http.StatusOK)
	}

	for query, want := range map[string][]string{
		"sort=moved":                       {oldest, bobs, idle, twin},
		"sort=moved&status=active&limit=1": {oldest, bobs, idle, twin},
		"sort=moved&player=ada&limit=2":    {oldest, idle, twin},
		"sort=moved&player=nobody":         {},
	} {
		assert.Equal(t, want, ada.gameIDs(query), query)
	}
	ada.get("/v1/games?sort=moved&scenario=default&status=won").invalid("scenario", "status")
}

func TestAnImportStaysMarkedAsOne(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	original := ada.win()
	imported := ada.post("/v1/replays", ada.get(pathOf(original)+"/replay").body).game()
	listed := read[wire.GameList](ada.get("/v1/games")).Items
	loaded := ada.onAnotherServer().get(pathOf(imported)).game()
	assert.Equal(t, []bool{true, true, true, false}, []bool{imported.Imported, loaded.Imported, listed[0].Imported, listed[1].Imported})
}
