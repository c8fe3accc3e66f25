package client_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api"
	"github.com/antsvsbees/ants/api/client"
)

func TestNoRedirectTurnsAWriteIntoAFalseSuccess(t *testing.T) {
	t.Parallel()
	routes, ctx := http.NewServeMux(), t.Context()
	routes.Handle("/v1/", newHandler(t, api.Config{}))
	routes.HandleFunc("/login", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") })
	routes.Handle("/locked/", http.RedirectHandler("/login", http.StatusTemporaryRedirect))
	followed := map[string]bool{"/locked": false}
	for _, status := range []int{301, 302, 303, 307, 308} {
		prefix := fmt.Sprint("/", status)
		followed[prefix] = status >= http.StatusTemporaryRedirect
		routes.HandleFunc(prefix+"/", func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, strings.TrimPrefix(r.URL.RequestURI(), prefix), status)
		})
	}
	server := serve(t, routes)
	account, err := connect(t, server).SignUp(ctx, nil, client.SignUpRequest{})
	require.NoError(t, err)
	direct := connect(t, server, client.WithToken(account.Token))

	for prefix, follows := range followed {
		for _, doer := range []client.HttpRequestDoer{nil, server.Client(), doerFunc(server.Client().Do)} {
			raw, err := client.NewClient(server.URL+prefix, client.WithToken(account.Token), client.WithHTTPClient(doer))
			require.NoError(t, err)
			ants := client.API{Raw: raw}
			practice, err := direct.CreateGame(ctx, nil, client.GameRequest{Seed: new("1")})
			require.NoError(t, err)
			if prefix != "/locked" {
				read, err := ants.GetGame(ctx, practice.ID, nil)
				require.NoError(t, err, prefix)
				assert.Equal(t, practice.ID, read.ID)
			}

			created, createErr := ants.CreateGame(ctx, nil, client.GameRequest{})
			deleteErr := ants.DeleteGame(ctx, practice.ID, nil)
			_, err = direct.GetGame(ctx, practice.ID, nil)
			assert.Equal(t, follows, client.CodeOf(err) == "not_found", prefix)
			if follows {
				require.NoError(t, createErr, prefix)
				require.NoError(t, deleteErr, prefix)
				assert.NotEmpty(t, created.ID)
			} else {
				require.ErrorContains(t, createErr, "POST was not made", prefix)
				require.ErrorContains(t, deleteErr, "DELETE was not made", prefix)
			}
		}
	}
}
