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

func TestAPersonAndTheirBotShareAPlaceOnARoster(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	_, code := servertest.Organize(t, flags)
	server, err := flags.Dial(t.Context(), remote.Bot, terminal.NewPrinter(io.Discard))
	require.NoError(t, err)
	bot, err := server.Enter(t.Context(), remote.ContestFlags{Contest: "class", Code: code})
	require.NoError(t, err)
	assert.Contains(t, typeLines(t, Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}, ""), "as "+bot.Name)
}

func TestOfTwoSavedEntrantsTheLastUsedPlays(t *testing.T) {
	t.Parallel()
	flags := newServer(t)
	organizer, code := servertest.Organize(t, flags)
	more, err := organizer.AddEntrants(t.Context(), "class", nil, client.RosterRequest{Keys: []string{"s2"}})
	require.NoError(t, err)
	enter := func(name, code string) string {
		flags.Name = name
		return typeLines(t, Command{Flags: flags, ContestFlags: remote.ContestFlags{Contest: "class", Code: code}}, "")
	}
	enter("ada", code)
	enter("grace", *more.Items[0].Code)
	enter("ada", "")
	assert.Contains(t, enter("", ""), "as ada.")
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
