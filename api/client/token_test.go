package client_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/client"
)

func TestATokenFollowsARedirectOnlyWithinItsServer(t *testing.T) {
	t.Parallel()
	echo := func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.Header.Get("Authorization")+"|"+r.Header.Get("X-Ants-Token"))
	}
	elsewhere := httptest.NewServer(http.HandlerFunc(echo))
	defer elsewhere.Close()
	routes := http.NewServeMux()
	routes.HandleFunc("/echo", echo)
	routes.Handle("/near/", http.RedirectHandler("/echo", http.StatusTemporaryRedirect))
	routes.Handle("/far/", http.RedirectHandler(elsewhere.URL, http.StatusTemporaryRedirect))
	home := httptest.NewServer(routes)
	defer home.Close()
	withPassword := strings.Replace(home.URL, "//", "//a:b@", 1)

	for server, want := range map[string]string{
		home.URL + "/near":     "Bearer secret|",
		withPassword + "/near": "Basic YTpi|secret",
		home.URL + "/far":      "|",
		withPassword + "/far":  "|",
	} {
		for _, options := range [][]client.ClientOption{nil, {client.WithHTTPClient(home.Client())}} {
			api, err := client.New(server, append(options, client.WithToken("secret"))...)
			require.NoError(t, err)
			response, err := api.Raw.GetMe(t.Context(), nil)
			require.NoError(t, err)
			received, err := io.ReadAll(response.Body)
			require.NoError(t, err)
			response.Body.Close()
			assert.Equal(t, want, string(received), server)
		}
	}
}

func TestASignUpsTokenIsNotSentOnToAnotherServer(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the sign-up was sent on") }))
	defer elsewhere.Close()
	home := httptest.NewServer(http.RedirectHandler(elsewhere.URL+"/v1/players", http.StatusPermanentRedirect))
	defer home.Close()

	api, err := client.New(home.URL)
	require.NoError(t, err)
	_, err = api.SignUp(t.Context(), nil, client.SignUpRequest{Token: new(client.GenerateToken())})
	require.ErrorContains(t, err, "POST was not made")
}
