//go:build crash && linux

package crashtest

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
	"github.com/antsvsbees/ants/store/storetest"
)

type feedItem struct {
	ID, Type string
	Game     struct {
		ID, Scenario string
		Score        int
	}
	Contest       struct{ ID string }
	PreviousScore *int `json:"previous_score"`
}

// A feedReader keeps its place in the feed, and all that it was given.
type feedReader struct {
	after string
	items []feedItem
}

func (f *feedReader) take(page antstest.Reply) error {
	var body struct{ Items []feedItem }
	if err := json.Unmarshal([]byte(page.Text), &body); err != nil || page.Status != http.StatusOK {
		return cmp.Or(err, errors.New(page.Text))
	}
	f.after, f.items = page.LastID, append(f.items, body.Items...)
	return nil
}

// pageFeed reads small pages from either server.
func (c *crowd) pageFeed(dice *rand.Rand) error {
	for ; c.ctx.Err() == nil; time.Sleep(5*pollInterval + c.pause) {
		page, err := c.insist(dice, "", http.MethodGet, "/v1/feed?limit=3&after="+c.paged.after, "")
		if err = cmp.Or(err, c.paged.take(page)); err != nil {
			return err
		}
	}
	return nil
}

// streamFeed follows the feed on either server, for a second at a time.
func (c *crowd) streamFeed(dice *rand.Rand) (err error) {
	for ; c.ctx.Err() == nil && err == nil; time.Sleep(pollInterval) {
		if s := c.servers[dice.IntN(len(c.servers))].Load(); s != nil {
			ctx, cancel := context.WithTimeout(c.ctx, time.Second)
			err = c.streamed.listen(ctx, s.URL)
			cancel()
		}
	}
	return err
}

// listen reads one connection to its end. Only a refusal or a bad item is an error.
func (f *feedReader) listen(ctx context.Context, url string) error {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, url+"/v1/feed/stream?after="+f.after, nil)
	response, err := antstest.HTTP.Do(request)
	if err != nil {
		return nil // the server is down
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New("the feed's stream answered " + response.Status)
	}
	lines := bufio.NewReader(response.Body)
	for line, lost := lines.ReadString('\n'); lost == nil; line, lost = lines.ReadString('\n') {
		if data, found := strings.CutPrefix(line, "data: "); found {
			var item feedItem
			if err := json.Unmarshal([]byte(data), &item); err != nil {
				return err
			}
			f.after, f.items = item.ID, append(f.items, item)
		}
	}
	return nil
}

// checkFeed requires that both readers got the same: each ranked ending once, a record after
// each that beat the earlier ones, and the contest's close.
func (c *crowd) checkFeed(t *testing.T, games map[string]*history) {
	t.Helper()
	require.NotEmpty(t, c.paged.items)
	require.NotEmpty(t, c.streamed.items)
	for _, f := range []*feedReader{&c.paged, &c.streamed} {
		storetest.Eventually(t, "the feed has the contest's close", func() bool {
			require.NoError(t, f.take(c.servers[0].Load().Anonymous().Get(t, "/v1/feed?after="+f.after)))
			return f.items[len(f.items)-1].Contest.ID == "crowd"
		})
	}
	require.Equal(t, c.paged.items, c.streamed.items)

	unannounced, best := map[string]int{}, map[string]*int{}
	for id, game := range games {
		if ending := game.ending(); ending != nil && !game.inContest {
			unannounced[id] = ending.answer.score
		}
	}
	for items := c.paged.items; len(items) > 1; items = items[1:] {
		game := items[0].Game
		require.Equal(t, "game_finished", items[0].Type)
		require.Contains(t, unannounced, game.ID, "it is repeated, or is no ranked ending")
		require.Equal(t, unannounced[game.ID], game.Score)
		delete(unannounced, game.ID)
		if previous := best[game.Scenario]; previous == nil || game.Score > *previous {
			items, best[game.Scenario] = items[1:], &game.Score
			require.Equal(t, feedItem{ID: items[0].ID, Type: "record", Game: game, PreviousScore: previous}, items[0])
		}
	}
	assert.Empty(t, unannounced)
	t.Logf("the feed had %d items", len(c.paged.items))
}
