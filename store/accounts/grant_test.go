package accounts_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestAGrantIsSweptAnHourAfterItExpires(t *testing.T) {
	t.Parallel()
	s := storetest.NewServer(t)
	grant := accounts.Grant{Binding: accounts.Binding{App: "terminal"}, Scopes: accounts.ScopePlay}
	code, _, err := s.Accounts.BeginDeviceGrant(t.Context(), grant)
	require.NoError(t, err)
	for _, want := range []error{accounts.ErrGrantExpired, accounts.ErrGrantInvalid} {
		s.Time.Add(time.Hour)
		require.NoError(t, s.Accounts.Sweep(t.Context()))
		_, err = s.Accounts.Redeem(t.Context(), code, grant.Binding, "")
		require.ErrorIs(t, err, want)
	}
}
