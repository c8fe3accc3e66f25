// Package servertest runs the real API for the tests of the terminal commands.
// A package that uses it calls pgtest.Main from its TestMain.
package servertest

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/client"
	"github.com/antsvsbees/ants/cmd/ants/internal/remote"
	"github.com/antsvsbees/ants/store"
	"github.com/antsvsbees/ants/store/pgtest"
)

// Handler returns the API on a database of its own.
func Handler(t *testing.T) http.Handler {
	t.Helper()
	games, err := store.Open(store.Config{DatabaseURL: pgtest.URL(t)})
	require.NoError(t, err)
	t.Cleanup(games.Close)
	server, err := api.New(api.Config{Store: games})
	require.NoError(t, err)
	return server
}

// Serve serves a handler on loopback, and returns flags for it with an empty
// config folder.
func Serve(t *testing.T, handler http.Handler) remote.Flags {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return remote.Flags{Server: server.URL, ConfigDir: t.TempDir()}
}

// Organize creates the contest "class", with two rounds, two attempts and one key. It
// returns the organizer and that key's code.
func Organize(t *testing.T, flags remote.Flags) (organizer *client.API, code string) {
	t.Helper()
	anonymous, err := client.New(flags.Server)
	require.NoError(t, err)
	account, err := anonymous.SignUp(t.Context(), nil, client.SignUpRequest{})
	require.NoError(t, err)
	organizer, err = client.New(flags.Server, client.WithToken(account.Token))
	require.NoError(t, err)
	_, err = organizer.CreateContest(t.Context(), nil, client.ContestRequest{
		ID: "class", Scenario: "default", Rounds: 2, Attempts: new(2), Access: new("roster"), Visibility: new("entrants"), ClosesAt: time.Now().AddDate(0, 0, 7),
	})
	require.NoError(t, err)
	codes, err := organizer.AddEntrants(t.Context(), "class", nil, client.RosterRequest{Keys: []string{"s1"}})
	require.NoError(t, err)
	return organizer, *codes.Items[0].Code
}
