package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// pollInterval is how often a server looks for other servers' moves and for deadlines.
const pollInterval = 100 * time.Millisecond

// measureDelays times the two things that wait for a poll, on two servers that share a database.
func measureDelays(ctx context.Context, l *lab) error {
	first, err := l.newServer(ctx)
	if err != nil {
		return err
	}
	defer first.stop()
	second, err := l.serve(ctx, l.Ants, first.databaseURL, noLimits)
	if err != nil {
		return err
	}
	defer second.stop()

	return inParallel(first, 1, func(_ int, c *rawhttp.Client) error {
		var watched []time.Duration
		for range l.Rounds {
			delays, err := watcherDelays(c, second)
			if err != nil {
				return err
			}
			watched = append(watched, delays...)
		}
		l.reportDelays("a move to another server's watcher", watched)

		late, err := clockDelays(ctx, c, time.Second+2*l.Duration)
		if err != nil {
			return err
		}
		l.reportDelays("a deadline to the clock's event", late)
		return nil
	})
}

func (l *lab) reportDelays(what string, delays []time.Duration) {
	fmt.Fprintf(l.out, "%-38s median %d ms, longest %d ms, of %d\n", what, median(delays).Milliseconds(), slices.Max(delays).Milliseconds(), len(delays))
}

// pauseAtRandom keeps the next request from falling in step with the polls.
func pauseAtRandom() { time.Sleep(rand.N(pollInterval)) }

// watcherDelays moves in a new game, and times each move until a stream on the other server has it.
func watcherDelays(c *rawhttp.Client, other *server) ([]time.Duration, error) {
	game, err := c.CreateGame(idleGame)
	if err != nil {
		return nil, err
	}
	watcher, err := rawhttp.Dial(other.address, nil)
	if err != nil {
		return nil, err
	}
	defer watcher.Close()
	if status, err := watcher.Send("GET", game+"/stream", ""); err != nil || status != http.StatusOK {
		return nil, errors.Join(fmt.Errorf("opening a stream: status %d", status), err)
	}

	delays := make([]time.Duration, 40)
	for i := range delays {
		pauseAtRandom()
		sent := time.Now()
		if err := c.Do("POST", game+advance.route, advance.body); err != nil {
			return nil, err
		}
		want := fmt.Sprint("id: ", i+2) // version 1 is the game's creation
		for line := ""; strings.TrimSpace(line) != want; {
			if line, err = watcher.Line(); err != nil {
				return nil, err
			}
		}
		delays[i] = time.Since(sent)
	}
	return delays, nil
}

// clockDelays leaves one-second games to the clock for a while, and returns how late each turn was.
func clockDelays(ctx context.Context, c *rawhttp.Client, duration time.Duration) (delays []time.Duration, err error) {
	games := make([]string, 20)
	for i := range games {
		pauseAtRandom()
		if games[i], err = c.CreateGame(`{"turn_seconds":1,` + strings.TrimPrefix(idleGame, "{")); err != nil {
			return nil, err
		}
		if err := c.Do("POST", games[i]+advance.route, advance.body); err != nil { // starts the clock
			return nil, err
		}
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(duration):
	}

	for _, game := range games {
		if err := c.Do("GET", game+"/events?after=1&limit=200", ""); err != nil {
			return nil, err
		}
		var turns struct{ Items []struct{ At time.Time } }
		if err := json.Unmarshal(c.Body(), &turns); err != nil {
			return nil, err
		}
		for i := 1; i < len(turns.Items); i++ {
			deadline := turns.Items[i-1].At.Add(time.Second)
			delays = append(delays, turns.Items[i].At.Sub(deadline))
		}
	}
	if len(delays) == 0 {
		return nil, errors.New("the clock played no turn")
	}
	return delays, nil
}
