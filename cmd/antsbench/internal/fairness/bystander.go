package fairness

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

// moveInterval makes the bystander a quick player, and no load of its own.
const moveInterval = 10 * time.Millisecond

// An Experience is what a bystander met.
type Experience struct {
	Moves    []time.Duration // how long each took
	Lateness time.Duration   // the most by which a turn of its one-second game came late
	Refusals []error
}

// StandBy plays ranked games for a time, and watches a timed game of its own. Between
// games it connects anew, reads a leaderboard and runs a simulation. It calls begin
// as the time starts.
func StandBy(ctx context.Context, address string, duration time.Duration, begin func(context.Context)) (Experience, error) {
	c, err := rawhttp.SignUp(address, bystanderAddress)
	if err != nil {
		return Experience{}, err
	}
	defer c.Close()
	watcher, err := startTimedGame(c, address)
	if err != nil {
		return Experience{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	context.AfterFunc(ctx, watcher.Close)
	lateness := make(chan time.Duration)
	go func() { lateness <- watchLateness(watcher) }()
	begin(ctx)

	var e Experience
	note := func(err error) {
		if err != nil {
			e.Refusals = append(e.Refusals, err)
		}
	}
	for len(e.Moves) == 0 || ctx.Err() == nil {
		game, err := c.CreateGame(`{"scenario":"full"}`)
		note(err)
		for playing := true; playing; playing = c.Field("status") == "active" && ctx.Err() == nil {
			time.Sleep(moveInterval)
			start := time.Now()
			note(c.Do("POST", game+"/turns", ""))
			e.Moves = append(e.Moves, time.Since(start))
		}
		note(browse(address, c.Token))
	}
	e.Lateness = <-lateness
	return e, nil
}

func browse(address, token string) error {
	c, err := rawhttp.Dial(address, bystanderAddress)
	if err != nil {
		return err
	}
	defer c.Close()
	c.Token = token
	return errors.Join(c.Do("GET", "/v1/leaderboards/full", ""), c.Do("POST", "/v1/simulations", `{"scenario":"full"}`))
}

func startTimedGame(c *rawhttp.Client, address string) (watcher *rawhttp.Client, err error) {
	game, err := c.CreateGame(timed(calm))
	if err != nil {
		return nil, err
	}
	if err := c.Do("POST", game+"/turns", ""); err != nil {
		return nil, err
	}
	if watcher, err = rawhttp.Dial(address, bystanderAddress); err != nil {
		return nil, err
	}
	if _, err = watcher.Send("GET", game+"/stream", ""); err != nil {
		watcher.Close()
	}
	return watcher, err
}

// watchLateness reads a stream until it is closed. A turn that never comes counts too.
func watchLateness(watcher *rawhttp.Client) (most time.Duration) {
	for last := time.Now(); ; {
		line, err := watcher.Line()
		if err != nil || strings.HasPrefix(line, "id:") {
			most, last = max(most, time.Since(last)-time.Second), time.Now()
		}
		if err != nil {
			return most
		}
	}
}
