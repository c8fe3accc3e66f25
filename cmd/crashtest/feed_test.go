//go:build crash && linux

package crashtest

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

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

// streamFeed follows the feed on either server.
func (c *crowd) streamFeed(dice *rand.Rand) (err error) {
	for ; c.ctx.Err() == nil && err == nil; time.Sleep(pollInterval) {
		if s := c.servers[dice.IntN(len(c.servers))].Load(); s != nil {
			err = c.streamed.listen(c.ctx, s.URL)
		}
	}
	return err
}

// listen reads one connection for up to a second. Only a refusal or a bad item is an error.
func (f *feedReader) listen(ctx context.Context, url string) error {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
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

// checkFeed lets each reader finish in its own way, and requires that both got the same.
func (c *crowd) checkFeed(t *testing.T, games map[string]*history) {
	t.Helper()
	require.NotEmpty(t, c.paged.items, "nothing was read among the failures")
	require.NotEmpty(t, c.streamed.items, "nothing was streamed among the failures")
	s := c.servers[0].Load()
	storetest.Eventually(t, "the pages have the contest's close", func() bool {
		require.NoError(t, c.paged.take(s.Anonymous().Get(t, "/v1/feed?after="+c.paged.after)))
		return endsWithClose(c.paged.items)
	})
	storetest.Eventually(t, "the stream has the contest's close", func() bool {
		require.NoError(t, c.streamed.listen(t.Context(), s.URL))
		return endsWithClose(c.streamed.items)
	})
	require.Equal(t, c.paged.items, c.streamed.items)
	items := c.paged.items
	require.NoError(t, checkAnnouncements(items, games))
	t.Logf("the feed had %d items", len(items))

	for i := range min(len(items), 100) {
		require.Error(t, checkAnnouncements(slices.Concat(items[:i], items[i+1:]), games), "a lost %s", items[i].Type)
		require.Error(t, checkAnnouncements(slices.Concat(items[:i+1], items[i:]), games), "a repeated %s", items[i].Type)
	}
}

func endsWithClose(items []feedItem) bool {
	last := items[len(items)-1]
	return last.Type == "contest_closed" && last.Contest.ID == "crowd"
}

// checkAnnouncements requires each ranked ending once, a record after each that beat the
// earlier ones, and then the contest's close.
func checkAnnouncements(items []feedItem, games map[string]*history) error {
	unannounced, best := map[string]int{}, map[string]*int{}
	for id, game := range games {
		if ending := game.ending(); ending != nil && !game.inContest {
			unannounced[id] = ending.answer.score
		}
	}
	for ; len(items) > 1; items = items[1:] {
		game := items[0].Game
		if score, due := unannounced[game.ID]; items[0].Type != "game_finished" || !due || score != game.Score {
			return fmt.Errorf("%+v is repeated, or is no ranked ending that a client was told of", items[0])
		}
		delete(unannounced, game.ID)
		if previous := best[game.Scenario]; previous == nil || game.Score > *previous {
			items, best[game.Scenario] = items[1:], &game.Score
			if !reflect.DeepEqual(items[0], feedItem{ID: items[0].ID, Type: "record", Game: game, PreviousScore: previous}) {
				return fmt.Errorf("%+v stands in place of the record of %+v", items[0], game)
			}
		}
	}
	if len(unannounced) > 0 || len(items) == 0 || !endsWithClose(items) {
		return fmt.Errorf("the feed ends with %+v, and lacks the endings %v", items, unannounced)
	}
	return nil
}
