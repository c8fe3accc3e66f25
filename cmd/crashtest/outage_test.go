//go:build crash && linux

package crashtest

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestKillingAServerStopsItsPrivatePostgresAndLosesNothing(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	s := startServer(t, "--data-dir", dir)
	ada := s.SignUp(t, "ada")
	game := ada.NewGame(t)
	ada.Post(t, game+"/ants", `{"ant_type": "thrower", "place": "tunnel_0_0"}`)
	postmaster := postmasterIn(t, dir)
	pids := append(childrenOf(t, postmaster), postmaster, statOf(postmaster).parent)

	s.Kill(t)
	storetest.Eventually(t, "nothing is left running", func() bool { return !slices.ContainsFunc(pids, alive) })

	s = startServer(t, "--data-dir", dir)
	assert.Equal(t, 3, s.As(ada.Token).Post(t, game+"/turns", "").Version)
	s.Kill(t)

	s = startServer(t, "--data-dir", dir) // while the last Postgres is still stopping
	assert.Equal(t, 3, s.As(ada.Token).Get(t, game).Version)
	assert.Equal(t, 10020, s.As(ada.Token).Post(t, game+"/turns", `{"count": 20}`).Score)
	s.Stop(t).Succeeded(t)
}

func TestAServerOutlastsPostgres(t *testing.T) {
	t.Parallel()
	for name, begin := range map[string]func(ownPostgres, *testing.T) func(){"dead": ownPostgres.crash, "frozen": ownPostgres.freeze} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			postgres := startOwnPostgres(t)
			s := startServer(t, "--database-url", postgres.url)
			ada := s.SignUp(t, "ada")
			game := ada.NewGame(t)
			stream := ada.Watch(t, game)
			stream.Next(t)

			end := begin(postgres, t)
			var requests sync.WaitGroup
			for _, r := range []struct{ method, path string }{
				{http.MethodGet, "/readyz"},
				{http.MethodGet, "/v1/ready"},
				{http.MethodGet, game},
				{http.MethodGet, "/v1/leaderboards/default"},
				{http.MethodPost, "/v1/players"},
				{http.MethodPost, game + "/turns"},
			} {
				requests.Go(func() {
					start := time.Now()
					refusal, err := ada.Try(r.method, r.path, "", keyHeader, "key")
					if assert.NoError(t, err) {
						assert.Equal(t, http.StatusServiceUnavailable, refusal.Status, refusal.Text)
						assert.Equal(t, "unavailable", refusal.Code)
						assert.NotEmpty(t, refusal.Header.Get("Retry-After"))
						t.Logf("%s %s was refused after %v", r.method, r.path, time.Since(start))
					}
				})
			}
			ada.Get(t, "/healthz")
			ada.Get(t, "/v1/health")
			requests.Wait()

			end()
			var retry antstest.Reply
			storetest.Eventually(t, "the server has recovered", func() bool {
				retry = ada.Send(t, http.MethodPost, game+"/turns", "", keyHeader, "key")
				return retry.Status != http.StatusServiceUnavailable
			})
			assert.Equal(t, 2, retry.Succeeded(t).Version)
			assert.Equal(t, 2, stream.Next(t).Version, "the stream stayed open")
			storetest.Eventually(t, "the server is ready", func() bool { return ada.StatusOf(t, "/readyz") == http.StatusOK })
		})
	}
}
