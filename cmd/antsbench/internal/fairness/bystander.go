package fairness

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

// moveInterval makes the bystander a quick player, and no load of its own.
const moveInterval = 10 * time.Millisecond

// An Experience is what a bystander met.
type Experience struct {
	Moves    []time.Duration // how long each took
	Lateness time.Duration   // the most by which a turn of its one-second game came late
	Refusal  error           // the first
}

// StandBy plays ranked games for a time, while a load runs, and watches a timed game of
// its own. Between games it connects anew, reads a leaderboard and runs a simulation.
func StandBy(s *lab.Server, duration time.Duration, load func(context.Context)) (e Experience) {
	c := s.SignUp(bystanderAddress)
	defer c.Close()
	timed := lab.Must(c.CreateGame(lab.TimedGameOn(lab.Calm)))
	lab.Check(c.Do("POST", timed+"/turns", "")) // starts the clock
	stream := s.Watch(bystanderAddress, timed)

	ctx, cancel := context.WithTimeout(context.Background(), duration)
	defer cancel()
	context.AfterFunc(ctx, func() { _ = stream.Close() })
	var running sync.WaitGroup
	running.Go(func() { e.Lateness = worstLateness(stream) })
	running.Go(func() { load(ctx) })
	for len(e.Moves) == 0 || ctx.Err() == nil {
		game, err := c.CreateGame(`{"scenario":"full"}`)
		for playing := true; playing; playing = c.Field("status") == "active" && ctx.Err() == nil {
			time.Sleep(moveInterval)
			start := time.Now()
			err = cmp.Or(err, c.Do("POST", game+"/turns", ""))
			e.Moves = append(e.Moves, time.Since(start))
		}
		e.Refusal = cmp.Or(e.Refusal, err, browse(s, c.Token))
	}
	running.Wait()
	return e
}

func browse(s *lab.Server, token string) error {
	c, err := s.Dial(bystanderAddress)
	if err != nil {
		return err
	}
	defer c.Close()
	c.Token = token
	return cmp.Or(c.Do("GET", "/v1/leaderboards/full", ""), c.Do("POST", "/v1/simulations", `{"scenario":"full"}`))
}

// worstLateness reads a stream until it is closed. A turn that never comes counts too.
func worstLateness(stream lab.Stream) (worst time.Duration) {
	for open := true; open; {
		last := time.Now()
		open = stream.NextUpdate()
		worst = max(worst, time.Since(last)-time.Second)
	}
	return worst
}
