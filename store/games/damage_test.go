package games_test

import (
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/games"
	"github.com/antsvsbees/ants/store/pg"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestDamageIsAnErrorForThatGameOnly(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.AllowDamage()
	ada := s.SignUp("ada")
	healthy := s.Create(storetest.Endless(ada))
	edit := func(version, from, to string) string {
		return `update events set data = replace(data::text, '` + from + `', '` + to + `')::json where game_id = $1 and version = ` + version
	}
	var broken []*games.Game
	for name, c := range map[string]struct{ sql, says string }{
		"bad checksum":       {`update events set checksum = checksum + 1 where game_id = $1 and version = 4`, "does not match its checksum"},
		"no checksum":        {`update events set checksum = null where game_id = $1`, "does not match its checksum"},
		"missing event":      {`delete from events where game_id = $1 and version = 3`, "event 3 is missing"},
		"missing last event": {`delete from events where game_id = $1 and version = 4`, "ends at"},
		"no events":          {`delete from events where game_id = $1`, "no events"},
		"illegal event":      {edit("2", "thrower", "scuba"), "event 2"},
		"other legal event":  {edit("2", "tunnel_0_0", "tunnel_0_1"), "does not match its checksum"},
		"unknown type":       {`update events set type = 'ant_teleported' where game_id = $1 and version = 3`, "ant_teleported"},
		"wrong shape":        {`update events set data = '[]' where game_id = $1 and version = 2`, "event 2"},
		"another ruleset":    {edit("1", "classic-1", "modern-1"), "checksum"},
		"no ruleset":         {edit("1", "classic-1", ""), "no ruleset"},
		"edited definition":  {edit("1", `"food":4`, `"food":5`), "does not match its checksum"},
		"invalid definition": {edit("1", `"max_turns":200`, `"max_turns":-1`), "not valid"},
	} {
		game := s.Create(storetest.Ranked(ada))
		for _, event := range []domain.Event{storetest.Thrower, storetest.Advance, storetest.Advance} {
			s.Play(game, event)
		}
		s.Exec(c.sql, game.ID)
		s.Games.Cache().InvalidateAll()

		_, err := s.Games.Get(t.Context(), game.ID, uuid.Nil)
		require.ErrorIs(t, err, games.ErrDamaged, name)
		require.ErrorContains(t, err, c.says, name)
		assert.Empty(t, domain.CodeOf(err), name)
		assert.False(t, pg.IsUnavailable(err), name)
		require.ErrorIs(t, s.Try(game, storetest.Advance), games.ErrDamaged, name)
		s.Play(healthy, storetest.Advance)
		broken = append(broken, game)
	}

	before := s.Dump("games", "events")
	findings := s.Repair()
	require.Len(t, findings, len(broken))
	for i, game := range broken {
		assert.Contains(t, findings[i].Problem, game.ID.String())
		assert.False(t, findings[i].Repaired)
	}
	assert.Equal(t, before, s.Dump("games", "events"), "a repair must not hide damage")
}

func TestAnUnknownRulesetIsNotDamage(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	s.AllowDamage()
	game := s.Create(storetest.Ranked(s.SignUp("ada")))
	s.Exec(`update events set data = replace(data::text, 'classic-1', 'classic-9')::json where game_id = $1`, game.ID)
	s.Games.Cache().InvalidateAll()

	_, err := s.Games.Get(t.Context(), game.ID, uuid.Nil)
	assert.Equal(t, domain.CodeUnknownRuleset, domain.CodeOf(err))
	require.NotErrorIs(t, err, games.ErrDamaged)

	before := s.Dump("games", "events")
	findings := s.Repair()
	require.Len(t, findings, 1)
	assert.Contains(t, findings[0].Problem, game.ID.String()+`: the ruleset "classic-9" needs a later release`)
	assert.Equal(t, before, s.Dump("games", "events"))
}

func TestALogAheadOfItsSummaryIsDamageUntilRepaired(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	game := s.Create(storetest.Ranked(s.SignUp("ada")))
	s.Another().Play(game, storetest.Advance)
	s.Exec(`update games set version = 1, state_checksum = $1`, int64(game.Engine().Checksum()))

	require.ErrorIs(t, s.Try(game, storetest.Thrower), games.ErrDamaged)
	_, err := s.Games.Get(t.Context(), game.ID, uuid.Nil)
	require.ErrorIs(t, err, games.ErrDamaged)
	s.Repair()
	assert.Equal(t, 3, s.Play(game, storetest.Thrower).Version)
}
