package store_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/boards"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/storetest"
)

func requireErased(s *storetest.Server, player uuid.UUID) {
	s.TB.Helper()
	for _, table := range []string{"players", "tokens", "scenarios", "events", "games", "idempotency_keys", "entries", "feed_inbox", "feed_items"} {
		require.Zero(s.TB, s.Count(`select count(*) from `+table+` t where strpos(t::text, $1) > 0`, player.String()), table)
	}
	require.Zero(s.TB, s.Count(`select count(*) from events where game_id not in (select id from games)`))
	s.RequireNoDrift()
}

func TestDeletingAPlayerKeepsWhatOthersRelyOn(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	other, bob := s.Another(), s.SignUp("bob")
	ada, tokens := s.WithTwoTokens()
	require.True(t, s.Accepts(tokens[0]))
	s.PublishAs(ada.ID, "pond")
	s.MustFinish(bob, storetest.KillOne)
	request := storetest.Ranked(bob)
	var err error
	request.Seed, request.Events, err = s.MustFinish(ada.ID, storetest.Win).Log(3)
	require.NoError(t, err)
	fork, active := s.Create(request), s.Create(storetest.Endless(ada.ID))
	_, err = s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(active, storetest.Advance), "k"))
	require.NoError(t, err)
	s.Exec(`insert into games (`+games.Columns+`) select `+games.Columns+` from (
		select (jsonb_populate_record(g, jsonb_build_object('id', gen_random_uuid()))).* from games g, generate_series(1, $2::int) where id = $1) copies`, active.ID, 1000) // more than are erased at once
	followers := []*games.Follower{s.Follow(active), other.Follow(active)}

	require.NoError(t, s.DeletePlayer(t.Context(), ada.ID))
	requireErased(s, ada.ID)
	assert.False(t, s.Accepts(tokens[0]))
	storetest.RequireCode(t, codes.NotFound, other.Try(active, storetest.Advance))
	for _, follower := range followers {
		_, err := storetest.Next(t, follower)
		storetest.RequireCode(t, codes.NotFound, err)
	}
	storetest.RequireCode(t, codes.Unauthenticated, s.DeletePlayer(t.Context(), ada.ID))

	s.RequireSameGame(fork, other.Read(fork))
	pond, err := s.Scenarios.Get(t.Context(), "pond")
	require.NoError(t, err)
	assert.Empty(t, pond.Author)
	entry, err := s.Boards.GetEntry(t.Context(), boards.Board{ScenarioID: domain.DefaultScenario}, "bob")
	require.NoError(t, err)
	assert.Equal(t, 1, entry.Rank)
}

func TestAnInterruptedDeletionStandsAndIsFinished(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada := s.SignUp("ada")
	finished, active := s.MustFinish(ada, storetest.Win), s.Create(storetest.Ranked(ada))
	release := s.Hold(storetest.LockGame, active.ID)
	ctx, cancel := context.WithCancel(t.Context())
	wait := storetest.InBackground(func() error { return s.DeletePlayer(ctx, ada) })
	s.AwaitBlocked(1)
	cancel()
	require.NoError(t, wait())
	release()
	require.Equal(t, 2, s.Count(`select count(*) from games`))

	_, err := s.Games.Get(t.Context(), finished.ID, uuid.Nil)
	storetest.RequireCode(t, codes.NotFound, err)
	storetest.RequireCode(t, codes.NotFound, s.Try(active, storetest.Resign))
	_, err = s.Games.Create(t.Context(), storetest.Ranked(ada))
	storetest.RequireCode(t, codes.Unauthenticated, err)
	_, err = s.Accounts.GetPlayer(t.Context(), ada)
	storetest.RequireCode(t, codes.Unauthenticated, err)
	_, err = s.Accounts.CreateToken(t.Context(), ada, "", accounts.FullPowers)
	storetest.RequireCode(t, codes.Unauthenticated, err)
	listed, err := s.Games.List(t.Context(), games.Query{Limit: 10})
	require.NoError(t, err)
	assert.Empty(t, listed.Items)
	assert.Zero(t, s.Count(`select (select count(*) from entries) + (select count(*) from score_counts)`))
	s.SignUp("ada")

	servers := []*storetest.Server{s, s.Another()}
	require.NoError(t, errors.Join(storetest.AtOnce(2, func(i int) error { return servers[i].FinishDeletions(t.Context()) })...))
	requireErased(s, ada)
}

func TestADeletionRacesWithThePlayersEndings(t *testing.T) {
	t.Parallel()
	const listed = 6
	s := storetest.NewServer(t)
	other := s.Another()
	s.MustFinish(s.SignUp("bystander"), storetest.Win)
	for round := range 8 {
		player := s.SignUp(fmt.Sprint("p", round))
		var active []*games.Game
		for range listed {
			active = append(active, other.Create(storetest.Ranked(player)))
		}
		require.NoError(t, errors.Join(storetest.AtOnce(listed+2, func(i int) (err error) {
			switch i {
			case listed:
				_, err = other.Finish(player, storetest.Win)
			case listed + 1:
				return s.DeletePlayer(t.Context(), player)
			default:
				_, err = other.Games.Update(t.Context(), storetest.Keyed(storetest.Ending(active[i], i%storetest.Styles), fmt.Sprint(i)))
			}
			return storetest.UnlessDeleted(err)
		})...))
		requireErased(s, player)
	}
}
