package store

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func keyed(change Change, name string) Change {
	change.Key = keyFor(name, "request")
	return change
}

func TestAKeyRecallsItsFirstSuccess(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, bob := s.signUp("ada"), s.signUp("bob")
	request := endless(ada)
	request.Key = keyFor("create", "request")
	created, err := s.CreateGame(t.Context(), request)
	require.NoError(t, err)
	game := created.Game

	_, err = s.UpdateGame(t.Context(), keyed(changeOf(game, thrower, thrower), "move"))
	requireCode(t, domain.CodePlaceOccupied, err)
	move := keyed(changeOf(game, advance, advance), "move")
	moved, err := s.UpdateGame(t.Context(), move)
	require.NoError(t, err, "a refusal does not use up a key")
	s.play(game, thrower)

	_, err = s.CreateGame(t.Context(), request)
	requireCode(t, CodeKeyReused, err)
	_, err = s.UpdateGame(t.Context(), move)
	requireCode(t, CodeKeyReused, err)
	assert.Equal(t, 4, s.count(`select count(*) from events`))

	for key, first := range map[Key]Update{*request.Key: created, *move.Key: moved} {
		again, found, err := s.another().Recall(t.Context(), ada, key)
		require.NoError(t, err)
		require.True(t, found)
		assert.Equal(t, first.Events, again.Events)
		assert.False(t, again.More)
		requireSameGame(t, first.Game, again.Game)
	}
	_, _, err = s.Recall(t.Context(), ada, *keyFor("move", "another request"))
	requireCode(t, CodeKeyReused, err)
	_, found, err := s.Recall(t.Context(), bob, *move.Key)
	require.NoError(t, err)
	assert.False(t, found, "each player has keys of their own")
}

func TestRacingCopiesOfARequestHappenOnce(t *testing.T) {
	t.Parallel()
	const rounds, copies = 5, 4
	s := newServer(t)
	servers, ada := []*server{s, s.another()}, s.signUp("ada")

	// race sends copies of a request as the API does, and returns their one answer.
	race := func(name string, attempt func(*server, *Key) (Update, error)) *Game {
		key, answers := keyFor(name, "request"), make([]*Game, copies)
		require.NoError(t, errors.Join(atOnce(copies, func(i int) error {
			update, err := attempt(servers[i%2], key)
			if domain.CodeOf(err) != "" {
				update, _, err = servers[i%2].Recall(t.Context(), ada, *key)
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
		game := race("create"+strconv.Itoa(round), func(s *server, key *Key) (Update, error) {
			request := ranked(ada)
			request.Key = key
			return s.CreateGame(t.Context(), request)
		})
		for _, event := range []domain.Event{advance, resign} {
			race(string(event.Type)+strconv.Itoa(round), func(s *server, key *Key) (Update, error) {
				return s.UpdateGame(t.Context(), keyed(changeOf(game, event), key.Name))
			})
		}
	}
	assert.Equal(t, 3*rounds, s.count(`select count(*) from events`))
	s.requireNoDrift()
}

func TestAnEndingWithAUsedKeyEntersNothing(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(ranked(s.signUp("ada")))
	_, err := s.UpdateGame(t.Context(), keyed(changeOf(game, advance), "k"))
	require.NoError(t, err)
	_, err = s.UpdateGame(t.Context(), keyed(changeOf(game, resign), "k"))
	requireCode(t, CodeKeyReused, err)
	assert.Zero(t, s.count(`select games_finished + (select count(*) from entries) from players`))
}

func TestKeysAreSweptOnlyAfterADay(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(endless(s.signUp("ada")))
	_, err := s.UpdateGame(t.Context(), keyed(changeOf(game, advance), "k"))
	require.NoError(t, err)
	s.exec(`insert into idempotency_keys
		select player_id, i::text, request_sha256, game_id, 1, 2, created_at - interval '2 hours'
		from idempotency_keys, generate_series(0, $1::int) i`, sweepChunk)

	s.time.add(24 * time.Hour)
	require.NoError(t, s.sweep(t.Context()))
	assert.Equal(t, []string{"k"}, s.texts(`select key from idempotency_keys`))
	s.time.add(2 * time.Hour)
	require.NoError(t, s.sweep(t.Context()))
	assert.Empty(t, s.texts(`select key from idempotency_keys`))
}
