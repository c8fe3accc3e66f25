package api_test

import (
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/api/internal/wire"
	"github.com/antsvsbees/ants/store/games"
)

// A poller finds new games in the way that the manual describes.
type poller struct {
	client
	newest time.Time
	seen   map[string]bool
}

func (p *poller) poll() {
	p.tb.Helper()
	since := p.newest.Add(-time.Minute).Format(time.RFC3339Nano)
	for _, game := range allPages[wire.GameSummary](p.client, "/v1/games?limit=40&since="+since) {
		created, err := time.Parse(time.RFC3339, game.CreatedAt)
		require.NoError(p.tb, err)
		if p.seen[game.ID] = true; created.After(p.newest) {
			p.newest = created
		}
	}
}

func TestPollingWithAnOverlapMissesNoGame(t *testing.T) {
	t.Parallel()
	ada := start(t).signUp("ada")
	servers := []client{ada, ada.onAnotherServer()}
	p := poller{client: ada, newest: time.Now(), seen: map[string]bool{}}

	const writers, each = 6, 50
	made, done := make([]string, writers*each), make(chan struct{})
	var writing sync.WaitGroup
	for w := range writers {
		writing.Go(func() {
			for i := range each {
				made[w*each+i] = servers[w%2].post("/v1/games", "").game().ID
			}
		})
	}
	go func() { writing.Wait(); close(done) }()
	for finished := false; !finished; p.poll() {
		select {
		case <-done:
			finished = true
		default:
		}
	}
	assert.ElementsMatch(t, made, slices.Collect(maps.Keys(p.seen)))

	// A game that commits after a later one has been seen is what stopping at the last id misses.
	late := made[len(made)/2]
	ada.exec(`create table uncommitted as select * from games where id = '` + late + `'; delete from games where id = '` + late + `'`)
	clear(p.seen)
	p.poll()
	require.NotContains(t, p.seen, late)
	ada.exec(`insert into games (` + games.Columns + `) select ` + games.Columns + ` from uncommitted`)
	p.poll()
	assert.Contains(t, p.seen, late)
}
