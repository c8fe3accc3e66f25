package main

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/antsvsbees/ants/cmd/antsbench/internal/lab"
)

const (
	busyClients = 32
	// home is the loopback address that clients come from, unless they need their own.
	home = 1
)

// A move is one request to create a game or to play in it.
type move struct{ route, body string }

var (
	rankedFull = move{"/v1/games", `{"scenario":"full"}`}
	advance    = move{route: "/turns"}
)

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

// A player plays game after game: its opening, and then turns until the end.
type player struct {
	*lab.Client
	creation  move
	opening   []move
	sendsKeys bool // as the real clients do

	game    string
	planned []move
}

func (p *player) isPlaying() bool { return p.Field("status") == "active" }

// step makes the player's next request.
func (p *player) step() error {
	if p.sendsKeys {
		p.Headers = "Idempotency-Key: " + uuid.NewString() + "\r\n"
	}
	if !p.isPlaying() {
		err := p.Do("POST", p.creation.route, p.creation.body)
		p.game, p.planned = "/v1/games/"+p.Field("id"), p.opening
		return err
	}
	next := advance
	if len(p.planned) > 0 {
		next, p.planned = p.planned[0], p.planned[1:]
	}
	return p.Do("POST", p.game+next.route, next.body)
}

// playGames has new players play whole ranked games for a time. It returns their
// writes a second, and the milliseconds that each write took.
func playGames(s *lab.Server, clients int, duration time.Duration) (rate float64, latencies []float64) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // a second thread would only spin
	start, times := time.Now(), make([][]float64, clients)
	inParallel(clients, func(i int) {
		p := player{Client: s.SignUp(home), creation: rankedFull, opening: opening()}
		defer p.Close()
		for len(times[i]) == 0 || time.Since(start) < duration {
			times[i] = append(times[i], millisecondsFor(func() { lab.Check(p.step()) }))
		}
	})
	latencies = slices.Concat(times...)
	return float64(len(latencies)) / time.Since(start).Seconds(), latencies
}

func inParallel(count int, work func(i int)) {
	var running sync.WaitGroup
	for i := range count {
		running.Go(func() { work(i) })
	}
	running.Wait()
}

func millisecondsFor(work func()) float64 {
	start := time.Now()
	work()
	return 1000 * time.Since(start).Seconds()
}
