package play

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
	"github.com/antsvsbees/ants/cmd/ants/internal/terminal"
)

func TestPlayingAContest(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	organizer, code := servertest.Organize(t, flags)
	class := Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class"}}
	first := class
	first.Code = code
	assertInOrder(t, typeLines(t, first, "place thrower 0_0\nquit\n"), "Round 1 of 2 in class", "The deadline is", "ants play --contest class --attempt 1 --server")

	games, err := organizer.ListGames(t.Context(), &client.ListGamesParams{Contest: new("class")})
	require.NoError(t, err)
	assert.Contains(t, typeLines(t, Command{Flags: flags, Game: games.Items[0].ID}, "next 2\n"), "The game is saved")

	other := Command{Flags: flags}
	other.Name = "last-used"
	typeLines(t, other, "")
	out := typeLines(t, class, "next 20\nnext\n")
	assertInOrder(t, out, "Round 1 of 2", "You won at turn 8", "1 of 2 rounds finished, 1 won, score 10020", "has rank 1", "For the next round")
	assert.NotContains(t, out, "unranked")
	assertInOrder(t, typeLines(t, class, "resign\n"), "Round 2 of 2", "You lost at turn 0", "2 of 2 rounds finished", "--attempt 2")
	assert.NotContains(t, typeLines(t, class, "next\n"), "Round", "an attempt was spent unasked")
}

func TestPlayingTheDailyChallenge(t *testing.T) {
	t.Parallel()
	daily := Command{Flags: newServer(t), Daily: true}
	assertInOrder(t, typeLines(t, daily, "next 2\nquit\n"), "Your one game in daily.", "The deadline is", "ants play --daily --server")
	assertInOrder(t, typeLines(t, daily, "resign\n"), "You lost at turn 2", "Your streak is 1.", "has rank 1")
	assert.NotContains(t, typeLines(t, daily, "next\n"), "Your one game")
	daily.Water = true
	assert.ErrorContains(t, daily.Validate(), "--daily has its scenario")
}

func TestAPersonAndTheirBotShareAPlaceOnARoster(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	_, code := servertest.Organize(t, flags)
	bot, err := flags.Enter(t.Context(), remote.Bot, remote.ContestFlags{Contest: "class", Code: code}, terminal.NewPrinter(io.Discard))
	require.NoError(t, err)
	assert.Contains(t, typeLines(t, Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}, ""), "as "+bot.Name)
}

func TestNobodyPlaysAClassmatesRounds(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	organizer, adasCode := servertest.Organize(t, flags)
	more, err := organizer.AddEntrants(t.Context(), "class", nil, client.RosterRequest{Keys: []string{"s2"}})
	require.NoError(t, err)
	gracesCode := *more.Items[0].Code
	enter := func(name, code string) (string, error) {
		flags.Name = name
		return run(t.Context(), Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}, strings.NewReader(""))
	}
	_, err = enter("ada", adasCode)
	require.NoError(t, err)
	_, err = enter("", gracesCode)
	require.ErrorContains(t, err, "If you are not ada, give a name of your own with --name")

	flags.Name = "grace"
	_, err = flags.Enter(t.Context(), remote.Bot, remote.ContestFlags{Contest: "class", Code: gracesCode}, terminal.NewPrinter(io.Discard))
	require.NoError(t, err)
	out, err := enter("", "")
	require.ErrorContains(t, err, "ada, grace; say who you are with --name")
	assert.Empty(t, out)
	out, err = enter("GRACE", "")
	require.NoError(t, err)
	assertInOrder(t, out, "as grace.", "--name grace")
}

func TestAScriptStopsAtAMistypedLineOfARound(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	_, code := servertest.Organize(t, flags)
	command := Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}
	for _, mistake := range []string{"place throwr 0_0", "place thrower 9_9", "plaec thrower 0_0"} {
		out, err := run(t.Context(), command, strings.NewReader(mistake+"\nnext 20\n"))
		require.ErrorContains(t, err, "there is no")
		assertInOrder(t, out, "Turn 0 of", "The game is saved")
	}
	assertInOrder(t, typeLines(t, command, "place thrower 0_0\nplace thrower 0_1\nnext 20\n"), "Not done", "You won at turn 8")
}

func TestAPrivateContestThatIsGradedAndOpenedAgain(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	flags.Name = "ada"
	organizer, code := servertest.Organize(t, flags)
	change := func(patch client.ContestPatch) {
		_, err := organizer.UpdateContest(t.Context(), "class", nil, patch)
		require.NoError(t, err)
	}
	change(client.ContestPatch{Visibility: new("private")})
	command := Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}
	out := typeLines(t, command, "place thrower 0_0\nnext 20\n")
	assert.Contains(t, out, "ada has 10020 in attempt 1 of class.")
	assert.NotContains(t, out, "rank")
	typeLines(t, command, "next 2\n")

	change(client.ContestPatch{ClosesAt: new(time.Now().Add(-time.Minute))})
	_, err := run(t.Context(), command, strings.NewReader("next\n"))
	require.Error(t, err)
	assertInOrder(t, err.Error(), "ada has 10020", "If you are given more time")

	change(client.ContestPatch{ClosesAt: new(time.Now().Add(time.Hour))})
	assertInOrder(t, typeLines(t, command, ""), "Round 2 of 2", "Turn 2 of")

	_, err = organizer.CloseContest(t.Context(), "class", nil)
	require.NoError(t, err)
	_, err = run(t.Context(), command, strings.NewReader(""))
	require.ErrorContains(t, err, "ada has 10020")
	assert.NotContains(t, err.Error(), "more time")
}

// A hookedReader runs a hook before it is first read.
type hookedReader struct {
	io.Reader
	hook func()
}

func (r *hookedReader) Read(p []byte) (int, error) {
	if r.hook != nil {
		r.hook()
		r.hook = nil
	}
	return r.Reader.Read(p)
}

func TestTheDeadlineEndsTheSitting(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	organizer, code := servertest.Organize(t, flags)
	command := Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}
	typeLines(t, command, "next 100\n")
	out, err := run(t.Context(), command, &hookedReader{strings.NewReader("next\nnext\n"), func() {
		_, err := organizer.UpdateContest(t.Context(), "class", nil, client.ContestPatch{ClosesAt: new(time.Now().Add(-time.Minute))})
		assert.NoError(t, err)
	}})
	require.ErrorContains(t, err, "deadline")
	require.ErrorContains(t, err, "has rank 1 in class")
	assert.Equal(t, 1, strings.Count(out, "> next"))
	assert.NotContains(t, out, "To go on")
}
