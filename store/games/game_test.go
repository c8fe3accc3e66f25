package games_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAColdServerGivesTheSameGameAsAWarmOne(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	request := storetest.Ranked(s.SignUp("Ada"))
	request.TurnSeconds = 30
	game := s.Create(request)
	assert.Equal(t, "Ada", game.Player)
	assert.Equal(t, storetest.Start, game.CreatedAt)

	promised, announced := game.SeedSHA256(), s.EventsAfter(game, 0, 1).Events
	for _, event := range slices.Concat([]domain.Event{storetest.Place(" Thrower ", "0_0")}, slices.Repeat([]domain.Event{storetest.Advance}, 8)) {
		s.RequireSameGame(game, s.Another().Read(game))
		assert.Empty(t, game.Seed(), "hidden while it is active")
		s.Time.Add(1500 * time.Microsecond)
		update, err := s.Games.Update(t.Context(), storetest.ChangeOf(game, event))
		require.NoError(t, err)
		game, announced = update.Game, append(announced, update.Events...)
	}
	cold := s.Another().Read(game)
	s.RequireSameGame(game, cold)
	assert.Equal(t, announced, s.EventsAfter(cold, 0, math.MaxInt).Events)
	assert.Equal(t, storetest.Thrower, announced[1].Event, "names are stored in their canonical spelling")
	assert.Equal(t, []any{domain.Won, 10_020, 10, true}, []any{cold.Status, cold.Score, cold.Version, cold.Ranked})
	assert.Len(t, cold.Seed(), 32)
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(cold.Seed()))), promised)
	assert.EqualValues(t, 9, s.Games.Stats().Moves)
}

func TestARefusedChangeKeepsNothing(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Ranked(s.SignUp("ada")))

	storetest.RequireCode(t, domain.CodeNoAnt, s.Try(game, storetest.Thrower, storetest.Advance, domain.Event{Type: domain.AntRemoved, Place: "0_5"}))
	change := storetest.ChangeOf(game, storetest.Advance)
	change.PlayerID = s.SignUp("bob")
	_, err := s.Games.Update(t.Context(), change)
	storetest.RequireCode(t, codes.Forbidden, err)
	change.GameID = uuid.New()
	_, err = s.Games.Update(t.Context(), change)
	storetest.RequireCode(t, codes.NotFound, err)

	s.RequireSameGame(game, s.Read(game))
	assert.Equal(t, 1, s.Count(`select count(*) from events`))
}

func TestCreatingRefusesBadInput(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	for _, c := range []struct {
		code  domain.Code
		spoil func(*games.NewGame)
	}{
		{domain.CodeInvalid, func(g *games.NewGame) { g.Seed = "a\x00b" }},
		{domain.CodeInvalid, func(g *games.NewGame) { g.Seed = strings.Repeat("x", 129) }},
		{domain.CodeInvalid, func(g *games.NewGame) { g.TurnSeconds = games.MaxTurnSeconds + 1 }},
		{domain.CodeInvalid, func(g *games.NewGame) { g.Events = []domain.Event{storetest.Advance} }},
		{domain.CodeGameOver, func(g *games.NewGame) { g.Seed, g.Events = "1", []domain.Event{storetest.Resign, storetest.Advance} }},
		{codes.Unauthenticated, func(g *games.NewGame) { g.PlayerID = uuid.New() }},
	} {
		request := storetest.Ranked(ada)
		c.spoil(&request)
		_, err := s.Games.Create(t.Context(), request)
		storetest.RequireCode(t, c.code, err)
	}
	assert.Zero(t, s.Count(`select (select count(*) from games) + (select count(*) from events)`))
}

func TestPastPositionsAndForks(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	created := s.Create(storetest.Ranked(s.SignUp("ada")))
	placed := s.Play(created, storetest.Thrower)
	turnOne := s.Play(created, storetest.Advance)
	_, _, err := turnOne.Log(1)
	storetest.RequireCode(t, codes.SeedHidden, err)
	game := s.Another().Read(s.Play(created, storetest.Resign))

	for _, want := range []*games.Game{created, placed, turnOne} {
		past, err := s.Games.History(game).AtVersion(t.Context(), want.Version)
		require.NoError(t, err)
		s.RequireSameGame(want, past)
		assert.Empty(t, past.Seed())
	}
	version, err := game.VersionAtTurn(1)
	require.NoError(t, err)
	assert.Equal(t, turnOne.Version, version)
	_, err = game.VersionAtTurn(2)
	storetest.RequireCode(t, codes.NotFound, err)
	_, err = s.Games.History(game).AtVersion(t.Context(), 5)
	storetest.RequireCode(t, codes.NotFound, err)

	page := s.EventsAfter(game, 1, 2)
	assert.True(t, page.More)
	assert.Equal(t, s.EventsAfter(game, 0, 4).Events[1:3], page.Events)
	s.RequireSameGame(turnOne, page.Game)

	request := storetest.Ranked(s.SignUp("bob"))
	request.Seed, request.Events, err = game.Log(3)
	require.NoError(t, err)
	fork := s.Another().Read(s.Create(request))
	assert.Equal(t, turnOne.Position(), fork.Position())
	assert.False(t, fork.Ranked)
}

func TestAnUpdateIsCutShortAtTheLimitOfOutcomes(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	swarm, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{strings.Repeat(".", 32)}, Waves: []domain.Wave{{Turn: 0, Count: 1000, Armor: 1}}, MaxTurns: 100,
	})
	require.NoError(t, err)
	game := s.Create(games.NewGame{PlayerID: s.SignUp("ada"), Scenario: swarm})
	follower := s.Follow(game)

	update, err := s.Games.Update(t.Context(), storetest.ChangeOf(game, slices.Repeat([]domain.Event{storetest.Advance}, 25)...))
	require.NoError(t, err)
	assert.True(t, update.More)
	assert.Len(t, update.Events, games.MaxOutcomes/1000)
	assert.Equal(t, 26, s.Another().Read(game).Version, "every event is kept")
	assert.Equal(t, versionsFrom(2, 26), receive(t, follower, 25))
}

func TestTheDatabaseRefusesToUpdateAnEvent(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.Create(storetest.Ranked(s.SignUp("ada")))
	_, err := s.DB.Exec(t.Context(), `update events set type = 'game_resigned'`)
	require.ErrorContains(t, err, "rows of events never change")
}

func TestAPanicInAChangeFreesItsGame(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Ranked(s.SignUp("ada")))
	s.Another().Play(game, storetest.Thrower) // so that the change is redone under the row's lock
	change, calls := storetest.ChangeOf(game), 0
	change.Play = func(*games.Draft) error {
		if calls++; calls == 1 {
			return domain.Errorf(domain.CodeWrongTurn, "refused on the stale version")
		}
		panic("a bug")
	}
	assert.Panics(t, func() { _, _ = s.Games.Update(t.Context(), change) })
	assert.Equal(t, 3, s.Play(game, storetest.Advance).Version)
}
