package store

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
)

func TestAColdServerGivesTheSameGameAsAWarmOne(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	request := ranked(s.signUp("Ada"))
	request.TurnSeconds = 30
	game := s.create(request)
	assert.Equal(t, "Ada", game.Player)
	assert.Equal(t, start, game.CreatedAt)

	promised, announced := game.SeedSHA256(), game.EventsAfter(0, 1).Events
	for _, event := range slices.Concat([]domain.Event{place(" Thrower ", "0_0")}, slices.Repeat([]domain.Event{advance}, 8)) {
		requireSameGame(t, game, s.another().read(game))
		assert.Empty(t, game.Seed(), "hidden while it is active")
		s.time.add(1500 * time.Microsecond)
		update, err := s.UpdateGame(t.Context(), changeOf(game, event))
		require.NoError(t, err)
		game, announced = update.Game, append(announced, update.Events...)
	}
	cold := s.another().read(game)
	requireSameGame(t, game, cold)
	assert.Equal(t, announced, cold.EventsAfter(0, math.MaxInt).Events)
	assert.Equal(t, thrower, announced[1].Event, "names are stored in their canonical spelling")
	assert.Equal(t, []any{domain.Won, 10_020, 10, true}, []any{cold.Status, cold.Score, cold.Version, cold.Ranked})
	assert.Len(t, cold.Seed(), 32)
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(cold.Seed()))), promised)
	assert.EqualValues(t, 9, s.Stats().Moves)
}

func TestARefusedChangeKeepsNothing(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(ranked(s.signUp("ada")))

	requireCode(t, domain.CodeNoAnt, s.try(game, thrower, advance, domain.Event{Type: domain.AntRemoved, Place: "0_5"}))
	change := changeOf(game, advance)
	change.PlayerID = s.signUp("bob")
	_, err := s.UpdateGame(t.Context(), change)
	requireCode(t, CodeForbidden, err)
	change.GameID = uuid.New()
	_, err = s.UpdateGame(t.Context(), change)
	requireCode(t, CodeNotFound, err)

	requireSameGame(t, game, s.read(game))
	assert.Equal(t, 1, s.count(`select count(*) from events`))
}

func TestCreatingRefusesBadInput(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	for _, c := range []struct {
		code  domain.Code
		spoil func(*NewGame)
	}{
		{domain.CodeInvalid, func(g *NewGame) { g.Seed = "a\x00b" }},
		{domain.CodeInvalid, func(g *NewGame) { g.Seed = strings.Repeat("x", 129) }},
		{domain.CodeInvalid, func(g *NewGame) { g.TurnSeconds = MaxTurnSeconds + 1 }},
		{domain.CodeInvalid, func(g *NewGame) { g.Events = []domain.Event{advance} }},
		{domain.CodeGameOver, func(g *NewGame) { g.Seed, g.Events = "1", []domain.Event{resign, advance} }},
		{CodeUnauthenticated, func(g *NewGame) { g.PlayerID = uuid.New() }},
	} {
		request := ranked(ada)
		c.spoil(&request)
		_, err := s.CreateGame(t.Context(), request)
		requireCode(t, c.code, err)
	}
	assert.Zero(t, s.count(`select (select count(*) from games) + (select count(*) from events)`))
}

func TestPastPositionsAndForks(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	created := s.create(ranked(s.signUp("ada")))
	placed := s.play(created, thrower)
	turnOne := s.play(created, advance)
	_, _, err := turnOne.Log(1)
	requireCode(t, CodeSeedHidden, err)
	game := s.another().read(s.play(created, resign))

	for _, want := range []*Game{created, placed, turnOne} {
		past, err := game.AtVersion(want.Version)
		require.NoError(t, err)
		requireSameGame(t, want, past)
		assert.Empty(t, past.Seed())
	}
	past, err := game.AtTurn(1)
	require.NoError(t, err)
	requireSameGame(t, turnOne, past)
	_, err = game.AtTurn(2)
	requireCode(t, CodeNotFound, err)
	_, err = game.AtVersion(5)
	requireCode(t, CodeNotFound, err)

	page := game.EventsAfter(1, 2)
	assert.True(t, page.More)
	assert.Equal(t, game.EventsAfter(0, 4).Events[1:3], page.Events)
	requireSameGame(t, turnOne, page.Game)

	request := ranked(s.signUp("bob"))
	request.Seed, request.Events, err = game.Log(3)
	require.NoError(t, err)
	fork := s.another().read(s.create(request))
	assert.Equal(t, turnOne.Position(), fork.Position())
	assert.False(t, fork.Ranked)
}

func TestAnUpdateIsCutShortAtTheLimitOfOutcomes(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	swarm, err := domain.NewScenario(domain.Definition{
		Tunnels: []string{strings.Repeat(".", 32)}, Waves: []domain.Wave{{Turn: 0, Count: 1000, Armor: 1}}, MaxTurns: 100,
	})
	require.NoError(t, err)
	game := s.create(NewGame{PlayerID: s.signUp("ada"), Scenario: swarm})
	follower := s.follow(game)

	update, err := s.UpdateGame(t.Context(), changeOf(game, slices.Repeat([]domain.Event{advance}, 25)...))
	require.NoError(t, err)
	assert.True(t, update.More)
	assert.Len(t, update.Events, MaxOutcomes/1000)
	assert.Equal(t, 26, s.another().read(game).Version, "every event is kept")
	assert.Equal(t, versionsFrom(2, 26), receive(t, follower, 25))
}

func TestTheDatabaseRefusesToUpdateAnEvent(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.create(ranked(s.signUp("ada")))
	_, err := s.pool.Exec(t.Context(), `update events set type = 'game_resigned'`)
	require.ErrorContains(t, err, "rows of events never change")
}

func TestAPanicInAChangeFreesItsGame(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(ranked(s.signUp("ada")))
	s.another().play(game, thrower) // so that the change is redone under the row's lock
	change, calls := changeOf(game), 0
	change.Play = func(*Draft) error {
		if calls++; calls == 1 {
			return domain.Errorf(domain.CodeWrongTurn, "refused on the stale version")
		}
		panic("a bug")
	}
	assert.Panics(t, func() { _, _ = s.UpdateGame(t.Context(), change) })
	assert.Equal(t, 3, s.play(game, advance).Version)
}
