package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

// allowDamage lets a test update events.
func (s *server) allowDamage() {
	s.tb.Helper()
	s.exec(`alter table events disable trigger events_never_change`)
}

func TestDamageIsAnErrorForThatGameOnly(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.allowDamage()
	ada := s.signUp("ada")
	healthy := s.create(endless(ada))
	edit := func(version, from, to string) string {
		return `update events set data = replace(data::text, '` + from + `', '` + to + `')::json where game_id = $1 and version = ` + version
	}
	var broken []*Game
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
		game := s.create(ranked(ada))
		for _, event := range []domain.Event{thrower, advance, advance} {
			s.play(game, event)
		}
		s.exec(c.sql, game.ID)
		s.games.InvalidateAll()

		_, err := s.Game(t.Context(), game.ID)
		require.ErrorIs(t, err, ErrDamaged, name)
		require.ErrorContains(t, err, c.says, name)
		assert.Empty(t, domain.CodeOf(err), name)
		assert.False(t, IsUnavailable(err), name)
		require.ErrorIs(t, s.try(game, advance), ErrDamaged, name)
		s.play(healthy, advance)
		broken = append(broken, game)
	}

	before := s.dump("games", "events")
	findings := s.repair()
	require.Len(t, findings, len(broken))
	for i, game := range broken {
		assert.Contains(t, findings[i].Problem, game.ID.String())
		assert.False(t, findings[i].Repaired)
	}
	assert.Equal(t, before, s.dump("games", "events"), "a repair must not hide damage")
}

func TestAnUnknownRulesetIsNotDamage(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.allowDamage()
	game := s.create(ranked(s.signUp("ada")))
	s.exec(`update events set data = replace(data::text, 'classic-1', 'classic-9')::json where game_id = $1`, game.ID)
	s.games.InvalidateAll()

	_, err := s.Game(t.Context(), game.ID)
	assert.Equal(t, domain.CodeUnknownRuleset, domain.CodeOf(err))
	require.NotErrorIs(t, err, ErrDamaged)

	before := s.dump("games", "events")
	findings := s.repair()
	require.Len(t, findings, 1)
	assert.Contains(t, findings[0].Problem, game.ID.String()+`: the ruleset "classic-9" needs a later release`)
	assert.Equal(t, before, s.dump("games", "events"))
}

func TestALogAheadOfItsSummaryIsDamageUntilRepaired(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	game := s.create(ranked(s.signUp("ada")))
	s.another().play(game, advance)
	s.exec(`update games set version = 1, state_checksum = $1`, game.checksum)

	require.ErrorIs(t, s.try(game, thrower), ErrDamaged)
	_, err := s.Game(t.Context(), game.ID)
	require.ErrorIs(t, err, ErrDamaged)
	s.repair()
	assert.Equal(t, 3, s.play(game, thrower).Version)
}
