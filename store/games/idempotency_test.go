package games_test

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/internal/background"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAKeyRecallsItsFirstSuccess(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	ada, bob := s.SignUp("ada"), s.SignUp("bob")
	request := storetest.Endless(ada)
	request.Key = storetest.KeyFor("create", "request")
	created, err := s.Games.Create(t.Context(), request)
	require.NoError(t, err)
	game := created.Game

	_, err = s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Thrower, storetest.Thrower), "move"))
	storetest.RequireCode(t, domain.CodePlaceOccupied, err)
	move := storetest.Keyed(storetest.ChangeOf(game, storetest.Advance, storetest.Advance), "move")
	moved, err := s.Games.Update(t.Context(), move)
	require.NoError(t, err, "a refusal does not use up a key")
	s.Play(game, storetest.Thrower)

	_, err = s.Games.Create(t.Context(), request)
	storetest.RequireCode(t, codes.KeyReused, err)
	_, err = s.Games.Update(t.Context(), move)
	storetest.RequireCode(t, codes.KeyReused, err)
	assert.Equal(t, 4, s.Count(`select count(*) from events`))

	for key, first := range map[games.IdempotencyKey]games.Update{*request.Key: created, *move.Key: moved} {
		again, found, err := s.Another().Games.LookupIdempotencyKey(t.Context(), ada, key)
		require.NoError(t, err)
		require.True(t, found)
		assert.Equal(t, first.Events, again.Events)
		assert.False(t, again.More)
		s.RequireSameGame(first.Game, again.Game)
	}
	_, _, err = s.Games.LookupIdempotencyKey(t.Context(), ada, *storetest.KeyFor("move", "another request"))
	storetest.RequireCode(t, codes.KeyReused, err)
	_, found, err := s.Games.LookupIdempotencyKey(t.Context(), bob, *move.Key)
	require.NoError(t, err)
	assert.False(t, found, "each player has keys of their own")
}

func TestRacingCopiesOfARequestHappenOnce(t *testing.T) {
	t.Parallel()
	const rounds, copies = 5, 4
	s := storetest.NewServer(t)
	servers, ada := []*storetest.Server{s, s.Another()}, s.SignUp("ada")

	// race sends copies of a request as the API does, and returns their one answer.
	race := func(name string, attempt func(*storetest.Server, *games.IdempotencyKey) (games.Update, error)) *games.Game {
		key, answers := storetest.KeyFor(name, "request"), make([]*games.Game, copies)
		require.NoError(t, errors.Join(storetest.AtOnce(copies, func(i int) error {
			update, err := attempt(servers[i%2], key)
			if domain.CodeOf(err) != "" {
				update, _, err = servers[i%2].Games.LookupIdempotencyKey(t.Context(), ada, *key)
			}
			answers[i] = update.Game
			return err
		})...))
		for _, answer := range answers {
			require.NotNil(t, answer)
			require.Equal(t, answers[0].Summary, answer.Summary)
		}
		return answers[0]
	}
	for round := range rounds {
		game := race("create"+strconv.Itoa(round), func(s *storetest.Server, key *games.IdempotencyKey) (games.Update, error) {
			request := storetest.Ranked(ada)
			request.Key = key
			return s.Games.Create(t.Context(), request)
		})
		for _, event := range []domain.Event{storetest.Advance, storetest.Resign} {
			race(string(event.Type)+strconv.Itoa(round), func(s *storetest.Server, key *games.IdempotencyKey) (games.Update, error) {
				return s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, event), key.Name))
			})
		}
	}
	assert.Equal(t, 3*rounds, s.Count(`select count(*) from events`))
	s.RequireNoDrift()
}

func TestAnEndingWithAUsedKeyEntersNothing(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Ranked(s.SignUp("ada")))
	_, err := s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Advance), "k"))
	require.NoError(t, err)
	_, err = s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Resign), "k"))
	storetest.RequireCode(t, codes.KeyReused, err)
	assert.Zero(t, s.Count(`select games_finished + (select count(*) from entries) from players`))
}

func TestKeysAreSweptOnlyAfterADay(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Endless(s.SignUp("ada")))
	_, err := s.Games.Update(t.Context(), storetest.Keyed(storetest.ChangeOf(game, storetest.Advance), "k"))
	require.NoError(t, err)
	s.Exec(`insert into idempotency_keys
		select player_id, i::text, request_sha256, game_id, 1, 2, created_at - interval '2 hours'
		from idempotency_keys, generate_series(0, $1::int) i`, background.SweepChunk)

	s.Time.Add(24 * time.Hour)
	require.NoError(t, s.Games.Sweep(t.Context()))
	assert.Equal(t, []string{"k"}, s.Texts(`select key from idempotency_keys`))
	s.Time.Add(2 * time.Hour)
	require.NoError(t, s.Games.Sweep(t.Context()))
	assert.Empty(t, s.Texts(`select key from idempotency_keys`))
}
