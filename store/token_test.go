package store

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/internal/lists"
)

func (s *server) withTwoTokens() (Player, [2]Token) {
	s.tb.Helper()
	player, first, err := s.CreatePlayer(s.tb.Context(), nil)
	require.NoError(s.tb, err)
	second, err := s.CreateToken(s.tb.Context(), player.ID, "laptop")
	require.NoError(s.tb, err)
	return player, [2]Token{first, second}
}

func (s *server) accepts(token Token) bool {
	s.tb.Helper()
	caller, err := s.Authenticate(s.tb.Context(), token.Secret)
	if err != nil {
		requireCode(s.tb, CodeUnauthenticated, err)
	}
	return caller.TokenID == token.ID
}

func TestTokensAreListedButTheirSecretsAreNotKept(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	player, tokens := s.withTwoTokens()
	stranger, _ := s.withTwoTokens()

	query := TokenQuery{PlayerID: player.ID, Limit: 1}
	for i, token := range tokens {
		assert.True(t, s.accepts(token))
		assert.Zero(t, s.count(`select count(*) from tokens t where strpos(t::text || encode(token_sha256, 'escape'), $1) > 0`, token.Secret))
		page, err := s.Tokens(t.Context(), query)
		require.NoError(t, err)
		require.Len(t, page.Items, 1)
		assert.Equal(t, []any{token.ID, token.Label, "", i == 0}, []any{page.Items[0].ID, page.Items[0].Label, page.Items[0].Secret, page.More})
		query.After = token.ID
	}
	requireCode(t, CodeNotFound, s.RevokeToken(t.Context(), stranger.ID, tokens[0].ID))
	_, err := s.CreateToken(t.Context(), player.ID, "a\nb")
	requireCode(t, domain.CodeInvalid, err)
}

func TestARevokedTokenStopsOnEveryServerWithinThreeSeconds(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	other := s.another()
	player, tokens := s.withTwoTokens()
	require.True(t, s.accepts(tokens[0]) && other.accepts(tokens[0]))

	require.NoError(t, s.RevokeToken(t.Context(), player.ID, tokens[0].ID))
	assert.False(t, s.accepts(tokens[0]))
	for range 3 {
		other.accepts(tokens[0]) // use must not prolong it
		s.time.add(time.Second)
	}
	assert.False(t, other.accepts(tokens[0]))
	assert.True(t, other.accepts(tokens[1]))
}

func TestTheLastTokenSurvivesARace(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	player, tokens := s.withTwoTokens()
	release := s.hold(`select from tokens for update`)
	var errs []error
	wait := inBackground(func() error {
		errs = atOnce(2, func(i int) error { return s.RevokeToken(t.Context(), player.ID, tokens[i].ID) })
		return nil
	})
	s.awaitBlocked(2)
	release()
	require.NoError(t, wait())
	assert.ElementsMatch(t, []domain.Code{"", CodeLastToken}, lists.Map(errs, domain.CodeOf))
	assert.NotEqual(t, s.accepts(tokens[0]), s.accepts(tokens[1]))
}
