package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/domain"
)

func TestNobodyCanTakeARetiredName(t *testing.T) {
	t.Parallel()
	s, ctx := newServer(t), t.Context()
	rude, bob := s.signUp("Rude"), s.signUp("bob")
	for name, code := range map[string]domain.Code{"RUDE": domain.CodeInvalid, "a b": domain.CodeInvalid, "bob": CodeNameTaken} {
		_, _, err := s.RetireName(ctx, rude, &name)
		requireCode(t, code, err)
	}
	before, after, err := s.RetireName(ctx, rude, nil)
	require.NoError(t, err)
	assert.Regexp(t, "^Rude guest-", before.Name+" "+after.Name)

	_, err = s.RenamePlayer(ctx, rude, "rude")
	requireCode(t, CodeNameTaken, err)
	require.NoError(t, s.DeletePlayer(ctx, rude))
	_, _, err = s.CreatePlayer(ctx, new("ｒｕｄｅ"))
	requireCode(t, CodeNameTaken, err)

	_, after, err = s.RetireName(ctx, bob, new("Rude"))
	require.NoError(t, err)
	assert.Equal(t, "Rude", after.Name, "an operator can give it out again")
}

func TestANameIsRetiredEvenForThoseWhoWereWaitingForIt(t *testing.T) {
	t.Parallel()
	s, ctx := newServer(t), t.Context()
	rude := s.signUp("rude")
	release := s.hold(`insert into retired_names values ('rude')`) // stops the operator once they hold the player
	retired := inBackground(func() error { _, _, err := s.RetireName(ctx, rude, nil); return err })
	s.awaitBlocked(1)
	changedBack := inBackground(func() error { _, err := s.RenamePlayer(ctx, rude, "rude"); return err })
	s.awaitBlocked(2)
	release()
	require.NoError(t, retired())
	requireCode(t, CodeNameTaken, changedBack())
}
