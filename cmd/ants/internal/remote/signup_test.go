package remote_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/cmd/ants/internal/servertest"
)

// meddlingWithSignUps serves the real API, but lets meddle answer sign-ups while it returns true.
func meddlingWithSignUps(t *testing.T, meddle func(w http.ResponseWriter, r *http.Request, api http.Handler) bool) remote.Flags {
	t.Helper()
	api := servertest.Handler(t)
	return servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/v1/players" || !meddle(w, r, api) {
			api.ServeHTTP(w, r)
		}
	}))
}

func requireOneToken(t *testing.T, flags remote.Flags) {
	t.Helper()
	files := savedFiles(t, flags)
	require.Len(t, files, 1)
	require.Equal(t, ".token", filepath.Ext(files[0]))
}

func TestASignUpWhoseAnswerIsLostKeepsItsName(t *testing.T) {
	t.Parallel()
	var attempts atomic.Int32
	flags := meddlingWithSignUps(t, func(w http.ResponseWriter, r *http.Request, api http.Handler) bool {
		attempt := attempts.Add(1)
		if attempt > 3 {
			return false
		}
		api.ServeHTTP(httptest.NewRecorder(), r)
		if attempt == 1 {
			w.Header().Set("Content-Length", "100") // and the connection closes before the body
		} else {
			http.Error(w, "<html>", map[int32]int{2: 500, 3: 524}[attempt])
		}
		return true
	})
	player, _ := signIn(t, flags, remote.Person, "ada")
	assert.Equal(t, "ada", player.Name)
	requireOneToken(t, flags)
}

func TestAnInterruptedSignUpIsSettledByTheNextCommand(t *testing.T) {
	t.Parallel()
	for _, reachedTheServer := range []bool{true, false} {
		ctx, interrupt := context.WithCancel(t.Context())
		flags := meddlingWithSignUps(t, func(_ http.ResponseWriter, r *http.Request, api http.Handler) bool {
			if ctx.Err() != nil {
				return false
			}
			if reachedTheServer {
				api.ServeHTTP(httptest.NewRecorder(), r)
			}
			interrupt()
			panic(http.ErrAbortHandler)
		})
		flags.Name = "ada"
		server, err := flags.Dial(ctx, remote.Person, quiet)
		require.NoError(t, err)
		_, err = server.FindOrSignUp(ctx)
		require.ErrorIs(t, err, context.Canceled)
		require.NoError(t, os.Chtimes(savedFiles(t, flags)[0], time.Time{}, time.Now().AddDate(0, 0, -2)))

		player, notices := signIn(t, flags, remote.Person, "ada")
		assert.Equal(t, "ada", player.Name)
		assert.NotContains(t, notices, "no longer knows")
		requireOneToken(t, flags)
	}
}

func TestEnteringSignsUpAndJoinsOrDoesNeither(t *testing.T) {
	t.Parallel()
	api := servertest.Handler(t)
	var joins atomic.Int32
	flags := servertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if filepath.Base(r.URL.Path) == "join" {
			joins.Add(1)
		}
		api.ServeHTTP(w, r)
	}))
	_, code := servertest.Organize(t, flags)
	flags.Name = "ada"

	_, err := flags.Enter(t.Context(), remote.Person, remote.ContestFlags{Contest: "class", Code: "AAAA-AAAA-AAAA-AAAA"}, quiet)
	require.ErrorContains(t, err, "no code for the contest")
	assert.Empty(t, savedFiles(t, flags))

	entrant, err := flags.Enter(t.Context(), remote.Person, remote.ContestFlags{Contest: " CLASS ", Code: " " + code}, quiet)
	require.NoError(t, err)
	assert.Equal(t, "ada", *entrant.Contest.Me.Player)
	assert.Zero(t, joins.Load())
	requireOneToken(t, flags)
}
