package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/rawhttp"
)

const (
	busyClients = 32
	rankedFull  = `{"scenario":"full"}`
)

// A move is one request in a game.
type move struct{ route, body string }

var advance = move{route: "/turns"}

// opening returns the moves that begin a game of `full`: two harvesters and then
// two throwers in each tunnel, each as soon as it can be paid for. No bee gets
// far enough in that time to upset the food, so a client need not read the board.
func opening() (moves []move) {
	const tunnels, harvesters, throwers = 3, 6, 6
	food, income := 4, 0
	for i := range harvesters + throwers {
		antType, cost := "thrower", 4
		if i < harvesters {
			antType, cost = "harvester", 2
		}
		for ; food < cost; food += income {
			moves = append(moves, advance)
		}
		moves = append(moves, move{"/ants", fmt.Sprintf(`{"ant_type":%q,"place":"tunnel_%d_%d"}`, antType, i%tunnels, i/tunnels)})
		food, income = food-cost, min(income+1, harvesters)
	}
	return moves
}

// A load is the time that each acknowledged write took.
type load struct {
	latencies []time.Duration
	elapsed   time.Duration
}

func (l load) perSecond() float64 { return float64(len(l.latencies)) / l.elapsed.Seconds() }

// playGames has new players play whole ranked games, one move a request.
func playGames(ctx context.Context, s *server, clients int, duration time.Duration) (load, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // a second thread would only spin
	playing, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	start, latencies := time.Now(), make([][]time.Duration, clients)
	err := inParallel(s, clients, func(number int, c *rawhttp.Client) (err error) {
		latencies[number], err = keepPlaying(playing, c)
		return err
	})
	return load{slices.Concat(latencies...), time.Since(start)}, cmp.Or(err, ctx.Err())
}

func keepPlaying(ctx context.Context, c *rawhttp.Client) (latencies []time.Duration, err error) {
	var game string
	var planned []move
	for moves := opening(); ctx.Err() == nil && err == nil; {
		start := time.Now()
		switch {
		case c.Field("status") != "active":
			game, err = c.CreateGame(rankedFull)
			planned = moves
		case len(planned) > 0:
			err = c.Do("POST", game+planned[0].route, planned[0].body)
			planned = planned[1:]
		default:
			err = c.Do("POST", game+advance.route, advance.body)
		}
		latencies = append(latencies, time.Since(start))
	}
	return latencies, err
}

// inParallel runs work for each of a number of new players.
func inParallel(s *server, clients int, work func(number int, c *rawhttp.Client) error) error {
	var group errgroup.Group
	for number := range clients {
		group.Go(func() error {
			c, err := rawhttp.SignUp(s.address, nil)
			if err != nil {
				return err
			}
			defer c.Close()
			return work(number, c)
		})
	}
	return group.Wait()
}
