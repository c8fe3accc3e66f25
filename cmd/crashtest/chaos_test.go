//go:build crash && linux

package crashtest

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/pgtest"
)

var (
	chaosKills = flag.Int("kills", 8, "how many times TestChaos kills a server or Postgres")
	chaosSeed  = flag.Uint64("seed", 1, "the seed of TestChaos's requests and kills")
)

// TestChaos has many clients play the same games, ranked and in a contest, on two
// servers, while others follow the feed and authorize apps, and the servers and Postgres
// are killed. The seed fixes the dice, but not how processes interleave.
func TestChaos(t *testing.T) {
	t.Parallel()
	postgres := startOwnPostgres(t)
	flags := []string{"--database-url=" + postgres.url, "--rate-limit=0", "--log-level=error"}
	servers := startPair(t, flags...)
	crowd := newCrowd(t, servers)
	finish := crowd.start(t)
	defer finish()

	dice, crashes := rand.New(rand.NewPCG(*chaosSeed, 0)), 0
	for kill := 1; kill <= *chaosKills && !t.Failed(); kill++ {
		crowd.awaitAnswers(t, 100+dice.IntN(400))
		if kill%4 == 0 {
			postgres.crash(t)()
			postgres.awaitReady(t)
			crashes++
			continue
		}
		i := dice.IntN(len(servers))
		crowd.servers[i].Store(nil)
		servers[i].Kill(t)
		servers[i] = startServer(t, flags...)
		crowd.servers[i].Store(servers[i])
	}
	crowd.awaitAnswers(t, 100)
	finish()

	t.Logf("%d servers killed, %d Postgres crashes", *chaosKills-crashes, crashes)
	crowd.check(t, postgres.url)
}

// check holds the database to all that the crowd was told.
func (c *crowd) check(t *testing.T, databaseURL string) {
	t.Helper()
	games := c.histories(t, pgtest.Connect(t, databaseURL))
	t.Logf("seed %d: %d attempts unanswered, %d found to have been made; %s", *chaosSeed, c.unanswered.Load(), c.recovered.Load(), summarize(games))
	for id, game := range games {
		require.NoError(t, game.checkLog(), "game %s", id)
		require.NoError(t, game.checkStreams(), "game %s", id)
		require.NoError(t, game.checkLinearizable(), "game %s", id)
	}

	c.checkStandings(t, pgtest.Connect(t, databaseURL), games)
	c.checkApps(t, pgtest.Connect(t, databaseURL))
	c.checkFeed(t, games)

	reader, date := c.servers[0].Load().Anonymous(), "&date="+c.began.UTC().Format(time.DateOnly)
	boards := func() (texts []string) {
		for _, scenario := range crowdScenarios {
			for _, period := range []string{"all", "month" + date, "week" + date, "day" + date} {
				texts = append(texts, reader.Get(t, "/v1/leaderboards/"+scenario+"?period="+period).Text)
			}
		}
		return texts
	}
	before := boards()
	rebuilt, err := command(program, "admin", "rebuild", "--database-url", databaseURL).Output()
	require.NoError(t, err, "%s", rebuilt)
	assert.Equal(t, "Everything matches the log.\n", string(rebuilt), "there was something to repair")
	assert.Equal(t, before, boards())
	for _, scenario := range crowdScenarios {
		listed := map[string]int{}
		for _, entry := range reader.Get(t, "/v1/leaderboards/"+scenario).Items {
			listed[entry.Player] = entry.Score
		}
		assert.NotEmpty(t, listed)
		assert.Equal(t, bestScores(games, scenario), listed)
	}

	t.Run("the checks can fail", func(t *testing.T) { testTamperedHistories(t, games) })
}

func testTamperedHistories(t *testing.T, games map[string]*history) {
	t.Helper()
	var game history
	for _, candidate := range games {
		if candidate.ending() != nil && len(candidate.log) > len(game.log) {
			game = *candidate
		}
	}
	require.NotEmpty(t, game.log)
	withLog := func(log ...antstest.Event) *history {
		tampered := game
		tampered.log = log
		return &tampered
	}
	last := game.log[len(game.log)-1]
	twice := last
	twice.Version++
	require.Error(t, withLog(game.log[:len(game.log)-1]...).checkLog(), "a lost move")
	require.Error(t, withLog(append(slices.Clone(game.log), twice)...).checkLog(), "a move made twice, or made though refused")
	overStreamed := game
	overStreamed.streamed = []antstest.Event{last, twice}
	require.Error(t, overStreamed.checkStreams(), "an event that was streamed and is gone")

	ending := *game.ending()
	withLater := func(asked request, answer outcome) *history {
		tampered := game
		tampered.operations = append(slices.Clone(game.operations), operation{asked: asked, answer: answer, call: ending.done + 1, done: ending.done + 2})
		return &tampered
	}
	opening := game.start().outcome()
	require.NoError(t, withLater(request{}, ending.answer).checkLinearizable(), "a fresh read")
	require.Error(t, withLater(request{}, opening).checkLinearizable(), "a stale read")
	require.Error(t, withLater(ending.asked, ending.answer).checkLinearizable(), "two winners of one race")
	require.Error(t, withLater(ending.asked, outcome{code: "no_ant"}).checkLinearizable(), "a false refusal")
}
