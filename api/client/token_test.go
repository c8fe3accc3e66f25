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
	routes.Handle("/far/", http.RedirectHandler(strings.Replace(elsewhere.URL, "127.0.0.1", "localhost", 1), http.StatusTemporaryRedirect))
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

type transportFunc func(*http.Request) (*http.Response, error)

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestAWriteFollowsARedirectOnlyWithinItsSite(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		from, to string
		follows  bool
	}{
		{"http://ants.test", "https://ants.test", true},
		{"http://ants.test:8080", "https://ants.test:8443", true},
		{"https://ants.test", "https://WWW.ants.test", true},
		{"https://ants.test", "http://ants.test", false},
		{"https://www.ants.test", "https://ants.test", false},
		{"https://ants.test", "https://giants.test", false},
		{"https://ants.test", "https://[::1%25.ants.test]", false},
	} {
		var sentOn []string
		network := transportFunc(func(r *http.Request) (*http.Response, error) {
			answer := httptest.NewRecorder()
			if r.Response == nil {
				http.Redirect(answer, r, c.to+r.URL.Path, http.StatusPermanentRedirect)
			} else {
				sentOn = append(sentOn, r.Header.Get("Authorization"))
				_, _ = answer.WriteString("{}")
			}
			return answer.Result(), nil
		})
		api, err := client.New(c.from, client.WithToken("secret"), client.WithHTTPClient(&http.Client{Transport: network}))
		require.NoError(t, err)

		_, err = api.CreateGame(t.Context(), nil, client.GameRequest{})
		if c.follows {
			require.NoError(t, err, c)
			assert.Equal(t, []string{"Bearer secret"}, sentOn, c)
		} else {
			require.ErrorContains(t, err, "POST was not made", c)
			assert.Empty(t, sentOn, c)
		}
	}
}
