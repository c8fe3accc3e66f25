package login_test

import (
	"context"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/console"
	"github.com/antsvsbees/ants/cmd/ants/internal/login"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
	"github.com/antsvsbees/ants/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// A screen calls onCode with each user code that is shown on it.
type screen struct {
	strings.Builder
	onCode func(string)
}

func (s *screen) Write(text []byte) (int, error) {
	if code := regexp.MustCompile(`[A-Z]{4}-[A-Z]{4}`).Find(text); code != nil {
		s.onCode(string(code))
	}
	return s.Builder.Write(text)
}

func TestLoggingInMakesTheTerminalTheBrowsersPlayer(t *testing.T) {
	t.Parallel()
	ctx, flags := t.Context(), servertest.Serve(t, servertest.Handler(t))
	_, code := servertest.Organize(t, flags)
	token := client.GenerateToken()
	browser, err := client.New(flags.Server, client.WithToken(token))
	require.NoError(t, err)
	_, err = browser.SignUp(ctx, nil, client.SignUpRequest{Name: new("ada"), Token: &token, Contest: new("class"), Code: &code})
	require.NoError(t, err)

	deny := true
	run := func(command func(context.Context, console.Console) error) (string, error) {
		out := &screen{onCode: func(code string) {
			_, err := browser.AnswerGrant(ctx, nil, client.GrantRequest{UserCode: &code, Deny: &deny})
			assert.NoError(t, err)
		}}
		err := command(ctx, console.Console{Out: out, Err: io.Discard})
		return out.String(), err
	}
	enter := func() (*remote.Entrant, error) {
		return flags.Enter(ctx, remote.Bot, remote.ContestFlags{Contest: "class", Code: code}, terminal.NewPrinter(io.Discard))
	}
	own := login.Flags{Flags: flags}
	logIn, logOut, who := (&login.In{Flags: own}).Run, (&login.Out{Flags: own}).Run, (&login.Who{Flags: own}).Run

	_, err = run(who)
	require.ErrorContains(t, err, "ants login")
	_, err = enter()
	require.ErrorContains(t, err, "ants login")
	server, err := flags.Dial(ctx, remote.Person, terminal.NewPrinter(io.Discard))
	require.NoError(t, err)
	guest, err := server.FindOrSignUp(ctx)
	require.NoError(t, err)

	_, err = run(logIn)
	require.ErrorContains(t, err, "refused")
	deny = false
	shown, err := run(logIn)
	require.NoError(t, err)
	assert.Contains(t, shown, flags.Server+"/#/device")
	shown, err = run(who)
	require.NoError(t, err)
	assert.Regexp(t, "^ada\n.*\nScopes: play, compete, publish\nExpires: ", shown)
	entrant, err := enter()
	require.NoError(t, err)
	assert.Equal(t, "ada", entrant.Name)

	_, err = run(logOut)
	require.NoError(t, err)
	_, err = entrant.GetMe(ctx, nil)
	assert.Equal(t, "unauthenticated", client.CodeOf(err))
	_, err = run(logOut)
	require.ErrorContains(t, err, guest.Name+" is still saved here")
	_, err = guest.GetMe(ctx, nil)
	assert.NoError(t, err, "a guest's only token is never lost")
}
