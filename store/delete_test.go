package store

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func (s *server) requireErased(player uuid.UUID) {
	s.tb.Helper()
	for _, table := range []string{"players", "tokens", "scenarios", "events", "games", "idempotency_keys", "entries"} {
		require.Zero(s.tb, s.count(`select count(*) from `+table+` t where strpos(t::text, $1) > 0`, player.String()), table)
	}
	require.Zero(s.tb, s.count(`select count(*) from events where game_id not in (select id from games)`))
	s.requireNoDrift()
}

func TestDeletingAPlayerKeepsWhatOthersRelyOn(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	other, bob := s.another(), s.signUp("bob")
	ada, tokens := s.withTwoTokens()
	require.True(t, s.accepts(tokens[0]))
	s.publishAs(ada.ID, "pond")
	s.mustFinish(bob, killOne)
	request := ranked(bob)
	var err error
	request.Seed, request.Events, err = s.mustFinish(ada.ID, win).Log(3)
	require.NoError(t, err)
	fork, active := s.create(request), s.create(endless(ada.ID))
	_, err = s.UpdateGame(t.Context(), keyed(changeOf(active, advance), "k"))
	require.NoError(t, err)
	s.exec(`insert into games select (jsonb_populate_record(g, jsonb_build_object('id', gen_random_uuid()))).*
		from games g, generate_series(1, $2::int) where id = $1`, active.ID, eraseChunk)
	followers := []*Follower{s.follow(active), other.follow(active)}

	require.NoError(t, s.DeletePlayer(t.Context(), ada.ID))
	s.requireErased(ada.ID)
	assert.False(t, s.accepts(tokens[0]))
	requireCode(t, CodeNotFound, other.try(active, advance))
	for _, follower := range followers {
		_, err := next(t, follower)
		requireCode(t, CodeNotFound, err)
	}
	requireCode(t, CodeUnauthenticated, s.DeletePlayer(t.Context(), ada.ID))

	requireSameGame(t, fork, other.read(fork))
	pond, err := s.Scenario(t.Context(), "pond")
	require.NoError(t, err)
	assert.Empty(t, pond.Author)
	entry, err := s.Entry(t.Context(), Board{ScenarioID: domain.DefaultScenario}, "bob")
	require.NoError(t, err)
	assert.Equal(t, 1, entry.Rank)
}

func TestAnInterruptedDeletionStandsAndIsFinished(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada := s.signUp("ada")
	finished, active := s.mustFinish(ada, win), s.create(ranked(ada))
	release := s.hold(lockGame, active.ID)
	ctx, cancel := context.WithCancel(t.Context())
	wait := inBackground(func() error { return s.DeletePlayer(ctx, ada) })
	s.awaitBlocked(1)
	cancel()
	require.NoError(t, wait())
	release()
	require.Equal(t, 2, s.count(`select count(*) from games`))

	_, err := s.Game(t.Context(), finished.ID)
	requireCode(t, CodeNotFound, err)
	requireCode(t, CodeNotFound, s.try(active, resign))
	_, err = s.CreateGame(t.Context(), ranked(ada))
	requireCode(t, CodeUnauthenticated, err)
	_, err = s.Player(t.Context(), ada)
	requireCode(t, CodeUnauthenticated, err)
	_, err = s.CreateToken(t.Context(), ada, "")
	requireCode(t, CodeUnauthenticated, err)
	listed, err := s.Games(t.Context(), GameQuery{Limit: 10})
	require.NoError(t, err)
	assert.Empty(t, listed.Items)
	assert.Zero(t, s.count(`select (select count(*) from entries) + (select count(*) from score_counts)`))
	s.signUp("ada")

	servers := []*server{s, s.another()}
	require.NoError(t, errors.Join(atOnce(2, func(i int) error { return servers[i].sweep(t.Context()) })...))
	s.requireErased(ada)
}

// unlessDeleted drops the refusals that a deleted player gets.
func unlessDeleted(err error) error {
	if code := domain.CodeOf(err); code == CodeNotFound || code == CodeUnauthenticated {
		return nil
	}
	return err
}

func TestADeletionRacesWithThePlayersEndings(t *testing.T) {
	t.Parallel()
	const games = 6
	s := newServer(t)
	other := s.another()
	s.mustFinish(s.signUp("bystander"), win)
	for round := range 8 {
		player := s.signUp(fmt.Sprint("p", round))
		var active []*Game
		for range games {
			active = append(active, other.create(ranked(player)))
		}
		require.NoError(t, errors.Join(atOnce(games+2, func(i int) (err error) {
			switch i {
			case games:
				_, err = other.finish(player, win)
			case games + 1:
				return s.DeletePlayer(t.Context(), player)
			default:
				_, err = other.UpdateGame(t.Context(), keyed(ending(active[i], i%styles), fmt.Sprint(i)))
			}
			return unlessDeleted(err)
		})...))
		s.requireErased(player)
	}
}
