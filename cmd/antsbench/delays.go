package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// pollInterval is how often a server looks for other servers' moves and for deadlines.
const pollInterval = 100 * time.Millisecond

// measureDelays times the two things that wait for a poll, on two servers that share a database.
func measureDelays(b *bench) {
	first := b.Serve(b.NewDatabase(), lab.NoLimits)
	defer first.Stop()
	second := b.Serve(first.Database, lab.NoLimits)
	defer second.Stop()
	c := first.SignUp(home)
	defer c.Close()

	report := func(what string, delays []float64) {
		fmt.Fprintf(b.out, "%-38s median %.0f ms, longest %.0f ms, of %d\n", what, median(delays), slices.Max(delays), len(delays))
	}
	report("a move to another server's watcher", watcherDelays(c, second))
	report("a deadline to the clock's event", clockDelays(c, 2*time.Second+2*b.Duration))
}

// pauseAtRandom keeps the next request from falling in step with the polls.
func pauseAtRandom() { time.Sleep(rand.N(pollInterval)) }

// watcherDelays moves in a new game, and times each move until a stream on the other server has it.
func watcherDelays(c *lab.Client, other *lab.Server) (delays []float64) {
	game := lab.Must(c.CreateGame(lab.GameOn(lab.Calm)))
	stream := other.Watch(home, game)
	defer stream.Close()
	for range 200 {
		pauseAtRandom()
		delays = append(delays, millisecondsFor(func() {
			lab.Check(c.Do("POST", game+"/turns", ""))
			if !stream.NextUpdate() {
				lab.Check(errors.New("the stream closed early"))
			}
		}))
	}
	return delays
}

// clockDelays leaves one-second games to the clock for a while, and returns how late each turn was.
func clockDelays(c *lab.Client, duration time.Duration) (delays []float64) {
	games := make([]string, 20)
	for i := range games {
		pauseAtRandom()
		games[i] = lab.Must(c.CreateGame(lab.TimedGameOn(lab.Calm)))
		lab.Check(c.Do("POST", games[i]+"/turns", "")) // starts the clock
	}
	time.Sleep(duration)

	for _, game := range games {
		var turns struct{ Items []struct{ At time.Time } }
		lab.Check(c.Do("GET", game+"/events?after=1&limit=200", ""))
		lab.Check(json.Unmarshal(c.Body(), &turns))
		for i := 1; i < len(turns.Items); i++ {
			deadline := turns.Items[i-1].At.Add(time.Second)
			delays = append(delays, 1000*turns.Items[i].At.Sub(deadline).Seconds())
		}
	}
	return delays
}
