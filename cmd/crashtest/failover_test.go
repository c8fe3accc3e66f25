//go:build crash && linux

package crashtest

import (
	"flag"
	"maps"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/storetest"
)

var (
	failovers    = flag.Int("failovers", 3, "how many times TestFailover replaces the primary")
	resumeWithin = flag.Duration("resume-within", clusterPatience, "how soon after a promotion TestFailover wants both servers to write")
	asynchronous = flag.Bool("asynchronous", false, "run TestFailover without synchronous replication, to see it fail")
)

// unreplicated is how long a primary goes on taking writes that it cannot pass on, before it fails.
const unreplicated = 300 * time.Millisecond

// TestFailover is TestChaos on a Patroni cluster, whose primary is by turns killed,
// switched over on purpose, and silenced. The servers are never restarted.
func TestFailover(t *testing.T) {
	t.Parallel()
	cluster := startPatroniCluster(t, !*asynchronous)
	servers := startPair(t, "--database-url="+cluster.url(), "--rate-limit=0", "--log-level=error")
	crowd := newCrowd(t, servers)
	crowd.pause = 100 * time.Millisecond // a starved Patroni loses its lease
	crowd.watchGames()
	finish := crowd.start(t)
	defer finish()

	kinds := []string{"killed", "switched over", "silenced"}
	delays := map[string][]time.Duration{}
	for round := 0; round < *failovers && !t.Failed(); round++ {
		kind := kinds[round%len(kinds)]
		primary, heir := cluster.awaitHealthy(t)
		crowd.awaitAnswers(t, 300)
		if kind == "switched over" {
			stopAsking := cluster.askForSwitchover(primary, heir)
			cluster.awaitSuccessor(t, primary)
			stopAsking()
		} else {
			primary.stallReplication(t)
			time.Sleep(unreplicated)
			if primary.freeze(t); kind == "killed" {
				primary.kill(t)
			}
			cluster.awaitSuccessor(t, primary)
		}
		delay := timeUntilAllWrite(t, servers)
		t.Logf("%d: %s was %s, and both servers wrote %v after the promotion", round+1, primary.name, kind, delay)
		assert.LessOrEqual(t, delay, *resumeWithin)
		delays[kind] = append(delays[kind], delay)
		crowd.awaitAnswers(t, 100)

		if kind != "switched over" {
			primary.kill(t)
			primary.start(t)
		}
	}
	cluster.awaitHealthy(t)
	finish()

	for kind, all := range delays {
		slices.Sort(all)
		t.Logf("%s %d times: median %v, longest %v", kind, len(all), all[len(all)/2], all[len(all)-1])
	}
	crowd.check(t, cluster.url()+"?target_session_attrs=read-write")
	assert.True(t, slices.ContainsFunc(slices.Collect(maps.Values(crowd.games)), func(h *history) bool { return len(h.streamed) > 0 }), "no stream showed anything")
	for _, s := range servers {
		storetest.Eventually(t, "the server is ready", func() bool { return s.Anonymous().StatusOf(t, "/readyz") == http.StatusOK })
	}
}

func timeUntilAllWrite(t *testing.T, servers []*antstest.Server) time.Duration {
	t.Helper()
	began := time.Now()
	var writers sync.WaitGroup
	for _, s := range servers {
		writers.Go(func() {
			assert.Eventually(t, func() bool {
				r, err := s.Anonymous().Try(http.MethodPost, "/v1/players", "")
				return err == nil && r.Status == http.StatusCreated
			}, clusterPatience, 2*pollInterval)
		})
	}
	writers.Wait()
	return time.Since(began).Round(time.Millisecond)
}
