package store

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyIdleUnrankedGamesAreErased(t *testing.T) {
	t.Parallel()
	const keep = 48 * time.Hour
	s := newServer(t)
	s.time.set(time.Now()) // ids hold the real time
	ada := s.signUp("ada")
	idle, resigned, revisited := s.create(endless(ada)), s.play(s.create(endless(ada)), resign), s.create(endless(ada))
	s.organize(2, 1)
	bob := s.enter("bob")
	kept := []*Game{revisited, s.create(ranked(ada)), s.mustFinish(ada, win), s.play(s.nextRound(bob, 1), resign), s.nextRound(bob, 1)}
	s.exec(`insert into games select (jsonb_populate_record(g, jsonb_build_object('id', `+numbered("i")+`))).*
		from games g, generate_series(1, $2::int) i where id = $1`, idle.ID, 2*eraseChunk)
	s.time.add(2 * time.Hour)
	s.play(revisited, advance)
	s.time.add(keep - time.Hour)

	before := s.count(`select count(*) from games`)
	require.NoError(t, s.sweep(t.Context()))
	require.Equal(t, before, s.count(`select count(*) from games`), "they are kept by default")

	config := Config{DatabaseURL: s.url, KeepUnranked: keep}
	erasers, follower := []*server{s.anotherWith(config), s.anotherWith(config)}, s.follow(idle)
	require.NoError(t, errors.Join(atOnce(2, func(i int) error { return erasers[i].sweep(t.Context()) })...))
	assert.Equal(t, len(kept), s.count(`select count(*) from games`))
	for _, game := range kept {
		_, err := s.GameFor(t.Context(), game.ID, game.PlayerID)
		require.NoError(t, err)
	}
	requireCode(t, CodeNotFound, s.try(idle, advance))
	requireCode(t, CodeNotFound, s.try(resigned, advance))
	_, err := next(t, follower)
	requireCode(t, CodeNotFound, err)
	s.requireNoDrift()

	_, err = Open(Config{DatabaseURL: s.url, KeepUnranked: MinKeepUnranked - time.Second})
	require.ErrorContains(t, err, "KeepUnranked")
}

func TestDeletingAGameRacesWithItsMoves(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	ada, other := s.signUp("ada"), s.another()
	for range 8 {
		game := other.create(endless(ada))
		require.NoError(t, errors.Join(atOnce(4, func(i int) error {
			if i == 2 {
				return s.DeleteGame(t.Context(), game.ID, ada, nil)
			}
			return unlessDeleted(other.try(game, advance))
		})...))
	}
	assert.Zero(t, s.count(`select (select count(*) from games) + (select count(*) from events)`))
}

func TestAForkKeepsItsParentsIDThroughARebuild(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	request := endless(s.signUp("ada"))
	request.ForkedFrom = s.create(request).ID
	fork := s.create(request)
	s.requireNoDrift()
	s.exec(`delete from games`)
	_, err := s.Audit(t.Context(), Audit{Repair: true})
	require.NoError(t, err)
	listed, err := s.Games(t.Context(), GameQuery{Limit: 1})
	require.NoError(t, err)
	assert.Equal(t, []Summary{fork.Summary}, listed.Items)
}
