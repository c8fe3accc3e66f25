//go:build crash && linux

package crashtest

import (
	"net/http"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/store/pgtest"
	"github.com/antsvsbees/ants/store/storetest"
)

func TestKillingAServerStopsItsPrivatePostgresAndLosesNothing(t *testing.T) {
	t.Parallel()
	dir := pgtest.Dir(t)
	s := startServer(t, "--data-dir", dir)
	ada := s.signUp(t, "ada")
	game := "/v1/games/" + ada.post(t, "/v1/games", "").ID
	ada.post(t, game+"/ants", `{"ant_type": "thrower", "place": "tunnel_0_0"}`)
	postmaster := postmasterIn(t, dir)
	pids := append(childrenOf(t, postmaster), postmaster, statOf(postmaster).parent)

	s.kill()
	storetest.Eventually(t, "nothing is left running", func() bool { return !slices.ContainsFunc(pids, alive) })

	s = startServer(t, "--data-dir", dir)
	assert.Equal(t, 3, caller{s.url, ada.token}.post(t, game+"/turns", "").Version)
	s.kill()

	s = startServer(t, "--data-dir", dir) // while the last Postgres is still stopping
	assert.Equal(t, 3, caller{s.url, ada.token}.get(t, game).Version)
	assert.Equal(t, 10020, caller{s.url, ada.token}.post(t, game+"/turns", `{"count": 20}`).Score)
	require.NoError(t, s.cmd.Process.Signal(syscall.SIGTERM))
	<-s.exited
	assert.True(t, s.cmd.ProcessState.Success(), s.log())
}

func TestAServerOutlastsPostgres(t *testing.T) {
	t.Parallel()
	for name, begin := range map[string]func(ownPostgres, *testing.T) func(){"dead": ownPostgres.crash, "frozen": ownPostgres.freeze} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			postgres := startOwnPostgres(t)
			s := startServer(t, "--database-url", postgres.url)
			ada := s.signUp(t, "ada")
			game := "/v1/games/" + ada.post(t, "/v1/games", "").ID
			nextUpdate := ada.follow(t, game)
			nextUpdate()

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
					refusal, err := ada.try(r.method, r.path, "", keyHeader, "key")
					if assert.NoError(t, err) {
						assert.Equal(t, http.StatusServiceUnavailable, refusal.status, refusal.text)
						assert.Equal(t, "unavailable", refusal.Code)
						assert.NotEmpty(t, refusal.header.Get("Retry-After"))
						t.Logf("%s %s was refused after %v", r.method, r.path, time.Since(start))
					}
				})
			}
			ada.get(t, "/healthz")
			ada.get(t, "/v1/health")
			requests.Wait()

			end()
			var retry reply
			storetest.Eventually(t, "the server has recovered", func() bool {
				retry = ada.send(t, http.MethodPost, game+"/turns", "", keyHeader, "key")
				return retry.status != http.StatusServiceUnavailable
			})
			assert.Equal(t, 2, retry.succeeded(t).Version)
			assert.Equal(t, 2, nextUpdate().Version, "the stream stayed open")
			storetest.Eventually(t, "the server is ready", func() bool { return ada.send(t, http.MethodGet, "/readyz", "").status == http.StatusOK })
		})
	}
}
