//go:build crash && linux

package crashtest

import (
	"bufio"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/internal/antstest"
)

// watchGames has every server stream each new game, and records what they show.
func (c *crowd) watchGames() {
	c.onNewGame = func(id string) {
		for i := range c.servers {
			c.running.Go(func() { c.watch(c.servers[i].Load(), id) })
		}
	}
}

// watch resumes a game's stream until the game or the crowd is finished.
func (c *crowd) watch(s *antstest.Server, id string) {
	for seen, ended := 1, false; !ended && c.ctx.Err() == nil; time.Sleep(5 * pollInterval) {
		request, _ := http.NewRequestWithContext(c.ctx, http.MethodGet, s.URL+"/v1/games/"+id+"/stream?after="+strconv.Itoa(seen), nil)
		request.Header.Set("Authorization", "Bearer "+c.organizer) // who may see every game
		response, err := antstest.HTTP.Do(request)
		if err != nil {
			continue
		}
		ended = response.StatusCode == http.StatusNoContent
		lines := bufio.NewReader(response.Body)
		for line, err := lines.ReadString('\n'); err == nil; line, err = lines.ReadString('\n') {
			ended = ended || line == "event: end\n"
			var update antstest.Reply
			if data, found := strings.CutPrefix(line, "data: "); found && json.Unmarshal([]byte(data), &update) == nil && len(update.Events) > 0 {
				seen = update.Events[len(update.Events)-1].Version
				c.mu.Lock()
				c.games[id].streamed = append(c.games[id].streamed, update.Events...)
				c.mu.Unlock()
			}
		}
		response.Body.Close()
	}
}
