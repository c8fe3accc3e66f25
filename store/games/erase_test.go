package games_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/audit"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestOnlyIdleUnrankedGamesAreErased(t *testing.T) {
	t.Parallel()
	const keep = 48 * time.Hour
	s := storetest.NewServer(t)
	s.Time.Set(time.Now()) // ids hold the real time
	ada := s.SignUp("ada")
	idle, resigned, revisited := s.Create(storetest.Endless(ada)), s.Play(s.Create(storetest.Endless(ada)), storetest.Resign), s.Create(storetest.Endless(ada))
	s.Organize(2, 1)
	bob := s.Enter("bob")
	kept := []*games.Game{revisited, s.Create(storetest.Ranked(ada)), s.MustFinish(ada, storetest.Win), s.Play(s.NextRound(bob, 1), storetest.Resign), s.NextRound(bob, 1)}
	s.Exec(`insert into games (`+games.Columns+`) select `+games.Columns+` from (
		select (jsonb_populate_record(g, jsonb_build_object('id', `+storetest.Numbered("i")+`))).*
		from games g, generate_series(1, $2::int) i where id = $1) copies`, idle.ID, 2*games.EraseChunk)
	s.Time.Add(2 * time.Hour)
	s.Play(revisited, storetest.Advance)
	s.Time.Add(keep - time.Hour)

	before := s.Count(`select count(*) from games`)
	require.NoError(t, s.Games.Sweep(t.Context()))
	require.Equal(t, before, s.Count(`select count(*) from games`), "they are kept by default")

	config := store.Config{DatabaseURL: s.URL, KeepUnranked: keep}
	erasers, follower := []*storetest.Server{s.AnotherWith(config), s.AnotherWith(config)}, s.Follow(idle)
	require.NoError(t, errors.Join(storetest.AtOnce(2, func(i int) error { return erasers[i].Games.Sweep(t.Context()) })...))
	assert.Equal(t, len(kept), s.Count(`select count(*) from games`))
	for _, game := range kept {
		_, err := s.Games.Get(t.Context(), game.ID, game.PlayerID)
		require.NoError(t, err)
	}
	storetest.RequireCode(t, codes.NotFound, s.Try(idle, storetest.Advance))
	storetest.RequireCode(t, codes.NotFound, s.Try(resigned, storetest.Advance))
	_, err := storetest.Next(t, follower)
	storetest.RequireCode(t, codes.NotFound, err)
	s.RequireNoDrift()

	_, err = store.Open(store.Config{DatabaseURL: s.URL, KeepUnranked: games.MinKeepUnranked - time.Second})
	require.ErrorContains(t, err, "KeepUnranked")
}

func TestDeletingAGameRacesWithItsMoves(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, other := s.SignUp("ada"), s.Another()
	for range 8 {
		game := other.Create(storetest.Endless(ada))
		require.NoError(t, errors.Join(storetest.AtOnce(4, func(i int) error {
			if i == 2 {
				return s.Games.Delete(t.Context(), game.ID, ada, nil)
			}
			return storetest.UnlessDeleted(other.Try(game, storetest.Advance))
		})...))
	}
	assert.Zero(t, s.Count(`select (select count(*) from games) + (select count(*) from events)`))
}

func TestAForkKeepsItsParentsIDThroughARebuild(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	request := storetest.Endless(s.SignUp("ada"))
	request.ForkedFrom = s.Create(request).ID
	fork := s.Create(request)
	s.RequireNoDrift()
	s.Exec(`delete from games`)
	_, err := audit.Run(t.Context(), s.DB, audit.Options{Repair: true})
	require.NoError(t, err)
	listed, err := s.Games.List(t.Context(), games.Query{Limit: 1})
	require.NoError(t, err)
	assert.Equal(t, []games.Summary{fork.Summary}, listed.Items)
}
