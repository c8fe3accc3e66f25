package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// idleGame has no bee until its last turn and food for thousands of ants, so
// that its log can grow while its board stays the same.
const idleGame = `{"definition":{"tunnels":["........"],"waves":[{"turn":499,"count":1}],"food":100000,"max_turns":500}}`

// growGame creates an idle game with an even number of events.
func growGame(c *rawhttp.Client, events int) (string, error) {
	turns := events/20*2 + 1
	pair := `{"ant_type":"wall","place":"0_0"},{"action":"remove","place":"0_0"},`
	moves := strings.TrimSuffix(strings.Repeat(pair, (events-1-turns)/2), ",")
	game, err := c.CreateGame(idleGame)
	if err != nil {
		return "", err
	}
	return game, c.Do("POST", game+"/turns", fmt.Sprintf(`{"moves":[%s],"count":%d}`, moves, turns))
}

// placeAndRemove makes two moves that leave an idle game's board as it was, and
// returns their mean time.
func placeAndRemove(c *rawhttp.Client, game string) (time.Duration, error) {
	start := time.Now()
	err := c.Do("POST", game+"/ants", `{"ant_type":"wall","place":"0_0"}`)
	if err == nil {
		err = c.Do("DELETE", game+"/ants/0_0", "")
	}
	return time.Since(start) / 2, err
}

func measureLongGame(ctx context.Context, l *lab) error {
	const gamesPerRound, pairsPerGame = 10, 10
	lengths := [2]int{10, 4980} // the timed moves take the long one to 5,000
	s, err := l.newServer(ctx)
	if err != nil {
		return err
	}
	defer s.stop()

	var times [2][]time.Duration
	err = inParallel(s, 1, func(_ int, c *rawhttp.Client) (err error) {
		for range l.Rounds * gamesPerRound {
			var games [2]string
			for i, events := range lengths {
				if games[i], err = growGame(c, events); err != nil {
					return err
				}
			}
			for i := range 2 * pairsPerGame {
				took, err := placeAndRemove(c, games[i%2])
				if err != nil {
					return err
				}
				times[i%2] = append(times[i%2], took)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	short, long := median(times[0]), median(times[1])
	l.report("a move after 5,000 events / after 10", long.Seconds()/short.Seconds(), atMost(1.2), "%v against %v", long, short)
	return nil
}
