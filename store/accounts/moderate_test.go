package accounts_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
	"github.com/antsvsbees/ants/store/accounts"
	"github.com/antsvsbees/ants/store/codes"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestNobodyCanTakeARetiredName(t *testing.T) {
	t.Parallel()
	s, ctx := storetest.NewServer(t), t.Context()
	rude, bob := s.SignUp("Rude"), s.SignUp("bob")
	for name, code := range map[string]domain.Code{"RUDE": domain.CodeInvalid, "a b": domain.CodeInvalid, "bob": codes.NameTaken} {
		_, _, err := s.Accounts.RetireName(ctx, rude, &name)
		storetest.RequireCode(t, code, err)
	}
	before, after, err := s.Accounts.RetireName(ctx, rude, nil)
	require.NoError(t, err)
	assert.Regexp(t, "^Rude guest-", before.Name+" "+after.Name)

	_, err = s.Accounts.Rename(ctx, rude, "rude")
	storetest.RequireCode(t, codes.NameTaken, err)
	require.NoError(t, s.DeletePlayer(ctx, rude))
	_, err = s.Accounts.SignUp(ctx, accounts.SignUp{Name: new("ｒｕｄｅ")})
	storetest.RequireCode(t, codes.NameTaken, err)

	_, after, err = s.Accounts.RetireName(ctx, bob, new("Rude"))
	require.NoError(t, err)
	assert.Equal(t, "Rude", after.Name, "an operator can give it out again")
}

func TestANameIsRetiredEvenForThoseWhoWereWaitingForIt(t *testing.T) {
	t.Parallel()
	s, ctx := storetest.NewServer(t), t.Context()
	rude := s.SignUp("rude")
	release := s.Hold(`insert into retired_names values ('rude')`) // stops the operator once they hold the player
	retired := storetest.InBackground(func() error { _, _, err := s.Accounts.RetireName(ctx, rude, nil); return err })
	s.AwaitBlocked(1)
	changedBack := storetest.InBackground(func() error { _, err := s.Accounts.Rename(ctx, rude, "rude"); return err })
	s.AwaitBlocked(2)
	release()
	require.NoError(t, retired())
	storetest.RequireCode(t, codes.NameTaken, changedBack())
}
