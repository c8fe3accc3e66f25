package accounts_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/internal/lists"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestTokensAreListedButTheirSecretsAreNotKept(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	player, tokens := s.WithTwoTokens()
	stranger, _ := s.WithTwoTokens()

	query := accounts.TokenQuery{PlayerID: player.ID, Limit: 1}
	for i, token := range tokens {
		assert.True(t, s.Accepts(token))
		assert.Zero(t, s.Count(`select count(*) from tokens t where strpos(t::text || encode(token_sha256, 'escape'), $1) > 0`, token.Secret))
		page, err := s.Accounts.ListTokens(t.Context(), query)
		require.NoError(t, err)
		require.Len(t, page.Items, 1)
		assert.Equal(t, []any{token.ID, token.Label, "", i == 0}, []any{page.Items[0].ID, page.Items[0].Label, page.Items[0].Secret, page.More})
		query.After = token.ID
	}
	storetest.RequireCode(t, codes.NotFound, s.Accounts.RevokeToken(t.Context(), stranger.ID, tokens[0].ID, ""))
	_, err := s.Accounts.CreateToken(t.Context(), player.ID, "a\nb", accounts.FullPowers)
	storetest.RequireCode(t, domain.CodeInvalid, err)
}

func TestARevokedTokenStopsOnEveryServerWithinThreeSeconds(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	other := s.Another()
	player, tokens := s.WithTwoTokens()
	require.True(t, s.Accepts(tokens[0]) && other.Accepts(tokens[0]))

	require.NoError(t, s.Accounts.RevokeToken(t.Context(), player.ID, tokens[0].ID, ""))
	assert.False(t, s.Accepts(tokens[0]))
	for range 3 {
		other.Accepts(tokens[0]) // use must not prolong it
		s.Time.Add(time.Second)
	}
	assert.False(t, other.Accepts(tokens[0]))
	assert.True(t, other.Accepts(tokens[1]))
}

func TestTheLastTokenSurvivesARace(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	player, tokens := s.WithTwoTokens()
	release := s.Hold(`select from tokens for update`)
	var errs []error
	wait := storetest.InBackground(func() error {
		errs = storetest.AtOnce(2, func(i int) error { return s.Accounts.RevokeToken(t.Context(), player.ID, tokens[i].ID, "") })
		return nil
	})
	s.AwaitBlocked(2)
	release()
	require.NoError(t, wait())
	assert.ElementsMatch(t, []domain.Code{"", codes.LastToken}, lists.Map(errs, domain.CodeOf))
	assert.NotEqual(t, s.Accepts(tokens[0]), s.Accepts(tokens[1]))
}
