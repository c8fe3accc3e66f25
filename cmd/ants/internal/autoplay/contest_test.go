package autoplay

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
)

func TestTheBotResumesAContestWhereItStopped(t *testing.T) {
	t.Parallel()
	handler := servertest.Handler(t)
	var joins, secondRoundsMoves, starts atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch path := r.URL.Path; {
		case strings.HasSuffix(path, "/join") && joins.Add(1) == 1, strings.HasSuffix(path, "/games") && starts.Add(1) == 1:
			handler.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler) // done, but the answer is lost
		case strings.HasSuffix(path, "/turns") && starts.Load() == 3 && secondRoundsMoves.Add(1) == 3:
			w.WriteHeader(http.StatusTeapot) // which the bot gives up at
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	flags.Name = "robo"
	organizer, code := servertest.Organize(t, flags)
	enter := func(contest remote.ContestFlags) (string, string, error) {
		contest.Contest = "class"
		return run(t.Context(), Command{Flags: flags, ContestFlags: contest}, "")
	}

	_, _, err := enter(remote.ContestFlags{})
	require.ErrorContains(t, err, "--code")
	_, progress, err := enter(remote.ContestFlags{Code: strings.ToLower(code)})
	require.ErrorContains(t, err, "round 2")
	assert.Contains(t, progress, "Round 1 of 2: won")

	out, progress, err := enter(remote.ContestFlags{})
	require.NoError(t, err)
	assert.Contains(t, progress, "Resuming round 2 at turn 2")
	assert.NotContains(t, progress, "Round 1")
	assert.Contains(t, out, "Attempt 1 of 2: 2 of 2 rounds finished, 2 won")
	assert.Contains(t, out, "robo has rank 1 in class")
	assert.Contains(t, out, "--attempt 2")

	again, progress, err := enter(remote.ContestFlags{Code: code})
	require.NoError(t, err)
	assert.Equal(t, out, again)
	assert.NotContains(t, progress, "Round", "an attempt was spent unasked")

	out, _, err = enter(remote.ContestFlags{Attempt: new(2)})
	require.NoError(t, err)
	assert.Contains(t, out, "Attempt 2 of 2: 2 of 2 rounds finished")
	assert.NotContains(t, out, "--attempt")

	entrants, err := organizer.ListEntrants(t.Context(), "class", nil)
	require.NoError(t, err)
	_, err = organizer.UpdateEntrant(t.Context(), "class", entrants.Items[0].ID, nil, client.EntrantPatch{VoidedAttempts: []int{1, 2}, ExtraAttempts: new(1)})
	require.NoError(t, err)
	_, _, err = enter(remote.ContestFlags{})
	require.ErrorContains(t, err, "--attempt 3")
	out, _, err = enter(remote.ContestFlags{Attempt: new(3)})
	require.NoError(t, err)
	assert.Contains(t, out, "Attempt 3 of 3")

	_, err = organizer.UpdateContest(t.Context(), "class", nil, client.ContestPatch{ClosesAt: new(time.Now().Add(-time.Minute))})
	require.NoError(t, err)
	_, _, err = enter(remote.ContestFlags{})
	require.ErrorContains(t, err, "deadline")
	require.ErrorContains(t, err, "\nrobo has rank 1 in class")
}

func TestAContestExcludesOtherChoices(t *testing.T) {
	t.Parallel()
	contest := remote.ContestFlags{Contest: "class"}
	require.NoError(t, (&Command{ContestFlags: contest}).Validate())
	for _, command := range []Command{
		{ContestFlags: contest, Games: new(3)}, {ContestFlags: contest, Scenario: "full"}, {ContestFlags: contest, Offline: new("full")},
		{ContestFlags: remote.ContestFlags{Code: "ABCD"}}, {ContestFlags: remote.ContestFlags{Attempt: new(2)}},
	} {
		assert.ErrorContains(t, command.Validate(), "--contest")
	}
}
